"""The pages that the notebooks open."""

import os
from collections.abc import Callable
from typing import Any
from urllib.parse import parse_qs

from ipywidgets import HTML, VBox, Widget

from trainer.drills import catalogue
from trainer.errors import Refusal
from trainer.store import open_store
from trainer.store.pupils import HOME, Place
from trainer.ui import links
from trainer.ui.frame import Frame
from trainer.ui.rendering import render
from trainer.ui.request import PageRequest, of_this_kernel
from trainer.ui.screen import Screen
from trainer.ui.solo.visit import SoloVisit, on_binder
from trainer.ui.stage import Stage
from trainer.ui.trouble import UNEXPECTED, log_fault
from trainer.ui.visit import SignedOut, Visit

PRACTICE: Place = {"screen": "practice"}


def home() -> Widget:
    """Wherever the pupil last was, which at first is their home page."""
    return _page(lambda request: _pupil_page(request, None))


def game(key: str) -> Widget:
    return _page(lambda request: _pupil_page(request, {"screen": "game", "game": key}))


def drill(key: str) -> Widget:
    return _page(lambda request: _pupil_page(request, {"screen": "drill", "drill": key}))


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


def _pupil_page(request: PageRequest | None, door: Place | None) -> Widget:
    if request is None:
        visit: Visit
        visit = solo = SoloVisit(open_store())
        door = _solo_door(solo, door)
    elif request.role == "pupil":
        store = open_store(demo=request.demo).for_one_page()
        visit = Visit(store, request.id, request.epoch, request)
        door = links.LINKS.get(parse_qs(request.query).get("open", [""])[-1], door)
    else:
        raise SignedOut
    if door:
        links.follow(visit, door)
    return Stage(Frame(visit, request.sign_in if request else ""), visit.store)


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


def _page(build: Callable[[PageRequest | None], Widget]) -> Widget:
    try:
        return build(of_this_kernel.get())
    except Refusal as refusal:
        return Stage(Apology(str(refusal)), None)
    except Exception as error:
        log_fault(error)
        return Stage(Apology(UNEXPECTED), None)
