"""A fresh store with a class in it."""

import tempfile
from functools import cache
from pathlib import Path

from trainer.drills.verdict import Verdict
from trainer.store.location import DATABASE_FILE, make_folder
from trainer.store.opening import open_at
from trainer.store.people import classes, pupils, teachers
from trainer.store.record.attempts import Attempt


@cache
def _empty_database():
    with tempfile.TemporaryDirectory() as folder:
        open_at(Path(folder)).close()
        file = Path(folder, DATABASE_FILE)
        return file.read_bytes(), file.stat().st_mode


def empty_store(folder):
    """An empty SQLite store. Running the migrations for each would take longer than most tests."""
    contents, mode = _empty_database()
    make_folder(folder)
    with (folder / DATABASE_FILE).open("xb") as file:
        file.write(contents)
    (folder / DATABASE_FILE).chmod(mode)
    return open_at(folder)


def add_class(store, *names, title="Oak"):
    school_class = classes.create(store, teachers.first(store).id, title)
    names = names or ("Ada Lane", "Ben Moss", "Cleo Nash")
    return school_class, [pupils.add(store, school_class.id, *name.split()) for name in names]


def attempt(attempt_id, pupil, correct=True, answer="fish", **how):
    error = "" if correct else "letter_for_sound"
    verdict = Verdict(
        correct, "", "phone", answer, "begin_sound", "name_match", 2, "F", error=error
    )
    return Attempt.of(verdict, attempt_id, pupil.id, "sounds", **how)
