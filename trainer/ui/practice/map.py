"""The map of the units."""

import math
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from trainer.curriculum.plans import BANDS, Unit
from trainer.drills.skills import SKILLS
from trainer.errors import Refusal
from trainer.play.rewards import album, figures
from trainer.progress import journey
from trainer.progress.journey import Stop
from trainer.ui.drills.sitting import learner_of
from trainer.ui.places import PupilScreen
from trainer.ui.practice.album import AlbumScreen
from trainer.ui.screen import NOT_UNDERSTOOD, Screen, action
from trainer.ui.session import PupilSession
from trainer.words.phonics import label
from trainer.words.taught_spellings import is_spelling, letters_and_sound, shown

# Lands have no ages on them, so that nobody is seen to be in a younger child's.
LANDS = dict(zip(BANDS, ("meadow", "forest", "seaside", "peaks"), strict=True))
_STOPS_IN_SIGHT = 7

Point = tuple[float, float]


@dataclass(frozen=True)
class Road:
    """Points are percentages of the board: along the road's way, then across it."""

    points: list[Point]

    def path(self, *, upright: bool, until: int | None = None) -> str:
        """From the board's edge to its other edge, or to the stop numbered `until`."""
        ends = [(-6.0, self.points[0][1]), *self.points, (106.0, self.points[-1][1])]
        if until is not None:
            ends = ends[: until + 2]

        def at(along: float, across: float) -> str:
            return f"{across:.1f} {along:.1f}" if upright else f"{along:.1f} {across:.1f}"

        bends = (
            f"C{at((a + b) / 2, a_across)} {at((a + b) / 2, b_across)} {at(b, b_across)}"
            for (a, a_across), (b, b_across) in pairwise(ends)
        )
        return f"M{at(*ends[0])}{''.join(bends)}"


def road_for(count: int) -> Road:
    step = 100 / (count + 0.3)
    return Road(
        [
            (step * (n + 0.65), (62 if n % 2 == 0 else 31) + 3 * math.sin(n * 2))
            for n in range(count)
        ]
    )


def emblem(unit: Unit) -> str:
    """What a stop shows to a pupil who cannot read its title."""
    if not unit.focus:
        return SKILLS[unit.skills[0]].picture
    first = unit.focus[0]
    if is_spelling(first):
        return shown(letters_and_sound(first)[0])
    return label(first) if first.isupper() else first


def open_map(session: PupilSession, album: bool = False) -> Screen:
    return AlbumScreen(session) if album else MapScreen(session)


class MapScreen(PupilScreen):
    template = "practice/map.html"
    title = "My map"

    def __init__(self, session: PupilSession) -> None:
        super().__init__(session)
        self._stops = journey.stops(session.store, session.pupil.id, learner_of(session))
        self._here = journey.where(self._stops, session.settings.band)
        self._band = self._here.unit.band if self._here else session.settings.band
        self._chosen: Stop | None = None

    def context(self) -> dict[str, Any]:
        stops = [stop for stop in self._stops if stop.unit.band == self._band]
        return super().context() | {
            "lands": LANDS,
            "band": self._band,
            "stops": stops,
            "here": self._here,
            "chosen": self._chosen,
            "road": road_for(max(len(stops), 1)),
            "stretch": max(len(stops) / _STOPS_IN_SIGHT, 1),
            "emblem": emblem,
            "most_stars": journey.MOST_STARS,
            "stickers": album.stickers(self.session.store, self.session.pupil.id),
            "figure": figures.of_pupil(self.session.store, self.session.pupil),
        }

    @action
    def show_land(self, band: str) -> None:
        if band not in LANDS:
            raise Refusal(NOT_UNDERSTOOD)
        self._band, self._chosen = band, None

    @action
    def choose_stop(self, unit: str = "") -> None:
        self._chosen = next((stop for stop in self._stops if stop.unit.key == unit), None)

    @action
    def start_unit(self, unit: str) -> None:
        if unit not in [stop.unit.key for stop in self._stops]:
            raise Refusal(NOT_UNDERSTOOD)
        self.session.go("practice", unit=unit)

    @action
    def show_album(self) -> None:
        self.session.go("map", album=True)
