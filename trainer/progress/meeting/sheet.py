"""Everything on one pupil's page for a meeting, for a span of days."""

from collections import Counter
from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import cached_property

from trainer.drills.skills import ALOUD, is_reversal
from trainer.progress.counting import RANDOM
from trainer.progress.meeting import other_names
from trainer.progress.meeting.course import Course
from trainer.progress.meeting.measures import Measure
from trainer.progress.outline import LONGEST_ANSWER_SECONDS
from trainer.progress.record import ClassRecord
from trainer.store.people.pupils import Pupil
from trainer.store.record import scores
from trainer.store.record.attempts import Attempt
from trainer.store.teaching import interventions
from trainer.store.teaching.interventions import Goal, Note, OtherScore


@dataclass(frozen=True)
class Mistake:
    day: date  # of the latest time
    attempt: Attempt
    times: int


class Sheet:
    """`record` must be unfiltered. With no `first` or `last`, the span is all that there is."""

    def __init__(
        self,
        record: ClassRecord,
        pupil: Pupil,
        measure: Measure | None,
        goal: Goal | None,
        first: date | None = None,
        last: date | None = None,
    ) -> None:
        self.record, self.pupil, self.measure, self.goal = record, pupil, measure, goal
        self.names = other_names.beside(record.store, record.school_class.teacher_id, pupil)
        self._notes = interventions.of_pupil(record.store, Note, pupil.id)
        self._scores = interventions.of_pupil(record.store, OtherScore, pupil.id)
        history = record.history(pupil.id)
        self._made = [
            (record.days.moment(attempt.at).date(), attempt, why)
            for attempt, why in zip(history.made, history.left_out, strict=True)
        ]
        self.last = last or record.days.today
        self.until = min(self.last, record.days.today)  # a span may run on into the future
        self.first = first or min([self.until, *self._earliest()])
        self.course = Course(measure.points if measure else (), goal, self.first, self.until)

    def _earliest(self) -> list[date]:
        written = [one.day for one in self._notes[-1:]] + [one.day for one in self._scores[-1:]]
        began = [self.goal.help_began] if self.goal else []
        return [*written, *began, *(day for day, _, _ in self._made[:1])]

    def has(self, day: date) -> bool:
        return self.first <= day <= self.last

    @property
    def notes(self) -> list[Note]:
        return [replace(n, text=self.names.hidden(n.text)) for n in self._notes if self.has(n.day)]

    @property
    def other_scores(self) -> list[OtherScore]:
        hidden = self.names.hidden
        within = (one for one in self._scores if self.has(one.day))
        return [replace(one, test=hidden(one.test), score=hidden(one.score)) for one in within]

    @property
    def typed(self) -> list[str]:
        """The teacher's own words on the page, as they were typed."""
        texts = [note.text for note in self._notes if self.has(note.day)]
        texts += [f"{one.test} {one.score}" for one in self._scores if self.has(one.day)]
        return [*texts, self.goal.help if self.goal else ""]

    @property
    def has_a_goal(self) -> bool:
        """On any measure."""
        return bool(interventions.of_pupil(self.record.store, Goal, self.pupil.id))

    def beside(self, taken: list[Measure]) -> list[Measure]:
        """The trainer's other checks, with only their results in the span. The latest first."""
        others = (one for one in taken if one != self.measure and not one.is_typed_in)
        cut = (replace(one, points=[p for p in one.points if self.has(p.day)]) for one in others)
        within = (one for one in cut if one.points)
        return sorted(within, key=lambda one: one.points[-1].day, reverse=True)

    @property
    def tapped(self) -> int:
        return sum(map(self.has, self.measure.tapped)) if self.measure else 0

    @cached_property
    def minutes(self) -> dict[date, float]:
        """By day: time spent answering, less checks and random tapping."""
        taken = scores.of_kind(self.record.store, [self.pupil.id], "check")
        taken += scores.unfinished(self.record.store, [self.pupil.id], "check")
        checks = {one.sitting_id for one in taken}
        found: dict[date, float] = {}
        for day, attempt, why in self._made:
            is_check = attempt.sitting_id in checks or attempt.activity == ALOUD
            if self.has(day) and why != RANDOM and attempt.seconds and not is_check:
                found[day] = found.get(day, 0) + min(attempt.seconds, LONGEST_ANSWER_SECONDS) / 60
        return found

    @property
    def minutes_by_week(self) -> dict[date, float]:
        """By Monday."""
        found: dict[date, float] = {}
        for day, minutes in self.minutes.items():
            monday = day - timedelta(day.weekday())
            found[monday] = found.get(monday, 0) + minutes
        return found

    @cached_property
    def _wrong(self) -> list[tuple[date, Attempt]]:
        """The latest first. Backwards skills are play, unless one is what is measured."""
        return [
            (day, attempt)
            for day, attempt, why in reversed(self._made)
            if self.has(day) and not why and not attempt.correct
            if self._is_measured(attempt) or not is_reversal(attempt.skill)
        ]

    def _is_measured(self, attempt: Attempt) -> bool:
        if not self.measure or self.measure.is_typed_in:
            return False
        if self.measure.check:
            return attempt.skill == self.measure.check[0]
        return attempt.activity == ALOUD

    @property
    def misread(self) -> list[str]:
        """In the latest reading aloud, if that is the measure."""
        words = self.course.shown[-1].misread if self.course.shown else ()
        return [word for word in dict.fromkeys(words) if not self.names.might_be_in(word)]

    def mistakes(self, most: int) -> list[Mistake]:
        """The latest in what is measured, then the latest in the rest. Each word comes once."""
        times = Counter((one.skill, one.word, one.answer) for _, one in self._wrong)
        found: dict[str, Mistake] = {}
        told = {"", *self.misread}
        for day, one in sorted(self._wrong, key=lambda pair: not self._is_measured(pair[1])):
            if len(found) == most:
                break
            if one.word not in told and one.word not in found and not self._names_someone(one):
                found[one.word] = Mistake(day, one, times[one.skill, one.word, one.answer])
        return list(found.values())

    def _names_someone(self, attempt: Attempt) -> bool:
        """A child types a friend's name in lower case, so here even "rose" is too like one."""
        given = self.names.might_be_in(f"{attempt.word} {attempt.answer}")
        asked = f"{attempt.question} {attempt.options}"
        return given or self.names.hidden(asked) != asked
