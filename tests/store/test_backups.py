import os
import shutil
import sqlite3
import threading
import time
from contextlib import closing

import pytest
from sqlalchemy import select, text

from tests.support.stores import add_class, attempt
from trainer.errors import Refusal
from trainer.play.match.dealing import Player, open_table
from trainer.store import formats, migrations
from trainer.store.backup import backup_list, backups
from trainer.store.erasing import backup_purge, erasure
from trainer.store.opening import open_at
from trainer.store.people import pupils, teachers
from trainer.store.record import attempts
from trainer.store.restore.restoring import restore
from trainer.store.tables import whole_schema


def contents(store):
    with store.read() as connection:
        return {
            table.name: sorted(map(repr, connection.execute(select(table))))
            for table in whole_schema().sorted_tables
            if table.name not in ("secrets", "changes")
        }


def fill(store):
    school_class, class_list = add_class(store, "Ada Lane", "Zephyrine Quill")
    attempts.add(store, [attempt("a", class_list[0]), attempt("b", class_list[1], correct=None)])
    attempts.overrule(store, "a", False)
    open_table(store, "whew", [Player((p,)) for p in class_list], {}, class_id=school_class.id)
    return class_list


@pytest.fixture
def elsewhere(tmp_path_factory):
    return tmp_path_factory.mktemp("elsewhere")


def test_a_backup_restores_whole_into_sqlite(store, elsewhere):
    fill(store)
    (store.folder / "plans").mkdir()
    (store.folder / "plans" / "mine.toml").write_bytes(b"title = 'Mine'")
    backups.save_as(store, elsewhere / "backup")
    assert restore(elsewhere / "backup", elsewhere / "new") is None
    with closing(open_at(elsewhere / "new")) as restored:
        assert contents(restored) == contents(store)
        assert teachers.signing_key(restored) != teachers.signing_key(store)
    assert (elsewhere / "new" / "plans" / "mine.toml").read_bytes() == b"title = 'Mine'"


def test_a_laptops_backup_restores_whole_and_takes_new_pupils(store, address, elsewhere):
    with closing(open_at(elsewhere)) as laptop:
        ada, zephyrine = fill(laptop)
        restore(backups.keep(laptop, "moving"), store.folder, address)
        assert contents(store) == contents(laptop)
    assert pupils.add(store, ada.class_id, "New").id > zephyrine.id


def test_a_restore_replaces_a_record_only_when_told_and_keeps_it(store, address, elsewhere):
    ada, _ = fill(store)
    earlier, file = contents(store), backups.keep(store, "monday")
    attempts.add(store, [attempt("later", ada)])
    later = contents(store)
    with pytest.raises(Refusal, match="--replace"):
        restore(file, store.folder, address)
    assert contents(store) == later
    kept = restore(file, store.folder, address, replace=True)
    assert contents(store) == earlier
    restore(kept, elsewhere)
    assert contents(open_at(elsewhere)) == later


@pytest.mark.parametrize("harm", ["cut short", "empty", "text", "foreign", "newer"])
def test_a_bad_backup_is_refused_and_changes_nothing(store, address, harm):
    fill(store)
    before, file = contents(store), backups.keep(store, "test")
    spoilt = {"cut short": file.read_bytes()[:30_000], "empty": b"", "text": b"name\nAda\n"}
    if harm in spoilt:
        file.write_bytes(spoilt[harm])
    else:
        newer = "UPDATE alembic_version SET version_num = '9999'"
        with closing(sqlite3.connect(file)) as connection, connection:
            connection.execute(newer if harm == "newer" else "DROP TABLE alembic_version")
    with pytest.raises(Refusal, match="newer release" if harm == "newer" else "not a backup"):
        restore(file, store.folder, address, replace=True)
    assert contents(store) == before


def test_a_backup_taken_amid_answers_is_one_moment_of_the_record(store, elsewhere):
    ada, _ = fill(store)
    done = threading.Event()

    def keep_answering():
        while not done.wait(0.002):
            with store.write():
                pupil = pupils.add(store, ada.class_id, "Late")
                attempts.add(store, [attempt(f"late {pupil.id}", pupil)])

    lesson = threading.Thread(target=keep_answering)
    lesson.start()
    try:
        file = backups.keep(store, "busy")
    finally:
        done.set()
        lesson.join()
    restore(file, elsewhere)
    restored = contents(open_at(elsewhere))
    assert len(restored["pupils"]) == len(restored["attempts"])


def test_a_pupil_is_purged_from_backups_and_the_others_stay(store, elsewhere):
    before_she_came = backups.keep(store, "early")
    ada, zephyrine = fill(store)
    files = [backups.keep(store, "late"), elsewhere / "mine"]
    backups.save_as(store, files[1])
    erasure.erase_pupil(store, zephyrine.id)
    assert backup_purge.holding(store, zephyrine) == files
    backup_purge.purge(store, zephyrine)
    assert [b"Zephyrine" in file.read_bytes() for file in files] == [False, False]
    assert backup_purge.holding(store, ada) == files
    assert before_she_came.exists()


def test_automatic_backups_thin_out_by_count_even_when_the_clock_jumps(store, monkeypatch):
    assert not backups.is_due(store)
    fill(store)
    folder = backups.folder_of(store)
    for month in range(1, 10):
        for day in range(10, 20):
            old = folder / f"automatic-2020{month:02}{day}-120000{backup_list.SUFFIX}"
            old.touch()
            os.utime(old, (0, 0))
    assert backups.is_due(store)
    backups.keep_automatic(store)
    assert not backups.is_due(store)
    days = sorted(file.name.split("-")[1][4:] for file in folder.glob("automatic-2020*"))
    assert days == ["0519", "0619", "0719", "0819", *(f"09{day}" for day in range(14, 20))]
    last_year = time.time() - 365 * 86400
    monkeypatch.setattr(time, "time", lambda: last_year)
    assert backups.is_due(store)


def test_a_migration_is_preceded_by_a_backup_that_a_later_release_restores(
    store, address, elsewhere, monkeypatch
):
    fill(store)
    before, today = contents(store), formats.known_formats()[-1]
    later = shutil.copytree(formats.MIGRATIONS, elsewhere / "migrations")
    (later / "versions" / "9000_later.py").write_text(
        f"from alembic import op\nrevision = '9000'\ndown_revision = '{today}'\n"
        "def upgrade():\n    op.execute('CREATE TABLE later (name TEXT)')\n"
    )
    monkeypatch.setattr(formats, "MIGRATIONS", later)
    monkeypatch.setattr(migrations, "__file__", str(later / "__init__.py"))
    open_at(store.folder, address).close()
    assert (formats.stored_format(store), contents(store)) == ("9000", before)
    (file,) = backups.folder_of(store).glob("before-format-9000-*")
    restore(file, elsewhere / "new")
    assert contents(open_at(elsewhere / "new")) == before


def test_a_database_from_a_newer_release_is_refused(store, address):
    with store.write() as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(Refusal, match="newer release"):
        open_at(store.folder, address)
    assert formats.stored_format(store) == "9999"
