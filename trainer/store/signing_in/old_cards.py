"""A sign-in card holds its class's code, and goes on working when its pupil moves."""

from sqlalchemy import select

from trainer.store.database import Store
from trainer.store.people import classes, pupils
from trainer.store.people.classes import SchoolClass
from trainer.store.people.pupils import Pupil
from trainer.store.tables.people import old_cards


def works_for(printed_in: SchoolClass, now_in: SchoolClass) -> bool:
    """A card with no pictures must not open a class that asks for them."""
    return printed_in.settings.pictures or not now_in.settings.pictures


def holders(store: Store, school_class: SchoolClass) -> list[Pupil]:
    """The pupils of other classes who may still sign in with this class's code."""
    with store.read() as connection:
        query = select(old_cards.c.pupil_id).filter_by(class_id=school_class.id)
        ids = connection.scalars(query).all()
    return [
        pupil
        for pupil in pupils.several(store, ids)
        if not pupil.archived
        and pupil.class_id != school_class.id
        and (now_in := classes.get(store, pupil.class_id or 0))
        and works_for(school_class, now_in)
    ]
