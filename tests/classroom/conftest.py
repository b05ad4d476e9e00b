from pathlib import Path

import pytest

from tests.classroom.pages import press, start
from tests.classroom.room import Classroom


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if Path(__file__).parent in item.path.parents:
            item.add_marker(pytest.mark.classroom)


@pytest.fixture
def room(store):
    return Classroom(store)


@pytest.fixture
def whew(room):
    """One table of four, with the first card up and the pencil at seat 0."""
    start(room.teacher, "WHEW!", timer_factor="No clock")
    press(room.page_at(0), selector="[data-move=roll]")
    return room
