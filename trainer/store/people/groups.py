"""Saving a group as a teacher has edited it."""

from collections.abc import Collection

from sqlalchemy import delete, update

from trainer.errors import Refusal
from trainer.store.database import Store
from trainer.store.people import classes, pupils
from trainer.store.people.classes import Group
from trainer.store.people.names import tidy_name
from trainer.store.tables.people import group_members, groups


def save_group(
    store: Store, class_id: int, group: Group | None, name: str, pupil_ids: Collection[int]
) -> None:
    """A renamed group keeps its id, and so whatever was assigned to it.

    Archived and moved pupils were not there to be ticked, so they keep their places.
    """
    name = tidy_name(name, "A group")
    with store.write() as connection:
        held = {one.id: one.name for one in classes.groups_of(store, class_id)}
        if group and held.pop(group.id, None) is None:
            raise Refusal("That group has been removed. Bring it back to change it.")
        if name.casefold() in map(str.casefold, held.values()):
            raise Refusal(f"This class already has a group called {name}.")
        if group:
            offered = [pupil.id for pupil in pupils.of_class(store, class_id)]
            members = delete(group_members).filter_by(group_id=group.id)
            connection.execute(members.where(group_members.c.pupil_id.in_(offered)))
            classes.free_group_name(store, class_id, name)
            connection.execute(update(groups).filter_by(id=group.id).values(name=name))
        classes.add_to_group(store, class_id, name, pupil_ids)
