"""Each folder here was written by a release, about invented pupils. Never make one again."""

import csv
import gzip
from contextlib import closing
from pathlib import Path

import pytest
from click.testing import CliRunner

from tests.classroom.pages import LocalPage
from tests.drills import player
from tests.support.server import PASSWORD
from trainer import cli
from trainer.play.match.table import Table
from trainer.server import passwords
from trainer.store import formats, location, open_store, opening
from trainer.store.people import classes, pupils, teachers
from trainer.store.record import attempts
from trainer.store.restore.restoring import restore
from trainer.store.teaching import assignments, decks

FIRST = Path(__file__).parent / "0001"
SECOND = FIRST.with_name("0002")
COLUMNS = ("pupil", "time", "activity", "skill", "word", "answer", "result", "judged_by")


def unpack(name, to, kept=FIRST):
    to.write_bytes(gzip.decompress((kept / name).read_bytes()))
    return to


def answers(text):
    return [[row[column] for column in COLUMNS] for row in csv.DictReader(text.splitlines())]


def check_whole(folder, address, monkeypatch, kept=FIRST):
    monkeypatch.setenv("TRAINER_DATA", str(folder))
    monkeypatch.setenv("TRAINER_DATABASE_URL", address)
    with closing(open_store()) as store:
        teacher = teachers.first(store)
        assert passwords.matches(teacher.password_hash, PASSWORD)
        (oak,) = classes.of_teacher(store, teacher.id)
        ada, ben, *_, zoe = pupils.of_class(store, oak.id)
        assert (zoe.name, zoe.school_id, ben.access.timer_factor) == ("Zoë Invented", "007", 2)
        assert [(g.name, g.pupil_ids) for g in classes.groups_of(store, oak.id)] == [
            ("Owls", (zoe.id,))
        ]
        (deck,) = decks.of_teacher(store, teacher.id)
        assert [(e.word, e.clue, e.phones) for e in decks.entries(store, deck.id)] == [
            ("hoping", "Wishing", None),
            ("zorb", "", ("Z", "AO1", "R", "B")),
        ]
        assert [str(one.due) for one in assignments.of_class(store, oak.id)] == ["2027-01-08"]

        exported = CliRunner().invoke(cli.trainer, ["export", "attempts", "--class", "Oak"]).stdout
        assert answers(exported) == answers((kept / "attempts.csv").read_text(encoding="utf-8"))

        backwords, whew, unfinished = (Table(store, number) for number in (1, 2, 3))
        assert (len(backwords.log), backwords.match.outcome.standings) == (97, (2, 1, 0))
        assert (len(whew.log), whew.match.outcome.standings) == (56, (2, 1, 0))
        assert "roll" in unfinished.view(0)["moves"]
        assert player.answer(LocalPage.pupil(store, ada), store).word == "hat"


def test_the_first_database_opens_whole(tmp_path, monkeypatch):
    unpack("trainer.db.gz", tmp_path / location.DATABASE_FILE)
    check_whole(tmp_path, "", monkeypatch)


def test_the_first_backup_restores_whole(tmp_path, address, monkeypatch):
    restore(unpack("backup.gz", tmp_path / "backup"), tmp_path / "data", address)
    assert (tmp_path / "data" / "plans" / "notes.txt").read_text() == "kept with the plans\n"
    check_whole(tmp_path / "data", address, monkeypatch)


def test_the_second_database_opens_whole_with_its_questions(tmp_path, monkeypatch):
    unpack("trainer.db.gz", tmp_path / location.DATABASE_FILE, SECOND)
    with closing(opening.open_at(tmp_path)) as store:
        *earlier, latest = attempts.of_pupils(store, range(1, 10))
    assert {(one.question, one.options) for one in earlier} == {("", "")}
    assert f"“{latest.word}”" in latest.question and latest.answer in latest.options
    check_whole(tmp_path, "", monkeypatch, SECOND)


def test_the_second_backup_restores_whole(tmp_path, address, monkeypatch):
    restore(unpack("backup.gz", tmp_path / "backup", SECOND), tmp_path / "data", address)
    check_whole(tmp_path / "data", address, monkeypatch, SECOND)


@pytest.mark.parametrize("revision", formats.known_formats())
def test_every_format_has_its_fixtures(revision):
    kept = {path.name for path in FIRST.with_name(revision).iterdir()}
    assert {"trainer.db.gz", "backup.gz"} <= kept
