"""Short checks of fixed difficulty, which show the growth that adaptive practice hides."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean
from typing import Any

from trainer.drills.skills import is_reversal
from trainer.progress.phrases import skill_title
from trainer.progress.record import ClassRecord
from trainer.progress.sums import percent
from trainer.store.record import attempts, scores
from trainer.store.teaching import assignments


@dataclass(frozen=True)
class Score:
    pupil_id: int
    at: float
    right: int
    asked: int
    skipped: int
    tapped_at_random: bool

    @property
    def percent(self) -> int:
        return percent(self.right, self.asked) or 0


def _average(marks: Iterable[Score]) -> int:
    return percent(fmean(score.right / score.asked for score in marks), 1) or 0


@dataclass(frozen=True)
class Growth:
    """The same pupils' average in their first check, and in their latest."""

    pupils: int
    first: int
    latest: int


@dataclass(frozen=True)
class Round:
    """One setting of a check, with the first go at it that each pupil did."""

    scores: dict[int, Score]
    goal: int

    @property
    def at(self) -> float:
        return min(score.at for score in self.scores.values())

    @property
    def percent(self) -> int:
        return _average(self.scores.values())

    @property
    def at_goal(self) -> int:
        return sum(score.percent >= self.goal for score in self.scores.values())


@dataclass(frozen=True)
class Series:
    """The rounds that can be compared: one skill at one level."""

    skill: str
    level: int
    rounds: list[Round]

    @property
    def title(self) -> str:
        return f"{skill_title(self.skill)}, level {self.level}"

    @property
    def goal(self) -> int:
        return self.rounds[-1].goal

    @cached_property
    def _repeated(self) -> dict[int, list[Score]]:
        """The scores, oldest first, of each pupil who has more than one."""
        taken: dict[int, list[Score]] = {}
        every = (score for one in self.rounds for score in one.scores.values())
        for score in sorted(every, key=lambda score: score.at):
            taken.setdefault(score.pupil_id, []).append(score)
        return {pupil_id: own for pupil_id, own in taken.items() if len(own) > 1}

    @property
    def growth(self) -> Growth | None:
        if not (again := self._repeated.values()):
            return None
        first, latest = (_average(own[end] for own in again) for end in (0, -1))
        return Growth(len(again), first, latest)

    @property
    def compared(self) -> list[Round]:
        """The rounds without those who took only one, unless there is only one."""
        if len(self.rounds) == 1:
            return self.rounds
        return [
            Round({p: score for p, score in one.scores.items() if p in self._repeated}, one.goal)
            for one in self.rounds
        ]

    @property
    def same_pupils(self) -> bool:
        return all(one.scores.keys() == self.rounds[0].scores.keys() for one in self.rounds)


def _endings(record: ClassRecord, sitting_ids: list[str]) -> dict[object, tuple[Any, bool]]:
    """By pupil and sitting: its last selected attempt, and whether any was random tapping."""
    if not (sitting_of := attempts.sittings_of(record.store, sitting_ids)):
        return {}
    rows = record.outline.loc[record.outline["id"].isin(sitting_of)]
    found: dict[object, tuple[Any, bool]] = {}
    for row in rows[["id", "pupil_id", "at", "skill", "level", "random"]].itertuples():
        key = (row.pupil_id, sitting_of[str(row.id)])
        found[key] = (row, bool(row.random) or (key in found and found[key][1]))
    return found


def series(record: ClassRecord, pupil_id: int | None = None) -> list[Series]:
    """The class's checks, or one pupil's: forward skills first, and then the latest taken."""
    pupil_ids = [pupil_id] if pupil_id else list(record.pupils)
    taken = [one for one in scores.of_kind(record.store, pupil_ids, "check") if one.done]
    goals = {
        one.id: one.details.get("goal", assignments.CHECK_GOAL)
        for one in assignments.of_class(record.store, record.school_class.id)
    }
    endings = _endings(record, [one.sitting_id for one in taken])
    rounds: dict[tuple[str, int], dict[object, Round]] = {}
    for one in taken:
        if (one.pupil_id, one.sitting_id) not in endings:
            continue  # the filters leave it out
        last, random = endings[one.pupil_id, one.sitting_id]
        score = Score(one.pupil_id, last.at, one.right, one.asked, one.skipped, random)
        new = Round({}, goals.get(one.assignment_id or 0, assignments.CHECK_GOAL))
        key = one.assignment_id or record.days.moment(last.at).date()
        own = rounds.setdefault((last.skill, last.level), {})
        own.setdefault(key, new).scores.setdefault(one.pupil_id, score)
    found = [
        Series(skill, level, sorted(own.values(), key=lambda one: one.at))
        for (skill, level), own in rounds.items()
    ]
    return sorted(found, key=lambda one: (is_reversal(one.skill), -one.rounds[-1].at))
