"""Format 0005 added the change feed, which must go on from the rows that it holds."""

from contextlib import closing
from pathlib import Path

from tests.formats.test_released_formats import unpack
from trainer.store import location, opening
from trainer.store.changes import pupil_topic
from trainer.store.people import pupils
from trainer.store.restore.restoring import restore
from trainer.store.signing_in import card_numbers

KEPT = Path(__file__).parent / "0005"


def check_feed(folder, address=""):
    with (
        closing(opening.open_at(folder, address)) as one,
        closing(opening.open_at(folder, address)) as other,
    ):
        ada = card_numbers.holder(one, "431973377306283")
        assert ada.sound_off
        other.poll_changes()
        before = other.changes.versions([pupil_topic(ada.id)])
        pupils.change(one, ada.id, sound_off=False)
        other.poll_changes()
        assert other.changes.versions([pupil_topic(ada.id)]) != before


def test_the_database_opens_and_its_feed_goes_on(tmp_path):
    unpack("trainer.db.gz", tmp_path / location.DATABASE_FILE, KEPT)
    check_feed(tmp_path)


def test_so_does_the_backup(tmp_path, address):
    restore(unpack("backup.gz", tmp_path / "backup", KEPT), tmp_path / "data", address)
    check_feed(tmp_path / "data", address)
