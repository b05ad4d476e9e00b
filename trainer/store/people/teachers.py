"""Teachers' accounts, and the key that signs cookies."""

import secrets
from dataclasses import dataclass, field

from sqlalchemy import insert, select, update

from trainer.errors import Refusal
from trainer.store.database import Store
from trainer.store.people.names import tidy_name
from trainer.store.tables import people
from trainer.store.tables.people import teachers

FIRST_NAME = "Teacher"


@dataclass(frozen=True)
class Teacher:
    id: int
    name: str
    password_hash: str | None = field(repr=False)
    epoch: int


def everyone(store: Store) -> list[Teacher]:
    with store.read() as connection:
        return [Teacher(*row) for row in connection.execute(select(teachers).order_by("id"))]


def get(store: Store, teacher_id: int) -> Teacher | None:
    with store.read() as connection:
        row = connection.execute(select(teachers).where(teachers.c.id == teacher_id)).first()
    return Teacher(*row) if row else None


def named(store: Store, name: str) -> Teacher | None:
    wanted = tidy_name(name, "A teacher").casefold()
    return next((one for one in everyone(store) if one.name.casefold() == wanted), None)


def first(store: Store) -> Teacher:
    """The teacher whose machine this is. They exist, without a password, from first use."""
    if not everyone(store):
        store.insert_new(teachers, [{"name": FIRST_NAME, "epoch": 0}])
    return everyone(store)[0]


def add(store: Store, name: str) -> Teacher:
    with store.write() as connection:
        values = {"name": _free_name(store, name), "epoch": 0}
        row = connection.execute(insert(teachers).returning(teachers), values).one()
    return Teacher(**row._asdict())


def rename(store: Store, teacher_id: int, name: str) -> None:
    with store.write() as connection:
        free = _free_name(store, name, teacher_id)
        connection.execute(update(teachers).where(teachers.c.id == teacher_id).values(name=free))


def set_password_hash(store: Store, teacher_id: int, password_hash: str | None) -> None:
    """Set or clear a teacher's password, which signs them out everywhere."""
    with store.write() as connection:
        connection.execute(
            update(teachers)
            .where(teachers.c.id == teacher_id)
            .values(password_hash=password_hash, epoch=teachers.c.epoch + 1)
        )


def _free_name(store: Store, name: str, teacher_id: int | None = None) -> str:
    holder = named(store, name)
    if holder and holder.id != teacher_id:
        raise Refusal(f"There is already a teacher called {holder.name}.")
    return tidy_name(name, "A teacher")


def signing_key(store: Store) -> str:
    """Kept in the database, so that every server of a school accepts the same cookies."""
    query = select(people.secrets.c.value).where(people.secrets.c.name == "signing key")
    with store.read() as connection:
        key: str | None = connection.scalar(query)
    if key is None:
        store.insert_new(people.secrets, [{"name": "signing key", "value": secrets.token_hex(32)}])
        return signing_key(store)
    return key
