"""What work from before there were tokens is worth: enough for a first thing or two to wear."""

import math

from sqlalchemy import func, select

from trainer.drills.skills import ALOUD
from trainer.store import Store
from trainer.store.record import attempts
from trainer.store.rewards import earnings
from trainer.store.rewards.earnings import WELCOME, Stint

MOST = 60
RIGHT_ANSWERS_A_TOKEN = 3


def worth(right_answers: int) -> int:
    return min(-(-right_answers // RIGHT_ANSWERS_A_TOKEN), MOST)


def of_record(store: Store, pupil_id: int, before: float = math.inf) -> int:
    """For a pupil whose welcome is not written down, and who has earned nothing themselves."""
    # Answers that were moved to them have brought their own tokens.
    before = min([before, *(one.began_at for one in earnings.of_pupil(store, pupil_id))])
    record = attempts.record([pupil_id])
    right = select(record.c.id).where(record.c.correct, record.c.at < before)
    right = right.where(record.c.activity != ALOUD).limit(MOST * RIGHT_ANSWERS_A_TOKEN)
    with store.read() as connection:
        return worth(connection.scalar(select(func.count()).select_from(right.subquery())) or 0)


def as_stint(tokens: int) -> Stint:
    """Named by its size, so that of two which meet in a merge or a file, the larger is kept."""
    return Stint(f"{tokens:012}", WELCOME, WELCOME, 0, 0, 0, 0, tokens)


def write_down(store: Store, pupil_id: int, before: float = math.inf) -> None:
    """Once, as the record first grows by work that is paid for."""
    if earnings.totals(store, pupil_id)[1] is None:
        earnings.put(store, pupil_id, [as_stint(of_record(store, pupil_id, before))])
