"""The pages that the notebooks open."""

import os
from collections.abc import Callable
from typing import Any

from ipywidgets import HTML, VBox, Widget

from trainer.drills import catalogue
from trainer.errors import Refusal
from trainer.store import open_store
from trainer.store.pupils import HOME, Place
from trainer.ui import links
from trainer.ui.frame import Frame
from trainer.ui.rendering import render
from trainer.ui.screen import Screen
from trainer.ui.solo.visit import SoloVisit, on_binder
from trainer.ui.stage import Stage
from trainer.ui.trouble import UNEXPECTED, log_fault
from trainer.ui.visit import Visit, is_served, served_visitor

PRACTICE: Place = {"screen": "practice"}


def home() -> Widget:
    """Wherever the pupil last was, which at first is their home page."""
    return _page(lambda: _pupil_page(None))


def game(key: str) -> Widget:
    return _page(lambda: _pupil_page({"screen": "game", "game": key}))


def drill(key: str) -> Widget:
    return _page(lambda: _pupil_page({"screen": "drill", "drill": key}))


def practice() -> Widget:
    return _page(lambda: _pupil_page(PRACTICE))


def teacher() -> Widget:
    from trainer.ui.teacher.page import teacher_page

    # Binder is a public service, and no place for a real class.
    return teacher_demo() if on_binder() else _page(teacher_page)


def teacher_demo() -> Widget:
    """The teacher's page, on invented pupils."""
    from trainer.ui.teacher.page import demo_page

    page = _page(demo_page)
    return VBox([HTML(render("solo/demo_notice.html")), page]) if on_binder() else page


def projector() -> Widget:
    from trainer.ui.room.projector import projector_page

    return _page(projector_page)


def _pupil_page(door: Place | None) -> Widget:
    store, sign_in = open_store(), ""
    if is_served():
        store.hold_edition()  # a page that was open during a restore must write nothing more
        visitor = served_visitor("pupil")
        visit, sign_in = Visit(store, visitor.id, visitor.epoch), visitor.sign_in
        door = links.LINKS.get(visitor.open or "", door)
    else:
        visit = SoloVisit(store)
        door = _solo_door(visit, door)
    if door:
        links.follow(visit, door)
    return Stage(Frame(visit, sign_in), store)


def _solo_door(visit: SoloVisit, door: Place | None) -> Place | None:
    query = os.environ.get("QUERY_STRING")  # Voilà sets it, and JupyterLab does not
    visit.follow_link(query or "")
    if door not in (None, PRACTICE):
        return door
    catalogue.warm_up()  # now, rather than as a pause before each drill's first question
    if not visit.own.chosen_at:
        return {"screen": "settings", "then": door or HOME}
    if visit.trouble:
        return HOME
    # On Binder this page is the way to every other, so a refresh must leave a game alone.
    return None if query is not None and visit.pupil.place != HOME else door


class Apology(Screen):
    template = "apology.html"

    def __init__(self, message: str) -> None:
        self._message = message

    def context(self) -> dict[str, Any]:
        return {"message": self._message, "again": "Try again"}


def _page(build: Callable[[], Widget]) -> Widget:
    try:
        return build()
    except Refusal as refusal:
        return Stage(Apology(str(refusal)), None)
    except Exception as error:
        log_fault(error)
        return Stage(Apology(UNEXPECTED), None)
