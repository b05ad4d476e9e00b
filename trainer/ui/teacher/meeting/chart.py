"""Where everything goes on the chart. It is plain SVG, so it prints exactly, and in one ink."""

from dataclasses import dataclass
from datetime import date, timedelta
from math import ceil, floor, log10

from trainer.progress.meeting.course import Line
from trainer.progress.meeting.measures import Measure, Point
from trainer.progress.meeting.sheet import Sheet

WIDTH, HEIGHT = 700, 282
LEFT, RIGHT, TOP, BOTTOM = 50, 676, 24, 204
BARS_TOP, BARS_BOTTOM = 226, 258  # the minutes of each week, on the same dates
_INSET = 10
_A_MONTH = 30  # days
_MOST_DATES, _MOST_LABELLED, _LABEL_WIDTH = 8, 20, 18

Spot = tuple[float, float]


@dataclass(frozen=True)
class Bar:
    x: float
    width: float
    height: float
    minutes: int


class Chart:
    def __init__(self, sheet: Sheet, measure: Measure) -> None:
        self.sheet, self.measure, self.course = sheet, measure, sheet.course
        goal, self.first, self.last = sheet.goal, sheet.first, sheet.last
        if goal and self.last >= sheet.record.days.today:
            self.last = max(self.last, goal.due)
        values = [point.value for point in self.course.shown]
        values += [goal.target] if goal else []
        values += [self.course.start] if self.course.baseline else []
        self._step = _round_step((measure.most or 1.1 * max([*values, 1])) / 5)
        self._top = self._step * ceil(max([*values, measure.most or 1]) / self._step)

    def x(self, day: date) -> float:
        days = (self.last - self.first).days
        share = (day - self.first).days / days if days else 0.5
        return round(LEFT + _INSET + share * (RIGHT - LEFT - 2 * _INSET), 1)

    def y(self, value: float) -> float:
        return round(BOTTOM - value / self._top * (BOTTOM - TOP), 1)

    def has(self, day: date) -> bool:
        return self.first <= day <= self.last

    @property
    def labelled(self) -> list[Point]:
        """The checks that have room for their score beside them."""
        found: list[Point] = []
        for point in reversed(self.course.shown):
            if not found or self.x(found[-1].day) - self.x(point.day) >= _LABEL_WIDTH:
                found.append(point)
        return found if len(self.course.shown) <= _MOST_LABELLED else []

    @property
    def values(self) -> list[float]:
        return [self._step * place for place in range(round(self._top / self._step) + 1)]

    @property
    def dates(self) -> list[tuple[float, str]]:
        days = (self.last - self.first).days + 1
        step = ceil(days / _MOST_DATES)
        if step > _A_MONTH:
            every = (self.first + timedelta(ahead) for ahead in range(days))
            months = [day for day in every if day.day == 1]
            return [(self.x(d), f"{d:%b %Y}") for d in months[:: ceil(len(months) / _MOST_DATES)]]
        step = step if step < 4 else 7 * ceil(step / 7)
        marked = (self.first + timedelta(ahead) for ahead in range(0, days, step))
        return [(self.x(d), f"{d.day} {d:%b}") for d in marked]

    def _part(self, line: Line, first: date, last: date) -> tuple[Spot, Spot] | None:
        """As much of it as is on the chart."""
        first, last = max(first, self.first), min(last, self.last)
        days = (first + timedelta(ahead) for ahead in range((last - first).days + 1))
        within = [day for day in days if 0 <= round(line.at(day), 6) <= self._top]
        if len(within) < 2:
            return None
        start, end = ((self.x(day), self.y(line.at(day))) for day in (within[0], within[-1]))
        return start, end

    @property
    def aim(self) -> tuple[Spot, Spot] | None:
        aim, goal = self.course.aim, self.sheet.goal
        return self._part(aim, aim.day, goal.due) if aim and goal else None

    @property
    def trend(self) -> tuple[Spot, Spot] | None:
        trend, since = self.course.trend, self.course.since
        return self._part(trend, since[0].day, since[-1].day) if trend else None

    @property
    def baseline(self) -> tuple[Spot, Spot] | None:
        if not (points := self.course.baseline):
            return None
        end = self.course.aim.day if self.course.aim else points[-1].day
        return self._part(Line(end, self.course.start, 0), points[0].day, end)

    @property
    def bars(self) -> list[Bar]:
        weeks = self.sheet.minutes_by_week
        found = []
        for monday, minutes in weeks.items():
            left = self.x(max(monday, self.first))
            width = self.x(min(monday + timedelta(6), self.last)) - left
            height = (BARS_BOTTOM - BARS_TOP) * minutes / max(weeks.values())
            found.append(Bar(left, round(max(width, 2), 1), round(height, 1), round(minutes)))
        return found


def _round_step(rough: float) -> float:
    size = 10.0 ** floor(log10(rough))
    return next(size * times for times in (1, 2, 5, 10) if size * times >= rough)
