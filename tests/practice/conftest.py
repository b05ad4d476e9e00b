from itertools import count

import pytest

from tests.practice.page import LocalPage
from tests.support.stores import empty_store


@pytest.fixture
def new_store(tmp_path):
    opened, numbers = [], count()

    def make():
        opened.append(empty_store(tmp_path / str(next(numbers))))
        return opened[-1]

    yield make
    for store in opened:
        store.close()


@pytest.fixture
def at_home(new_store):
    """at_home() is a solo learner's page on a server that has just started."""
    return lambda: LocalPage.solo(new_store())
