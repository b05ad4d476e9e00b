import pytest

from tests.classroom.room import Classroom
from trainer.progress import counting
from trainer.store.opening import open_at


@pytest.fixture
def room(tmp_path, monkeypatch):
    """On SQLite alone. Tests of the queries themselves ask for `store`, which is both."""
    monkeypatch.setattr(counting, "HASTY_SECONDS", 0)  # a test answers faster than any child
    store = open_at(tmp_path / "room")
    yield Classroom(store)
    store.close()
