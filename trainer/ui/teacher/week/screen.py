"""What the Spelling tab's views share: the way between them, and starting a test."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from trainer.errors import Refusal
from trainer.play.lesson import lesson as lesson_flow
from trainer.play.lesson.lesson_steps import title_of
from trainer.play.week import testing
from trainer.progress.days import Days
from trainer.store.changes import class_topic, room_topic
from trainer.store.people import classes, pupils
from trainer.store.teaching import assignments, lessons, weeks
from trainer.store.teaching.assignments import INVENTORY, WEEK, Assignment
from trainer.ui.screen import NOT_UNDERSTOOD, action
from trainer.ui.teacher.session import TeacherScreen, TeacherSession
from trainer.words import dictation

VIEWS = {
    "now": "This week",
    "calendar": "Calendar",
    "inventory": "Inventory",
    "sequence": "Sequence",
}
WAYS = {
    testing.OWN_PACE: ("On devices, at their own pace", "Each device reads its pupil’s words."),
    testing.TOGETHER: ("On devices, together", "You give the words one at a time."),
    testing.ON_PAPER: ("On paper", "The projector reads the words. You tap the misses after."),
}


class SpellingScreen(TeacherScreen):
    view = ""

    def __init__(self, session: TeacherSession) -> None:
        super().__init__(session)
        self.store, self.class_id = session.store, session.school_class.id
        self.choosing_way = False
        self._asked_for_names = False

    def topics(self) -> Iterable[str]:
        return [class_topic(self.class_id), room_topic(self.class_id)]

    @property
    def days(self) -> Days:
        return Days(self.session.own_class(self.class_id).settings)

    def context(self) -> dict[str, Any]:
        groups = classes.groups_of(self.store, self.class_id, removed=True)
        in_lesson = bool(lessons.running(self.store, self.class_id))
        return {
            "views": VIEWS,
            "ways": WAYS,
            "days": self.days,
            "weeks": weeks,
            "audiences": {None: "Whole class"} | {group.id: group.name for group in groups},
            "names": pupils.short_names(
                pupils.of_class(self.store, self.class_id),
                self.session.own_class(self.class_id).settings.oldest,
            ),
            "written": lambda word, given="": dictation.written(
                word, dictation.sentence_for(word, given)
            ),
            "in_lesson": in_lesson,
            "private": in_lesson and not self._asked_for_names,  # the laptop may be on the wall
        }

    def paper(self, which: int) -> Assignment:
        """One of this class's lists or inventories."""
        found = assignments.get(self.store, which)
        class_id = self.session.own_class(self.class_id).id
        if found is None or found.class_id != class_id or found.kind not in (WEEK, INVENTORY):
            raise Refusal("That list is no longer on the calendar.")
        return found

    def start_test(self, papers: Sequence[Assignment], way: str, only: Sequence[int] = ()) -> None:
        """Pupils outside `only`, if it names any, carry on with what they are doing."""
        if way not in WAYS:
            raise Refusal(NOT_UNDERSTOOD)
        step = testing.step_for(self.store, self.session.own_class(self.class_id), papers, way)
        if only:
            step = replace(step, details=step.details | {"only": list(only)})
        lesson_flow.do_now(self.store, self.class_id, step, title_of(step))

    @action
    def choose_way(self, choosing: bool) -> None:
        self.choosing_way = choosing

    @action
    def show_names(self, shown: bool) -> None:
        self._asked_for_names = shown

    @action
    def open_view(self, view: str) -> None:
        if view not in (*VIEWS, "set"):
            raise Refusal(NOT_UNDERSTOOD)
        self.session.open_tab("week", view=view)

    @action
    def open_results(self, which: int) -> None:
        self.session.open_tab("week", view="results", which=self.paper(which).id)

    @action
    def set_unit(self, unit: str, group_id: int | None = None) -> None:
        self.session.open_tab("week", view="set", unit=unit, group_id=group_id)
