import shutil

import pytest

from trainer.store.opening import open_at


@pytest.fixture(scope="session")
def _new_install(tmp_path_factory):
    folder = tmp_path_factory.mktemp("new-install")
    open_at(folder).close()
    return folder


@pytest.fixture
def laptop(tmp_path, _new_install):
    """An SQLite store, for what does not depend on the kind of database."""
    store = open_at(shutil.copytree(_new_install, tmp_path / "laptop"))
    yield store
    store.close()
