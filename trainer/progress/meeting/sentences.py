"""What a page for a meeting says in words. It reports scores, and never what caused them."""

from dataclasses import dataclass
from datetime import date

from trainer.progress.meeting.course import (
    FEWEST_FOR_A_TREND,
    IN_THE_LATEST,
    SHORTEST_TREND,
    Outlook,
    middle,
)
from trainer.progress.meeting.measures import PER_CENT, Measure, Point
from trainer.progress.meeting.sheet import Sheet
from trainer.progress.phrases import duration, listed
from trainer.store.teaching.interventions import Goal

_HARDEST = 3
HEADLINES = {
    Outlook.NO_GOAL: "No goal is set.",
    Outlook.NO_BASELINE: "There is no baseline yet.",
    Outlook.TOO_LOW: "The baseline already meets the goal.",
    Outlook.REACHED: "The goal is reached.",
    Outlook.MISSED: "The goal was not reached by its date.",
    Outlook.UNCHECKED: "The goal’s date has passed.",
    Outlook.TOO_EARLY: "It is too early to say.",
    Outlook.ON_COURSE: "On course so far.",
    Outlook.TOO_CLOSE: "Too close to call.",
    Outlook.BEHIND: "Not on course so far.",
}


def dated(day: date) -> str:
    """With its year, since the page is kept on file."""
    return f"{day.day} {day:%b} {day.year}"


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


def outlook(sheet: Sheet) -> tuple[str, str]:
    """The answer in a few words, and the reason for it."""
    measure, goal = sheet.measure, sheet.goal
    reason = _Telling(sheet, measure).reason(goal) if measure and goal else ""
    if measure and not goal and sheet.has_a_goal:
        return "No goal is set for this measure.", ""
    return HEADLINES[sheet.course.outlook], reason


def facts(sheet: Sheet) -> dict[str, str]:
    """Sentences, by their labels."""
    found = {}
    if sheet.measure:
        telling = _Telling(sheet, sheet.measure)
        found["Baseline"] = telling.baseline()
        if goal := sheet.goal:
            found["Goal"] = f"{sheet.measure.worded(goal.target)} by {dated(goal.due)}."
            found["Help"] = _help(sheet, goal)
        found["Checks"] = telling.checks()
    else:
        found["Checks"] = "None has been taken yet."
    return found | {"Practice": _practice(sheet)}


def in_brief(measure: Measure) -> str:
    """One that is not charted: its latest score, and its first if it has had several."""
    first, latest = measure.points[0], measure.points[-1]
    said = measure.worded(latest.value) + (f" ({latest.remark})" if latest.remark else "")
    if len(measure.points) > 1:
        said += f"; the first of {len(measure.points)} was {measure.figure(first.value)}"
        said += f", on {dated(first.day)}"
    return f"{said}.{hardest(latest)}"


def hardest(point: Point) -> str:
    return f" Most misread: {listed(point.hardest[:_HARDEST])}." if point.hardest else ""


def _help(sheet: Sheet, goal: Goal) -> str:
    began = "Begins" if goal.help_began > sheet.record.days.today else "Began"
    what = f": {sheet.names.hidden(goal.help).rstrip('.')}" if goal.help else ""
    return f"{began} on {dated(goal.help_began)}{what}."


def _practice(sheet: Sheet) -> str:
    by_day = sheet.minutes
    if not by_day:
        return "None in the trainer between these dates."
    said = f"{duration(sum(by_day.values())).capitalize()} of answering in the trainer"
    said += f", on {_count(len(by_day), 'day')} (all skills, not counting checks)."
    if sheet.goal and min(by_day) < sheet.goal.help_began <= sheet.until:
        since = sum(minutes for day, minutes in by_day.items() if day >= sheet.goal.help_began)
        said += f" Since the help began: {duration(since) if since else 'none'}."
    return said


@dataclass(frozen=True)
class _Telling:
    sheet: Sheet
    measure: Measure

    def reason(self, goal: Goal) -> str:
        course, worded = self.sheet.course, self.measure.worded
        match course.outlook:
            case Outlook.NO_BASELINE:
                return "The first check will give one."
            case Outlook.TOO_LOW:
                return "A higher goal or a harder check would leave room to show growth."
            case Outlook.REACHED | Outlook.MISSED:
                latest = worded(middle(course.latest))
                by = " by that date" if self.sheet.until > goal.due else ""
                return f"The middle score of the last {IN_THE_LATEST} checks{by} was {latest}."
            case Outlook.UNCHECKED:
                return "Too few checks in these dates are near it to say whether it was reached."
        if not course.trend:
            return self._wanted()
        likely = course.trend.at(goal.due)
        likely = min(max(likely, 0), self.measure.most or max(likely, 0))
        about = worded(round(likely, 1 if goal.target < 20 else None))
        said = f"If the trend holds, the score will be about {about} on the goal’s date"
        said += f", against a goal of {self.measure.figure(goal.target)}."
        if course.outlook is Outlook.TOO_CLOSE:
            said += " The scores vary too much to be sure either way."
        return said

    def _wanted(self) -> str:
        course = self.sheet.course
        if course.checks_wanted:
            more = _count(course.checks_wanted, "more check")
            after = " after the baseline" if course.goal else ""
            return f"A trend line needs {more}, to make {FEWEST_FOR_A_TREND}{after}."
        return f"A trend line needs checks that span {SHORTEST_TREND.days // 7} weeks."

    def baseline(self) -> str:
        course = self.sheet.course
        if not (points := course.baseline):
            return "None yet."
        first, last = dated(points[0].day), dated(points[-1].day)
        said = f"{self.measure.worded(course.start)}, "
        if len(points) == 1:
            said += f"from one check on {first}"
        else:
            when = f"on {first}" if first == last else f"from {first} to {last}"
            said += f"the median of {len(points)} checks {when}"
        late = course.goal and points[0].day > course.goal.help_began
        return said + (", after the help began." if late else ".")

    def checks(self) -> str:
        course, said = self.sheet.course, []
        if course.shown:
            latest = course.shown[-1]
            said.append(
                f"{len(course.shown)} in these dates. The latest was "
                f"{self.measure.worded(latest.value)}, on {dated(latest.day)}.{hardest(latest)}"
            )
        else:
            said.append("None in these dates.")
        if course.trend:
            aim = f"; the aim line {self._rate(course.aim.slope)}" if course.aim else ""
            said.append(f"The trend {self._rate(course.trend.slope)}{aim}.")
        elif course.shown and not course.goal:
            said.append(self._wanted())
        if course.aim and course.since:
            said.append(
                f"On or above the aim line: {course.on_or_above_aim} of {len(course.since)}."
            )
        if tapped := self.sheet.tapped:
            said.append(f"Left out for random tapping: {_count(tapped, 'check')}.")
        return " ".join(said)

    def _rate(self, slope: float) -> str:
        weekly = abs(7 * slope)
        if not (weekly := round(weekly, 1 if weekly >= 1 else 2)):
            return "is flat"
        unit = f" point{'s' * (weekly != 1)}" if self.measure.unit == PER_CENT else ""
        return f"{'rises' if slope > 0 else 'falls'} {weekly:g}{unit} a week"
