"""A solo learner has no teacher, so chooses their own settings and keeps their own hand-outs."""

import secrets
import time
from dataclasses import dataclass
from typing import Any

from sqlalchemy import select, update

from trainer.store.changes import pupil_topic
from trainer.store.database import Store
from trainer.store.people.settings import ClassSettings
from trainer.store.tables.home import solo_learners


@dataclass(frozen=True)
class Solo:
    pupil_id: int
    code: str
    since: float
    band: str
    chosen_at: float
    hand_outs: list[dict[str, Any]]  # oldest first

    @property
    def settings(self) -> ClassSettings:
        """The teacher's latest hand-out carries the class's reversed forms, words and rewards."""
        latest = self.hand_outs[-1] if self.hand_outs else {}
        return ClassSettings(
            band=self.band,
            reversed_forms=latest.get("reversed_forms", True),
            dropped_words=tuple(latest.get("dropped", ())),
            taught=latest.get("taught", ""),
            rewards=latest.get("rewards", True),
        )


def of_pupil(store: Store, pupil_id: int) -> Solo:
    with store.read() as connection:
        row = connection.execute(select(solo_learners).filter_by(pupil_id=pupil_id)).first()
    if row:
        return Solo(*row)
    new = Solo(pupil_id, secrets.token_hex(8), time.time(), ClassSettings().band, 0, [])
    store.insert_new(solo_learners, [vars(new)])
    return of_pupil(store, pupil_id)


def change(store: Store, pupil_id: int, **values: Any) -> None:
    with store.write() as connection:
        of_pupil(store, pupil_id)
        connection.execute(update(solo_learners).filter_by(pupil_id=pupil_id).values(values))
        store.announce(pupil_topic(pupil_id))
