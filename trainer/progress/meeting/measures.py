"""The things that are measured again and again in one pupil, each with its dated results."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date

from trainer.drills.skills import SKILLS, is_reversal
from trainer.progress import checks, reading_checks
from trainer.progress.phrases import skill_title
from trainer.progress.record import ClassRecord
from trainer.store.teaching import interventions
from trainer.store.teaching.interventions import OtherScore

PER_CENT = "%"
_TEST = "test:"
_CHECK = re.compile(r"check:(.+):([1-5])")
_NUMBER = re.compile(r"(\d{1,5}(?:\.\d{1,2}|,\d{1,2})?) ?(%?)", re.ASCII)


@dataclass(frozen=True)
class Point:
    day: date
    value: float
    remark: str = ""  # such as "2 skipped"
    misread: tuple[str, ...] = ()
    hardest: tuple[str, ...] = ()  # spellings, in a list read aloud


@dataclass(frozen=True)
class Measure:
    key: str
    title: str
    unit: str = ""
    most: float | None = None
    points: list[Point] = field(default_factory=list)  # oldest first
    tapped: list[date] = field(default_factory=list)  # checks left out for random tapping

    @property
    def check(self) -> tuple[str, int] | None:
        """Its skill and level, if the pupil takes it on a device."""
        found = _CHECK.fullmatch(self.key)
        return (found[1], int(found[2])) if found else None

    @property
    def is_typed_in(self) -> bool:
        return self.key.startswith(_TEST)

    def figure(self, value: float) -> str:
        """Short, for a chart or a table."""
        return f"{round(value, 2):g}" + PER_CENT * (self.unit == PER_CENT)

    def worded(self, value: float) -> str:
        out_of = f" of {self.most:g}" if self.most and self.unit != PER_CENT else ""
        return f"{self.figure(value)}{out_of} {self.unit.strip(PER_CENT)}".strip()


def of_check(skill: str, level: int) -> Measure:
    return Measure(f"check:{skill}:{level}", f"{skill_title(skill)}, level {level}", PER_CENT, 100)


def number_in(text: str) -> float | None:
    found = _NUMBER.fullmatch(text.strip())
    return float(found[1].replace(",", ".")) if found else None


def of_pupil(record: ClassRecord, pupil_id: int) -> list[Measure]:
    """Those with results. The trainer's own forward checks come first, the latest taken first."""
    own = [*_on_a_device(record, pupil_id), *_read_aloud(record, pupil_id)]
    own.sort(key=lambda one: max([*one.tapped, *(p.day for p in one.points)]), reverse=True)
    own.sort(key=lambda one: bool(one.check and is_reversal(one.check[0])))
    return [*own, *_typed_in(record, pupil_id)]


def named(key: str, taken: list[Measure]) -> Measure:
    """A goal's measure, which may have no results yet, or none any more."""
    if held := next((one for one in taken if one.key.casefold() == key.casefold()), None):
        return held
    if check := Measure(key, "").check:
        return of_check(*check)
    return Measure(key, key.removeprefix(_TEST) if key.startswith(_TEST) else "Reading aloud")


def can_be_set(measure: Measure) -> bool:
    return bool(measure.check and measure.check[0] in SKILLS)


def _on_a_device(record: ClassRecord, pupil_id: int) -> Iterator[Measure]:
    for series in checks.series(record, pupil_id):
        measure = of_check(series.skill, series.level)
        for score in (one.scores[pupil_id] for one in series.rounds):
            day = record.days.moment(score.at).date()
            if score.tapped_at_random:
                measure.tapped.append(day)
            else:
                remark = f"{score.skipped} skipped" if score.skipped else ""
                measure.points.append(Point(day, score.percent, remark))
        yield measure


def _read_aloud(record: ClassRecord, pupil_id: int) -> Iterator[Measure]:
    found: dict[str, Measure] = {}
    for one in reading_checks.results(record.store, pupil_id):
        new = Measure(one.series, one.title, one.unit, one.maximum)
        day = record.days.moment(one.at).date()
        point = Point(day, one.value, one.note, one.misread, one.hardest)
        found.setdefault(one.series, new).points.append(point)
    yield from found.values()


def _typed_in(record: ClassRecord, pupil_id: int) -> Iterator[Measure]:
    """Scores on one named test, where they are plain numbers."""
    by_test: dict[str, list[tuple[OtherScore, float]]] = {}
    for one in reversed(interventions.of_pupil(record.store, OtherScore, pupil_id)):
        if (value := number_in(one.score)) is not None:
            by_test.setdefault(one.test.casefold(), []).append((one, value))
    for own in by_test.values():
        name, points = own[0][0].test, [Point(one.day, value) for one, value in own]
        if all(one.score.endswith(PER_CENT) and value <= 100 for one, value in own):
            yield Measure(_TEST + name, name, PER_CENT, 100, points)
        else:
            yield Measure(_TEST + name, name, points=points)
