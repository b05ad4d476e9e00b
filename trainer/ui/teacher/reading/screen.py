"""What the Reading tab's screens share."""

from collections.abc import Iterable
from typing import Any

from trainer.curriculum.reading import papers, saying
from trainer.curriculum.reading.papers import FORTY
from trainer.errors import Refusal
from trainer.play import hearing
from trainer.progress import reading_checks, reading_patterns
from trainer.progress.days import Days
from trainer.progress.phrases import focus_name
from trainer.store.changes import class_topic, room_topic
from trainer.store.people import pupils
from trainer.store.people.pupils import Pupil
from trainer.store.people.settings import ClassSettings
from trainer.store.record import heard
from trainer.store.record.heard import Check
from trainer.store.teaching import lessons
from trainer.ui.screen import action
from trainer.ui.teacher.session import TeacherScreen, TeacherSession


class ReadingScreen(TeacherScreen):
    def __init__(self, session: TeacherSession, form: int) -> None:
        super().__init__(session)
        self.store, self.class_id = session.store, session.school_class.id
        self.form = form  # that the teacher chose for everyone; 0 for each pupil's next
        self._asked_for_names = False

    def topics(self) -> Iterable[str]:
        return [class_topic(self.class_id), room_topic(self.class_id)]

    @property
    def settings(self) -> ClassSettings:
        return self.session.own_class(self.class_id).settings

    def members(self) -> list[Pupil]:
        return sorted(pupils.of_class(self.store, self.class_id), key=lambda p: p.name.casefold())

    def context(self) -> dict[str, Any]:
        settings = self.settings
        in_lesson = bool(lessons.running(self.store, self.class_id))
        return {
            "settings": settings,
            "days": Days(settings),
            "names": pupils.short_names(self.members()),
            "papers": papers,
            "patterns": reading_patterns,
            "result_of": reading_checks.result_of,
            "focus_name": focus_name,
            "hint": saying.hint,
            "passed": lambda c: c.score >= settings.pass_mark if c.paper.kind == FORTY else None,
            "in_lesson": in_lesson,
            "private": in_lesson and not self._asked_for_names,  # the laptop may be on the wall
        }

    def own_check(self, check_id: str) -> Check:
        if not (check := heard.get(self.store, check_id)):
            raise Refusal("That check has been thrown away.")
        self.session.own_pupil(check.saved.pupil_id)
        return check

    def begin(self, pupil_id: int, series: str) -> Check:
        pupil = self.session.own_pupil(pupil_id)
        if pupil.class_id != self.class_id:
            raise Refusal("That pupil is no longer in this class.")
        return hearing.begin(self.store, pupil.id, self.settings, series, self.form)

    def waiting(self, series: str, after: int = 0) -> list[Pupil]:
        """Those who have not been heard in it today, in turn from the pupil `after`."""
        members, today = self.members(), Days(self.settings).start_of("today")
        done = {
            one.saved.pupil_id
            for one in heard.of_pupils(self.store, [pupil.id for pupil in members])
            if one.paper.series == series and one.is_finished and one.at >= today
        }
        start = next((at + 1 for at, one in enumerate(members) if one.id == after), 0)
        return [p for p in members[start:] + members[:start] if p.id not in (*done, after)]

    def open(self, **details: Any) -> None:
        self.session.open_tab("reading", form=self.form, **details)

    @action
    def show_names(self, shown: bool) -> None:
        self._asked_for_names = shown

    @action
    def hear(self, pupil_id: int, series: str) -> None:
        self.open(hear=self.begin(pupil_id, series).saved.id)

    @action
    def open_result(self, check_id: str) -> None:
        self.open(pupil_id=self.own_check(check_id).saved.pupil_id, check_id=check_id)
