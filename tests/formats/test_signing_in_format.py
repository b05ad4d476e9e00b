"""Format 0004 added card numbers and wrong pictures. A printed card must outlive a restore."""

from contextlib import closing
from pathlib import Path

from tests.formats.test_released_formats import unpack
from trainer.store import location, opening
from trainer.store.restore.restoring import restore
from trainer.store.signing_in import card_numbers, wrong_pictures

KEPT = Path(__file__).parent / "0004"


def check_card(folder, address=""):
    with closing(opening.open_at(folder, address)) as store:
        ada = card_numbers.holder(store, "431973377306283")
        assert ada.given == "Ada" and wrong_pictures.are_blocked(store, ada)


def test_the_database_keeps_a_card_and_its_wrong_pictures(tmp_path):
    unpack("trainer.db.gz", tmp_path / location.DATABASE_FILE, KEPT)
    check_card(tmp_path)


def test_so_does_the_backup(tmp_path, address):
    restore(unpack("backup.gz", tmp_path / "backup", KEPT), tmp_path / "data", address)
    check_card(tmp_path / "data", address)
