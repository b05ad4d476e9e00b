import pytest

from tests.classroom.room import Classroom
from tests.support.stores import empty_store
from trainer.progress import counting


@pytest.fixture
def room(tmp_path, monkeypatch):
    """On SQLite alone. Tests of the queries themselves ask for `store`, which is both."""
    monkeypatch.setattr(counting, "HASTY_SECONDS", 0)  # a test answers faster than any child
    store = empty_store(tmp_path / "room")
    yield Classroom(store)
    store.close()
