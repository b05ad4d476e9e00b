"""The progress file. Every release opens every earlier one: see docs/programmer/formats.md."""

import hashlib
import re
import time
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, field, fields
from functools import cache
from typing import Annotated, Any, Literal, NamedTuple

from msgspec import Meta, Struct, structs

from trainer.drills.catalogue import DRILLS
from trainer.drills.own_questions import OWN
from trainer.drills.skills import ERRORS, SKILLS
from trainer.drills.verdict import LEVELS
from trainer.errors import Refusal
from trainer.games.registry import GAME_KEYS
from trainer.play.rewards import welcome
from trainer.play.work import hand_out, sealed
from trainer.play.work.hand_out import Work
from trainer.play.work.saved_rewards import Rewards
from trainer.play.work.sealed import Damaged, Document, Moment, matching, one_of, printable
from trainer.store.people.pupils import ANIMALS
from trainer.store.people.settings import BANDS, TIMER_FACTORS, Access
from trainer.words import allowing, fitness, sequence, vowels
from trainer.words.affixes import affixes
from trainer.words.phones import CONSONANTS, VOWELS
from trainer.words.root_list import roots

VERSION = 3
MAX_ANSWERS, MAX_SITTINGS, MAX_HAND_OUTS = 25_000, 10_000, 20
LONGEST_TEXT, LONGEST_QUESTION = 120, 240
MOST_CHOICES, MOST_TENTHS = 10_000, 36_000
TAG_LENGTH = 12
IN_TEAM, HINTED, BY_EAR, RETRY = 1, 2, 4, 8

_FIRST_MOMENT = 1_735_689_600_000  # 2025 began; there was no trainer before it
_CLOCKS_DIFFER = 2 * 24 * 3600
_TAG = f"[0-9a-f]{{{TAG_LENGTH}}}"
_FIELDS_IN_VERSION_1 = 16
DONE_ALONE = ("practice", "drill", "unit", "deck", "check", "week")
_SWITCHES = [one.name for one in fields(Access) if one.type is bool]
_TIMER_PERCENTS = [round(factor * 100) for factor in TIMER_FACTORS]

_Name = Annotated[str, matching("[a-z0-9_]{1,40}")]
_Text = Annotated[str, printable(LONGEST_TEXT)]
_Question = Annotated[str, printable(LONGEST_QUESTION)]


class Answer(NamedTuple):
    """It has no id: it is known by its contents, so no file can name another pupil's attempt."""

    at: Moment
    activity: _Name
    form: _Name
    skill: _Name
    focus: _Text
    level: Annotated[int, Meta(ge=LEVELS[0], le=LEVELS[-1])]
    choices: Annotated[int, Meta(ge=0, le=MOST_CHOICES)]
    word: _Text
    answer: _Text
    correct: Annotated[int, Meta(ge=0, le=1)] | None
    error: _Text
    heard: _Text
    tenths: Annotated[int, Meta(ge=0, le=MOST_TENTHS)]  # of a second
    judged_by: Literal["program", "teacher", "classmate", "pupil"]
    marks: Annotated[int, Meta(ge=0, le=IN_TEAM + HINTED + BY_EAR + RETRY)]
    sitting: Annotated[str, matching(f"({_TAG})?")]  # a sitting's tag, or "" in a game
    question: _Question = ""  # version 1 has neither of these
    options: _Question = ""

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
    tag: Annotated[str, matching(_TAG)]
    finished: Moment
    started: Moment
    kind: _Name
    subject: _Text
    sticker: Annotated[str, printable(8)]


class _SavedSettings(Struct):
    chosen: Moment
    animal: Annotated[str, one_of(ANIMALS)]
    band: Annotated[str, one_of(BANDS)]
    accent: Literal["", "us", "uk"]
    timer_percent: int
    on: Annotated[list[Any], Meta(max_length=50)]


class _File(Struct):
    code: Annotated[str, matching("[0-9a-f]{16}")]
    since: Moment
    saved: Moment
    settings: _SavedSettings
    hand_outs: Annotated[list[Document], Meta(max_length=MAX_HAND_OUTS)]
    sittings: Annotated[list[Sat], Meta(max_length=MAX_SITTINGS)]
    answers: list[Answer]
    rewards: Rewards | None = None  # versions 1 and 2 have none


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
    rewards: Rewards = field(default_factory=Rewards)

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
        "rewards": structs.asdict(progress.rewards),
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
    rows = sealed.checked(document.get("answers"), list)
    if len(rows) > MAX_ANSWERS:
        raise Refusal(f"That file has too many answers: the limit is {MAX_ANSWERS:,}.")
    head = {name: value for name, value in document.items() if name not in ("answers", "check")}
    sealed.verify(document, [head, *rows])
    file = sealed.checked(document, _File)

    latest = round((time.time() + _CLOCKS_DIFFER) * 1000)
    if file.saved > latest:
        raise Refusal(
            "That file is dated in the future. Nothing was changed. "
            "Check the date on this computer."
        )
    is_rude = cache(fitness.is_rude)
    answers = [
        _with_fit_question(one.tidied(), is_rude)
        for one in file.answers
        if _FIRST_MOMENT <= one.at <= latest and _is_known(one) and _is_fit(one, is_rude)
    ]
    sittings = [
        _with_fit_subject(one)
        for one in file.sittings
        if _FIRST_MOMENT <= one.started <= one.finished <= latest and one.kind in DONE_ALONE
    ]
    return Progress(
        code=file.code,
        since=file.since,
        saved=max(file.saved, _FIRST_MOMENT),
        settings=_settings(file.settings),
        sittings=sittings,
        hand_outs=[hand_out.from_document(one) for one in file.hand_outs],
        answers=answers,
        left_out=len(file.answers) + len(file.sittings) - len(answers) - len(sittings),
        rewards=file.rewards or Rewards(welcome.worth(sum(one.correct or 0 for one in answers))),
    )


def _is_known(one: Answer) -> bool:
    registered = one.skill in SKILLS and one.activity in (*DRILLS, *GAME_KEYS)
    return registered or one.activity == one.skill == OWN


def _is_fit(one: Answer, is_rude: Callable[[str], bool]) -> bool:
    """Its word may be one that the teacher allowed, and its answer that word cut into parts."""
    if not is_rude(one.word):
        return not (is_rude(one.answer) or is_rude(one.form))
    is_the_word = one.answer.replace(" | ", "") == one.word
    polite = (is_the_word or not is_rude(one.answer)) and not is_rude(one.form)
    return polite and one.word.isalpha() and allowing.is_fit(one.word, allowed=True)


def _with_fit_question(one: Answer, is_rude: Callable[[str], bool]) -> Answer:
    """The answer counts all the same."""
    unfit = any(map(is_rude, f"{one.question} {one.options}".split()))
    return one._replace(question="", options="") if unfit else one


def _settings(saved: _SavedSettings) -> Settings:
    if saved.timer_percent not in _TIMER_PERCENTS:
        raise Damaged
    access = {name: name in saved.on for name in _SWITCHES} | {
        "timer_factor": saved.timer_percent / 100,
        "accent": saved.accent or None,
    }
    return Settings(saved.chosen, saved.animal, saved.band, Access.from_json(access))


def _with_fit_subject(one: Sat) -> Sat:
    plain = re.fullmatch(r"[\w:/-]*", one.subject) and not fitness.is_rude(
        _without_key(one.subject)
    )
    return one if plain else one._replace(subject="")


def _without_key(subject: str) -> str:
    return re.sub(f"/{_TAG}$", "", subject)


def _is_pattern(text: str) -> bool:
    if text in vowels.PLAIN or text in sequence.spellings_up_to("") or text in roots():
        return True
    return text in affixes() or all(one in VOWELS or one in CONSONANTS for one in text.split(" "))
