"""Copying rows between two databases of one format, which need not be today's."""

from collections.abc import Callable
from typing import Any

from sqlalchemy import (
    ColumnElement,
    Connection,
    MetaData,
    Select,
    Table,
    and_,
    case,
    delete,
    false,
    insert,
    literal,
    or_,
    select,
)

# Which of a source table's rows to copy. None leaves the target's table as it is.
Choice = Callable[[Table], Select[Any] | None]
_ROWS_AT_ONCE = 5000
_TEACHERS = "teachers"
_NOT_THE_RECORD = ("alembic_version", "changes")


def copy_rows(source: Connection, target: Connection, choose: Choice = select) -> None:
    """Replace the target's rows with the chosen ones."""
    theirs, ours = MetaData(), MetaData()
    theirs.reflect(source)
    ours.reflect(target)
    queries = {
        table: query
        for table in ours.sorted_tables
        if table.name not in _NOT_THE_RECORD
        and (query := choose(theirs.tables[table.name])) is not None
    }
    for table in reversed(queries):
        target.execute(delete(table))
    for table, query in queries.items():
        found = source.execute(query.execution_options(yield_per=_ROWS_AT_ONCE))
        for rows in found.mappings().partitions():
            target.execute(insert(table), [dict(row) for row in rows])
        if target.dialect.name == "postgresql" and table.autoincrement_column is not None:
            # Never backwards: an id given out twice would make an old cookie someone else's.
            sequence = f"pg_get_serial_sequence('{table.name}', 'id')"
            latest = f"greatest(max(id), pg_sequence_last_value({sequence}))"
            target.exec_driver_sql(f'SELECT setval({sequence}, {latest}) FROM "{table.name}"')


def only_of(teacher_id: int) -> Choice:
    """One teacher's account, and every row that hangs from it and from nobody else's."""

    def owned(table: Table) -> ColumnElement[bool]:
        if table.name == _TEACHERS:
            return table.c.id == teacher_id
        links = [link for link in table.foreign_keys if link.ondelete == "CASCADE"]
        return and_(
            or_(false(), *(link.parent.is_not(None) for link in links)),
            *(leads_to_owned(link) for link in links if not link.parent.nullable),
            *(
                link.parent.is_(None) | leads_to_owned(link)
                for link in links
                if link.parent.nullable
            ),
        )

    def leads_to_owned(link: Any) -> ColumnElement[bool]:
        found: ColumnElement[bool] = link.parent.in_(
            select(link.column).where(owned(link.column.table))
        )
        return found

    def choose(table: Table) -> Select[Any]:
        loose = {
            link.parent.name: case((leads_to_owned(link), link.parent))
            for link in table.foreign_keys
            if link.ondelete != "CASCADE"
        }
        return _with(table, loose).where(owned(table))

    return choose


def handed_to(teacher_id: int) -> Choice:
    """Everything, as this teacher's. The target keeps its own accounts and secrets."""

    def choose(table: Table) -> Select[Any] | None:
        if table.name in (_TEACHERS, "secrets"):
            return None
        links = [link for link in table.foreign_keys if link.column.table.name == _TEACHERS]
        return _with(table, {link.parent.name: literal(teacher_id) for link in links})

    return choose


def _with(table: Table, changed: dict[str, Any]) -> Select[Any]:
    return select(*(changed.get(one.name, one).label(one.name) for one in table.columns))
