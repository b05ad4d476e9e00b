"""A fresh store with a class in it."""

from trainer.drills.verdict import Verdict
from trainer.store.people import classes, pupils, teachers
from trainer.store.record.attempts import Attempt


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
