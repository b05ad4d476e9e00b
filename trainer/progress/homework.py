"""Who has done each assignment."""

from dataclasses import dataclass
from datetime import date

from trainer.progress.days import Days
from trainer.store import Store
from trainer.store.people import classes, pupils
from trainer.store.people.classes import SchoolClass
from trainer.store.people.pupils import Pupil
from trainer.store.record import scores
from trainer.store.record.scores import Score
from trainer.store.teaching import assignments, schedules
from trainer.store.teaching.assignments import Assignment
from trainer.store.teaching.schedules import Schedule


@dataclass(frozen=True)
class Task:
    assignment: Assignment
    audience: str
    done: list[tuple[Pupil, date]]
    waiting: list[Pupil]
    overdue: bool
    scores: dict[int, Score]  # by pupil; one who is still waiting skipped most of it
    left: dict[int, str]  # where each of those who did it and then left the class is now
    can_be_done: bool
    schedule: Schedule | None = None  # of a check that repeats; the rest is of its current date

    @property
    def size(self) -> int:
        return len(self.done) + len(self.waiting)


def tasks(store: Store, school_class: SchoolClass) -> list[Task]:
    """Soonest due first. A tick stays when its pupil leaves the group or the class."""
    days = Days(school_class.settings)
    members = sorted(pupils.of_class(store, school_class.id), key=lambda p: p.name.casefold())
    groups = {group.id: group for group in classes.groups_of(store, school_class.id, removed=True)}
    every = assignments.of_class(store, school_class.id)
    repeating = {one.current.id: one for one in schedules.among(every, days.today).values()}
    set_work = schedules.listed(every, days.today)
    ids = [one.id for one in set_work]
    sat = assignments.sat_by(store, school_class.teacher_id, ids)
    sat.sort(key=lambda p: p.name.casefold())
    scored = scores.of_set_work(store, [p.id for p in sat], ids)
    taught = {one.id: one.name for one in classes.of_teacher(store, school_class.teacher_id)}
    gone = {
        p.id: "archived" if p.class_id == school_class.id else f"now in {taught[p.class_id]}"
        for p in sat
        if p.class_id and (p.archived or p.class_id != school_class.id)
    }
    found = []
    for one in set_work:
        audience, who = "the whole class", members
        if one.group_id:
            group = groups[one.group_id]
            audience, who = group.name, [p for p in members if p.id in group.pupil_ids]
        elif one.pupil_id:
            who = [pupil for pupil in members if pupil.id == one.pupil_id]
            audience = who[0].name if who else "a pupil who has left"
        finished = {p: score.finished_at or 0 for p, score in scored[one.id].items() if score.done}
        done = [(p, days.moment(finished[p.id]).date()) for p in sat if p.id in finished]
        waiting = [pupil for pupil in who if pupil.id not in finished]
        if not (possible := assignments.can_be_done(store, one)):
            if not done:
                continue
            waiting = []
        schedule = repeating.get(one.id)
        overdue = bool(waiting and one.due and one.due < days.today)
        left = {p: where for p, where in gone.items() if p in finished}
        found.append(
            Task(one, audience, done, waiting, overdue, scored[one.id], left, possible, schedule)
        )
    return found
