"""A class's attempts, read once. Every page, sheet and export takes its figures from here."""

import gc
from collections import namedtuple
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, fields
from functools import cached_property, partial
from itertools import compress
from operator import attrgetter
from sys import intern
from typing import Any, cast

from sqlalchemy import func, select

from trainer.progress.counting import why_left_out
from trainer.progress.days import PERIODS, Days
from trainer.progress.phrases import ACTIVITIES
from trainer.progress.ratings import class_level
from trainer.progress.status import Standings
from trainer.store import Store, attempts, classes, pupils
from trainer.store.attempts import Attempt
from trainer.store.classes import SchoolClass
from trainer.store.tables import record as tables

# An Attempt's fields as a tuple, which is ten times quicker to make.
_Row = namedtuple("_Row", [one.name for one in fields(Attempt)])  # type: ignore[misc]
_as_row = partial(tuple.__new__, _Row)
_BATCH = 250  # rows: few enough to stay in the processor's cache
_TEXTS = ("activity", "form", "skill", "focus", "word", "answer", "judged_by", "question")
_REPEATING = [place for place, one in enumerate(fields(Attempt)) if one.name in _TEXTS]


@dataclass(frozen=True)
class Selection:
    period: str = "all"
    group_id: int | None = None
    activity: str = ""


@dataclass(frozen=True)
class History:
    """One pupil's attempts, oldest first, and beside each why it does not count."""

    made: list[Attempt]
    left_out: list[str]

    def narrowed(self, since: float, activity: str = "") -> "History":
        if not since and not activity:
            return self
        kept = [a.at >= since and activity in ("", a.activity) for a in self.made]
        return History(list(compress(self.made, kept)), list(compress(self.left_out, kept)))

    def latest_first(self) -> Iterator[tuple[Attempt, str]]:
        return zip(reversed(self.made), reversed(self.left_out), strict=True)


class Reader:
    """Reads histories, and keeps each until its pupil's record changes."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self._kept: dict[int, tuple[object, History]] = {}

    def histories(self, pupil_ids: list[int]) -> dict[int, History]:
        whose = tables.attempts.c.pupil_id
        sizes = select(whose, func.count()).where(whose.in_(pupil_ids)).group_by(whose)
        corrections = select(func.max(tables.corrections.c.id), func.count())
        with self.store.read() as connection:
            size_of = {pupil_id: size for pupil_id, size in connection.execute(sizes)}  # noqa: C416
            corrected = tuple(connection.execute(corrections).one())
        versions = {pupil_id: (size_of.get(pupil_id), corrected) for pupil_id in pupil_ids}
        self._kept = {one: kept for one, kept in self._kept.items() if kept[0] == versions.get(one)}
        if stale := [one for one in pupil_ids if one not in self._kept]:
            with _no_collecting():
                for pupil_id, made in self._read(stale).items():
                    made.sort(key=attrgetter("at", "id"))
                    self._kept[pupil_id] = (versions[pupil_id], History(made, why_left_out(made)))
        return {pupil_id: history for pupil_id, (_, history) in self._kept.items()}

    def _read(self, pupil_ids: list[int]) -> dict[int, list[Attempt]]:
        found: dict[int, list[Attempt]] = {pupil_id: [] for pupil_id in pupil_ids}
        query = select(attempts.record(pupil_ids))
        with self.store.read() as connection, connection.execute(query) as result:
            # Straight from the driver, which is much quicker. SQLite's truth values are 0 and 1.
            while rows := result.cursor.fetchmany(_BATCH):
                columns: list[Iterable[Any]] = list(zip(*rows, strict=True))
                for place in _REPEATING:
                    columns[place] = map(intern, columns[place])  # halves the memory
                for attempt in cast(Iterator[Attempt], map(_as_row, zip(*columns, strict=True))):
                    found[attempt.pupil_id].append(attempt)
        return found


@contextmanager
def _no_collecting() -> Iterator[None]:
    """The collector would walk the growing record again and again, and find no garbage."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


class ClassRecord:
    """The selected part of a class's record. Archived pupils and guests are left out."""

    def __init__(
        self,
        reader: Reader,
        school_class: SchoolClass,
        selection: Selection | None = None,
        now: float | None = None,
    ) -> None:
        self.store = reader.store
        self.school_class = school_class
        self.selection = selection = selection or Selection()
        self.days = Days(school_class.settings, now)
        self.level = class_level(school_class.settings.band)
        self.everyone = everyone = pupils.of_class(self.store, school_class.id)
        self.short_names = pupils.short_names(everyone)
        self.groups = classes.groups_of(self.store, school_class.id)
        self.group = next((one for one in self.groups if one.id == selection.group_id), None)
        chosen = [p for p in everyone if self.group is None or p.id in self.group.pupil_ids]
        self.pupils = {p.id: p for p in sorted(chosen, key=lambda p: p.name.casefold())}
        self.whole = reader.histories([pupil.id for pupil in everyone])
        since = self.days.start_of(selection.period)
        self.histories = {
            pupil_id: self.whole[pupil_id].narrowed(since, selection.activity)
            for pupil_id in self.pupils
        }

    @cached_property
    def standings(self) -> dict[int, Standings]:
        band = self.school_class.settings.band
        with _no_collecting():
            return {
                pupil_id: Standings(history.made, band, history.left_out)
                for pupil_id, history in self.histories.items()
            }

    @property
    def is_empty(self) -> bool:
        return not any(history.made for history in self.histories.values())

    @property
    def is_narrowed(self) -> bool:
        return self.selection != Selection()

    @property
    def scope(self) -> str:
        """The selection in words."""
        parts = (
            self.group.name if self.group else "Whole class",
            PERIODS[self.selection.period][0],
            ACTIVITIES.get(self.selection.activity, "All drills and games"),
        )
        return " · ".join(parts)
