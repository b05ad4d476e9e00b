"""Whether a pupil's device has reached the trainer, for the teacher's test of the network."""

import time
from dataclasses import dataclass

from sqlalchemy import delete, insert, select

from trainer.store.database import Store
from trainer.store.tables.hellos import hellos

TOPIC = "hello"


@dataclass(frozen=True)
class Hello:
    at: float
    device: str  # "a Chromebook"
    live: bool  # a websocket got through too, which play needs


def record(store: Store, device: str, *, live: bool) -> None:
    with store.write() as connection:
        connection.execute(delete(hellos))
        connection.execute(insert(hellos), {"at": time.time(), "device": device, "live": live})
        store.announce(TOPIC)


def latest(store: Store, since: float = 0) -> Hello | None:
    query = select(hellos.c.at, hellos.c.device, hellos.c.live).where(hellos.c.at >= since)
    with store.read() as connection:
        row = connection.execute(query.order_by(hellos.c.id.desc())).first()
    return Hello(*row) if row else None
