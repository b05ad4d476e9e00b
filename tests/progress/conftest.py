import time
from types import SimpleNamespace

import pytest

from tests.progress.simulated import attempt
from trainer.progress.reader import Reader
from trainer.progress.record import ClassRecord, Selection
from trainer.store.people import classes, pupils, teachers
from trainer.store.record import attempts
from trainer.ui.teacher.session import TeacherSession


@pytest.fixture
def oak(store):
    """A class of three. `oak.answer(pupil, "++-")` stores two right answers and a wrong one."""
    teacher = teachers.first(store)
    made = classes.create(store, teacher.id, "Oak")
    ada, ben, cy = (pupils.add(store, made.id, name, "Lane") for name in ("Ada", "Ben", "Cy"))
    reader = Reader(store)

    def answer(pupil, marks, **changes):
        results = [{"+": True, "-": False, "?": None}[mark] for mark in marks]
        now = {"pupil_id": pupil.id}
        given = [attempt(result, **now | {"at": time.time()} | changes) for result in results]
        attempts.add(store, given)
        return given

    def record(now=None, **selection):
        return ClassRecord(reader, classes.get(store, made.id), Selection(**selection), now)

    return SimpleNamespace(
        store=store, teacher=teacher, id=made.id, ada=ada, ben=ben, cy=cy,
        answer=answer, record=record, teacher_session=TeacherSession(store, teacher),
    )  # fmt: skip
