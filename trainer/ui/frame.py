"""A pupil's whole page: the bar at the top, round whichever screen they are at."""

import time
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from markupsafe import Markup

from trainer.errors import Refusal
from trainer.store import StoreTrouble
from trainer.store.changes import class_topic, pupil_topic
from trainer.store.people import pupils
from trainer.store.people.pupils import Place
from trainer.ui.effects import Effect, Leave
from trainer.ui.is_it_you import IsItYou
from trainer.ui.links import is_allowed
from trainer.ui.places import LeftOut, Stuck, open_place
from trainer.ui.rendering import render
from trainer.ui.screen import Screen, action
from trainer.ui.session import PupilSession, SignedOut
from trainer.ui.solo.saver import Saver
from trainer.ui.solo.session import SoloSession
from trainer.ui.trouble import log_fault

# A page says that it is here this seldom, so that idle pupils cost the database almost nothing.
PRESENCE_SECONDS = 60


class Frame(Screen):
    template = "frame.html"

    def __init__(self, session: PupilSession, sign_in: str = "") -> None:
        """`sign_in` names the browser's cookie, on a page that has one."""
        self.session = session
        self._is_it_you = IsItYou(session, sign_in) if sign_in else None
        self._signed_out = False
        self._place: Place | None = None
        self._inside = Screen()
        self._saver = Saver(session) if isinstance(session, SoloSession) else None
        self._present = False
        self._said_present_at = 0.0
        self._read_at: dict[str, int] = {}  # the topics' versions
        self._follow_pupil()

    def parts(self) -> Sequence[Screen]:
        if self._signed_out:
            return ()
        return (self._inside, self._saver) if self._saver else (self._inside,)

    def topics(self) -> Iterable[str]:
        pupil = self.session.pupil
        return [pupil_topic(pupil.id), *([class_topic(pupil.class_id)] if pupil.class_id else [])]

    def refresh(self) -> None:
        versions = self.session.store.changes.versions(self.topics())
        try:
            self.session.reload()
        except SignedOut:
            self._signed_out = True
        else:
            if self._is_it_you:
                self._is_it_you.refresh()
            self._follow_pupil()
        self._read_at = versions

    def check_visitor(self) -> None:
        if self._must_ask or self.session.store.changes.versions(self.topics()) != self._read_at:
            self.refresh()
        if self._signed_out:
            raise SignedOut
        if self._is_it_you:
            self._is_it_you.note_use()

    def tick(self, present: bool) -> bool:
        gap_has_passed = self._must_ask and not (self._asking or self._signed_out)
        if gap_has_passed:
            self.refresh()  # another tab may have been in use
        self._say_whether_present(present and not (self._signed_out or self._asking))
        return gap_has_passed

    @property
    def _must_ask(self) -> bool:
        return self._is_it_you is not None and self._is_it_you.due

    @property
    def is_left_out(self) -> bool:
        return isinstance(self._inside, LeftOut)

    @property
    def _asking(self) -> bool:
        return self._inside is self._is_it_you

    def _say_whether_present(self, present: bool) -> None:
        session = self.session
        until = time.time() + PRESENCE_SECONDS * 1.25 if present else 0
        # Another of the pupil's pages, closing, may have marked them as gone.
        wrongly_absent = present and not session.pupil.online
        if present != self._present or wrongly_absent:
            self._present, self._said_present_at = present, time.monotonic()
            pupils.change(session.store, session.pupil.id, online_until=until)
        elif present and time.monotonic() - self._said_present_at > PRESENCE_SECONDS:
            self._said_present_at = time.monotonic()
            pupils.stay_online(session.store, session.pupil.id, until)
            session.pupil = replace(session.pupil, online_until=until)

    def render(self) -> Markup:
        if self._signed_out:
            message = str(SignedOut())
            clip = self.clip_for(message)
            plain = self.session.plain
            return render("apology.html", message=message, clip=clip, again="Sign in", plain=plain)
        self._follow_pupil()
        if self._asking:
            return self._inside.render()
        try:
            return super().render()
        except (StoreTrouble, SignedOut):
            raise
        except Exception as error:
            log_fault(error)
            stuck = self.context() | {"inside": Stuck(self.session)}
            return render(self.template, screen=self, **stuck)

    def clip_for(self, message: str) -> str:
        return self.session.voice.message(message) if self.session.reads_aloud else ""

    def context(self) -> dict[str, Any]:
        request = self.session.request
        return {
            "session": self.session,
            "inside": self._inside,
            "saver": self._saver,
            "place": self.session.pupil.place["screen"],
            "pinned": self.session.preset.pinned,
            "served": request is not None,
            "demo": request is not None and request.demo,
        }

    @action
    def go_home(self) -> None:
        self.session.go("home")

    @action
    def set_sound(self, on: bool) -> None:
        pupils.change(self.session.store, self.session.pupil.id, sound_off=not on)
        self.session.reload()
        for part in self._inside.with_parts():
            part.refresh()

    @action
    def not_me(self) -> Effect:
        return Leave("not-me")

    def _follow_pupil(self) -> None:
        if self._is_it_you and self._must_ask:
            self._inside, self._place = self._is_it_you, None
            return
        preset = self.session.preset
        if not is_allowed(self.session, self.session.pupil.place):
            if preset.pinned:
                self._inside, self._place = LeftOut(self.session), None
                return
            self.session.go("home")
        place = self.session.pupil.place
        if place == self._place:
            return
        try:
            self._inside, self._place = open_place(self.session, place), place
        except (StoreTrouble, SignedOut):
            raise
        except Exception as error:
            if isinstance(error, Refusal) and preset.pinned and place == preset.start:
                self._inside, self._place = LeftOut(self.session), place  # it has nothing to ask
            elif isinstance(error, Refusal) and place != pupils.HOME:
                self.session.go("home")  # it is no place, or is no longer theirs
                self._follow_pupil()
            else:
                log_fault(error)
                self._inside, self._place = Stuck(self.session), place
