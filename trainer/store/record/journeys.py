"""Light summaries of one pupil's record, which leave the sittings' saved states unread."""

from typing import NamedTuple

from sqlalchemy import func, select

from trainer.store.database import Store
from trainer.store.record import attempts
from trainer.store.tables.record import sittings


class Finished(NamedTuple):
    id: str
    kind: str
    subject: str
    started_at: float
    finished_at: float
    sticker: str


def finished(store: Store, pupil_id: int) -> list[Finished]:
    query = select(*(sittings.c[name] for name in Finished._fields)).where(
        sittings.c.pupil_id == pupil_id, sittings.c.finished_at.is_not(None)
    )
    with store.read() as connection:
        rows = connection.execute(query.order_by(sittings.c.finished_at, sittings.c.id))
        return [Finished(*row) for row in rows]


def count_finished(store: Store, pupil_id: int) -> int:
    query = select(func.count(sittings.c.finished_at)).where(sittings.c.pupil_id == pupil_id)
    with store.read() as connection:
        return connection.scalar(query) or 0


def count_attempts(store: Store, pupil_id: int) -> int:
    with store.read() as connection:
        return connection.scalar(select(func.count()).select_from(attempts.record([pupil_id]))) or 0


def count_answers(store: Store, pupil_id: int) -> int:
    """A skip is not one."""
    with store.read() as connection:
        return connection.scalar(select(func.count(attempts.record([pupil_id]).c.correct))) or 0


def right_answers(store: Store, pupil_id: int) -> dict[tuple[str, str, int], int]:
    """How many were right at the first try, by skill, focus and level."""
    record = attempts.record([pupil_id])
    kinds = (record.c.skill, record.c.focus, record.c.level)
    query = select(*kinds, func.count()).where(record.c.correct, ~record.c.retry).group_by(*kinds)
    with store.read() as connection:
        return {(skill, focus, level): n for skill, focus, level, n in connection.execute(query)}
