"""Deleting a pupil or a class so that nothing of them stays in the database's files."""

from collections.abc import Iterable

from sqlalchemy import delete, select, update

from trainer.store import attempts, backup_list, erased
from trainer.store.changes import class_topic
from trainer.store.database import Store, StoreTrouble, unwritable
from trainer.store.pupils import several, tell_screens
from trainer.store.tables import record, whole_schema
from trainer.store.tables.people import classes, pupils


def erase_pupil(store: Store, pupil_id: int) -> None:
    """Their answers go with them. Classmates' matches stay whole: a log holds only seats."""
    erase_pupils(store, [pupil_id])


def erase_pupils(store: Store, pupil_ids: Iterable[int]) -> None:
    _delete_pupils(store, list(pupil_ids))
    _scrub(store)


def erase_class(store: Store, class_id: int) -> None:
    """With everyone in it now. A pupil who has moved to another class keeps their record."""
    with store.write() as connection:
        members = connection.scalars(select(pupils.c.id).filter_by(class_id=class_id))
        _delete_pupils(store, list(members))
        connection.execute(delete(classes).filter_by(id=class_id))
        store.announce(class_topic(class_id))
    _scrub(store)


def _delete_pupils(store: Store, pupil_ids: list[int]) -> None:
    with store.write():
        marks = [erased.marks_of(store, pupil) for pupil in several(store, pupil_ids)]
        for pupil_id in pupil_ids:
            _delete_pupil(store, pupil_id)
        try:
            erased.note(store.folder, marks)
        except OSError as problem:
            raise unwritable(store.folder, problem) from problem


def _delete_pupil(store: Store, pupil_id: int) -> None:
    moved = record.corrections
    with store.write() as connection:
        touched = set(connection.scalars(select(moved.c.attempt_id).filter_by(pupil_id=pupil_id)))
        touched.update(
            connection.scalars(
                select(moved.c.attempt_id)
                .join(record.attempts)
                .where(record.attempts.c.pupil_id == pupil_id)
            )
        )
        # An answer that was moved is its present owner's, whoever it was first stored under.
        for attempt in attempts.several(store, touched):
            this = update(record.attempts).filter_by(id=attempt.id)
            connection.execute(this.values(pupil_id=attempt.pupil_id))
            touched.remove(attempt.id)
        for void_id in touched:
            connection.execute(delete(record.attempts).filter_by(id=void_id))
        tell_screens(store, pupil_id)
        connection.execute(delete(pupils).filter_by(id=pupil_id))


def _scrub(store: Store) -> None:
    """Rewrite the files, since deleted rows linger in free space and in the write-ahead log."""
    backup_list.sweep(store.folder)
    with store.read() as connection:
        if store.is_sqlite:
            connection.exec_driver_sql("VACUUM")
            busy = connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar()
            if busy:
                raise StoreTrouble(
                    "The pupil is deleted, but another program is reading the database, so traces "
                    "stay in its journal until the trainer is next stopped."
                )
        else:
            unwrapped = connection.execution_options(isolation_level="AUTOCOMMIT")
            for table in whole_schema().sorted_tables:
                if table is pupils or "pupil_id" in table.c:
                    unwrapped.exec_driver_sql(f'VACUUM FULL "{table.name}"')
