"""The progress file. Every release opens every earlier one: see docs/programmer/formats.md."""

import hashlib
import re
import time
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, fields
from functools import cache
from typing import Any, NamedTuple

from trainer.drills.catalogue import DRILLS
from trainer.drills.skills import ERRORS, SKILLS
from trainer.drills.verdict import LEVELS
from trainer.errors import Refusal
from trainer.games.registry import GAME_KEYS
from trainer.play.work import hand_out, sealed
from trainer.play.work.hand_out import Work
from trainer.play.work.sealed import LAST_MOMENT, Document
from trainer.store.people.pupils import ANIMALS
from trainer.store.people.settings import BANDS, TIMER_FACTORS, Access
from trainer.words import fitness
from trainer.words.affixes import affixes
from trainer.words.phones import CONSONANTS, VOWELS

VERSION = 2
MAX_ANSWERS, MAX_SITTINGS, MAX_HAND_OUTS = 25_000, 10_000, 20
LONGEST_TEXT, LONGEST_QUESTION = 120, 240
MOST_CHOICES, MOST_TENTHS = 10_000, 36_000
TAG_LENGTH = 12
IN_TEAM, HINTED, BY_EAR, RETRY = 1, 2, 4, 8

_FIRST_MOMENT = 1_735_689_600_000  # 2025 began; there was no trainer before it
_CLOCKS_DIFFER = 2 * 24 * 3600
_NAME, _TAG = "[a-z0-9_]{1,40}", f"[0-9a-f]{{{TAG_LENGTH}}}"
_FIELDS_IN_VERSION_1 = 16
DONE_ALONE = ("practice", "drill", "unit", "deck", "check")
_SWITCHES = [one.name for one in fields(Access) if one.type is bool]


class Answer(NamedTuple):
    """It has no id: it is known by its contents, so no file can name another pupil's attempt."""

    at: int
    activity: str
    form: str
    skill: str
    focus: str
    level: int
    choices: int
    word: str
    answer: str
    correct: int | None
    error: str
    heard: str
    tenths: int  # of a second
    judged_by: str
    marks: int  # IN_TEAM, HINTED, BY_EAR and RETRY, added up
    sitting: str  # a sitting's tag, or "" in a game
    question: str = ""  # version 1 has neither of these
    options: str = ""

    @property
    def fingerprint(self) -> str:
        """The same whether or not a file has kept its question."""
        return hashlib.sha256(sealed.canonical(self[:_FIELDS_IN_VERSION_1]).encode()).hexdigest()[
            :24
        ]

    def tidied(self) -> "Answer":
        """With only sounds, affixes and errors that the teacher's pages can name."""
        return self._replace(
            focus=self.focus if _is_pattern(self.focus) else "",
            heard=self.heard if _is_pattern(self.heard) else "",
            error=self.error if self.error in ("", *ERRORS) else "other",
            judged_by="program" if self.judged_by == "teacher" else self.judged_by,
        )


class Sat(NamedTuple):
    tag: str
    finished: int
    started: int
    kind: str
    subject: str
    sticker: str


@dataclass(frozen=True)
class Settings:
    chosen: int
    animal: str
    band: str
    access: Access


@dataclass(frozen=True)
class Progress:
    code: str
    since: int
    saved: int
    settings: Settings
    sittings: Sequence[Sat] = ()
    hand_outs: Sequence[Work] = ()
    answers: Sequence[Answer] = ()
    left_out: int = 0  # answers and sittings that were unfit, or dated far off

    @property
    def answered(self) -> int:
        """A skip is not an answer."""
        return sum(one.correct is not None for one in self.answers)


def short_code(code: str) -> str:
    """Enough to tell two foxes in one class apart."""
    return f"{int(code, 16) % 9000 + 1000}"


def file_stem(animal: str, code: str) -> str:
    """The day on which it is saved goes after this."""
    return f"{animal}-{short_code(code)}"


def head_of(progress: Progress) -> Document:
    """All but the answers and the check."""
    settings, access = progress.settings, progress.settings.access
    return {
        "format": sealed.PROGRESS,
        "version": VERSION,
        "code": progress.code,
        "since": progress.since,
        "saved": progress.saved,
        "settings": {
            "chosen": settings.chosen,
            "animal": settings.animal,
            "band": settings.band,
            "accent": access.accent or "",
            "timer_percent": round(access.timer_factor * 100),
            "on": [name for name, value in asdict(access).items() if value is True],
        },
        "hand_outs": [hand_out.as_document(work) for work in progress.hand_outs],
        "sittings": progress.sittings,
    }


def as_file(progress: Progress) -> bytes:
    head = head_of(progress)
    check = sealed.checksum([head, *progress.answers])
    return (sealed.canonical(head | {"check": check, "answers": progress.answers}) + "\n").encode()


def read(data: bytes) -> Progress:
    return from_document(sealed.opened(data))


def from_document(document: Document) -> Progress:
    if document["format"] != sealed.PROGRESS:
        raise Refusal("That file is a hand-out, not a pupil’s progress. Nothing was changed.")
    sealed.check_version(document, VERSION)
    rows = document.get("answers")
    if isinstance(rows, list) and len(rows) > MAX_ANSWERS:
        raise Refusal(f"That file has too many answers: the limit is {MAX_ANSWERS:,}.")
    head = {name: value for name, value in document.items() if name not in ("answers", "check")}
    sealed.verify(document, [head, *sealed.items(rows, MAX_ANSWERS)])

    latest = round((time.time() + _CLOCKS_DIFFER) * 1000)
    saved = _moment(head.get("saved"))
    if saved > latest:
        raise Refusal(
            "That file is dated in the future. Nothing was changed. "
            "Check the date on this computer."
        )
    is_rude = cache(fitness.is_rude)
    every_answer = [_answer(row) for row in document["answers"]]
    every_sitting = [_sat(row) for row in sealed.items(head.get("sittings"), MAX_SITTINGS)]
    answers = [
        _with_fit_question(one.tidied(), is_rude)
        for one in every_answer
        if _FIRST_MOMENT <= one.at <= latest
        and one.skill in SKILLS
        and one.activity in (*DRILLS, *GAME_KEYS)
        and not any(map(is_rude, (one.word, one.answer, one.form)))
    ]
    sittings = [
        one
        for one in every_sitting
        if _FIRST_MOMENT <= one.started <= one.finished <= latest and one.kind in DONE_ALONE
    ]
    return Progress(
        code=sealed.shaped(head.get("code"), "[0-9a-f]{16}"),
        since=_moment(head.get("since")),
        saved=max(saved, _FIRST_MOMENT),
        settings=_settings(sealed.mapping(head.get("settings"))),
        sittings=sittings,
        hand_outs=[
            hand_out.from_document(sealed.mapping(one))
            for one in sealed.items(head.get("hand_outs"), MAX_HAND_OUTS)
        ],
        answers=answers,
        left_out=len(every_answer) + len(every_sitting) - len(answers) - len(sittings),
    )


def _with_fit_question(one: Answer, is_rude: Callable[[str], bool]) -> Answer:
    """The answer counts all the same."""
    unfit = any(map(is_rude, f"{one.question} {one.options}".split()))
    return one._replace(question="", options="") if unfit else one


def _moment(value: Any) -> int:
    return sealed.whole(value, 0, LAST_MOMENT)


def _settings(given: Document) -> Settings:
    percent = sealed.one_of(given.get("timer_percent"), [round(f * 100) for f in TIMER_FACTORS])
    on = sealed.items(given.get("on"), 50)
    access = {name: name in on for name in _SWITCHES} | {
        "timer_factor": percent / 100,
        "accent": sealed.one_of(given.get("accent"), ("", "us", "uk")) or None,
    }
    return Settings(
        _moment(given.get("chosen")),
        sealed.one_of(given.get("animal"), ANIMALS),
        sealed.one_of(given.get("band"), BANDS),
        Access.from_json(access),
    )


def _answer(row: Any) -> Answer:
    one = Answer(*sealed.items(row, len(Answer._fields), least=_FIELDS_IN_VERSION_1))
    _moment(one.at)
    for name in (one.activity, one.form, one.skill):
        sealed.shaped(name, _NAME)
    for text in (one.focus, one.word, one.answer, one.error, one.heard):
        sealed.text(text, LONGEST_TEXT)
    for text in (one.question, one.options):
        sealed.text(text, LONGEST_QUESTION)
    sealed.whole(one.level, LEVELS[0], LEVELS[-1])
    sealed.whole(one.choices, 0, MOST_CHOICES)
    sealed.one_of(one.correct, (0, 1, None))
    sealed.whole(one.tenths, 0, MOST_TENTHS)
    sealed.one_of(one.judged_by, ("program", "teacher", "classmate", "pupil"))
    sealed.whole(one.marks, 0, IN_TEAM + HINTED + BY_EAR + RETRY)
    sealed.shaped(one.sitting, f"({_TAG})?")
    return one


def _sat(row: Any) -> Sat:
    size = len(Sat._fields)
    one = Sat(*sealed.items(row, size, least=size))
    sealed.shaped(one.tag, _TAG)
    _moment(one.finished)
    _moment(one.started)
    sealed.shaped(one.kind, _NAME)
    sealed.text(one.subject, LONGEST_TEXT)
    sealed.text(one.sticker, 8)
    plain = re.fullmatch(r"[\w:/-]*", one.subject) and not fitness.is_rude(
        _without_key(one.subject)
    )
    return one if plain else one._replace(subject="")


def _without_key(subject: str) -> str:
    return re.sub(f"/{_TAG}$", "", subject)


def _is_pattern(text: str) -> bool:
    return text in affixes() or all(one in VOWELS or one in CONSONANTS for one in text.split(" "))
