"""The natural voice for the teacher's own words: getting its model, and how far it has recorded."""

import time
from dataclasses import replace
from pathlib import Path
from typing import Any

from ipywidgets import Widget

from trainer.errors import Refusal
from trainer.recorder import status
from trainer.recorder.status import Status
from trainer.speech import health, natural
from trainer.ui.screen import action
from trainer.ui.solo.session import on_binder
from trainer.ui.teacher.forms import subpage
from trainer.ui.teacher.session import TeacherScreen, TeacherSession, text

LONGEST_PATH = 500
_LOOK_SECONDS = 1
_NOT_HERE = "The demo and Binder record nothing. On your own computer, this page gets the voice."


def state() -> Status:
    """As the teacher should see it: "absent", "starting" and "ready" are stages too."""
    is_ordered, now = status.order() is not None, status.read()
    if is_ordered and now.stage == "fetching":
        return replace(now, done=min(status.downloaded_bytes(), now.total))
    if is_ordered:
        return Status("preparing" if now.stage == "preparing" else "starting")
    if not natural.is_installed():
        return Status("absent", trouble=now.trouble)
    try:
        status.check_packages()
        status.check_room()  # a full disk has no room for the news
    except Refusal as refusal:
        now = replace(now, trouble=str(refusal))
    return replace(now, stage="recording" if now.stage == "recording" else "ready")


def may_record(session: TeacherSession) -> bool:
    """The demo's teacher has not signed in, and Binder keeps nothing."""
    return not (session.store.folder.name == "demo" or on_binder())


def warnings(session: TeacherSession) -> list[Widget]:
    troubles = health.troubles()
    stopped = state().trouble if natural.is_installed() and may_record(session) else ""
    if not (troubles or stopped):
        return []
    return [text("teacher/voice_trouble.html", troubles=troubles, stopped=stopped)]


class VoiceProgress(TeacherScreen):
    """A panel that follows the recording."""

    def __init__(self, session: TeacherSession) -> None:
        super().__init__(session)
        self.now, self._looked_at = state(), time.monotonic()

    def tick(self, present: bool) -> bool:
        if time.monotonic() - self._looked_at < _LOOK_SECONDS:
            return False
        before, self.now, self._looked_at = self.now, state(), time.monotonic()
        return self.now != before


class VoicePage(VoiceProgress):
    template = "teacher/words/voice.html"
    folder = ""  # as last typed, so that a slip can be mended

    def context(self) -> dict[str, Any]:
        return {"now": self.now, "megabytes": status.megabytes, "why_not": self._why_not()}

    def _why_not(self) -> str:
        try:
            status.check_packages()
        except Refusal as refusal:
            return str(refusal)
        return "" if may_record(self.session) else _NOT_HERE

    @action
    def get_voice(self) -> None:
        if self.now.trouble or self.now.failed or not natural.is_installed():
            self._order("")

    @action
    def read_folder(self, folder: str) -> None:
        # Windows' "Copy as path" puts quotation marks round it.
        self.folder = folder[: LONGEST_PATH + 1].strip().strip('"')
        is_whole = self.folder.startswith("~") or Path(self.folder).is_absolute()
        if not is_whole or len(self.folder) > LONGEST_PATH:
            raise Refusal(f"Type the folder’s whole path, such as {Path.home() / 'kokoro'}.")
        self._order(self.folder)

    def _order(self, source: str) -> None:
        if why_not := self._why_not():
            raise Refusal(why_not)
        status.place_order(source)
        self.now = state()


def page(session: TeacherSession) -> Widget:
    back = ("Words", lambda: session.open_tab("words"))
    return subpage(session, "The voice", back, session.panel(VoicePage(session)))
