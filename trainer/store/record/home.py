"""Whose progress files are whose, and the sittings that came in them."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from sqlalchemy import delete, func, select, update

from trainer.store.database import Store
from trainer.store.people.pupils import Pupil, tell_screens
from trainer.store.record import attempts
from trainer.store.record.sittings import SavedSitting
from trainer.store.rewards import following
from trainer.store.tables import record
from trainer.store.tables.home import home_codes
from trainer.store.tables.people import classes, pupils

ID_PREFIX = "home-"


@dataclass(frozen=True)
class HomeCode:
    pupil_id: int
    code: str
    animal: str
    saved_at: float


def owner(store: Store, teacher_id: int, code: str) -> int | None:
    """Which pupil this teacher has matched this code to."""
    query = (
        select(home_codes.c.pupil_id)
        .join_from(home_codes, pupils)
        .join(classes)
        .where(home_codes.c.code == code, classes.c.teacher_id == teacher_id)
    )
    with store.read() as connection:
        pupil_id: int | None = connection.scalar(query)
    return pupil_id


def match(store: Store, matched: HomeCode) -> None:
    with store.write() as connection:
        store.insert_new(home_codes, [vars(matched)])
        this = update(home_codes).filter_by(pupil_id=matched.pupil_id, code=matched.code)
        connection.execute(
            this.where(home_codes.c.saved_at < matched.saved_at).values(vars(matched))
        )


def codes_of(store: Store, pupil_ids: Collection[int]) -> list[HomeCode]:
    query = select(home_codes).where(home_codes.c.pupil_id.in_(list(pupil_ids)))
    with store.read() as connection:
        return [HomeCode(*row) for row in connection.execute(query.order_by(home_codes.c.saved_at))]


def count_answers(store: Store, pupil_ids: Collection[int]) -> dict[int, int]:
    rows = attempts.record(pupil_ids)
    query = (
        select(rows.c.pupil_id, func.count(rows.c.correct))
        .where(rows.c.at_home)
        .group_by(rows.c.pupil_id)
    )
    with store.read() as connection:
        return {row[0]: row[1] for row in connection.execute(query)}


def put_sittings(store: Store, pupil: Pupil, finished: Sequence[SavedSitting]) -> int:
    """Add these in place of the pupil's with the same ids, and say how many more that makes.

    One that has gone to another pupil with its answers stays theirs.
    """
    with store.write() as connection:
        same = record.sittings.c.id.in_([sitting.id for sitting in finished])
        replaced = connection.execute(
            delete(record.sittings).filter_by(pupil_id=pupil.id).where(same)
        )
        added = store.insert_new(record.sittings, [vars(sitting) for sitting in finished])
        tell_screens(store, pupil.id)
        return added - replaced.rowcount


def forget(store: Store, pupil: Pupil) -> None:
    """Take out all that came in files, as after a wrong match. The files can be loaded again."""
    with store.write() as connection:
        rows = attempts.record([pupil.id])
        theirs = record.attempts.c.id.in_(select(rows.c.id).where(rows.c.at_home))
        connection.execute(delete(record.attempts).where(theirs))
        from_files = record.sittings.c.id.startswith(ID_PREFIX)
        connection.execute(delete(record.sittings).filter_by(pupil_id=pupil.id).where(from_files))
        connection.execute(delete(home_codes).filter_by(pupil_id=pupil.id))
        following.forget_files(store, pupil.id)
        tell_screens(store, pupil.id)
