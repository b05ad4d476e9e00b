"""The bar above a teacher's notebook: the way home, and how much of the work is done."""

from collections.abc import Iterable
from typing import Any

from trainer.store.changes import pupil_topic
from trainer.store.record import matches, scores, sittings
from trainer.store.teaching import assignments, lessons
from trainer.ui.effects import Effect, Leave
from trainer.ui.frame import Frame
from trainer.ui.notebook import open_pages
from trainer.ui.notebook.drill import kind_of, subject_of
from trainer.ui.preset import Preset
from trainer.ui.request import PageRequest
from trainer.ui.screen import Screen, action
from trainer.ui.session import PupilSession, SignedOut


class WorkBar(Screen):
    template = "notebook/work_bar.html"

    def __init__(self, session: PupilSession, request: PageRequest) -> None:
        self.session, self._request = session, request
        self._signed_out = self._handed_in = False
        self._done: list[bool] = []
        self.refresh()

    def topics(self) -> Iterable[str]:
        parts = (part for stage in open_pages.every() for part in stage.screen.with_parts())
        return {pupil_topic(self.session.pupil.id), *(t for part in parts for t in part.topics())}

    def check_visitor(self) -> None:
        self.session.reload()

    def refresh(self) -> None:
        try:
            self.session.reload()
        except SignedOut:
            self._signed_out = True
            return
        self._done = [
            stage.screen.is_left_out or self._is_done(preset)
            for stage, preset in open_pages.every().items()
            if isinstance(stage.screen, Frame)
        ]
        if self._done and all(self._done):
            self._hand_in()

    def _is_done(self, preset: Preset) -> bool:
        store, pupil_id, start = self.session.store, self.session.pupil.id, preset.start or {}
        if "game" in start:
            played = matches.finished_of_pupil(store, pupil_id)
            return any(one.recorded and one.options.get("page") == preset.key for one in played)
        finished = scores.of_kind(store, [pupil_id], kind_of(preset))
        own = [
            one.sitting_id for one in finished if one.subject == subject_of(start["drill"], preset)
        ]
        return any(score.done for score in scores.of_sittings(store, own))  # a guest's too

    def _hand_in(self) -> None:
        store, pupil_id = self.session.store, self.session.pupil.id
        work = self._request.assignment_id
        if work and not self._handed_in:
            with store.write():
                score = scores.of_set_work(store, [pupil_id], [work])[work].get(pupil_id)
                if not (score and score.done):
                    mark = sittings.begin(
                        store, pupil_id, scores.NOTEBOOK, scores.HANDED_IN, {"asked": []}, work
                    )
                    sittings.save(store, mark, mark.state, finish=True)
        self._handed_in = True

    def context(self) -> dict[str, Any]:
        session, work = self.session, self._request.assignment_id
        assignment = assignments.get(session.store, work) if work else None
        in_lesson = session.pupil.place["screen"] == "lesson" and not self._signed_out
        return {
            "session": session,
            "title": assignment.title if assignment else self._request.notebook,
            "is_trial": work is None,
            "done": sum(self._done),
            "count": len(self._done),
            "handed_in": self._handed_in,
            "called_away": in_lesson and lessons.running(session.store, session.pupil.class_id),
        }

    @action
    def hand_in(self) -> Effect | None:
        """For a notebook that is only to be read."""
        if self._done:
            return None
        self._hand_in()
        return Leave("") if self._request.assignment_id else None
