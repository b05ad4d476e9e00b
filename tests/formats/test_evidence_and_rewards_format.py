"""Format 0008 added a pupil's goals, notes and other scores, and rewards."""

from contextlib import closing
from datetime import date
from pathlib import Path

from tests.formats.test_released_formats import unpack
from trainer.play.rewards import purse
from trainer.store import location, opening
from trainer.store.erasing.erasure import erase_pupil
from trainer.store.people import classes, pupils, teachers
from trainer.store.restore.restoring import restore
from trainer.store.rewards import belongings, goals
from trainer.store.tables import whole_schema
from trainer.store.teaching import interventions

KEPT = Path(__file__).parent / "0008"
OF_A_PUPIL = ("goals", "notes", "other_scores", "earnings", "purchases", "outfits", "discoveries")


def check_and_erase(folder, address=""):
    with closing(opening.open_at(folder, address)) as store:
        oak = classes.of_teacher(store, teachers.first(store).id)[0]
        ada = pupils.of_class(store, oak.id)[0]
        (goal,), (note,), (score,) = (
            interventions.of_pupil(store, kind, ada.id)
            for kind in (interventions.Goal, interventions.Note, interventions.OtherScore)
        )
        assert (goal.measure, goal.target, goal.due) == ("check:rhyme:2", 80, date(2027, 3, 26))
        assert (note.text, score.score) == ("Says both words aloud.", "7:4")
        theirs = purse.of_pupil(store, ada.id)
        assert (theirs.earned - theirs.balance, theirs.worn) == (5, {"head": "party-hat"})
        assert belongings.of_pupil(store, ada.id, belongings.Found)[0].discovery == "kayak"
        assert goals.of_class(store, oak.id).treat == "Extra story"

        erase_pupil(store, ada.id)
        with store.read() as connection:
            tables = (whole_schema().tables[name] for name in OF_A_PUPIL)
            assert not [row for table in tables for row in connection.execute(table.select())]


def test_the_database_keeps_them_until_the_pupil_is_erased(tmp_path):
    unpack("trainer.db.gz", tmp_path / location.DATABASE_FILE, KEPT)
    check_and_erase(tmp_path)


def test_so_does_the_backup(tmp_path, address):
    restore(unpack("backup.gz", tmp_path / "backup", KEPT), tmp_path / "data", address)
    check_and_erase(tmp_path / "data", address)
