"""Format 0006 added the words that a teacher allows. They must outlive a restore."""

from contextlib import closing
from pathlib import Path

from tests.formats.test_released_formats import unpack
from trainer.store import location, opening
from trainer.store.people import classes, teachers
from trainer.store.restore.restoring import restore
from trainer.store.teaching import decks

KEPT = Path(__file__).parent / "0006"


def check_science(folder, address=""):
    with closing(opening.open_at(folder, address)) as store:
        teacher = teachers.first(store)
        (oak,), deck = (
            classes.of_teacher(store, teacher.id),
            decks.named(store, teacher.id, "Science"),
        )
        given = decks.entries(store, deck.id, class_id=oak.id)
        assert [(one.word, one.allowed, one.phones) for one in given] == [
            ("sperm", True, None),
            ("tear", False, ("T", "IH1", "R")),
        ]
        decks.allow(store, deck.id, oak.id, "testes")
        assert len(decks.entries(store, deck.id, class_id=oak.id)) == 3


def test_the_database_keeps_what_was_allowed_and_picked(tmp_path):
    unpack("trainer.db.gz", tmp_path / location.DATABASE_FILE, KEPT)
    check_science(tmp_path)


def test_so_does_the_backup(tmp_path, address):
    restore(unpack("backup.gz", tmp_path / "backup", KEPT), tmp_path / "data", address)
    check_science(tmp_path / "data", address)
