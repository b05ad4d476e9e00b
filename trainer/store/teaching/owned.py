"""Fetch a class, pupil or deck only if it is this teacher's. Anyone else's does not exist."""

from trainer.errors import Refusal
from trainer.store.database import Store
from trainer.store.people import classes, pupils
from trainer.store.people.classes import SchoolClass
from trainer.store.people.pupils import Pupil
from trainer.store.teaching import decks
from trainer.store.teaching.decks import Deck


def school_class(store: Store, teacher_id: int, class_id: int) -> SchoolClass:
    found = classes.get(store, class_id)
    if found is None or found.teacher_id != teacher_id:
        raise Refusal("That is not one of your classes.")
    return found


def pupil(store: Store, teacher_id: int, pupil_id: int) -> Pupil:
    found = pupils.get(store, pupil_id)
    taught = {one.id for one in classes.of_teacher(store, teacher_id)}
    if found is None or found.kind != "pupil" or found.class_id not in taught:
        raise Refusal("That is not one of your pupils.")
    return found


def deck(store: Store, teacher_id: int, deck_id: int) -> Deck:
    found = decks.get(store, deck_id)
    if found is None or found.teacher_id != teacher_id:
        raise Refusal("That is not one of your decks.")
    return found
