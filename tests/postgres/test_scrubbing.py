"""What an erasure leaves in PostgreSQL's own files, and which locks it takes."""

import re
import subprocess
from contextlib import closing
from random import Random

import psycopg
import pytest

from tests.support.postgres import program
from tests.support.stores import add_class, attempt
from trainer.store.erasing import erasure, scrubbing
from trainer.store.opening import open_at
from trainer.store.people import pupils, roster
from trainer.store.record import attempts
from trainer.store.tables.record import sittings

pytestmark = pytest.mark.postgres

# In no other test, since they all share one write-ahead log.
TRACES = (b"Ysolde", b"Thrupplewick", b"snollygost", b"flibbertig")


@pytest.fixture
def school(postgres, tmp_path):
    """A store, leavers whose rows lie among their classmates', and the administrator's way in."""
    address, chance = postgres.new_database(), Random(1)
    with (
        closing(open_at(tmp_path, address)) as store,
        postgres.administrator(address.rpartition("/")[2]) as administrator,
    ):
        names = [f"Pupil{n} Invented" if n % 4 else f"Ysolde{n} Thrupplewick" for n in range(40)]
        with store.write():
            _, class_list = add_class(store, *names)
            leavers = class_list[::4]
            for pupil in class_list:
                roster.remember(store, pupil)
            for number, pupil in enumerate(chance.sample(class_list * 2, 80)):
                typed = ("snollygost", "flibbertig") if pupil in leavers else ("fish", "ship")
                work(store, pupil, str(number), *typed, chance)
        administrator.execute("ANALYZE")  # as autovacuum would
        yield store, [pupil.id for pupil in leavers], administrator
    postgres.drop(address)


def work(store, pupil, key, answer, last_try, chance):
    answers = [answer + "s" * chance.randrange(40) for _ in range(chance.randrange(1, 30))]
    attempts.add(store, [attempt(f"{key}-{n}", pupil, answer=a) for n, a in enumerate(answers)])
    state = {"asked": "q" * chance.randrange(1500), "given": last_try}
    sitting = {"kind": "drill", "subject": "", "step": 0, "started_at": 0, "sticker": ""}
    store.insert_new(sittings, [sitting | {"id": key, "pupil_id": pupil.id, "state": state}])
    pupils.change(store, pupil.id, place={"screen": "home", "at": "x" * chance.randrange(60)})


def holding_traces(postgres, administrator):
    """The tables and indexes, PostgreSQL's own too, whose files hold any."""
    administrator.execute("CHECKPOINT")
    files = "SELECT relname, pg_relation_filepath(oid) FROM pg_class"
    return {
        name
        for name, file in administrator.execute(files)
        if file and has_trace(postgres.folder / "data" / file)
    }


def has_trace(file):
    content = file.read_bytes()
    return any(trace in content for trace in TRACES)


def test_an_erasure_overwrites_what_vacuum_alone_leaves(postgres, school):
    store, leavers, administrator = school
    erasure.delete_pupils(store, leavers)
    administrator.execute("VACUUM")
    assert {"attempts", "sittings", "pupils", "listings"} <= holding_traces(postgres, administrator)
    erasure.erase_pupils(store, leavers)
    assert holding_traces(postgres, administrator) == set()
    assert administrator.execute("SELECT count(*) FROM pupils").fetchone() == (30,)  # no blank rows


def test_an_erasure_takes_no_exclusive_lock_on_any_table(postgres, school):
    store, leavers, administrator = school
    class_id = pupils.get(store, leavers[0]).class_id

    def tables_locked_by(action):
        """PostgreSQL logs every ACCESS EXCLUSIVE lock, for its replicas."""
        (start,) = administrator.execute("SELECT pg_current_wal_insert_lsn()").fetchone()
        action()
        administrator.execute("CHECKPOINT")
        (end,) = administrator.execute("SELECT pg_current_wal_flush_lsn()").fetchone()
        # Given no file, pg_waldump sizes them all by any one, which may be a blank spare.
        names = "SELECT pg_walfile_name(%s), pg_walfile_name(%s)"
        files = administrator.execute(names, [start, end]).fetchone()
        folder = postgres.folder / "data"
        dump = [program("pg_waldump"), "-p", folder, "-s", start, "-e", end, *files]
        locked = re.findall(
            r" rel (\d+) ", subprocess.check_output([*dump, "-rStandby"], text=True)
        )
        tables = administrator.execute("SELECT oid, relname FROM pg_class WHERE relkind = 'r'")
        return {name for number, name in tables if str(number) in locked}

    with psycopg.connect(administrator.info.dsn, autocommit=True) as keeper:
        keeper.execute("SELECT pg_create_physical_replication_slot('keep_the_log', true, true)")
        assert tables_locked_by(lambda: erasure.erase_class(store, class_id)) == set()
        assert not scrubbing.is_due(store)
        assert tables_locked_by(lambda: administrator.execute("VACUUM FULL pupils")) == {"pupils"}


def test_a_scrub_clears_away_the_index_of_one_that_was_cut_short(postgres, school):
    store, leavers, administrator = school
    administrator.execute("SET lock_timeout = '50ms'")
    with store.snapshot() as reader, pytest.raises(psycopg.errors.LockNotAvailable):
        reader.exec_driver_sql("SELECT * FROM pupils").all()
        administrator.execute("REINDEX INDEX CONCURRENTLY ix_pupils_class_id_given")
    administrator.execute("RESET lock_timeout")
    unfinished = "SELECT count(*) FROM pg_index WHERE NOT indisvalid"
    assert administrator.execute(unfinished).fetchone() == (1,)
    erasure.erase_pupils(store, leavers)
    assert administrator.execute(unfinished).fetchone() == (0,)


def test_the_manuals_commands_for_out_of_hours_clear_the_log_too(postgres, school):
    store, leavers, administrator = school
    erasure.erase_pupils(store, leavers)
    log = postgres.folder / "data" / "pg_wal"
    assert any(map(has_trace, log.glob("0*")))
    for command in ("VACUUM FULL", "SELECT pg_switch_wal()", "CHECKPOINT"):
        administrator.execute(command)
    assert holding_traces(postgres, administrator) == set()
    assert not any(map(has_trace, log.glob("0*")))
