"""What PostgreSQL needs beyond SQLite: few connections, and bells that reach other servers."""

import os
import random
import socket
import time
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import IO, Any

import psycopg
from sqlalchemy import Connection, Engine, event, func, select

from trainer.errors import Refusal
from trainer.store.bells import Bells
from trainer.store.locks import try_lock

CHANNEL = "trainer"
DEFAULT_CONNECTIONS = 28  # three servers then fit in PostgreSQL's default of 100
_WRITER_LOCK = 7_272_646  # any number that every server agrees on
_WANTED = "connection wanted"
_PATIENCE_SECONDS = 20
_CROWDED_SECONDS = 5  # for this long after another has had to wait, keep no connection at rest
_SLOTS_A_LOOK = 8  # or a crowd of waiters would take the processor from those with work to do


class Link:
    """One process's link to the database server.

    Kernels outnumber connections, so a connection needs one of the data folder's slots. A slot
    is a file lock, which the system frees even if its holder is killed.
    """

    def __init__(self, engine: Engine, folder: Path, bells: Bells, lock_wait: int) -> None:
        self._engine, self._bells = engine, bells
        self._slots = folder / "slots"
        self._count = _connection_limit()
        self._held: dict[int, IO[bytes]] = {}
        self._wanted = bells.listen([_WANTED])
        self._crowded_until = 0.0
        self._origin = f"{zlib.crc32(f'{socket.gethostname()}{folder}'.encode()):x}"
        self._settings = {
            "connect_timeout": 5,
            # The second frees the writers' lock if a server loses power while holding it.
            "options": f"-c lock_timeout={lock_wait}s -c idle_in_transaction_session_timeout=60s",
        }
        event.listen(engine, "do_connect", self._connect)
        event.listen(engine, "close", self._closed)

    def begin_writing(self, connection: Connection) -> None:
        """One writer at a time, as on SQLite, so that the same code is right on both."""
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_WRITER_LOCK})")

    def notify(self, connection: Connection, topics: set[str] | None) -> None:
        """None stands for every topic, and is sent as a bare origin."""
        if topics is None or topics:
            payload = "\n".join([self._origin, *(topics or ())])
            fitting = payload if len(payload) < 7000 else self._origin  # PostgreSQL's limit
            connection.execute(select(func.pg_notify(CHANNEL, fitting)))

    def should_let_go(self, idle: bool) -> bool:
        before, self._wanted = self._wanted, self._bells.listen([_WANTED])
        if before != self._wanted:
            self._crowded_until = time.monotonic() + _CROWDED_SECONDS
        return bool(self._held) and (idle or time.monotonic() < self._crowded_until)

    def relay_bells(self, wanted: Callable[[], bool]) -> None:
        """Ring this server's bells for what other servers write. It blocks while `wanted`."""
        _, parameters = self._engine.dialect.create_connect_args(self._engine.url)
        while wanted():
            with (
                suppress(psycopg.Error),
                psycopg.connect(**{**self._settings, **parameters}, autocommit=True) as listener,
            ):
                listener.execute(f"LISTEN {CHANNEL}")
                self._bells.ring_all()  # anything may have changed while nobody listened
                while wanted():
                    for notice in listener.notifies(timeout=1):
                        self._relay(*notice.payload.split("\n"))
            time.sleep(1)

    def _relay(self, origin: str, *topics: str) -> None:
        if origin != self._origin:
            if not topics:
                self._bells.ring_all()
            for topic in topics:
                self._bells.ring(topic)

    def _connect(self, _dialect: Any, _record: Any, _args: Any, parameters: Any) -> Any:
        give_up_at = time.monotonic() + _PATIENCE_SECONDS
        pause = 0.01
        while time.monotonic() < give_up_at:
            if slot := self._free_slot():
                try:
                    connection = psycopg.connect(**{**self._settings, **parameters})
                except psycopg.OperationalError as problem:
                    slot.close()
                    if not any(sign in str(problem) for sign in ("too many", "slots are reserved")):
                        raise
                else:
                    self._held[id(connection)] = slot
                    return connection
            self._bells.ring(_WANTED)
            time.sleep(random.uniform(pause / 2, pause))
            pause = min(1.5 * pause, 0.15)
        raise psycopg.OperationalError("no connection came free")

    def _closed(self, connection: Any, _record: Any) -> None:
        if slot := self._held.pop(id(connection), None):
            slot.close()

    def _free_slot(self) -> IO[bytes] | None:
        self._slots.mkdir(exist_ok=True)
        for number in random.sample(range(self._count), min(self._count, _SLOTS_A_LOOK)):
            slot = (self._slots / str(number)).open("ab")
            if try_lock(slot):
                return slot
            slot.close()
        return None


def _connection_limit() -> int:
    text = os.environ.get("TRAINER_DATABASE_CONNECTIONS", str(DEFAULT_CONNECTIONS))
    if not text.isdecimal() or int(text) < 4:
        raise Refusal("TRAINER_DATABASE_CONNECTIONS must be a whole number, 4 or more.")
    return int(text)
