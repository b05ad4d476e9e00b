"""One pupil's checks. The marks of the one that is shown can be corrected."""

from typing import Any

from trainer.errors import Refusal
from trainer.play import hearing
from trainer.store.record import heard
from trainer.store.record.heard import Check
from trainer.ui.effects import Effect, Notice, Print
from trainer.ui.rendering import render
from trainer.ui.screen import action
from trainer.ui.teacher.reading.screen import ReadingScreen
from trainer.ui.teacher.session import TeacherSession

POOLED = 3  # a pupil's latest lists, which are counted together by spelling


class PupilResult(ReadingScreen):
    template = "teacher/reading/result.html"

    def __init__(self, session: TeacherSession, pupil_id: int, check_id: str, form: int) -> None:
        super().__init__(session, form)
        self.pupil, self._shown = session.own_pupil(pupil_id), check_id
        self.moving_end = self.throwing = False

    def _theirs(self) -> list[Check]:
        return [one for one in heard.of_pupils(self.store, [self.pupil.id]) if one.is_finished]

    def context(self) -> dict[str, Any]:
        theirs = self._theirs()
        check = next(
            (c for c in theirs if c.saved.id == self._shown), theirs[-1] if theirs else None
        )
        so_far = [one for one in theirs if check and one.at <= check.at and not one.is_timed]
        return super().context() | {
            "pupil": self.pupil,
            "theirs": theirs,
            "check": check,
            "pooled": so_far[-POOLED:],
            "following": check
            and next(iter(self.waiting(check.paper.series, self.pupil.id)), None),
            "on_paper": False,
        }

    @action
    def show_check(self, check_id: str) -> None:
        self._shown, self.moving_end, self.throwing = check_id, False, False

    @action
    def correct(self, check_id: str, place: int, right: bool) -> None:
        with self.store.write():
            hearing.correct(self.store, self.own_check(check_id), place, right)

    @action
    def move_end(self, on: bool) -> None:
        self.moving_end = on

    @action
    def end_at(self, check_id: str, place: int) -> None:
        with self.store.write():
            hearing.end_at(self.store, self.own_check(check_id), place)
        self.moving_end = False

    @action
    def ask_to_throw(self, asked: bool) -> None:
        self.throwing = asked

    @action
    def throw_away(self, check_id: str) -> Effect:
        check = self.own_check(check_id)
        heard.throw_away(self.store, check)
        self.back(check.paper.series)
        return Notice("That check is thrown away.")

    @action
    def print_result(self) -> Effect:
        context = self.context() | {"private": False, "on_paper": True, "screen": self}
        if not context["check"]:
            raise Refusal("That check has been thrown away.")
        return Print("Reading aloud", render("teacher/reading/result_sheet.html", **context))

    @action
    def back(self, series: str = "") -> None:
        self.open(series=series)
