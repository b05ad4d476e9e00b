"""Erasing beside pupils who are answering, and beside readers."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from random import Random

import pytest
from sqlalchemy import event, func, select

from tests.support.server import wait_until
from tests.support.stores import add_class, attempt
from trainer.store.erasing import erasure, scrubbing
from trainer.store.opening import open_at
from trainer.store.people import classes, pupils
from trainer.store.record import attempts
from trainer.store.tables import record


@pytest.fixture
def class_list(store, monkeypatch):
    """Zephyrine's record takes several transactions to delete."""
    monkeypatch.setattr(erasure, "_ROWS_AT_ONCE", 20)
    _, (ada, zephyrine) = add_class(store, "Ada Lane", "Zephyrine Quillfeather")
    attempts.add(store, [attempt(f"z{n}", zephyrine, answer="fizzgig") for n in range(100)])
    return ada, zephyrine


@pytest.fixture
def other(store, address):
    """Another process's way in to the same record."""
    with closing(open_at(store.folder, address)) as opened:
        yield opened


def stored(store):
    with store.read() as connection:
        return connection.scalar(select(func.count()).select_from(record.attempts))


def traces(store):
    files = b"".join(path.read_bytes() for path in store.folder.glob("trainer.db*"))
    return [trace for trace in (b"Zephyrine", b"fizzgig") if trace in files]


@pytest.mark.parametrize("whole_class", [False, True])
def test_answers_are_stored_between_the_steps_of_an_erasure(
    store, other, class_list, whole_class, monkeypatch
):
    _, zephyrine = class_list
    _, (dev,) = add_class(store, "Dev Roe", title="Ash")
    left = [100]

    def answer(_seconds):
        attempts.add(other, [attempt(f"d{len(left)}", dev)])
        left.append(len(attempts.of_pupils(other, [zephyrine.id])))

    monkeypatch.setattr(erasure, "sleep", answer)
    if whole_class:
        erasure.erase_class(store, zephyrine.class_id)
    else:
        erasure.erase_pupil(store, zephyrine.id)
    assert list(dict.fromkeys(left)) == [100, 80, 60, 40, 20, 0]
    assert stored(store) == len(left) - 1
    assert (classes.get(store, zephyrine.class_id) is None) == whole_class


def test_a_long_records_moved_answers_go_with_their_present_owner(store, class_list):
    ada, zephyrine = class_list
    attempts.move(store, ["z0"], ada.id)
    attempts.overrule(store, "z1", False)
    erasure.erase_pupil(store, zephyrine.id)
    assert [one.id for one in attempts.of_pupils(store, [ada.id])] == ["z0"]
    assert stored(store) == 1


def test_an_erasure_that_is_cut_short_can_be_done_again(store, class_list, monkeypatch):
    _, zephyrine = class_list

    def stop(_seconds):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(erasure, "sleep", stop)
        erasure.erase_pupil(store, zephyrine.id)
    assert pupils.get(store, zephyrine.id) and scrubbing.is_due(store)
    erasure.erase_pupil(store, zephyrine.id)
    assert stored(store) == 0 and not scrubbing.is_due(store)


def test_answers_get_through_while_an_erasure_waits_for_a_reader(
    store, other, class_list, monkeypatch
):
    ada, zephyrine = class_list
    monkeypatch.setattr(scrubbing, "PATIENCE_SECONDS", 60)
    with ThreadPoolExecutor() as threads:
        with other.snapshot() as reader:
            assert reader.scalar(select(func.count()).select_from(record.attempts)) == 100
            erasing = threads.submit(erasure.erase_pupil, store, zephyrine.id)
            wait_until(lambda: pupils.get(store, zephyrine.id) is None)
            for number in range(20):
                attempts.add(store, [attempt(f"a{number}", ada)])
                time.sleep(0.01)
            assert not erasing.done()
        erasing.result()
    assert stored(store) == 20 and not scrubbing.is_due(store)


def test_a_reader_who_stays_puts_off_the_scrub_and_not_the_erasure(
    store, other, class_list, monkeypatch
):
    _, zephyrine = class_list
    monkeypatch.setattr(scrubbing, "PATIENCE_SECONDS", 0.1)
    with other.snapshot() as reader:
        reader.execute(select(record.attempts)).all()
        erasure.erase_pupil(store, zephyrine.id)
        assert stored(store) == 0 and scrubbing.is_due(store)
    scrubbing.scrub_if_due(store)
    assert not scrubbing.is_due(store)


@pytest.mark.parametrize("address", [""])
def test_a_large_file_is_rewritten_only_when_no_pupil_is_online(store, class_list, monkeypatch):
    ada, zephyrine = class_list
    monkeypatch.setattr(scrubbing, "QUICK_BYTES", 0)
    statements = []
    event.listen(store.engine, "before_cursor_execute", lambda *call: statements.append(call[2]))
    pupils.change(store, ada.id, online_until=time.time() + 600)
    erasure.erase_pupil(store, zephyrine.id)
    scrubbing.scrub_if_due(store)
    assert "VACUUM" not in statements and scrubbing.is_due(store)
    assert traces(store) == []  # these rows were never moved, so deleting zeroed them all
    pupils.change(store, ada.id, online_until=0)
    scrubbing.scrub_if_due(store)
    assert "VACUUM" in statements and not scrubbing.is_due(store)


def fill_a_class_and_delete_half(store, chance):
    """Sometimes SQLite leaves a copy of a deleted row, from when it moved that row."""
    names = [f"Pupil{n} Invented" if n % 2 else f"Zephyrine{n} Quillfeather" for n in range(400)]
    with store.write():
        _, everyone = add_class(store, *chance.sample(names, 400), title=str(chance.random()))
        for pupil in chance.sample(everyone * 2, 800):  # rows that grow split their pages
            place = {"screen": "home", "at": "x" * chance.randrange(200)}
            pupils.change(store, pupil.id, place=place, online_until=time.time() + 600)
    attempts.add(store, [attempt(f"a{pupil.id}", pupil) for pupil in everyone])
    erasure.delete_pupils(store, [one.id for one in everyone if one.family != "Invented"])
    with store.read() as connection:
        connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").close()
    return [one.id for one in everyone if one.family == "Invented"]


@pytest.mark.parametrize("address", [""])
def test_names_leave_a_large_file_at_once_although_sqlite_has_moved_them(store, monkeypatch):
    monkeypatch.setattr(scrubbing, "QUICK_BYTES", 0)
    chance, stayers = Random(1), []
    while not traces(store) and len(stayers) < 10_000:
        stayers += fill_a_class_and_delete_half(store, chance)
    assert traces(store) == [b"Zephyrine"]
    before = pupils.several(store, stayers)

    erasure.erase_pupils(store, [])
    assert traces(store) == []
    assert pupils.several(store, stayers) == before and stored(store) == len(stayers)
    erasure.erase_pupil(store, stayers[0])
    erasure.delete_pupils(store, stayers[1:])
    assert stored(store) == 0  # foreign keys are in force again


@pytest.mark.parametrize("address", [""])
def test_a_server_finishes_a_scrub_that_was_put_off(store, class_list, serve):
    erasure.delete_pupils(store, [class_list[1].id])
    scrubbing.mark_due(store)
    assert traces(store)
    serve(data=store.folder)
    wait_until(lambda: not scrubbing.is_due(store))
    assert traces(store) == []
