"""The pages that the notebooks open."""

import os
from collections.abc import Callable
from dataclasses import replace
from typing import Any
from urllib.parse import parse_qs

from ipywidgets import HTML, VBox, Widget

from trainer.drills import catalogue
from trainer.errors import Refusal
from trainer.store import open_store
from trainer.store.people import pupils
from trainer.store.people.pupils import HOME, Place
from trainer.ui import links
from trainer.ui.frame import Frame
from trainer.ui.notebook import open_pages
from trainer.ui.notebook.work_bar import WorkBar
from trainer.ui.preset import Preset
from trainer.ui.rendering import render
from trainer.ui.request import PageRequest, of_this_kernel
from trainer.ui.screen import Screen
from trainer.ui.session import PupilSession, SignedOut
from trainer.ui.solo.session import SoloSession, on_binder
from trainer.ui.stage import Stage
from trainer.ui.trouble import UNEXPECTED, log_fault

PRACTICE: Place = {"screen": "practice"}


def home() -> Widget:
    """Wherever the pupil last was, which at first is their home page."""
    return _page(lambda request: _pupil_page(request, None))


def game(key: str) -> Widget:
    return activity(Preset({"screen": "game", "game": key}))


def drill(key: str) -> Widget:
    return activity(Preset({"screen": "drill", "drill": key}))


def activity(preset: Preset) -> Widget:
    """A game or a drill. Only in the server's own notebooks does it move the pupil's place."""

    def build(request: PageRequest | None) -> Widget:
        if request and not request.notebook:
            return _pupil_page(request, preset.start)
        return _own_page(request, preset)

    return _page(build)


def work_bar() -> Widget:
    """The server runs this after the last cell of a teacher's notebook."""

    def build(request: PageRequest | None) -> Widget:
        session = _session(request)
        if request is None:
            raise SignedOut
        return Stage(WorkBar(session, request), session.store)

    return _page(build)


def practice() -> Widget:
    return _page(lambda request: _pupil_page(request, PRACTICE))


def teacher() -> Widget:
    from trainer.ui.teacher.page import teacher_page

    # Binder is a public service, and no place for a real class.
    return teacher_demo() if on_binder() else _page(teacher_page)


def teacher_demo() -> Widget:
    """The teacher's page, on invented pupils."""
    from trainer.ui.teacher.page import demo_page

    page = _page(lambda _request: demo_page())
    return VBox([HTML(render("solo/demo_notice.html")), page]) if on_binder() else page


def projector() -> Widget:
    from trainer.ui.room.projector import projector_page

    return _page(projector_page)


def _session(request: PageRequest | None, preset: Preset | None = None) -> PupilSession:
    if request is None:
        return SoloSession(open_store(), preset)
    store = open_store(demo=request.demo, check=False).for_one_page()  # the server has checked it
    if request.role == "teacher":
        if not request.notebook:
            raise SignedOut
        guest = pupils.add_guest(store)  # a teacher's own answers are nobody's record
        return PupilSession(store, guest.id, guest.epoch, request, preset)
    return PupilSession(store, request.id, request.epoch, request, preset)


def _own_page(request: PageRequest | None, preset: Preset) -> Widget:
    if request:
        preset = replace(preset, pinned=True, assignment_id=request.assignment_id)
    start = preset.start or HOME
    if preset.pinned and start["screen"] == "drill":
        start = start | {"screen": "notebook drill"}
    preset = open_pages.with_own_key(replace(preset, start=start))
    session = _session(request, preset)
    if isinstance(session, SoloSession):
        session.follow_link(os.environ.get("QUERY_STRING", ""))
    stage = Stage(Frame(session, request.sign_in if request else ""), session.store)
    open_pages.note(stage, preset)
    return stage


def _pupil_page(request: PageRequest | None, start: Place | None) -> Widget:
    session = _session(request)
    if isinstance(session, SoloSession):
        start = _solo_start(session, start)
    elif request:
        start = links.LINKS.get(parse_qs(request.query).get("open", [""])[-1], start)
    if start:
        links.follow(session, start)
    return Stage(Frame(session, request.sign_in if request else ""), session.store)


def _solo_start(session: SoloSession, start: Place | None) -> Place | None:
    query = os.environ.get("QUERY_STRING")  # Voilà sets it, and JupyterLab does not
    session.follow_link(query or "")
    catalogue.warm_up()  # now, rather than as a pause before each drill's first question
    if not session.own.chosen_at:
        return {"screen": "settings", "then": start or HOME}
    if session.trouble:
        return HOME
    # On Binder this page is the way to every other, so a refresh must leave a game alone.
    return None if query is not None and session.pupil.place != HOME else start


class Apology(Screen):
    template = "apology.html"

    def __init__(self, message: str) -> None:
        self._message = message

    def context(self) -> dict[str, Any]:
        return {"message": self._message, "again": "Try again"}


def _page(build: Callable[[PageRequest | None], Widget]) -> Widget:
    try:
        return build(of_this_kernel.get())
    except Refusal as refusal:
        return Stage(Apology(str(refusal)), None)
    except Exception as error:
        log_fault(error)
        return Stage(Apology(UNEXPECTED), None)
