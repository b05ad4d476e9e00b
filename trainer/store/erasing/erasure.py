"""Deleting a pupil or a class, while everyone else goes on answering.

There is one writer at a time, so a long record goes in many short transactions. The pupil goes
last: if the work is cut short they are still listed, and deleting them again finishes it.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from time import monotonic, sleep
from typing import Any

from sqlalchemy import Column, ColumnElement, Connection, delete, exists, select, update

from trainer.store import locks
from trainer.store.backup import backup_list
from trainer.store.changes import class_topic
from trainer.store.database import Store, unwritable
from trainer.store.erasing import erased, scrubbing
from trainer.store.people.pupils import several, tell_screens
from trainer.store.record import attempts
from trainer.store.tables import record
from trainer.store.tables.matches import matches
from trainer.store.tables.people import classes, pupils

_ROWS_AT_ONCE = 250
_MATCHES_AT_ONCE = 5  # each takes its log with it


def erase_pupil(store: Store, pupil_id: int) -> None:
    """Their answers go with them. Classmates' matches stay whole: a log holds only seats."""
    erase_pupils(store, [pupil_id])


def erase_pupils(store: Store, pupil_ids: Iterable[int]) -> None:
    with _erasing(store):
        _delete_in_steps(store, list(pupil_ids))


def erase_class(store: Store, class_id: int) -> None:
    """With everyone in it now. A pupil who has moved to another class keeps their record."""
    with _erasing(store):
        _delete_in_steps(store, _members(store, class_id))
        _thin_out(store, matches.c.id, matches.c.class_id == class_id, _MATCHES_AT_ONCE)
        with store.write() as connection:
            latecomers = _members(store, class_id)
            _note(store, latecomers)
            delete_pupils(store, latecomers)
            connection.execute(delete(classes).filter_by(id=class_id))
            store.announce(class_topic(class_id))


def delete_pupils(store: Store, pupil_ids: Iterable[int]) -> None:
    """Only the rows, in one transaction: enough for a working copy whose file is thrown away."""
    with store.write():
        for pupil_id in pupil_ids:
            _delete_pupil(store, pupil_id)


@contextmanager
def _erasing(store: Store) -> Iterator[None]:
    with locks.files_of(store.folder):  # or a backup could catch half a pupil
        scrubbing.mark_due(store)
        yield
        backup_list.sweep(store.folder)
        scrubbing.scrub_if_due(store)


def _members(store: Store, class_id: int) -> list[int]:
    with store.read() as connection:
        return list(connection.scalars(select(pupils.c.id).filter_by(class_id=class_id)))


def _note(store: Store, pupil_ids: list[int]) -> None:
    marks = [erased.marks_of(store, pupil) for pupil in several(store, pupil_ids)]
    try:
        erased.note(store.folder, marks)
    except OSError as problem:
        raise unwritable(store.folder, problem) from problem


def _delete_in_steps(store: Store, pupil_ids: list[int]) -> None:
    _note(store, pupil_ids)
    answers, sittings = record.attempts.c, record.sittings.c
    as_given = ~exists().where(record.corrections.c.attempt_id == answers.id)
    for pupil_id in pupil_ids:
        _thin_out(store, answers.at, (answers.pupil_id == pupil_id) & as_given, _ROWS_AT_ONCE)
        _thin_out(store, sittings.started_at, sittings.pupil_id == pupil_id, _ROWS_AT_ONCE)
        with _short_write(store):
            _delete_pupil(store, pupil_id)


def _thin_out(store: Store, age: Column[Any], which: ColumnElement[bool], at_once: int) -> None:
    """Delete all but the newest of these rows, which an open page may be showing."""
    key = age.table.c.id
    with store.read() as connection:
        old = connection.scalars(select(key).where(which).order_by(age)).all()[:-at_once]
    for start in range(0, len(old), at_once):
        with _short_write(store) as connection:
            batch = key.in_(old[start : start + at_once])
            connection.execute(delete(age.table).where(batch, which))


@contextmanager
def _short_write(store: Store) -> Iterator[Connection]:
    """With as long a rest after it: SQLite keeps no queue, so a waiter must find the lock free."""
    with store.write() as connection:
        began = monotonic()
        yield connection
    sleep(monotonic() - began)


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
