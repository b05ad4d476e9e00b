"""A solo learner's first screen, which is later their settings. It asks for no name."""

from dataclasses import replace
from typing import Any

from trainer.errors import Refusal
from trainer.files.progress_file import Settings
from trainer.files.sealed import MAX_BYTES
from trainer.play import loading, set_work
from trainer.store.pupils import ANIMALS, HOME, Place
from trainer.store.settings import BANDS, TIMER_FACTORS, Access
from trainer.ui.places import PupilScreen
from trainer.ui.screen import NOT_UNDERSTOOD, Screen, action
from trainer.ui.solo.visit import SoloVisit
from trainer.ui.visit import Visit

SWITCHES = {
    "read_aloud": "Read to me",
    "tap_only": "Tap, don’t type",
    "large_text": "Large text",
    "no_reversed_print": "No backwards print",
    "no_sound": "No sound",
}
TIMERS = dict(zip(TIMER_FACTORS, ("Usual", "Longer", "Twice as long", "None"), strict=True))
ACCENTS = {"us": "American", "uk": "British"}


def open_settings(visit: Visit, then: Place = HOME) -> Screen:
    if not isinstance(visit, SoloVisit):
        raise Refusal("Your teacher chooses your settings.")
    return SettingsScreen(visit, then)


class SettingsScreen(PupilScreen):
    visit: SoloVisit

    def __init__(self, visit: SoloVisit, then: Place) -> None:
        super().__init__(visit)
        self._then = then
        first = not visit.own.chosen_at
        self.title = "Welcome!" if first else "My settings"
        self.template = "solo/welcome.html" if first else "solo/settings.html"

    def context(self) -> dict[str, Any]:
        return super().context() | {
            "animals": ANIMALS,
            "bands": BANDS,
            "accents": ACCENTS,
            "switches": SWITCHES,
            "timers": TIMERS,
            "limit": MAX_BYTES,
            "waiting": set_work.waiting_for(self.visit.store, self.visit.pupil),
        }

    @action
    def choose(
        self,
        animal: str,
        accent: str,
        band: str = "",
        timer: float = 1.0,
        on: list[str] | None = None,
    ) -> None:
        if not band:
            raise Refusal("How old are you? Tap your age first.")
        if not (animal in ANIMALS and band in BANDS and accent in ACCENTS and timer in TIMERS):
            raise Refusal(NOT_UNDERSTOOD)
        switched = Access.from_json({name: name in (on or []) for name in SWITCHES})
        access = replace(switched, timer_factor=timer, accent="uk" if accent == "uk" else "us")
        settings = Settings(0, animal, band, access)
        loading.choose_settings(self.visit.store, self.visit.pupil.id, settings)
        self.visit.go(**self._then)
