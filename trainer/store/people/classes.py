"""Classes, and the groups within them."""

import secrets
from collections.abc import Iterable
from dataclasses import asdict, dataclass, replace
from itertools import count
from typing import Any

from sqlalchemy import Row, bindparam, delete, insert, select, update

from trainer.errors import Refusal
from trainer.store.changes import WORDS_TOPIC, class_topic
from trainer.store.database import Store
from trainer.store.people.names import tidy_name
from trainer.store.people.settings import ClassSettings
from trainer.store.tables.people import classes, group_members, groups, pupils

CODE_LENGTH = 6  # digits: they spell nothing, and a six-year-old can copy them


@dataclass(frozen=True)
class SchoolClass:
    id: int
    teacher_id: int
    name: str
    code: str
    settings: ClassSettings


@dataclass(frozen=True)
class Group:
    id: int
    name: str
    pupil_ids: tuple[int, ...]
    removed: bool = False


_ONE = select(classes).where(classes.c.id == bindparam("class"))  # built once: every tap runs it


def _class(row: Row[Any]) -> SchoolClass:
    settings = ClassSettings.from_json(row.settings)
    return SchoolClass(row.id, row.teacher_id, row.name, row.code, settings)


def _where(store: Store, *conditions: Any) -> list[SchoolClass]:
    with store.read() as connection:
        rows = connection.execute(select(classes).where(*conditions).order_by(classes.c.name))
        return [_class(row) for row in rows]


def every_class(store: Store) -> list[SchoolClass]:
    return _where(store)


def of_teacher(store: Store, teacher_id: int) -> list[SchoolClass]:
    return _where(store, classes.c.teacher_id == teacher_id)


def get(store: Store, class_id: int) -> SchoolClass | None:
    with store.read() as connection:
        row = connection.execute(_ONE, {"class": class_id}).first()
    return _class(row) if row else None


def with_code(store: Store, code: str) -> SchoolClass | None:
    digits = "".join(c for c in code if c in "0123456789")
    return next(iter(_where(store, classes.c.code == digits)), None)


def named(store: Store, teacher_id: int, name: str) -> SchoolClass | None:
    wanted = tidy_name(name, "A class").casefold()
    return next((c for c in of_teacher(store, teacher_id) if c.name.casefold() == wanted), None)


def create(
    store: Store, teacher_id: int, name: str, settings: ClassSettings | None = None
) -> SchoolClass:
    settings = settings or ClassSettings()
    with store.write() as connection:
        name, code = _free_name(store, teacher_id, name), _free_code(store)
        values = {"teacher_id": teacher_id, "name": name, "code": code}
        class_id = connection.execute(
            insert(classes).returning(classes.c.id), values | {"settings": asdict(settings)}
        ).scalar_one()
    return SchoolClass(class_id, teacher_id, name, code, settings)


def rename(store: Store, school_class: SchoolClass, name: str) -> None:
    with store.write():
        free = _free_name(store, school_class.teacher_id, name, school_class.id)
        _update(store, school_class.id, name=free)


def change_settings(store: Store, class_id: int, **changes: Any) -> None:
    with store.write():
        if school_class := get(store, class_id):
            _update(store, class_id, settings=asdict(replace(school_class.settings, **changes)))
            if changes.get("accent", school_class.settings.accent) != school_class.settings.accent:
                store.announce(WORDS_TOPIC)


def _update(store: Store, class_id: int, **values: Any) -> None:
    with store.write() as connection:
        connection.execute(update(classes).where(classes.c.id == class_id).values(**values))
        store.announce(class_topic(class_id))


def _free_name(store: Store, teacher_id: int, name: str, class_id: int | None = None) -> str:
    holder = named(store, teacher_id, name)
    if holder and holder.id != class_id:
        raise Refusal(f"You already have a class called {holder.name}.")
    return tidy_name(name, "A class")


def _free_code(store: Store) -> str:
    while True:
        code = "".join(secrets.choice("2345789") for _ in range(CODE_LENGTH))
        if with_code(store, code) is None:
            return code


def groups_of(store: Store, class_id: int, *, removed: bool = False) -> list[Group]:
    """With their members who are in the class now; the removed groups too, if asked."""
    in_class = (pupils.c.id == group_members.c.pupil_id) & (pupils.c.class_id == class_id)
    query = (
        select(groups.c.id, groups.c.name, groups.c.removed, pupils.c.id)
        .select_from(groups.outerjoin(group_members).outerjoin(pupils, in_class))
        .where(groups.c.class_id == class_id)
        .order_by(groups.c.name, group_members.c.pupil_id)
    )
    members: dict[tuple[int, str, bool], list[int]] = {}
    with store.read() as connection:
        for group_id, name, gone, pupil_id in connection.execute(query):
            members.setdefault((group_id, name, gone), []).extend([pupil_id] if pupil_id else [])
    return [
        Group(group_id, name, tuple(ids), gone)
        for (group_id, name, gone), ids in members.items()
        if removed or not gone
    ]


def free_group_name(store: Store, class_id: int, name: str) -> None:
    """A removed group gives up its name, so that a new one takes on none of its work."""
    with store.write() as connection:
        holder = update(groups).filter_by(class_id=class_id, name=name, removed=True)
        taken = set(connection.scalars(select(groups.c.name).filter_by(class_id=class_id)))
        older = (f"{name} (old{f' {number}' if number > 1 else ''})" for number in count(1))
        connection.execute(holder.values(name=next(one for one in older if one not in taken)))


def add_to_group(store: Store, class_id: int, name: str, pupil_ids: Iterable[int]) -> int:
    """Put pupils of the class in the group of that name, which is made if need be."""
    name = tidy_name(name, "A group")
    with store.write() as connection:
        free_group_name(store, class_id, name)
        store.insert_new(groups, [{"class_id": class_id, "name": name}])
        group_id: int = connection.execute(
            select(groups.c.id).where(groups.c.class_id == class_id, groups.c.name == name)
        ).scalar_one()
        in_class = select(pupils.c.id).where(pupils.c.class_id == class_id)
        joining = set(pupil_ids) & set(connection.scalars(in_class))
        store.insert_new(group_members, [{"group_id": group_id, "pupil_id": p} for p in joining])
    return group_id


def leave_group(store: Store, group_id: int, pupil_id: int) -> None:
    with store.write() as connection:
        connection.execute(delete(group_members).filter_by(group_id=group_id, pupil_id=pupil_id))


def remove_group(store: Store, class_id: int, group_id: int, *, removed: bool = True) -> None:
    """The work set for it stays. With `removed` false, it is brought back."""
    with store.write() as connection:
        this = update(groups).filter_by(id=group_id, class_id=class_id)
        connection.execute(this.values(removed=removed))
        store.announce(class_topic(class_id))
