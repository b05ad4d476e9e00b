"""Overwriting deleted rows in PostgreSQL's files, with no lock that stops a reader or a writer.

VACUUM frees a row's space but leaves its bytes, and VACUUM FULL locks the table. So the free
space is filled with blank rows, in a statement that is rolled back.
"""

import time
from typing import Any

from sqlalchemy import JSON, Boolean, Column, Connection, Table, Text, UniqueConstraint, text

from trainer.store.tables.lessons import card_answers, lessons
from trainer.store.tables.listings import listings
from trainer.store.tables.people import classes, pupils, teachers
from trainer.store.tables.record import attempts, sittings

# Each table that holds a name or typed text, by a column in no index, which pads the blank rows.
_PADDED = (pupils.c.family, listings.c.name, attempts.c.word, sittings.c.kind, card_answers.c.word)
_PARENTS = (teachers, classes, lessons)  # a blank row in each, for the others to refer to
# Long rows fill the most, and short ones the gaps. PostgreSQL would compress any over 2 kB.
_PADDINGS = [1800, 900, 450, 220, 110, 64, 32, 0]
_INDEX_OF_NAMES = "ix_pupils_class_id_given"

_TRANSACTIONS = text(
    "SELECT virtualxid FROM pg_locks JOIN pg_stat_activity USING (pid) "
    "WHERE locktype = 'virtualxid' AND granted AND pid <> pg_backend_pid() "
    "AND datname = current_database() AND usesysid IS NOT NULL"  # autovacuum has no user
)
_UNFINISHED_INDEXES = text(
    "SELECT indexrelid::regclass::text FROM pg_index "
    "WHERE indrelid = 'pupils'::regclass AND NOT indisvalid"
)


def scrub(connection: Connection, patience: float) -> bool:
    """False if an older transaction, which may still see the rows, is in the way."""
    connection = connection.execution_options(isolation_level="AUTOCOMMIT")
    if not _older_transactions_end(connection, patience):
        return False
    tables = ", ".join(column.table.name for column in _PADDED)
    # Truncating would lock the table, and skipping the indexes would hide the free space.
    vacuum = f"VACUUM (TRUNCATE false, INDEX_CLEANUP true) {tables}"
    connection.exec_driver_sql(vacuum)
    connection.exec_driver_sql(_filling())
    connection.exec_driver_sql(vacuum)
    for index in connection.scalars(_UNFINISHED_INDEXES).all():  # from a scrub that was killed
        connection.exec_driver_sql(f"DROP INDEX CONCURRENTLY IF EXISTS {index}")
    connection.exec_driver_sql(f"REINDEX INDEX CONCURRENTLY {_INDEX_OF_NAMES}")
    return True


def _older_transactions_end(connection: Connection, patience: float) -> bool:
    give_up_at = time.monotonic() + patience
    older = set(connection.scalars(_TRANSACTIONS))
    while older := older & set(connection.scalars(_TRANSACTIONS)):
        if time.monotonic() > give_up_at:
            return False
        time.sleep(0.02)
    return True


def _filling() -> str:
    """A row that lands on a new page shows that no old page had room for one of its length."""
    loops = [
        f"""
        n := 0;
        FOREACH padding IN ARRAY ARRAY{_PADDINGS} LOOP
            pages := pg_relation_size('{padded.table.name}') / current_setting('block_size')::int;
            LOOP
                n := n - 1;
                {_blank_row(padded.table, padded)} RETURNING (ctid::text::point)[0] INTO page;
                EXIT WHEN page >= pages;
            END LOOP;
        END LOOP;"""
        for padded in _PADDED
    ]
    return f"""
    DO $$ DECLARE n int := -1; padding int; page bigint; pages bigint; BEGIN
        {"".join(f"{_blank_row(table)};" for table in _PARENTS)}
        {"".join(loops)}
        RAISE SQLSTATE 'UNDO0';
    EXCEPTION WHEN SQLSTATE 'UNDO0' THEN
    END $$"""


def _blank_row(table: Table, padded: Column[Any] | None = None) -> str:
    """Its keys are made from `n`, which is negative, so it neither meets nor locks a real row."""
    unique = [one for one in table.constraints if isinstance(one, UniqueConstraint)]
    keys = {column.name for key in (table.primary_key, *unique) for column in key.columns}

    def value(column: Column[Any]) -> str:
        if column is padded:
            return "repeat(' ', padding)"
        if column.nullable:
            return "NULL"
        if column.foreign_keys:
            return "-1"
        if isinstance(column.type, Text):
            return "' ' || n" if column.name in keys else "''"
        if isinstance(column.type, Boolean | JSON):
            return "'false'"
        return "n"

    names = ", ".join(f'"{column.name}"' for column in table.columns)
    return f"INSERT INTO {table.name} ({names}) VALUES ({', '.join(map(value, table.columns))})"
