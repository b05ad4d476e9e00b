"""What a sitting or a match was for: the work, if any, that set it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Row, Table, select

from trainer.store.database import Store
from trainer.store.tables.assignments import assignments
from trainer.store.tables.matches import matches
from trainer.store.tables.record import sittings

_CHUNK = 5000  # ids in one query, well under SQLite's limit on parameters


@dataclass(frozen=True)
class Origin:
    sitting_kind: str = ""
    assignment_id: int | None = None


def of_sittings(store: Store, sitting_ids: Iterable[str]) -> dict[str, Origin]:
    query = select(sittings.c.id, sittings.c.kind, sittings.c.assignment_id)
    rows = _among(store, query, sittings, sitting_ids)
    return {row.id: Origin(row.kind, row.assignment_id) for row in rows}


def of_matches(store: Store, match_ids: Iterable[int]) -> dict[int, Origin]:
    rows = _among(store, select(matches.c.id, matches.c.options), matches, match_ids)
    return {row.id: Origin(assignment_id=row.options.get("assignment_id")) for row in rows}


def titles(store: Store, assignment_ids: Iterable[int]) -> dict[int, str]:
    """Work that has been removed has none."""
    query = select(assignments.c.id, assignments.c.title)
    return {row.id: row.title for row in _among(store, query, assignments, assignment_ids)}


def _among(store: Store, query: Any, table: Table, ids: Iterable[object]) -> Iterator[Row[Any]]:
    wanted = list(ids)
    for start in range(0, len(wanted), _CHUNK):
        with store.read() as connection:
            within = table.c.id.in_(wanted[start : start + _CHUNK])
            rows = connection.execute(query.where(within)).all()
        yield from rows
