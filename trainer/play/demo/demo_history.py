"""Six simulated weeks for the demo's pupils: real questions and verdicts, invented answerers."""

import tomllib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, datetime, time, timedelta
from functools import cache
from itertools import islice
from random import Random
from typing import Any

from trainer.drills import catalogue, marking
from trainer.drills.forms import Learner, QuestionRequest
from trainer.drills.question import Answer, Question
from trainer.drills.skills import SKILLS
from trainer.drills.verdict import Verdict
from trainer.errors import Refusal
from trainer.games.registry import GAME_KEYS, game_named
from trainer.paths import CURRICULA
from trainer.play.demo import demo_goal
from trainer.play.rewards.stickers import STICKERS
from trainer.progress import patterns
from trainer.progress.days import Days
from trainer.progress.ratings import AIM, shifted, with_luck
from trainer.store import Store
from trainer.store.people import classes
from trainer.store.people.classes import SchoolClass
from trainer.store.people.pupils import Pupil
from trainer.store.record import attempts
from trainer.store.record.attempts import Attempt
from trainer.store.tables.record import sittings
from trainer.store.teaching import assignments

DAYS = 42
SITTING = 12
CHECK = {"level": 3, "questions": 10, "goal": 80}
_STORY = tomllib.loads((CURRICULA / "demo.toml").read_text("utf-8"))
_FORMS: dict[str, list[str]] = _STORY["forms"]
_OTHER_SKILLS = [skill for skill in SKILLS if skill not in (*_FORMS, *_STORY["left_out"])]


@dataclass(frozen=True)
class Weakness:
    pupil: int  # a place in the class list
    skill: str
    error: str
    focus: str = ""  # if set, the rest of the skill is sound
    mended: bool = False  # half-way through, so that its flag has cleared


WEAKNESSES = {one["pupil"]: Weakness(**one) for one in _STORY["weaknesses"]}
BASELINE_LESSONS, LESSONS_BETWEEN_CHECKS = 3, 4
TAPPER, AWAY, NEWCOMER = 25, 22, 29


@dataclass(frozen=True)
class _Card:
    right: Verdict
    wrong: list[Verdict]


@cache
def _cards(skill: str, level: int, focus: str = "") -> list[_Card]:
    chance = Random(f"{skill}{level}{focus}")
    cards: dict[str, _Card] = {}
    for _ in range(6 if focus or SKILLS[skill].reversal or level == 1 else 16):
        request = QuestionRequest(_FORMS.get(skill, ()), skill, focus, avoid=cards)
        drill = catalogue.DRILLS[SKILLS[skill].drill]
        taps = any(
            skill in form.skills and form.suits(Learner(tap_only=True)) for form in drill.forms
        )
        question = catalogue.make_question(
            drill.key, Learner(level, tap_only=taps), chance, request
        )
        if wrong := list(islice(_wrong_verdicts(question), 3)):
            cards[question.word] = _Card(marking.judge(question, question.right_answer), wrong)
    return list(cards.values())


@cache
def _askable(skills: tuple[str, ...]) -> list[str]:
    """Those for which the demo can invent a wrong answer."""
    return [
        skill
        for skill in skills
        if skill in _FORMS
        or (skill in _OTHER_SKILLS and all(_cards(skill, n, "") for n in (1, 2, 3)))
    ]


@cache
def _as_attempt(verdict: Verdict) -> Attempt:
    return Attempt.of(verdict, "", 0, "")


@cache
def _fits(verdict: Verdict, error: str) -> bool:
    reader = patterns.reader_for(verdict.skill)
    signs = reader.read(_as_attempt(verdict)) if reader and error else None
    return signs is not None and error in signs.fits


def _wrong_verdicts(question: Question) -> Iterator[Verdict]:
    right = question.right
    letters = [place for place, tile in enumerate(question.options) if len(tile.text) == 1]
    slips: dict[str, list[Answer]] = {
        "pick": [(place,) for place in range(len(question.options))],
        "split": [tuple(cut + by for cut in right) for by in (-1, 1)],
        "tiles": [(*right[:-1], letter, *right[-1:]) for letter in letters],
        "bins": [(place,) * len(right) for place in range(len(question.bins))],
        "type": [question.solution[:-1], question.word, "cat"],
    }
    for answer in slips.get(question.kind, []):
        try:
            verdict = marking.judge(question, answer)
        except Refusal:  # not an answer at all, or one that spells something rude
            continue
        if not verdict.correct:
            yield verdict


@dataclass
class _Child:
    pupil: Pupil
    place: int
    chance: Random
    made: list[Attempt] = field(default_factory=list)
    sittings: list[dict[str, Any]] = field(default_factory=list)
    marks: list[bool] = field(default_factory=list)  # of the next answers, where the story says

    def __post_init__(self) -> None:
        general = self.chance.uniform(1.5, 2.5)
        self._start = {
            skill: general + self.chance.uniform(-0.3, 0.3) for skill in (*_FORMS, *_OTHER_SKILLS)
        }
        self._gain = self.chance.uniform(1.0, 1.6)

    def answer(self, skill: str, through: float, level: int | None, tapping: bool) -> Verdict:
        """`through` runs from 0 to 1 over the six weeks."""
        ability = self._start[skill] + self._gain * through - 0.5 * SKILLS[skill].reversal
        weakness, focus, error = WEAKNESSES.get(self.place), "", ""
        if weakness and weakness.skill == skill and not (weakness.mended and through > 0.45):
            focus = weakness.focus if self.chance.random() < 0.25 else ""
            if focus or not weakness.focus:
                ability, error = (-4.0 if focus else -1.9 + 0.6 * through), weakness.error
        level = level or min(max(round(ability - 0.2), 2 if error else 1), 3)
        cards = _cards(skill, level, focus)
        telling = [card for card in cards if any(_fits(one, error) for one in card.wrong)]
        card = self.chance.choice(telling if telling and self.chance.random() < 0.7 else cards)
        if self.marks:
            return card.right if self.marks.pop() else self.chance.choice(card.wrong)
        known = 0 if tapping else shifted(AIM, ability - level)
        if self.chance.random() < with_luck(known, 0 if focus else card.right.choices):
            return card.right
        if not (tapping or error) and self.chance.random() < 0.06:
            return replace(card.right, correct=None, answer="")
        return self.chance.choice([one for one in card.wrong if _fits(one, error)] or card.wrong)

    def sit(
        self,
        kind: str,
        skills: Sequence[str],
        at: float,
        through: float,
        *,
        level: int | None = None,
        assignment_id: int | None = None,
        tapping: bool = False,
    ) -> None:
        """`kind` is a kind of sitting, or a game."""
        sitting_id, began = f"demo-{self.pupil.id}-{at:.0f}", at
        for skill in skills:
            verdict = self.answer(skill, through, level, tapping)
            seconds = self.chance.uniform(*((0.4, 0.8) if tapping else (4, 16)))
            at += seconds + 3
            attempt = replace(
                _as_attempt(verdict),
                id=f"demo-{self.pupil.id}-{len(self.made)}",
                pupil_id=self.pupil.id,
                at=at,
                activity=kind if kind in GAME_KEYS else SKILLS[skill].drill,
                seconds=round(seconds, 1),
                hinted=kind == "practice" and not tapping and self.chance.random() < 0.03,
                sitting_id=None if kind in GAME_KEYS else sitting_id,
            )
            self.made.append(attempt)
        if kind not in GAME_KEYS:
            self.sittings.append(
                {
                    "id": sitting_id,
                    "pupil_id": self.pupil.id,
                    "kind": kind,
                    "subject": skills[0],
                    "assignment_id": assignment_id,
                    "state": {},
                    "step": len(skills),
                    "started_at": began,
                    "finished_at": at,
                    "sticker": "" if tapping else self.chance.choice(list(STICKERS)),
                }
            )


def simulate(store: Store, school_class: SchoolClass, members: Sequence[Pupil]) -> None:
    days = Days(school_class.settings)
    children = [_Child(pupil, place, Random(place)) for place, pupil in enumerate(members)]
    for name, first in (("Red table", 0), ("Blue table", 6)):
        classes.add_to_group(
            store, school_class.id, name, [p.id for p in members[first : first + 6]]
        )

    check, homework = _STORY["checked"], _STORY["homework"]
    past = (days.today - timedelta(back) for back in range(DAYS, 0, -1))
    lessons = [day for day in past if day.weekday() < 5]
    for number, day in enumerate(lessons):
        through, to_go = number / len(lessons), len(lessons) - number
        at = datetime.combine(day, time(9, 30), days.zone).timestamp()
        checked = set_work = None
        if number % 8 == 2:
            title = assignments.check_title(check)
            checked = assignments.assign(
                store, school_class.id, "check", check, title, due=day, details=CHECK, at=at
            )
            latest_check = checked.id
        if to_go == 1:
            due = days.today + timedelta(3)
            title = catalogue.DRILLS[homework["drill"]].title
            set_work = assignments.assign(
                store, school_class.id, "drill", homework["drill"], title, due=due, at=at
            )
        for child in children:
            start = at + child.chance.uniform(0, 240)
            if (child.place == AWAY and to_go <= 6) or (child.place == NEWCOMER and to_go > 1):
                continue
            if checked:
                skills = [check] * CHECK["questions"]
                child.sit(
                    "check",
                    skills,
                    start - 600,
                    through,
                    level=CHECK["level"],
                    assignment_id=checked.id,
                )
            _lesson(child, number, start, through, tapping=child.place == TAPPER and to_go == 2)
            if set_work and child.chance.random() < 0.65:
                skills = homework["skills"] * 4
                child.sit("drill", skills, start + 900, through, assignment_id=set_work.id)
    # Checks that are over are taken off the list, as a teacher would. Their scores stay.
    for one in assignments.of_class(store, school_class.id):
        if one.kind == "check" and one.id != latest_check:
            assignments.remove(store, school_class.id, one.id)
    _help(store, children[_STORY["helped"]["pupil"]], lessons, days)
    attempts.add(store, [attempt for child in children for attempt in child.made])
    store.insert_new(sittings, [sitting for child in children for sitting in child.sittings])


def _help(store: Store, child: _Child, lessons: Sequence[date], days: Days) -> None:
    story = _STORY["helped"]
    began, later = lessons[BASELINE_LESSONS - 1], lessons[:BASELINE_LESSONS:-LESSONS_BETWEEN_CHECKS]
    checked = (*lessons[:BASELINE_LESSONS], *reversed(later))
    for day, right in zip(checked, story["right"], strict=True):
        child.marks = [place < right for place in range(CHECK["questions"])]
        child.chance.shuffle(child.marks)
        at = datetime.combine(day, time(13, 30), days.zone).timestamp()
        child.sit("check", [story["skill"]] * CHECK["questions"], at, 1, level=story["level"])
    demo_goal.write(store, child.pupil, story, began, days.today)


def _lesson(child: _Child, number: int, at: float, through: float, *, tapping: bool) -> None:
    if number % 5 == 4 and child.place != NEWCOMER:
        game = game_named(GAME_KEYS[(number // 5 + 1) % len(GAME_KEYS)])
        child.sit(game.key, _askable(game.skills) * 4, at, through)
    elif tapping or child.place == NEWCOMER or child.chance.random() < 0.9:
        practised = _askable((*_STORY["practised"], *_OTHER_SKILLS))
        skills = [practised[(number + step) % len(practised)] for step in range(SITTING)]
        child.sit("practice", skills, at, through, tapping=tapping)
