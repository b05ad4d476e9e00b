"""Work set for a class, a group or a pupil. `scores` says who has done it."""

import time
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from datetime import date
from typing import Any, Literal, get_args

from sqlalchemy import delete, insert, or_, select, update

from trainer.drills.skills import SKILLS
from trainer.errors import Refusal
from trainer.registry import DRILL_KEYS
from trainer.store.changes import class_topic
from trainer.store.database import Store
from trainer.store.people import classes, pupils
from trainer.store.people.pupils import Pupil
from trainer.store.record import scores
from trainer.store.tables import people
from trainer.store.tables.assignments import assignments
from trainer.store.tables.record import sittings
from trainer.store.teaching import decks

Kind = Literal["unit", "deck", "drill", "check", "notebook", "week", "inventory"]
WEEK: Kind = "week"  # a spelling list: see weeks.py
INVENTORY: Kind = "inventory"
EVERY_KIND: tuple[Kind, ...] = get_args(Kind)
DONE_ONCE = tuple(kind for kind in EVERY_KIND if kind not in (WEEK, INVENTORY))

CHECK_QUESTIONS = 10
CHECK_GOAL = 80  # per cent


@dataclass(frozen=True)
class Assignment:
    id: int
    class_id: int
    group_id: int | None
    pupil_id: int | None
    kind: Kind
    # A unit's key, a deck's id (a week's too), a drill's key, a check's skill, a notebook's name
    # or an inventory's level and form.
    subject: str
    title: str  # pupils read it
    # Any of: drill, skill, focus, level, questions, goal, starts, practices, every.
    details: dict[str, Any]
    due: date | None
    created_at: float


def _where(store: Store, *conditions: Any) -> list[Assignment]:
    order = (assignments.c.due.is_(None), assignments.c.due, assignments.c.id)
    with store.read() as connection:
        rows = connection.execute(select(assignments).where(*conditions).order_by(*order))
        return [Assignment(*row) for row in rows]


def can_be_done(store: Store, one: Assignment) -> bool:
    """Work on a deleted deck, or a removed drill, is kept only for its list of who did it."""
    if not is_in_the_registry(one.kind, one.subject, one.details):
        return False
    return one.kind not in ("deck", WEEK) or decks.get(store, int(one.subject)) is not None


def check_title(skill: str) -> str:
    return f"Quick check: {SKILLS[skill].title.lower()}"


def is_in_the_registry(kind: str, subject: str, details: Mapping[str, Any]) -> bool:
    """Whether the drill or the skill that the work asks is still there."""
    if kind == "check":
        return subject in SKILLS
    return (subject if kind == "drill" else details.get("drill")) in (None, *DRILL_KEYS)


def get(store: Store, assignment_id: int) -> Assignment | None:
    return next(iter(_where(store, assignments.c.id == assignment_id)), None)


def of_class(store: Store, class_id: int, kinds: Collection[Kind] = DONE_ONCE) -> list[Assignment]:
    """Soonest due first."""
    return _where(store, assignments.c.class_id == class_id, assignments.c.kind.in_(kinds))


def set_for(store: Store, pupil: Pupil, kinds: Collection[Kind] = DONE_ONCE) -> list[Assignment]:
    """Done or not, soonest due first."""
    if pupil.kind != "pupil":
        return []
    own_groups = select(people.group_members.c.group_id).filter_by(pupil_id=pupil.id)
    return _where(
        store,
        assignments.c.class_id == pupil.class_id,
        assignments.c.kind.in_(kinds),
        or_(assignments.c.pupil_id.is_(None), assignments.c.pupil_id == pupil.id),
        or_(assignments.c.group_id.is_(None), assignments.c.group_id.in_(own_groups)),
    )


def open_for(store: Store, pupil: Pupil) -> list[Assignment]:
    """What the pupil has still to do, soonest due first. Late work stays open."""
    theirs = set_for(store, pupil)
    done = _done_by_any(store, [pupil.id], theirs)
    return [one for one in theirs if one.id not in done and can_be_done(store, one)]


def _done_by_any(store: Store, pupil_ids: list[int], among: list[Assignment]) -> set[int]:
    scored = scores.of_set_work(store, pupil_ids, [one.id for one in among]) if among else {}
    return {work for work, own in scored.items() if any(score.done for score in own.values())}


def assign(
    store: Store,
    class_id: int,
    kind: Kind,
    subject: str,
    title: str,
    *,
    group_id: int | None = None,
    pupil_id: int | None = None,
    due: date | None = None,
    details: dict[str, Any] | None = None,
    at: float | None = None,
) -> Assignment:
    """Setting the same work for the same day again, as a second click does, changes nothing."""
    work = {
        "class_id": class_id,
        "group_id": group_id,
        "pupil_id": pupil_id,
        "kind": kind,
        "subject": subject,
        "title": title,
        "details": details or {},
        "due": due,
    }
    with store.write() as connection:
        if group_id and group_id not in [group.id for group in classes.groups_of(store, class_id)]:
            raise Refusal("That group is no longer in this class.")
        if pupil_id and pupil_id not in [pupil.id for pupil in pupils.of_class(store, class_id)]:
            raise Refusal("That pupil is no longer in this class.")
        for held in of_class(store, class_id, [kind]):
            if work.items() <= vars(held).items() and not is_begun(store, held):
                return held
        made = insert(assignments).returning(assignments)
        store.announce(class_topic(class_id))
        row = connection.execute(made, work | {"created_at": at or time.time()}).one()
        return Assignment(**row._asdict())


def is_begun(store: Store, assignment: Assignment) -> bool:
    """Whether anyone has done it, even a pupil who has since left the class."""
    sat = select(sittings.c.pupil_id).filter_by(assignment_id=assignment.id).distinct()
    with store.read() as connection:
        pupil_ids = list(connection.scalars(sat))
    return bool(_done_by_any(store, pupil_ids, [assignment]))


def change_due(store: Store, class_id: int, assignment_id: int, due: date | None) -> None:
    with store.write() as connection:
        this = update(assignments).filter_by(id=assignment_id, class_id=class_id)
        connection.execute(this.values(due=due))
        store.announce(class_topic(class_id))


def put_back(store: Store, one: Assignment) -> None:
    """Undoes `remove`. Sittings name it by its id, so who has done it comes back too."""
    with store.write():
        if one.pupil_id and not pupils.get(store, one.pupil_id):
            raise Refusal("The pupil whom it was for is no longer here.")
        store.insert_new(assignments, [vars(one)])
        store.announce(class_topic(one.class_id))


def sat_by(store: Store, teacher_id: int, assignment_ids: list[int]) -> list[Pupil]:
    """Whoever has sat any of this work, in whichever of the teacher's classes they are now."""
    taught = select(people.pupils.c.id).join(people.classes)
    query = select(sittings.c.pupil_id).where(
        sittings.c.pupil_id.in_(taught.where(people.classes.c.teacher_id == teacher_id)),
        sittings.c.assignment_id.in_(assignment_ids),
    )
    with store.read() as connection:
        ids = connection.scalars(query.distinct()).all()
    return pupils.several(store, ids)


def remove(store: Store, class_id: int, assignment_id: int) -> None:
    """The answers given for it stay in the record."""
    with store.write() as connection:
        connection.execute(delete(assignments).filter_by(id=assignment_id, class_id=class_id))
        store.announce(class_topic(class_id))
