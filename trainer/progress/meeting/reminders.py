"""The goals that a class is working toward, and which checks the teacher is due to give."""

from dataclasses import dataclass
from datetime import timedelta

from trainer.progress import reading_checks
from trainer.progress.meeting.measures import Measure
from trainer.progress.record import ClassRecord
from trainer.store.teaching import interventions
from trainer.store.teaching.interventions import Goal

_KEPT_IN_VIEW = timedelta(weeks=2)  # after its date, for the meeting that reviews it


@dataclass(frozen=True)
class Reminders:
    with_goals: list[int]  # pupils, as is the next
    to_hear: list[int]


def of_class(record: ClassRecord) -> Reminders:
    goals = [
        goal
        for goal in interventions.goals_of_class(record.store, record.school_class.id)
        if goal.pupil_id in record.pupils and record.days.today <= goal.due + _KEPT_IN_VIEW
    ]
    due = (goal.pupil_id for goal in goals if _is_due(record, goal))
    return Reminders(list(dict.fromkeys(g.pupil_id for g in goals)), list(dict.fromkeys(due)))


def _is_due(record: ClassRecord, goal: Goal) -> bool:
    """A check on a device sets itself. One that is read aloud needs the teacher."""
    today, measure = record.days.today, Measure(goal.measure, "")
    if not goal.days_between_checks or goal.due < today or measure.check or measure.is_typed_in:
        return False
    results = reading_checks.results(record.store, goal.pupil_id)
    days = [record.days.moment(one.at).date() for one in results if one.series == goal.measure]
    return not days or (today - max(days)).days >= goal.days_between_checks
