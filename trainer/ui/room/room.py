"""The class as the teacher and the projector see it, read again only when something has changed."""

import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from trainer.play.lesson import everyone
from trainer.play.match.table import IN_LESSON, Table
from trainer.store import Store
from trainer.store.changes import class_topic, match_topic, room_topic
from trainer.store.people import classes, pupils
from trainer.store.people.pupils import Pupil
from trainer.store.record import scores
from trainer.store.teaching import card_answers, lessons
from trainer.store.teaching.lessons import Lesson, LessonStep
from trainer.ui.session import SignedOut

LOOK_SECONDS = 3  # a device that has gone announces nothing


@dataclass(frozen=True)
class Effort:
    """How far one pupil is with the step's questions."""

    answered: int = 0  # a skip is no answer
    right: int = 0  # at the first try
    skipped: int = 0
    finished: bool = False  # has done a round
    on: int | None = 1  # the question reached; None at the end of a round


class Room:
    def __init__(self, store: Store, class_id: int) -> None:
        self.store = store
        self.class_id = class_id
        self.lesson: Lesson | None = None
        self.tables: list[Table] = []
        self._versions: dict[str, int] = {}
        self._looked_at = time.monotonic()
        self.look()

    def topics(self) -> list[str]:
        matches = (match_topic(table.saved.id) for table in self.tables)
        return [class_topic(self.class_id), room_topic(self.class_id), *matches]

    def look(self) -> None:
        versions = self.store.changes.versions(self.topics())
        changed = {topic for topic in versions if versions[topic] != self._versions.get(topic)}
        if class_topic(self.class_id) in changed or (self.lesson and self.lesson.is_forgotten):
            school_class = classes.get(self.store, self.class_id)
            if school_class is None:
                raise SignedOut
            self.school_class = school_class
            self.lesson = lessons.running(self.store, self.class_id)
        if changed:
            self.pupils = sorted(
                pupils.of_class(self.store, self.class_id, guests=True),
                key=lambda pupil: pupil.name.casefold(),
            )
            self.names = pupils.short_names(
                [p for p in self.pupils if p.kind != "guest" or p.online],
                self.school_class.settings.oldest,
            )
            self.names = {p.id: self.names.get(p.id, p.given) for p in self.pupils}
        known = {table.saved.id: table for table in self.tables}
        for match, table in known.items():
            if match_topic(match) in changed:
                table.follow_changes()
        self.here = [pupil for pupil in self.pupils if pupil.online]
        self.tables = [known.get(match) or Table(self.store, match) for match in self._matches()]
        self._versions = versions

    def _matches(self) -> Sequence[int]:
        """The step's; or, between lessons, those that pupils are playing together."""
        if self.lesson:
            return self.lesson.step.matches
        places = Counter(pupil.place.get("match") for pupil in self.here)
        return sorted(match for match, people in places.items() if match and people > 1)

    def has_gone_quiet(self) -> bool:
        """True if, unannounced, a pupil has dropped off or the lesson has been forgotten."""
        if time.monotonic() - self._looked_at < LOOK_SECONDS:
            return False
        self._looked_at = time.monotonic()
        lapsed = self.lesson is not None and self.lesson.is_forgotten
        return lapsed or not all(pupil.online for pupil in self.here)

    @property
    def class_list(self) -> list[Pupil]:
        return [pupil for pupil in self.pupils if pupil.kind != "guest"]

    @property
    def away(self) -> list[Pupil]:
        return [pupil for pupil in self.class_list if not pupil.online]

    @property
    def wandering(self) -> list[Pupil]:
        """Signed in, but at some other screen than the lesson's."""
        held = (pupil for pupil in self.here if self.lesson and self.lesson.holds(pupil.id))
        return [pupil for pupil in held if pupil.place != IN_LESSON]

    @property
    def unseated(self) -> list[Pupil]:
        seated = {pupil.id for table in self.tables for pupil in table.pupils.values()}
        return [pupil for pupil in self.here if pupil.id not in seated]

    @property
    def still_playing(self) -> list[Table]:
        return [table for table in self.tables if not table.match.outcome]

    def efforts(self, step: LessonStep) -> dict[int, Effort]:
        """For everyone who is here, and anyone who has left after answering."""
        here = {pupil.id for pupil in self.here}
        sat = {one.id: one for one in lessons.sittings_in(self.store, step, list(self.names))}
        found = dict.fromkeys(here, Effort())
        for score in scores.of_sittings(self.store, sat):
            before, sitting = found.get(score.pupil_id, Effort()), sat[score.sitting_id]
            found[score.pupil_id] = Effort(
                before.answered + score.answered,
                before.right + score.right,
                before.skipped + score.skipped,
                before.finished or score.done,
                None if sitting.finished_at else len(sitting.state["asked"]) + 1,
            )
        # A page that is closing may begin a sitting that nobody sees.
        return {one: effort for one, effort in found.items() if one in here or effort.answered}

    def card_tally(self, step: LessonStep) -> "CardTally":
        answers = card_answers.of_step(self.store, step)
        on_card = everyone.on_card(step, answers)
        here = {pupil.id for pupil in self.here}
        answered = {one.pupil_id for one in on_card if one.correct is not None}
        finders = Counter(a.pupil_id for a in on_card if a.correct)
        return CardTally(
            playing=len(here | answered),
            answered=len(answered),
            passed=len({one.pupil_id for one in on_card} & here - answered),
            finders=len(finders),
            right=finders.total(),
            total=sum(bool(answer.correct) for answer in answers),
            words=everyone.words_found(step, answers) if step.revealed else [],
        )


@dataclass(frozen=True)
class CardTally:
    playing: int
    answered: int
    passed: int  # pressed “I don’t know”
    finders: int
    right: int
    total: int  # right answers to all the cards so far
    words: list[tuple[str, int]]  # empty until the teacher shows them
