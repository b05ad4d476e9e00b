import pytest

from trainer.store.people import classes, teachers


@pytest.fixture
def oak(store):
    return classes.create(store, teachers.first(store).id, "Oak")
