"""Checks that repeat.

Each date is an assignment of its own, open from its `starts` to its due day, which is the eve of
the next. So scores, hand-outs and progress files treat it as any other check.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Any

from sqlalchemy import update

from trainer.errors import Refusal
from trainer.store.changes import class_topic
from trainer.store.database import Store
from trainer.store.tables.assignments import assignments as table
from trainer.store.teaching import assignments
from trainer.store.teaching.assignments import CHECK_QUESTIONS, Assignment

EVERY = {7: "every week", 14: "every two weeks"}
LONGEST = timedelta(366)
_A_DAY = timedelta(1)


@dataclass(frozen=True)
class Check:
    """What is asked, and of whom. A class has one schedule for each at most."""

    class_id: int
    skill: str
    level: int
    group_id: int | None = None
    pupil_id: int | None = None


@dataclass(frozen=True)
class Schedule:
    check: Check
    begun: list[Assignment]  # oldest first, as is the next
    coming: list[Assignment]

    @property
    def current(self) -> Assignment:
        """The one that stands for them all in a list."""
        return self.begun[-1] if self.begun else self.coming[0]

    @property
    def dates(self) -> list[date]:
        """Those still to come."""
        return [starts(one) for one in self.coming]

    @property
    def every(self) -> int:
        """Days; 0 once it is stopped or over."""
        return int(self.coming[0].details["every"]) if self.coming else 0


def is_scheduled(one: Assignment) -> bool:
    return "every" in one.details


def starts(one: Assignment) -> date:
    return date.fromisoformat(one.details["starts"])


def is_open(one: Assignment, today: date) -> bool:
    """Other work stays open when it is late. A missed date does not, or they would pile up."""
    return not is_scheduled(one) or starts(one) <= today <= (one.due or today)


def once(one: Assignment) -> Mapping[str, Any]:
    """Its details, less those of its schedule."""
    own = ("starts", "every") if is_scheduled(one) else ()
    return {name: value for name, value in one.details.items() if name not in own}


def _check_of(one: Assignment) -> Check:
    level = one.details.get("level", 1)
    return Check(one.class_id, one.subject, level, one.group_id, one.pupil_id)


def among(set_work: Iterable[Assignment], today: date) -> dict[Check, Schedule]:
    found: dict[Check, Schedule] = {}
    for one in sorted(filter(is_scheduled, set_work), key=starts):
        check = _check_of(one)
        schedule = found.setdefault(check, Schedule(check, [], []))
        (schedule.begun if starts(one) <= today else schedule.coming).append(one)
    return found


def of_check(store: Store, check: Check, today: date) -> Schedule | None:
    return among(assignments.of_class(store, check.class_id, ["check"]), today).get(check)


def behind(store: Store, one: Assignment, today: date) -> Schedule | None:
    return of_check(store, _check_of(one), today) if is_scheduled(one) else None


def listed(set_work: list[Assignment], today: date) -> list[Assignment]:
    """The work, with one date for each schedule."""
    current = {schedule.current.id for schedule in among(set_work, today).values()}
    return [one for one in set_work if not is_scheduled(one) or one.id in current]


def plan(
    store: Store,
    check: Check,
    title: str,
    *,
    goal: int,
    every: int,
    first: date,
    until: date,
    today: date,
) -> Schedule:
    """Replaces the dates still to come. A check that is open now is kept as the first."""
    if every not in EVERY:
        raise Refusal("A check can repeat every week, or every two weeks.")
    if until < first:
        raise Refusal("The checks would end before they begin. Choose a later day to end on.")
    if until - today > LONGEST:
        raise Refusal("Checks can be scheduled for a year ahead at most. Choose an earlier day.")
    details = {"level": check.level, "questions": CHECK_QUESTIONS, "goal": goal, "every": every}
    day, step = max(first, today), timedelta(every)
    with store.write() as connection:
        stop(store, check, today)
        if kept := _open_now(store, check, today, day):
            began = starts(kept) if is_scheduled(kept) else today
            due = max(began + step - _A_DAY, today)
            if day > today:
                due = min(due, day - _A_DAY)
            values = {"details": details | {"starts": began.isoformat()}, "due": due}
            connection.execute(update(table).filter_by(id=kept.id).values(values))
            store.announce(class_topic(check.class_id))
            day = max(day, due + _A_DAY)
        while day <= until:
            assignments.assign(
                store,
                check.class_id,
                "check",
                check.skill,
                title,
                group_id=check.group_id,
                pupil_id=check.pupil_id,
                due=day + step - _A_DAY,
                details=details | {"starts": day.isoformat()},
            )
            day += step
        if not (made := of_check(store, check, today)):
            raise Refusal("Those days have already passed. Choose a later day to end on.")
        return made


def _open_now(store: Store, check: Check, today: date, first: date) -> Assignment | None:
    """The schedule's own; or the same check set singly, if it is still undone and due now."""
    checks = assignments.of_class(store, check.class_id, ["check"])
    same = [one for one in checks if _check_of(one) == check and is_open(one, today)]
    undone = (one for one in same if first == today and not assignments.is_begun(store, one))
    return next(filter(is_scheduled, same), None) or next(undone, None)


def stop(store: Store, check: Check, today: date) -> None:
    """The check that is open now stays open."""
    with store.write():
        schedule = of_check(store, check, today)
        for one in schedule.coming if schedule else ():
            assignments.remove(store, check.class_id, one.id)
