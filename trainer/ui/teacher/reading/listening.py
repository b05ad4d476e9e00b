"""The screen that a pupil reads from. The browser runs it, and sends the marks to be kept."""

from collections.abc import Iterable
from typing import Any

from trainer.curriculum.reading import papers
from trainer.play import hearing
from trainer.store.changes import sitting_topic
from trainer.store.people import pupils
from trainer.store.record import heard
from trainer.store.record.heard import Check
from trainer.ui.effects import Effect, Notice
from trainer.ui.screen import action
from trainer.ui.teacher.reading.screen import ReadingScreen
from trainer.ui.teacher.session import TeacherSession


class Listening(ReadingScreen):
    template = "teacher/reading/listening.html"

    def __init__(self, session: TeacherSession, check_id: str, form: int) -> None:
        super().__init__(session, form)
        self._show(self.own_check(check_id))

    def _show(self, check: Check) -> None:
        self.check = check
        pupil = self.session.own_pupil(check.saved.pupil_id)
        self._name = pupils.short_names(self.members()).get(pupil.id, pupil.name)
        self._has_next = bool(self.waiting(check.paper.series, pupil.id))

    def topics(self) -> Iterable[str]:
        return [sitting_topic(self.check.saved.id)]

    def refresh(self) -> None:
        self.check = heard.get(self.store, self.check.saved.id) or self.check

    def context(self) -> dict[str, Any]:
        return {
            "check": self.check,
            "paper": self.check.paper,
            "title": papers.title_of(self.check.paper.series),
            "name": self._name,
            "has_next": self._has_next,
            "settings": self.settings,
            "fastest": hearing.FASTEST,
        }

    def _leave(self) -> None:
        if heard.get(self.store, self.check.saved.id):
            hearing.leave(self.store, self.own_check(self.check.saved.id))

    @action
    def keep(self, check_id: str, turn: int, marks: str, seconds: float, finish: bool) -> None:
        if check_id == self.check.saved.id:  # or else it is a late one for the pupil before
            with self.store.write():
                hearing.keep(self.store, self.own_check(check_id), turn, marks, seconds, finish)
            self.check = self.own_check(check_id)

    @action
    def next_pupil(self, after: int) -> None:
        """`after` makes a second press skip nobody."""
        if after != self.check.saved.pupil_id:
            return
        series = self.check.paper.series
        self._leave()
        if waiting := self.waiting(series, after):
            self._show(self.begin(waiting[0].id, series))
        else:
            self.open(series=series)

    @action
    def leave(self) -> None:
        self._leave()
        self.open(series=self.check.paper.series)

    @action
    def throw_away(self) -> Effect:
        if heard.get(self.store, self.check.saved.id):
            heard.throw_away(self.store, self.own_check(self.check.saved.id))
        self.open(series=self.check.paper.series)
        return Notice("That check is thrown away.")
