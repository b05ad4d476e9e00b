import pytest

from trainer.store.opening import open_at


@pytest.fixture
def laptop(tmp_path):
    """An SQLite store, for what does not depend on the kind of database."""
    store = open_at(tmp_path / "laptop")
    yield store
    store.close()
