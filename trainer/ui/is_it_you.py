"""The question that a shared device asks before it goes on as the child who last had it."""

import time
from dataclasses import replace
from typing import Any

from trainer.store.people import pupils
from trainer.store.signing_in import sign_ins
from trainer.ui.places import PupilScreen
from trainer.ui.screen import action
from trainer.ui.session import PupilSession

_NOTED_EVERY_SECONDS = 60


class IsItYou(PupilScreen):
    template = "is_it_you.html"

    def __init__(self, session: PupilSession, sign_in: str) -> None:
        super().__init__(session)
        self._sign_in = sign_in
        self.refresh()
        self._asked_on_opening = self.due

    @property
    def due(self) -> bool:
        return self._standing.in_doubt

    def refresh(self) -> None:
        session = self.session
        self._standing = sign_ins.standing(session.store, self._sign_in, session.pupil.class_id)

    def note_use(self) -> None:
        if not self.due and time.time() - self._standing.used_at > _NOTED_EVERY_SECONDS:
            sign_ins.note_use(self.session.store, self._sign_in)
            self._standing = replace(self._standing, used_at=time.time())

    def context(self) -> dict[str, Any]:
        store, pupil = self.session.store, self.session.pupil
        classmates = pupils.of_class(store, pupil.class_id) if pupil.class_id else []
        return super().context() | {
            "name": pupils.short_names(classmates, self.session.plain).get(pupil.id, pupil.given),
            # A tablet that was put down half an hour ago must not pipe up from its shelf.
            "awaited": self._asked_on_opening or self._standing.in_lesson,
        }

    @action
    def it_is_me(self) -> None:
        if self.due and self._standing.in_lesson:
            self.session.go("lesson")
        sign_ins.confirm(self.session.store, self._sign_in, self.session.pupil.id)
        self._asked_on_opening = False
        self.refresh()
