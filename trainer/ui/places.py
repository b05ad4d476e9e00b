"""The screens that a pupil can be at. A place is stored as {"screen": key, **details}."""

import inspect
from pkgutil import resolve_name
from typing import Any

from trainer.errors import Refusal
from trainer.store.people.pupils import Place
from trainer.ui.screen import Screen
from trainer.ui.session import PupilSession
from trainer.ui.trouble import UNEXPECTED

# Each is called with the PupilSession and the place's details, and imported only when needed.
SCREENS = {
    "home": "trainer.ui.home:HomeScreen",
    "drill": "trainer.ui.drills:open_drill",
    "notebook drill": "trainer.ui.notebook.drill:NotebookDrillScreen",
    "game": "trainer.ui.games.set_up:SetUpScreen",
    "table": "trainer.ui.games.table:open_table",
    "lesson": "trainer.ui.room.pupil:open_lesson",
    "practice": "trainer.ui.practice:open_practice",
    "assignment": "trainer.ui.practice:open_assignment",
    "map": "trainer.ui.practice:open_map",
    "settings": "trainer.ui.solo.settings:open_settings",
    "studio": "trainer.ui.studio:StudioScreen",
    "wardrobe": "trainer.ui.wardrobe.dressing:DressingScreen",
}


class PupilScreen(Screen):
    title = ""  # for the bar at the top

    def __init__(self, session: PupilSession) -> None:
        self.session = session

    def context(self) -> dict[str, Any]:
        return {"session": self.session, "voice": self.session.voice}


class Stuck(PupilScreen):
    """Stands in for a screen that has failed, so that the pupil can still leave it."""

    template = "stuck.html"

    def context(self) -> dict[str, Any]:
        return super().context() | {"message": UNEXPECTED}


class LeftOut(PupilScreen):
    """Stands in for a notebook's activity that this pupil's settings rule out."""

    template = "notebook/left_out.html"


def open_place(session: PupilSession, place: Place) -> Screen:
    """Refuses a place that names no screen, or whose details are not that screen's."""
    details = {name: value for name, value in place.items() if name != "screen"}
    try:
        opener = resolve_name(SCREENS[place["screen"]])
        inspect.signature(opener).bind(session, **details)
    except (KeyError, TypeError):
        raise Refusal("There is no such place.") from None
    screen: Screen = opener(session, **details)
    return screen
