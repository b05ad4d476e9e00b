"""Checks that a teacher has heard. Each is a sitting, whose state holds its words and its marks."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from sqlalchemy import delete, select, update

from trainer.curriculum.reading.papers import MINUTE, Paper
from trainer.curriculum.reading.slots import Item
from trainer.drills.skills import ALOUD
from trainer.store.database import Store
from trainer.store.people import pupils
from trainer.store.record import attempts
from trainer.store.record.attempts import Attempt
from trainer.store.record.sittings import SavedSitting
from trainer.store.tables.record import sittings

RIGHT, NOT_YET, UNREAD = "1", "0", "-"
SECONDS = 60


@dataclass(frozen=True)
class Check:
    saved: SavedSitting
    made: tuple[Attempt, ...]  # as corrected. There are none until it is finished

    @cached_property
    def paper(self) -> Paper:
        state = self.saved.state
        items = tuple(Item(*one) for one in state["items"])
        rest = state["heading"], tuple(state["breaks"])
        return Paper(self.saved.subject, state["form"], items, *rest)

    @property
    def is_timed(self) -> bool:
        return self.paper.kind == MINUTE

    @property
    def is_finished(self) -> bool:
        return self.saved.finished_at is not None

    @property
    def at(self) -> float:
        return self.saved.finished_at or self.saved.started_at

    @cached_property
    def marks(self) -> str:
        """One for each word, as far as the last that was read. A list's attempts outrank it."""
        if self.is_timed or not self.is_finished:
            return str(self.saved.state["marks"])
        marked = {one.word: RIGHT if one.correct else NOT_YET for one in self.made}
        return "".join(marked.get(item.word, UNREAD) for item in self.paper.items).rstrip(UNREAD)

    @property
    def right(self) -> int:
        return self.marks.count(RIGHT)

    @property
    def read(self) -> int:
        return self.right + self.marks.count(NOT_YET)

    @property
    def misread(self) -> list[Item]:
        marked = zip(self.paper.items, self.marks, strict=False)
        return [item for item, mark in marked if mark == NOT_YET]

    @property
    def seconds(self) -> float:
        return float(self.saved.state["seconds"])

    @property
    def is_whole(self) -> bool:
        return self.read == len(self.paper.items)

    @property
    def score(self) -> int:
        """A passage that was read to its end within the minute is pro-rated."""
        if self.is_timed and self.is_whole and self.seconds:
            return round(self.right * SECONDS / self.seconds)
        return self.right


def _where(store: Store, *conditions: Any) -> list[Check]:
    wanted = (sittings.c.kind == ALOUD, *conditions)
    made = defaultdict(list)
    with store.read() as connection:
        rows = connection.execute(select(sittings).where(*wanted)).all()
        record = attempts.in_sittings(select(sittings.c.id).where(*wanted))
        for one in (Attempt(*row) for row in connection.execute(select(record))):
            made[one.sitting_id, one.pupil_id].append(one)
    found = (Check(SavedSitting(*row), tuple(made[row.id, row.pupil_id])) for row in rows)
    return sorted((one for one in found if one.made or not one.is_finished), key=lambda c: c.at)


def of_pupils(store: Store, pupil_ids: Collection[int]) -> list[Check]:
    """Finished or not, the oldest first."""
    return _where(store, sittings.c.pupil_id.in_(list(pupil_ids)))


def get(store: Store, check_id: str) -> Check | None:
    return next(iter(_where(store, sittings.c.id == check_id)), None)


def reopen(store: Store, check: Check) -> Check:
    with store.write() as connection:
        attempts.void(store, [one.id for one in check.made])
        connection.execute(update(sittings).filter_by(id=check.saved.id).values(finished_at=None))
    return Check(replace(check.saved, finished_at=None), ())


def throw_away(store: Store, check: Check) -> None:
    with store.write() as connection:
        attempts.void(store, [one.id for one in check.made])
        connection.execute(delete(sittings).filter_by(id=check.saved.id))
        pupils.tell_screens(store, check.saved.pupil_id)
