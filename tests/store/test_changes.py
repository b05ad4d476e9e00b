"""The change feed, between two stores that stand for two processes."""

import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import delete, func, select

from trainer.store import StoreTrouble, changes, database
from trainer.store.location import DATABASE_FILE
from trainer.store.opening import open_at
from trainer.store.tables.changes import changes as table

TOPICS = ("one", "two")


@pytest.fixture
def other(store, address):
    with closing(open_at(store.folder, address)) as opened:
        yield opened


def changed_by(work, store):
    store.poll_changes()
    before = store.changes.versions(TOPICS)
    work()
    store.poll_changes()
    return [topic for topic, now in store.changes.versions(TOPICS).items() if now != before[topic]]


def test_each_hears_of_the_topics_that_either_announces_and_no_others(store, other):
    for writer in (store, other, other, store):
        for reader in (store, other):
            assert changed_by(lambda: writer.announce("one"), reader) == ["one"]  # noqa: B023
            assert changed_by(lambda: None, reader) == []
    assert changed_by(other.begin_edition, store) == list(TOPICS)


def test_a_change_is_heard_once_and_only_when_it_is_committed(store):
    heard = []
    store.changes.listeners.add(heard.append)
    with store.write():
        store.announce("one")
        store.announce("two")
        assert heard == []
    store.poll_changes()
    assert heard == [set(TOPICS)]


@pytest.mark.parametrize("has_read_before", [True, False])
def test_the_table_stays_short_and_whoever_falls_behind_misses_nothing(
    store, other, monkeypatch, has_read_before
):
    monkeypatch.setattr(changes, "_ROWS_KEPT", 5)
    if has_read_before:
        store.announce("early")

    def much_happens():
        for topic in ["one", *["else"] * 20]:
            other.announce(topic)

    assert "one" in changed_by(much_happens, store)
    with store.read() as connection:
        assert connection.scalar(select(func.count()).select_from(table)) <= 10
    assert changed_by(lambda: other.announce("two"), store) == ["two"]


def test_a_database_that_is_put_back_to_an_earlier_day_changes_everything(store, other):
    store.announce("early")

    def put_back():
        with other.write() as connection:
            connection.execute(delete(table))

    assert changed_by(put_back, store) == list(TOPICS)
    assert changed_by(lambda: other.announce("two"), store) == ["two"]


def test_one_writer_waits_out_a_locked_database_and_the_next_ones_do_not(tmp_path, monkeypatch):
    monkeypatch.setattr(database, "_LOCK_WAIT_MS", 150)
    waits, begin = [], database._begin_sqlite
    with (
        closing(open_at(tmp_path)) as store,
        closing(sqlite3.connect(tmp_path / DATABASE_FILE)) as other_program,
    ):
        monkeypatch.setattr(
            database, "_begin_sqlite", lambda c, ms: (waits.append(ms), begin(c, ms))
        )
        other_program.execute("BEGIN IMMEDIATE")
        for _ in range(3):
            with pytest.raises(StoreTrouble, match="is locked"):
                store.announce("one")
        other_program.rollback()
        store.announce("one")
        store.announce("one")
    assert waits == [150, 100, 100, 100, 150]
