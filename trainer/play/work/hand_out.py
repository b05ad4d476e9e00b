"""A hand-out: an assignment that travels as a file or in a link. It says nothing of any pupil."""

import base64
import json
import zlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import Any

from trainer.curriculum.decks import Entry
from trainer.curriculum.plan_unit import BANDS
from trainer.drills.catalogue import DRILLS
from trainer.drills.skills import SKILLS
from trainer.drills.verdict import LEVELS
from trainer.errors import Refusal
from trainer.play.work import sealed
from trainer.play.work.sealed import Damaged, Document
from trainer.words import fitness
from trainer.words.phones import CONSONANTS, VOWELS

VERSION = 1
MAX_WORDS = 200
LONGEST_TITLE, LONGEST_WORD, LONGEST_CLUE, LONGEST_FOCUS = 80, 60, 200, 20
PLAIN_TITLE = "From your teacher"
_MOST_QUESTIONS = 50
_PHONES = {*CONSONANTS, *(vowel + stress for vowel in VOWELS for stress in ("", "0", "1", "2"))}


@dataclass(frozen=True)
class Work:
    """An assignment as a pupil meets it, whether in class or at home."""

    key: str
    kind: str
    subject: str
    title: str
    details: Mapping[str, Any] = field(default_factory=dict)
    due: date | None = None
    words: tuple[Entry, ...] = ()
    band: str = BANDS[1]  # the class's, to start a new learner from
    accent: str = "us"
    made: int = 0  # a later hand-out of the same assignment replaces an earlier one


def as_document(work: Work) -> Document:
    body = {
        "format": sealed.HAND_OUT,
        "version": VERSION,
        "key": work.key,
        "kind": work.kind,
        "subject": work.subject,
        "title": sealed.fitted(work.title, LONGEST_TITLE),
        "details": dict(work.details),
        "due": work.due.isoformat() if work.due else "",
        "band": work.band,
        "accent": work.accent,
        "made": work.made,
        "words": [
            [
                sealed.fitted(entry.word, LONGEST_WORD),
                sealed.fitted(entry.clue, LONGEST_CLUE),
                " ".join(entry.phones or ()),
                " ".join(entry.reading or ()),
            ]
            for entry in work.words[:MAX_WORDS]
        ],
    }
    return body | {"check": sealed.checksum([body])}


def as_file(work: Work) -> bytes:
    return (json.dumps(as_document(work)) + "\n").encode()


def as_code(work: Work) -> str:
    """For a link: only letters, digits, - and _, so no server on the way changes it."""
    packed = zlib.compress(sealed.canonical(as_document(work)).encode(), 9)
    return base64.urlsafe_b64encode(packed).decode().rstrip("=")


def from_code(code: str) -> Work:
    try:
        packed = base64.urlsafe_b64decode(code + "==")
        document = sealed.opened(zlib.decompressobj().decompress(packed, sealed.MAX_BYTES))
    except (ValueError, zlib.error, Refusal):
        raise Refusal(
            "Your teacher’s link was cut short or altered, so its work is missing. "
            "Ask for the link again, or for the file."
        ) from None
    return from_document(document)


def from_document(document: Document) -> Work:
    """Anyone can make a hand-out, so whatever is unfit for a child is left out of it."""
    sealed.one_of(document.get("format"), [sealed.HAND_OUT])
    sealed.check_version(document, VERSION)
    body = {name: value for name, value in document.items() if name != "check"}
    sealed.verify(document, [body])
    kind = sealed.one_of(body.get("kind"), ("unit", "deck", "drill", "check"))
    subject = sealed.shaped(body.get("subject"), "[a-z0-9_-]{1,60}")
    if known := {"drill": DRILLS.keys(), "check": SKILLS.keys()}.get(kind):
        sealed.one_of(subject, known)
    title = sealed.text(body.get("title"), LONGEST_TITLE)
    entries = [_entry(row) for row in sealed.items(body.get("words"), MAX_WORDS)]
    return Work(
        key=sealed.shaped(body.get("key"), "[0-9a-f]{12}"),
        kind=kind,
        subject=subject,
        title=title if title.strip() and not fitness.is_rude(title) else PLAIN_TITLE,
        details=_details(sealed.mapping(body.get("details"))),
        due=_date(sealed.shaped(body.get("due"), r"(20\d\d-\d\d-\d\d)?")),
        words=tuple(entry for entry in entries if entry.word and not fitness.is_rude(entry.word)),
        band=sealed.one_of(body.get("band"), BANDS),
        accent=sealed.one_of(body.get("accent"), ("us", "uk")),
        made=sealed.whole(body.get("made"), 0, sealed.LAST_MOMENT),
    )


def _date(written: str) -> date | None:
    try:
        return date.fromisoformat(written) if written else None
    except ValueError:
        raise Damaged from None


def _details(given: Document) -> Document:
    allowed = {
        "drill": DRILLS.keys(),
        "skill": ("", *SKILLS),
        "level": LEVELS,
        "questions": range(1, _MOST_QUESTIONS + 1),
    }
    found = {name: sealed.one_of(given[name], allowed[name]) for name in allowed if name in given}
    if "focus" in given:
        found["focus"] = sealed.text(given["focus"], LONGEST_FOCUS)
    return found


def _entry(row: Any) -> Entry:
    word, clue, said, said_backwards = sealed.items(row, 4, least=4)
    word, clue = sealed.text(word, LONGEST_WORD), sealed.text(clue, LONGEST_CLUE)
    return Entry(word, "" if fitness.is_rude(clue) else clue, _said(said), _said(said_backwards))


def _said(written: Any) -> tuple[str, ...] | None:
    phones = tuple(sealed.text(written, LONGEST_CLUE).split())
    if not set(phones) <= _PHONES:
        raise Damaged
    rude = fitness.sounds_rude(phones) or fitness.sounds_rude(phones[::-1])
    return phones if phones and not rude else None
