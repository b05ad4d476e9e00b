"""What a pupil has bought, wears and has discovered."""

from collections.abc import Collection, Iterable
from typing import NamedTuple, TypeVar

from sqlalchemy import Table, delete, select

from trainer.store.changes import pupil_topic
from trainer.store.database import Store
from trainer.store.tables.rewards import discoveries, outfits, purchases


class Bought(NamedTuple):
    thing: str
    price: int
    at: float
    at_home: bool = False


class Worn(NamedTuple):
    slot: str
    thing: str
    at: float
    at_home: bool = False


class Found(NamedTuple):
    discovery: str
    stint: str
    at: float
    at_home: bool = False


Belonging = TypeVar("Belonging", Bought, Worn, Found)
_TABLES: dict[type, Table] = {Bought: purchases, Worn: outfits, Found: discoveries}
_READING = {
    kind: select(*table.c[1:]).order_by(table.c.at, table.c[1]) for kind, table in _TABLES.items()
}


def of_pupil(store: Store, pupil_id: int, kind: type[Belonging]) -> list[Belonging]:
    """Oldest first."""
    query = _READING[kind].where(_TABLES[kind].c.pupil_id == pupil_id)
    with store.read() as connection:
        return [kind(*row) for row in connection.execute(query)]


def put(store: Store, pupil_id: int, rows: Iterable[Belonging]) -> None:
    """Each in place of any for the same thing, slot or discovery."""
    with store.write() as connection:
        for row in rows:
            table = _TABLES[type(row)]
            same = table.c[1] == row[0]
            connection.execute(delete(table).where(table.c.pupil_id == pupil_id, same))
            store.insert_new(table, [row._asdict() | {"pupil_id": pupil_id}])
            store.announce(pupil_topic(pupil_id))


def worn_by(store: Store, pupil_ids: Collection[int]) -> dict[int, dict[str, str]]:
    worn: dict[int, dict[str, str]] = {one: {} for one in pupil_ids}
    query = select(outfits).where(outfits.c.pupil_id.in_(list(worn)), outfits.c.thing != "")
    with store.read() as connection:
        for row in connection.execute(query):
            worn[row.pupil_id][row.slot] = row.thing
    return worn
