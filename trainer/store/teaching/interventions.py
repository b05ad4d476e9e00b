"""A pupil's goals, the teacher's notes on them, and their scores in other tests."""

from dataclasses import dataclass, replace
from datetime import date
from typing import TypeVar

from sqlalchemy import Table, delete, insert, select, update

from trainer.errors import Refusal
from trainer.store.database import Store
from trainer.store.tables import interventions
from trainer.store.tables.people import pupils

GONE = "That is no longer on this pupil’s page."


@dataclass(frozen=True)
class Goal:
    id: int  # 0 until it is saved, as in the two below
    pupil_id: int
    measure: str
    target: float
    due: date
    help_began: date
    help: str = ""
    days_between_checks: int = 0


@dataclass(frozen=True)
class Note:
    id: int
    pupil_id: int
    day: date
    text: str


@dataclass(frozen=True)
class OtherScore:
    id: int
    pupil_id: int
    day: date
    test: str
    score: str


Entry = TypeVar("Entry", bound=Goal | Note | OtherScore)
_TABLES: dict[type, Table] = {
    Goal: interventions.goals,
    Note: interventions.notes,
    OtherScore: interventions.other_scores,
}


def of_pupil(store: Store, kind: type[Entry], pupil_id: int) -> list[Entry]:
    """The latest first."""
    table = _TABLES[kind]
    day = table.c.help_began if kind is Goal else table.c.day
    query = select(table).filter_by(pupil_id=pupil_id).order_by(day.desc(), table.c.id.desc())
    with store.read() as connection:
        return [kind(*row) for row in connection.execute(query)]


def goals_of_class(store: Store, class_id: int) -> list[Goal]:
    """Soonest due first."""
    goals = interventions.goals
    query = select(goals).join(pupils).where(pupils.c.class_id == class_id)
    with store.read() as connection:
        return [Goal(*row) for row in connection.execute(query.order_by(goals.c.due, goals.c.id))]


def save(store: Store, entry: Entry) -> Entry:
    """Adds it, or changes the one with its id. Adding the same again, as a second click does,
    changes nothing."""
    table = _TABLES[type(entry)]
    values = {name: value for name, value in vars(entry).items() if name != "id"}
    with store.write() as connection:
        if entry.id:
            this = update(table).filter_by(id=entry.id, pupil_id=entry.pupil_id)
            if not connection.execute(this.values(values)).rowcount:
                raise Refusal(GONE)
            return entry
        held = connection.scalar(select(table.c.id).filter_by(**values))
        made = held or connection.execute(insert(table).returning(table.c.id), values).scalar_one()
        return replace(entry, id=made)


def remove(store: Store, entry: Entry) -> None:
    with store.write() as connection:
        table = _TABLES[type(entry)]
        connection.execute(delete(table).filter_by(id=entry.id, pupil_id=entry.pupil_id))
