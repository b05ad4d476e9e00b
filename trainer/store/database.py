"""Connections and transactions, alike on SQLite and PostgreSQL."""

import secrets
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

from sqlalchemy import URL, Connection, Table, create_engine, event, insert, text
from sqlalchemy.exc import DBAPIError, IntegrityError

from trainer.errors import Refusal
from trainer.store.bells import Bells

if TYPE_CHECKING:
    from trainer.store.postgres import Link

_LOCK_WAIT_SECONDS = 10
_EDITION = text("SELECT value FROM secrets WHERE name = 'edition'")
_EVERY_TOPIC = "*"
RESTORED = "A backup has been restored since this page was opened. Please open it again."


class StoreTrouble(Refusal):
    """The database could not do its work. Nothing was half done."""


class Damaged(StoreTrouble):
    def __init__(self, advice: str = "'trainer restore' brings back a backup.") -> None:
        super().__init__(f"The database is damaged. It has been left as it is; {advice}")


class Unwritable(StoreTrouble):
    """The data folder or the database may be read, but not written."""


def unwritable(folder: Path, problem: OSError) -> Unwritable:
    return Unwritable(
        f"The data folder {folder} cannot be written ({problem.strerror}). "
        "Set TRAINER_DATA to a folder that can."
    )


class _Transaction(threading.local):
    connection: Connection | None = None
    topics: set[str]


class Store:
    def __init__(self, url: URL, folder: Path, *, shared: bool = True) -> None:
        """One that is not `shared` maps no file, which Windows would then refuse to delete."""
        self.folder = folder
        self.is_sqlite = url.get_backend_name() == "sqlite"
        self.bells = Bells(folder / "bells" if shared else None)
        self.engine = create_engine(
            url, pool_size=1, hide_parameters=True, pool_pre_ping=not self.is_sqlite
        )
        self.link: Link | None = None
        self._open = _Transaction()
        self._held_edition: str | None = None
        if self.is_sqlite:
            event.listen(self.engine, "connect", _prepare_sqlite)
        else:
            from trainer.store import postgres

            self.link = postgres.Link(self.engine, folder, self.bells, _LOCK_WAIT_SECONDS)

    @contextmanager
    def read(self) -> Iterator[Connection]:
        if self._open.connection is not None:
            yield self._open.connection
            return
        with self.read_apart() as connection:
            yield connection

    @contextmanager
    def read_apart(self) -> Iterator[Connection]:
        """A connection that is outside any transaction that is open."""
        with _plain_errors(), self.engine.connect() as connection:
            yield connection

    @contextmanager
    def snapshot(self) -> Iterator[Connection]:
        """Reads that all see one moment, and hold no writer up."""
        with self.read() as connection:
            if connection is self._open.connection:
                pass  # nobody else can write
            elif self.is_sqlite:
                connection.exec_driver_sql("BEGIN")
            else:
                connection.execution_options(isolation_level="REPEATABLE READ")
            yield connection

    @contextmanager
    def write(self) -> Iterator[Connection]:
        """A transaction. Reads and writes inside it join it."""
        if self._open.connection is not None:
            yield self._open.connection
            return
        topics = self._open.topics = set()
        with _plain_errors(), self.engine.begin() as connection:
            if self.link:
                self.link.begin_writing(connection)
            else:
                # Taking the lock first lets SQLite wait for it; an upgrade would fail at once.
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            self._open.connection = connection
            try:
                if self._held_edition is not None and self._held_edition != self.edition():
                    raise StoreTrouble(RESTORED)
                yield connection
            finally:
                self._open.connection = None
            if self.link:
                self.link.notify(connection, None if _EVERY_TOPIC in topics else topics)
        if _EVERY_TOPIC in topics:
            self._held_edition = None if self._held_edition is None else self.edition()
            self.bells.ring_all()
        for topic in topics:
            self.bells.ring(topic)

    def edition(self) -> str:
        """Changes whenever a restore replaces the record."""
        with self.read() as connection:
            return str(connection.scalar(_EDITION) or "")

    def hold_edition(self) -> None:
        """For a page: write nothing once another has restored, since what it knows is stale."""
        self._held_edition = self.edition()

    def begin_edition(self) -> None:
        with self.write() as connection:
            connection.execute(text("DELETE FROM secrets WHERE name = 'edition'"))
            adding = text("INSERT INTO secrets (name, value) VALUES ('edition', :value)")
            connection.execute(adding, {"value": secrets.token_hex(8)})
            self.ring(_EVERY_TOPIC)

    def ring(self, *topics: str) -> None:
        """Tell other screens about these topics, once the transaction has committed."""
        with self.write():
            self._open.topics.update(topics)

    def insert_new(self, table: Table, rows: Sequence[Mapping[str, Any]]) -> int:
        """Insert the rows whose keys are not there yet, and say how many those were."""
        if not rows:
            return 0
        with self.write() as connection:
            if self.is_sqlite:
                return connection.execute(insert(table).prefix_with("OR IGNORE"), rows).rowcount
            from sqlalchemy.dialects import postgresql

            statement = postgresql.insert(table).on_conflict_do_nothing()
            return len(connection.execute(statement.returning(*table.primary_key), rows).all())

    def rest(self, idle: bool) -> None:
        """Between jobs: give a database server its connection back, if idle or others wait."""
        if self.link and self.link.should_let_go(idle):
            self.close()

    def close(self) -> None:
        """Close the connections. The store opens new ones if it is used again."""
        self.engine.dispose()


def _prepare_sqlite(connection: Any, _record: object) -> None:
    connection.isolation_level = None  # `write` begins its own transactions
    connection.execute(f"PRAGMA busy_timeout = {_LOCK_WAIT_SECONDS * 1000}")
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA synchronous = FULL")  # feedback promises that an answer is on disk
    connection.execute("PRAGMA secure_delete = ON")


_TROUBLES = {
    ("locked", "lock timeout"): "The record is locked by another program. Nothing was saved; "
    "try again in a moment.",
    ("disk is full", "no space", "disk i/o"): "The disk is full or failing, so nothing was saved. "
    "Free some space and try again.",
    ("authentication", "no password", "fatal:  database", "fatal:  role", "permission denied"): (
        "The database server refused the user, password or database in TRAINER_DATABASE_URL."
    ),
    ("connection",): "The database server cannot be reached, so nothing was saved. "
    "Try again in a moment.",
}


@contextmanager
def _plain_errors() -> Iterator[None]:
    try:
        yield
    except IntegrityError:
        raise
    except DBAPIError as error:
        cause = str(error.orig).lower()
        if "malformed" in cause or "not a database" in cause:
            raise Damaged from error
        if "readonly" in cause or "unable to open" in cause:
            raise Unwritable(
                "The database cannot be written, so nothing was saved. "
                "Check the data folder's permissions."
            ) from error
        for signs, message in _TROUBLES.items():
            if any(sign in cause for sign in signs):
                raise StoreTrouble(message) from error
        raise
