"""What each stint of work paid. A purse adds these up, and so never reads a whole record."""

import hashlib
from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import bindparam, delete, func, select

from trainer.store.database import Store
from trainer.store.tables.rewards import earnings

TAG_LENGTH = 12
MATCH, CARDS, WELCOME = "match", "cards", "welcome"  # any other kind is a sitting's


class Stint(NamedTuple):
    stint: str
    kind: str
    activity: str  # the drill or game that most of it was
    began_at: float
    at: float
    answers: int
    mended: int
    tokens: int
    finished: bool = False
    sticker: str = ""
    at_home: bool = False


def sitting_tag(sitting_id: str) -> str:
    """As a progress file names the sitting."""
    return sitting_id[-TAG_LENGTH:]


def match_tag(match_id: int, created_at: float) -> str:
    """Every computer has a match number 1."""
    return tag_of(f"{match_id}/{created_at:.3f}")


def tag_of(name: str) -> str:
    return hashlib.sha256(name.encode()).hexdigest()[:TAG_LENGTH]


_THEIRS = earnings.c.pupil_id == bindparam("pupil")
_THIS = earnings.c.stint == bindparam("tag")
_ALL = select(*(earnings.c[name] for name in Stint._fields)).where(_THEIRS)
_ONE = _ALL.where(_THIS)
_REMOVE = delete(earnings).where(_THEIRS, _THIS)
_IS_WELCOME = earnings.c.kind == WELCOME
_TOTALS = select(
    func.sum(earnings.c.tokens).filter(~_IS_WELCOME),
    func.max(earnings.c.tokens).filter(_IS_WELCOME),
).where(_THEIRS)


def get(store: Store, pupil_id: int, tag: str) -> Stint | None:
    with store.read() as connection:
        row = connection.execute(_ONE, {"pupil": pupil_id, "tag": tag}).first()
    return Stint(*row) if row else None


def of_pupil(store: Store, pupil_id: int) -> list[Stint]:
    """Oldest first."""
    query = _ALL.order_by(earnings.c.at, earnings.c.stint)
    with store.read() as connection:
        return [Stint(*row) for row in connection.execute(query, {"pupil": pupil_id})]


def totals(store: Store, pupil_id: int) -> tuple[int, int | None]:
    """What their stints paid, and their best welcome: None if that is not written down yet."""
    with store.read() as connection:
        paid, welcome = connection.execute(_TOTALS, {"pupil": pupil_id}).one()
    return paid or 0, welcome


def put(store: Store, pupil_id: int, stints: Iterable[Stint]) -> None:
    """In place of any with the same tags."""
    if rows := [one._asdict() | {"pupil_id": pupil_id} for one in stints]:
        with store.write() as connection:
            connection.execute(_REMOVE, [{"pupil": pupil_id, "tag": row["stint"]} for row in rows])
            store.insert_new(earnings, rows)
