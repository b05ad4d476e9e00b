"""Baseline, aim line and trend, and whether they put a pupil on course for a goal."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from enum import Enum, auto
from functools import cached_property
from itertools import combinations
from statistics import fmean, median

from trainer.progress.meeting.measures import Point
from trainer.store.teaching.interventions import Goal

IN_A_BASELINE = IN_THE_LATEST = 3
FEWEST_FOR_A_TREND = 6  # checks, on different days
SHORTEST_TREND = timedelta(weeks=4)
_BASELINE_WITHIN = timedelta(weeks=8)
_AS_HELP_BEGAN = timedelta(6)


@dataclass(frozen=True)
class Line:
    day: date
    value: float
    slope: float  # a day

    def at(self, day: date) -> float:
        return self.value + self.slope * (day - self.day).days


def middle(points: Sequence[Point]) -> float:
    return median(point.value for point in points)


def theil_sen(points: Sequence[Point]) -> Line:
    """The median of the slopes between pairs, which one bad day hardly moves."""
    pairs = ((a, b) for a, b in combinations(points, 2) if a.day != b.day)
    slope = median((b.value - a.value) / (b.day - a.day).days for a, b in pairs)
    first = points[0].day
    return Line(first, median(p.value - slope * (p.day - first).days for p in points), slope)


class Outlook(Enum):
    NO_GOAL = auto()
    NO_BASELINE = auto()
    TOO_LOW = auto()  # the goal is no higher than the baseline
    REACHED = auto()
    MISSED = auto()
    UNCHECKED = auto()  # its date has passed, with too few checks near it to judge by
    TOO_EARLY = auto()
    ON_COURSE = auto()
    TOO_CLOSE = auto()
    BEHIND = auto()


@dataclass(frozen=True)
class Course:
    """One measure's results, oldest first, as they stood at the end of a span of days."""

    points: Sequence[Point]
    goal: Goal | None
    first: date
    last: date

    @cached_property
    def shown(self) -> list[Point]:
        return [point for point in self.points if self.first <= point.day <= self.last]

    @cached_property
    def baseline(self) -> list[Point]:
        """A goal's is the same wherever the span begins."""
        if not self.goal:
            return self.shown[:IN_A_BASELINE]
        began, known = self.goal.help_began, [p for p in self.points if p.day <= self.last]
        before = [p for p in known if began - _BASELINE_WITHIN <= p.day <= began]
        after = [p for p in known if began < p.day <= self.goal.due]
        soon = [p for p in after if p.day <= began + _AS_HELP_BEGAN]
        older = [p for p in known if p.day < began]
        return before[-IN_A_BASELINE:] or soon[:IN_A_BASELINE] or after[:1] or older[-1:]

    @property
    def start(self) -> float:
        return middle(self.baseline)

    @cached_property
    def aim(self) -> Line | None:
        if not (self.goal and self.baseline):
            return None
        day = max(self.goal.help_began, self.baseline[-1].day)
        if day >= self.goal.due or self.goal.target <= self.start:
            return None
        return Line(day, self.start, (self.goal.target - self.start) / (self.goal.due - day).days)

    @cached_property
    def since(self) -> list[Point]:
        """What a trend rests on: with a goal, the checks after its baseline and up to its date."""
        if not (self.goal and self.baseline):
            return self.shown
        after = max(self.goal.help_began, self.baseline[-1].day)
        return [point for point in self.shown if after < point.day <= self.goal.due]

    @property
    def latest(self) -> list[Point]:
        return self.since[-IN_THE_LATEST:]

    @property
    def checks_wanted(self) -> int:
        return max(FEWEST_FOR_A_TREND - len({point.day for point in self.since}), 0)

    @cached_property
    def trend(self) -> Line | None:
        if self.checks_wanted or self.since[-1].day - self.since[0].day < SHORTEST_TREND:
            return None
        return theil_sen(self.since)

    @property
    def on_or_above_aim(self) -> int:
        aim = self.aim
        return sum(p.value >= round(aim.at(p.day), 6) for p in self.since) if aim else 0

    @cached_property
    def outlook(self) -> Outlook:
        if not self.goal:
            return Outlook.NO_GOAL
        if not self.baseline:
            return Outlook.NO_BASELINE
        if self.goal.target <= self.start:
            return Outlook.TOO_LOW
        enough = len(self.latest) == IN_THE_LATEST
        if enough and middle(self.latest) >= self.goal.target:
            return Outlook.REACHED
        if self.last > self.goal.due:
            near = enough and self.goal.due - self.latest[-1].day <= SHORTEST_TREND
            return Outlook.MISSED if near else Outlook.UNCHECKED
        if not (trend := self.trend):
            return Outlook.TOO_EARLY
        ahead = round(trend.at(self.goal.due) - self.goal.target, 6)
        if abs(ahead) < self._leeway(trend, self.goal.due):
            return Outlook.TOO_CLOSE
        return Outlook.ON_COURSE if ahead >= 0 else Outlook.BEHIND

    def _leeway(self, trend: Line, day: date) -> float:
        """One standard error of a fitted line at that day, from the checks' scatter about it."""
        days = [(point.day - day).days for point in self.since]
        centre, count = fmean(days), len(days)
        scatter = sum((p.value - trend.at(p.day)) ** 2 for p in self.since) / (count - 2)
        reach = 1 / count + centre**2 / sum((one - centre) ** 2 for one in days)
        return round(float((scatter * reach) ** 0.5), 6)
