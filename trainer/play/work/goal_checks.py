"""The checks that a pupil's goal sets for them."""

from datetime import date, timedelta
from typing import Literal

from trainer.store import Store
from trainer.store.people.pupils import Pupil
from trainer.store.record import scores
from trainer.store.teaching import assignments, schedules
from trainer.store.teaching.interventions import Goal
from trainer.store.teaching.schedules import Check, Schedule


def _own(pupil: Pupil, check: tuple[str, int]) -> Check:
    return Check(pupil.class_id or 0, *check, pupil_id=pupil.id)


def _reaching(store: Store, pupil: Pupil, check: tuple[str, int], today: date) -> list[Schedule]:
    theirs = schedules.among(assignments.set_for(store, pupil, ["check"]), today).values()
    return [one for one in theirs if (one.check.skill, one.check.level) == check]


def running(store: Store, pupil: Pupil, check: tuple[str, int], today: date) -> list[Schedule]:
    """The schedules of this skill and level that reach the pupil, their own first."""
    found = [one for one in _reaching(store, pupil, check, today) if one.coming]
    return sorted(found, key=lambda one: one.check.pupil_id is None)


def waiting(
    store: Store, pupil: Pupil, check: tuple[str, int], today: date
) -> Literal["", "set", "begun", "skipped"]:
    """How far the pupil is with a scheduled check that is open and has no score yet, if any is."""
    current = (one.current for one in _reaching(store, pupil, check, today))
    open_now = {one.id for one in current if schedules.is_open(one, today)}
    finished = scores.of_kind(store, [pupil.id], "check")
    to_do = open_now - {one.assignment_id for one in finished if one.done}
    begun = scores.unfinished(store, [pupil.id], "check")
    if any(one.asked and one.assignment_id in to_do for one in begun):
        return "begun"
    if any(one.assignment_id in to_do for one in finished):
        return "skipped"
    return "set" if to_do else ""


def stop(store: Store, pupil: Pupil, check: tuple[str, int], today: date) -> None:
    schedules.stop(store, _own(pupil, check), today)


def follow(store: Store, pupil: Pupil, check: tuple[str, int], goal: Goal, today: date) -> None:
    """Schedules them up to the goal's date, after any that their class or group already has."""
    if not goal.days_between_checks or goal.due <= today:
        return
    shared = [one for one in running(store, pupil, check, today) if one.check.pupil_id is None]
    covered = [one.coming[-1].due or today for one in shared if one.begun]
    first = max(covered) + timedelta(1) if covered else today
    if first >= min(goal.due, today + schedules.LONGEST):
        stop(store, pupil, check, today)
        return
    # The last must close by the goal's date, or its score might come too late to count.
    last = max(goal.due - timedelta(goal.days_between_checks - 1), first)
    schedules.plan(
        store,
        _own(pupil, check),
        assignments.check_title(check[0]),
        goal=round(goal.target),
        every=goal.days_between_checks,
        first=first,
        until=min(last, today + schedules.LONGEST),
        today=today,
    )
