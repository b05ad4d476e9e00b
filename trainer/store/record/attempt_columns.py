"""Many attempts, a column at a time. A row apiece from the driver would take twice as long."""

import json
from collections.abc import Callable, Iterator, Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sqlalchemy import BigInteger, ColumnElement, Text, cast, func, select, text, union_all

from trainer.store.database import Store
from trainer.store.record import attempts as corrected
from trainer.store.tables.record import attempts, corrections

# Given the attempts' own columns, those to read, by name. Each is text or a whole number.
Wanted = Callable[[Any], Mapping[str, ColumnElement[Any]]]

# A lesson mixes its pupils' rows, so SQLite loads a page for each row that an index leads it to.
_ROWS_SCANNED_FOR_ONE_LOOKED_UP = 10


def read(
    store: Store, pupil_ids: list[int], wanted: Wanted, about: int, since: float = 0
) -> Iterator[tuple[str, NDArray[Any]]]:
    """Each column of these pupils' attempts as corrected, all in one order, which is arbitrary.

    `about` is roughly how many attempts that is.
    """
    whose: ColumnElement[int] = attempts.c.pupil_id
    if store.is_sqlite and about * _ROWS_SCANNED_FOR_ONE_LOOKED_UP > _highest_row(store):
        whose = whose + 0  # no index matches this
    queries = []
    for part in corrected.parts(whose.in_(pupil_ids), corrections.c.pupil_id.in_(pupil_ids)):
        rows = (part.where(attempts.c.at >= since) if since else part).subquery()
        columns = wanted(rows.c)
        queries.append(select(*(_gathered(store, one) for one in columns.values())))
    with store.read() as connection:
        found = connection.execute(union_all(*queries)).all()
    for (name, column), parts in zip(columns.items(), zip(*found, strict=True), strict=True):
        yield name, np.concatenate([_as_array(column, part) for part in parts])


def _gathered(store: Store, column: ColumnElement[Any]) -> ColumnElement[str]:
    if isinstance(column.type, Text):
        return cast((func.json_group_array if store.is_sqlite else func.json_agg)(column), Text)
    if store.is_sqlite:
        return func.group_concat(column, type_=Text)
    return func.string_agg(cast(column, Text), ",", type_=Text)


def _as_array(column: ColumnElement[Any], gathered: str | None) -> NDArray[Any]:
    if isinstance(column.type, Text):
        return np.fromiter(json.loads(gathered or "[]"), object)
    return np.fromstring(gathered or "", np.int64, sep=",")


def scaled(number: ColumnElement[Any], scale: int) -> ColumnElement[int]:
    """SQLite rounds the fractions that it writes. Times a large power of two, they are whole."""
    return cast(number * float(scale), BigInteger)


def versions(store: Store, pupil_ids: list[int]) -> dict[int, tuple[int, object]]:
    """How many attempts each has made, beside a mark that every correction changes."""
    whose = attempts.c.pupil_id
    query = select(whose, func.count()).where(whose.in_(pupil_ids)).group_by(whose)
    with store.read() as connection:
        sizes = {pupil_id: size for pupil_id, size in connection.execute(query)}  # noqa: C416
        mark = tuple(connection.execute(select(func.max(corrections.c.id), func.count())).one())
    return {pupil_id: (sizes.get(pupil_id, 0), mark) for pupil_id in pupil_ids}


def _highest_row(store: Store) -> int:
    with store.read() as connection:
        return connection.scalar(text("SELECT max(rowid) FROM attempts")) or 0
