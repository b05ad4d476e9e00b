"""A hand-out: an assignment that travels as a file or in a link. It says nothing of any pupil."""

import base64
import json
import zlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import Annotated, Any, Literal, NamedTuple, TypedDict

from msgspec import Meta, Struct

from trainer.curriculum import held_back
from trainer.curriculum.decks import Entry
from trainer.curriculum.dropping import MOST_DROPPED
from trainer.curriculum.plan_unit import BANDS
from trainer.drills.catalogue import DRILLS
from trainer.drills.skills import SKILLS
from trainer.drills.verdict import LEVELS
from trainer.errors import Refusal
from trainer.play.work import sealed
from trainer.play.work.sealed import Damaged, Document, Moment, matching, one_of, printable
from trainer.store.teaching.weeks import PRACTICES
from trainer.words import fitness, heteronyms, sequence
from trainer.words.own_parts import own_parts
from trainer.words.phones import CONSONANTS, VOWELS

VERSION = 2  # of a hand-out that an earlier release would misread. Any other is still written as 1
KINDS = ("unit", "deck", "drill", "check", "week")  # never a notebook: anyone can make a hand-out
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
    reversed_forms: bool = True  # the class's
    dropped: tuple[str, ...] = ()  # the built-in words that the class does without
    taught: str = ""  # how far the class is in the sequence
    rewards: bool = True  # the class's


_Spelling = Annotated[str, printable(LONGEST_WORD)]
_Sentence = Annotated[str, printable(LONGEST_CLUE)]


class _Details(TypedDict, total=False):
    drill: str
    form: Annotated[str, matching("[a-z0-9_-]{0,60}")]
    skill: str
    level: Annotated[int, Meta(ge=LEVELS[0], le=LEVELS[-1])]
    questions: Annotated[int, Meta(ge=1, le=_MOST_QUESTIONS)]
    focus: Annotated[str, printable(LONGEST_FOCUS)]
    practices: Annotated[int, Meta(ge=PRACTICES[0], le=PRACTICES[-1])]


class _Word(NamedTuple):
    word: Annotated[str, printable(LONGEST_WORD)]
    clue: Annotated[str, printable(LONGEST_CLUE)]
    said: Annotated[str, printable(LONGEST_CLUE)]
    said_backwards: Annotated[str, printable(LONGEST_CLUE)]


class _File(Struct):
    key: Annotated[str, matching("[0-9a-f]{12}")]
    kind: Annotated[str, one_of(KINDS)]
    subject: Annotated[str, matching("[a-z0-9_-]{1,60}")]
    title: Annotated[str, printable(LONGEST_TITLE)]
    details: _Details
    due: Annotated[str, matching(r"(20\d\d-\d\d-\d\d)?")]
    words: Annotated[list[_Word], Meta(max_length=MAX_WORDS)]
    band: Annotated[str, one_of(BANDS)]
    accent: Literal["us", "uk"]
    made: Moment
    reversed_forms: bool = True
    allowed: Annotated[list[str], Meta(max_length=MAX_WORDS)] = []
    dropped: Annotated[list[_Spelling], Meta(max_length=MOST_DROPPED)] = []
    sentences: Annotated[dict[_Spelling, _Sentence], Meta(max_length=MAX_WORDS)] = {}
    taught: Annotated[str, matching("[a-z0-9-]{0,60}")] = ""
    rewards: bool = True
    parts: Annotated[dict[_Spelling, _Sentence], Meta(max_length=MAX_WORDS)] = {}

    def names_only_what_is_registered(self) -> bool:
        return (
            (self.kind != "drill" or self.subject in DRILLS)
            and (self.kind != "check" or self.subject in SKILLS)
            and ("drill" not in self.details or self.details["drill"] in DRILLS)
            and self.details.get("skill", "") in ("", *SKILLS)
        )


def as_document(work: Work) -> Document:
    body = {
        "format": sealed.HAND_OUT,
        "version": VERSION if work.kind == "week" else 1,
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
    if not work.reversed_forms:  # so that a hand-out of the first release is rewritten as it was
        body["reversed_forms"] = False
    if allowed := [entry.word for entry in work.words[:MAX_WORDS] if entry.allowed]:
        body["allowed"] = allowed  # an earlier release ignores it, and holds those words back
    if work.dropped:
        body["dropped"] = list(work.dropped)
    dictated = (entry for entry in work.words[:MAX_WORDS] if entry.sentence)
    if sentences := {
        sealed.fitted(one.word, LONGEST_WORD): sealed.fitted(one.sentence, LONGEST_CLUE)
        for one in dictated
    }:
        body["sentences"] = sentences
    split = (one for one in work.words[:MAX_WORDS] if own_parts(one.word, one.parts))
    if parts := {
        sealed.fitted(one.word, LONGEST_WORD): sealed.fitted(one.parts, LONGEST_CLUE)
        for one in split
    }:
        body["parts"] = parts
    if work.taught:
        body["taught"] = work.taught
    if not work.rewards:
        body["rewards"] = False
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
    if document.get("format") != sealed.HAND_OUT:
        raise Damaged
    sealed.check_version(document, VERSION)
    body = {name: value for name, value in document.items() if name != "check"}
    sealed.verify(document, [body])
    file = sealed.checked(body, _File)
    if not file.names_only_what_is_registered():
        raise Damaged
    entries = (held_back.for_pupils(_entry(row, file)) for row in file.words)
    return Work(
        key=file.key,
        kind=file.kind,
        subject=file.subject,
        title=file.title if file.title.strip() and not fitness.is_rude(file.title) else PLAIN_TITLE,
        details=file.details,
        due=_date(file.due),
        words=tuple(entry for entry in entries if entry and entry.word),
        band=file.band,
        accent=file.accent,
        made=file.made,
        reversed_forms=file.reversed_forms,
        dropped=tuple(file.dropped),
        taught=file.taught if file.taught in sequence.steps() else "",
        rewards=file.rewards,
    )


def _date(written: str) -> date | None:
    try:
        return date.fromisoformat(written) if written else None
    except ValueError:
        raise Damaged from None


def _entry(row: _Word, file: _File) -> Entry:
    picked = tuple(row.said.split())
    said = picked if heteronyms.is_a_sense(row.word, picked) else _said(row.said)
    allowed, sentence = row.word in file.allowed, file.sentences.get(row.word, "")
    parts = file.parts.get(row.word, "")
    return Entry(row.word, row.clue, said, _said(row.said_backwards), allowed, sentence, parts)


def _said(written: str) -> tuple[str, ...] | None:
    phones = tuple(written.split())
    if not set(phones) <= _PHONES:
        raise Damaged
    rude = fitness.sounds_rude(phones) or fitness.sounds_rude(phones[::-1])
    return phones if phones and not rude else None
