"""A solo learner's first screen, which is later their settings. It asks for no name."""

from dataclasses import replace
from typing import Any

from trainer.errors import Refusal
from trainer.play.work import loading, set_work
from trainer.play.work.progress_file import Settings
from trainer.play.work.sealed import MAX_BYTES
from trainer.store.people.pawns import EMBLEMS
from trainer.store.people.pupils import ANIMALS, HOME, Place
from trainer.store.people.settings import BANDS, TIMER_FACTORS, Access
from trainer.ui.places import PupilScreen
from trainer.ui.screen import NOT_UNDERSTOOD, Screen, action
from trainer.ui.session import PupilSession
from trainer.ui.solo.session import SoloSession

SWITCHES = {
    "read_aloud": "Read to me",
    "tap_only": "Tap, don’t type",
    "large_text": "Large text",
    "no_reversed_print": "No backwards print",
    "no_sound": "No sound",
}
TIMERS = dict(zip(TIMER_FACTORS, ("Usual", "Longer", "Twice as long", "None"), strict=True))
ACCENTS = {"us": "American", "uk": "British"}


def open_settings(session: PupilSession, then: Place = HOME) -> Screen:
    if not isinstance(session, SoloSession):
        raise Refusal("Your teacher chooses your settings.")
    return SettingsScreen(session, then)


class SettingsScreen(PupilScreen):
    session: SoloSession

    def __init__(self, session: SoloSession, then: Place) -> None:
        super().__init__(session)
        self._then = then
        self._band = ""  # tapped, but not yet saved
        first = not session.own.chosen_at
        self.title = "Welcome!" if first else "My settings"
        self.template = "solo/welcome.html" if first else "solo/settings.html"

    def context(self) -> dict[str, Any]:
        return super().context() | {
            "animals": ANIMALS,
            "bands": BANDS,
            "plain": self._band == BANDS[-1] if self._band else self.session.plain,
            "emblems": EMBLEMS,
            "accents": ACCENTS,
            "switches": SWITCHES,
            "timers": TIMERS,
            "limit": MAX_BYTES,
            "waiting": set_work.waiting_for(self.session.store, self.session.pupil),
        }

    @action
    def try_band(self, band: str) -> None:
        """So that an older learner picks from emblems, and never has to take an animal."""
        self._band = band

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
        loading.choose_settings(self.session.store, self.session.pupil.id, settings)
        self.session.go(**self._then)
