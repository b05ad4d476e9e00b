"""The class by skill, or by the sounds or affixes of one skill."""

from collections import Counter
from dataclasses import dataclass

from trainer.drills.catalogue import OPTIONAL_SKILLS
from trainer.drills.skills import RATED, SKILLS
from trainer.progress.phrases import focus_name
from trainer.progress.record import ClassRecord
from trainer.progress.status import Standing, Status


@dataclass(frozen=True)
class Column:
    key: str
    title: str
    standings: dict[int, Standing]  # by pupil

    @property
    def counts(self) -> Counter[Status]:
        return Counter(standing.status for standing in self.standings.values())

    @property
    def flagged(self) -> int:
        return self.counts[Status.NEEDS_HELP]

    @property
    def secure(self) -> int:
        return self.counts[Status.SECURE]

    @property
    def started(self) -> bool:
        return self.counts[Status.NOT_STARTED] < len(self.standings)


def by_skill(record: ClassRecord) -> list[Column]:
    """A class that is kept from reversed print is shown no empty columns for it."""
    columns = [
        Column(key, skill.title, {p: one.skill(key) for p, one in record.standings.items()})
        for key, skill in RATED.items()
    ]
    settings = record.school_class.settings
    unasked = set() if settings.reversed_forms else OPTIONAL_SKILLS
    if settings.forwards_only:
        unasked = {key for key, skill in SKILLS.items() if skill.reversal}
    asked = SKILLS.keys() - unasked
    return [column for column in columns if column.started or column.key in asked]


def started(columns: list[Column]) -> list[Column]:
    """For a page, off which an empty column for every other skill would push these."""
    return [column for column in columns if column.started] or columns


def by_focus(record: ClassRecord, skill: str) -> list[Column]:
    """Those that anyone has met: the most flagged first, then the most practised."""
    met = {focus for one in record.standings.values() for focus in one.focuses(skill)}
    columns = [
        Column(f, focus_name(f), {p: one.focus(skill, f) for p, one in record.standings.items()})
        for f in sorted(met)
    ]
    return sorted(
        columns, key=lambda c: (-c.flagged, -sum(s.answers for s in c.standings.values()))
    )
