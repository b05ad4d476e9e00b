"""Which format a database is in, and which this release knows."""

from pathlib import Path

from sqlalchemy import inspect, text

from trainer.errors import Refusal
from trainer.store.database import Store

MIGRATIONS = Path(__file__).parent / "migrations"


def known_formats() -> list[str]:
    """The migrations' numbers, oldest first, read from their names so Alembic stays unloaded."""
    return sorted(path.name[:4] for path in (MIGRATIONS / "versions").glob("[0-9]*.py"))


def stored_format(store: Store) -> str | None:
    """The database's format, or None if it is empty."""
    with store.read() as connection:
        tables = inspect(connection).get_table_names()
        if "alembic_version" in tables:
            found: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
            return found
    if tables:
        raise Refusal("That database belongs to another program. It has been left as it is.")
    return None
