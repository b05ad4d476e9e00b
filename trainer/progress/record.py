"""A class's attempts. Every page, sheet and export takes its figures from here."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cached_property

import pandas as pd

from trainer.progress import outline
from trainer.progress.days import PERIODS, Days
from trainer.progress.history import History
from trainer.progress.patterns import LATEST, Pattern, Patterns
from trainer.progress.phrases import ACTIVITIES
from trainer.progress.ratings import class_level
from trainer.progress.reader import Reader, no_collecting
from trainer.progress.status import Standings
from trainer.store.people import classes, pupils
from trainer.store.people.classes import SchoolClass
from trainer.store.record import attempts
from trainer.store.record.attempts import Attempt


@dataclass(frozen=True)
class Selection:
    period: str = "all"
    group_id: int | None = None
    activity: str = ""


class ClassRecord:
    """The selected part of a class's record. Archived pupils and guests are left out."""

    def __init__(
        self,
        reader: Reader,
        school_class: SchoolClass,
        selection: Selection | None = None,
        now: float | None = None,
    ) -> None:
        self._reader, self.store = reader, reader.store
        self.school_class = school_class
        self.selection = selection = selection or Selection()
        self.days = Days(school_class.settings, now)
        self.level = class_level(school_class.settings.band)
        self.everyone = everyone = pupils.of_class(self.store, school_class.id)
        self.short_names = pupils.short_names(everyone, school_class.settings.oldest)
        self.groups = classes.groups_of(self.store, school_class.id)
        self.group = next((one for one in self.groups if one.id == selection.group_id), None)
        self._by_name = by_name = sorted(everyone, key=lambda p: p.name.casefold())
        self.pupils = {p.id: p for p in by_name if not self.group or p.id in self.group.pupil_ids}
        self.since = self.days.start_of(selection.period)

    def unfiltered(self) -> "ClassRecord":
        return ClassRecord(self._reader, self.school_class, now=self.days.now.timestamp())

    @cached_property
    def outline(self) -> pd.DataFrame:
        """A row for each attempt, with columns that can simply be added up."""
        rows = self._reader.outline([pupil.id for pupil in self._by_name])
        if self.group:
            rows = rows.loc[rows["pupil_id"].isin(self.pupils)]
        if self.selection.activity:
            rows = rows.loc[rows["activity"] == self.selection.activity]
        return rows.loc[rows["at"] >= self.since] if self.since else rows

    def frame(self, since: float = 0, pupil_id: int | None = None) -> pd.DataFrame:
        """The outline or a part of it, with each attempt's word and minutes."""
        rows = self.outline
        if since:
            rows = rows.loc[rows["at"] >= since]
        if pupil_id:
            rows = rows.loc[rows["pupil_id"] == pupil_id]
        return self._reader.with_details(rows)

    def history(self, pupil_id: int, *, all_time: bool = False) -> History:
        whole = self._reader.history(pupil_id)
        return whole.narrowed(0 if all_time else self.since, self.selection.activity)

    def patterns(self, pupil_id: int) -> Patterns:
        return Patterns(self.history(pupil_id), len(self.everyone))

    def pattern_in(self, pupil_id: int, skill: str, focuses: Collection[str]) -> Pattern | None:
        """As `patterns(...).in_skill`, but reading only the answers that it looks at."""
        rows = self.outline.loc[self.outline["pupil_id"] == pupil_id]
        rows = rows.loc[rows["counted"] & (rows["skill"] == skill)]
        ids = (rows.loc[rows["focus"].isin(focuses)] if focuses else rows)["id"].tail(LATEST)
        found = self.in_full(ids)
        made = [found[one] for one in ids if one in found]
        return Patterns(History(made, [""] * len(made)), len(self.everyone)).in_skill(skill)

    def in_full(self, attempt_ids: Iterable[str]) -> dict[str, Attempt]:
        """By id. One that has just been undone or erased is missing."""
        return {attempt.id: attempt for attempt in attempts.several(self.store, attempt_ids)}

    @cached_property
    def standings(self) -> dict[int, Standings]:
        band = self.school_class.settings.band
        with no_collecting():
            briefs = outline.briefs(self.outline)
            return {one: Standings.in_brief(briefs.get(one, ()), band) for one in self.pupils}

    @property
    def is_empty(self) -> bool:
        return self.outline.empty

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
