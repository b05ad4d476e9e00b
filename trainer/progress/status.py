"""Where a pupil stands in a skill, or in one of its sounds or affixes."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, cached_property
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple

from trainer.drills.skills import RATED, SKILLS
from trainer.progress.counting import guess_chance, why_left_out
from trainer.progress.ratings import class_level, shifted, with_luck
from trainer.store import Store
from trainer.store.record import attempts
from trainer.store.record.attempts import Attempt

FORWARDS = tuple(key for key, skill in SKILLS.items() if not skill.reversal)
CAN_FLAG = tuple(key for key, skill in RATED.items() if not skill.reversal)

LATEST, LATEST_IN_FOCUS = 30, 15
FEWEST, FEWEST_IN_FOCUS = 10, 5
FEWEST_SECURE, FEWEST_SECURE_IN_FOCUS = 15, 8
COPING, STRUGGLING, SECURE = 0.85, 0.5, 0.85

# Log-odds that a pupil is struggling and not coping. A pupil meets over a hundred sounds and
# affixes, so one of them needs far more evidence to raise a flag by itself.
_ENOUGH, _ENOUGH_ALONE = 1.5, 6.0
_ENOUGH_AFTER_A_DROP = -1.0  # 14 of 20: easier questions should have lifted the score further
_EARLY = 0.07  # more for each answer short of twenty, where a run of bad luck is likeliest
_STRETCHED = 0.5  # and more for a pupil who is working above the class's level
_USUAL_SKILLS = 5  # as many as the thresholds were set for
_FOR_MORE_SKILLS = 1.8  # so twice as many skills need 1.25 more
_FADING = 0.98  # each answer weighs this much of the next


class Status(StrEnum):
    NOT_STARTED = "not started"
    TOO_FEW = "too few answers"
    NEEDS_HELP = "needs help"
    ON_TRACK = "on track"
    SECURE = "secure"


class Brief(NamedTuple):
    """As much of an attempt as a status needs."""

    id: str
    at: float
    skill: str
    focus: str
    level: int
    choices: int
    correct: bool
    counted: bool


Answer = Attempt | Brief


@dataclass(frozen=True)
class Standing:
    status: Status
    latest: Sequence[Answer] = ()  # the answers that the status rests on
    held_down: bool = False  # flagged for needing easier questions, not for a low score

    @property
    def answers(self) -> int:
        return len(self.latest)

    @property
    def right(self) -> int:
        return sum(bool(attempt.correct) for attempt in self.latest)

    @property
    def level(self) -> float:
        return fmean(attempt.level for attempt in self.latest) if self.latest else 0.0

    @property
    def flagged(self) -> bool:
        return self.status is Status.NEEDS_HELP


class Standings:
    """One pupil's statuses, from their attempts, oldest first."""

    def __init__(self, made: Sequence[Attempt], band: str) -> None:
        self.class_level = class_level(band)
        self._counted: dict[str, list[Answer]] = {}
        self._focused: dict[str, dict[str, list[Answer]]] = {}
        self._skills: dict[str, Standing] = {}
        self._take_in(made, (not why for why in why_left_out(made)))

    @classmethod
    def in_brief(cls, briefs: Sequence[Brief], band: str) -> "Standings":
        """From the part of a record that the rules below look at, which `outline.briefs` picks.

        That is the first attempt at each focus, and of those that count, the LATEST at each
        level of a skill and the LATEST_IN_FOCUS at each focus.
        """
        standings = cls((), band)
        standings._take_in(briefs, (one.counted for one in briefs))
        return standings

    def _take_in(self, made: Sequence[Answer], counted: Iterable[bool]) -> None:
        for attempt, counts in zip(made, counted, strict=True):
            in_skill = self._counted.setdefault(attempt.skill, [])
            in_focus = self._focused.setdefault(attempt.skill, {}).setdefault(attempt.focus, [])
            if counts:
                in_skill.append(attempt)
                in_focus.append(attempt)

    def skill(self, skill: str) -> Standing:
        if skill not in self._skills:
            self._skills[skill] = self._judge_skill(skill)
        return self._skills[skill]

    def focuses(self, skill: str) -> list[str]:
        """The sounds or affixes that the pupil has met in that skill."""
        return [focus for focus in self._focused.get(skill, ()) if focus]

    def focus(self, skill: str, focus: str) -> Standing:
        if focus not in self._focused.get(skill, ()):
            return Standing(Status.NOT_STARTED)
        latest = self._focused[skill][focus][-LATEST_IN_FOCUS:]
        if len(latest) < FEWEST_IN_FOCUS:
            return Standing(Status.TOO_FEW, latest)
        if self._is_weak(skill, focus):
            return Standing(Status.NEEDS_HELP, latest)
        return self._unflagged(latest, FEWEST_SECURE_IN_FOCUS)

    @cached_property
    def flags(self) -> dict[str, list[str]]:
        """Each skill that needs help, as a whole or in part, with its flagged sounds or affixes."""
        found = {}
        for skill in CAN_FLAG:
            weak = [focus for focus in self.focuses(skill) if self._is_weak(skill, focus)]
            if weak or self.skill(skill).flagged:
                found[skill] = sorted(
                    weak, key=lambda f: -self._evidence(self.focus(skill, f).latest)
                )
        return found

    def _is_weak(self, skill: str, focus: str) -> bool:
        latest = self._focused[skill][focus][-LATEST_IN_FOCUS:]
        if skill not in CAN_FLAG or len(latest) < FEWEST_IN_FOCUS:
            return False
        return self._evidence(latest) >= (_ENOUGH if self.skill(skill).flagged else _ENOUGH_ALONE)

    def _judge_skill(self, skill: str) -> Standing:
        if skill not in self._counted:
            return Standing(Status.NOT_STARTED)
        latest = self._counted[skill][-LATEST:]
        if len(latest) < FEWEST:
            return Standing(Status.TOO_FEW, latest)
        if skill in CAN_FLAG:
            if self._evidence(latest) >= self._enough(latest):
                return Standing(Status.NEEDS_HELP, latest)
            if self._held_down(skill, latest):
                return Standing(Status.NEEDS_HELP, latest, held_down=True)
        return self._unflagged(latest, FEWEST_SECURE)

    def _enough(self, latest: Sequence[Answer]) -> float:
        stretched = fmean(attempt.level for attempt in latest) > self.class_level + 0.25
        early = _EARLY * max(20 - len(latest), 0)
        return _ENOUGH + early + _STRETCHED * stretched + self._for_many_skills

    @cached_property
    def _for_many_skills(self) -> float:
        """Each skill that is judged is one more chance of a false flag, so more need more proof."""
        judged = sum(len(self._counted.get(skill, ())) >= FEWEST for skill in CAN_FLAG)
        return _FOR_MORE_SKILLS * math.log(max(judged / _USUAL_SKILLS, 1))

    def _evidence(self, latest: Sequence[Answer]) -> float:
        total = 0.0
        for attempt in latest:
            above = attempt.level - self.class_level
            total = total * _FADING + _weight(above, attempt.choices, bool(attempt.correct))
        return total

    def _unflagged(self, latest: Sequence[Answer], fewest: int) -> Standing:
        standing = Standing(Status.ON_TRACK, latest)
        if len(latest) < fewest or standing.level < self.class_level - 1:
            return standing
        # Harder questions lower the bar by one level at most: half right is never secure.
        bar = sum(
            with_luck(shifted(SECURE, max(self.class_level - a.level, -0.7)), a.choices)
            for a in latest
        )
        return Standing(Status.SECURE, latest) if standing.right >= bar - 1e-9 else standing

    def _held_down(self, skill: str, latest: Sequence[Answer]) -> bool:
        """Whether a fair score is owed to easier questions, given because harder ones failed."""
        level = fmean(attempt.level for attempt in latest[-FEWEST:])
        if len(latest) < FEWEST_SECURE or level > self.class_level - 0.65:
            return False
        own = self._counted[skill]
        others = [self._counted.get(other, []) for other in FORWARDS if other != skill]
        elsewhere = [attempt for made in others for attempt in made[-LATEST:]]
        mixed = _levels_leap([own, *others])
        dropped = max(attempt.level for made in (own, *others) for attempt in made) - level >= 1.2
        if dropped and not mixed and self._evidence(latest) >= _ENOUGH_AFTER_A_DROP:
            return True
        if not self._below_the_class(latest):
            return False
        # Easy questions may only be what was set. Look for a sign that they were needed.
        if len(elsewhere) >= FEWEST and fmean(a.level for a in elsewhere) - level >= 1.1:
            return True
        if dropped and not mixed and len(elsewhere) >= LATEST and self._below_the_class(elsewhere):
            return True
        here, anywhere = _failing_above(level, [own]), _failing_above(level, [own, *others])
        return max(here, anywhere) >= 4 if mixed else here >= 1.25 or anywhere >= 0.5

    def _below_the_class(self, latest: Sequence[Answer]) -> bool:
        """No better here than a pupil would do who knows about half of the class's questions."""
        return sum(bool(attempt.correct) for attempt in latest) <= sum(
            with_luck(
                shifted(0.62 - 0.4 * guess_chance(a.choices), self.class_level - a.level), a.choices
            )
            for a in latest
        )


def _failing_above(level: float, skills: Iterable[Sequence[Answer]]) -> float:
    """The log-odds of struggling on harder questions. Two misses in four give 1.3."""
    return sum(
        _weight(0, 0, bool(attempt.correct))
        for made in skills
        for attempt in [one for one in made if one.level > level + 0.35][-LATEST:]
    )


def _levels_leap(skills: Iterable[Sequence[Answer]]) -> bool:
    """Practice moves a level at a time. Leaps mean a mixed bag, whose average says little."""
    leaps = [abs(a.level - b.level) > 1 for made in skills for a, b in pairwise(made[-LATEST:])]
    return fmean(leaps) > 0.12


@cache
def _weight(levels_above: int, choices: int, right: bool) -> float:
    """What one answer says. A class's range runs one level up; beyond it, less is expected."""
    luck = guess_chance(choices)

    def expected(score: float) -> float:
        known = max((score - luck) / (1 - luck), 0.2)
        return with_luck(shifted(known, -max(levels_above - 1, 0)), choices)

    struggling, coping = expected(STRUGGLING), expected(COPING)
    return math.log(struggling / coping if right else (1 - struggling) / (1 - coping))


def of_pupil(store: Store, pupil_id: int, band: str) -> Standings:
    return Standings(attempts.of_pupils(store, [pupil_id]), band)
