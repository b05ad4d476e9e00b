import pytest

from tests.practice.page import LocalPage


@pytest.fixture
def at_home(new_store):
    """at_home() is a solo learner's page on a server that has just started."""
    return lambda: LocalPage.solo(new_store())
