"""The album: stickers, discoveries and the pupil's personal bests."""

from collections import Counter
from typing import Any

from trainer.drills.catalogue import FORMS
from trainer.play.rewards import album, discoveries, figures
from trainer.play.rewards.discoveries import DISCOVERIES
from trainer.play.rewards.stickers import STICKERS, name_of
from trainer.progress import journey
from trainer.progress.days import Days
from trainer.store.record import attempts
from trainer.ui.places import PupilScreen
from trainer.ui.screen import action
from trainer.ui.session import PupilSession


class AlbumScreen(PupilScreen):
    template = "practice/album.html"

    def __init__(self, session: PupilSession) -> None:
        super().__init__(session)
        made = attempts.of_pupils(session.store, [session.pupil.id])
        self._bests = journey.bests(made, Days(session.settings))
        self._at_discoveries = False
        self._opened = ""

    @property
    def title(self) -> str:  # type: ignore[override]
        return "My album" if self.session.settings.rewards else "My bests"

    def context(self) -> dict[str, Any]:
        store, pupil = self.session.store, self.session.pupil
        earned = album.stickers(store, pupil.id)
        found = {one.key: one for one in discoveries.found(store, pupil.id)}
        # What they have comes first, or a small screen would open on nothing but gaps.
        stickers = [*(one for one in earned if one in STICKERS), *STICKERS]
        return super().context() | {
            "rewards": self.session.settings.rewards,
            "figure": figures.of_pupil(store, pupil),
            "names": {one: name_of(one, self.session.plain) for one in stickers},
            "counts": Counter(earned),
            "total": len(earned),
            "newest": earned[-1] if earned else "",
            "at_discoveries": self._at_discoveries,
            "discoveries": [*found, *(key for key in DISCOVERIES if key not in found)],
            "found": found,
            "clue": discoveries.clue(store, pupil.id),
            "opened": found.get(self._opened),
            "bests": self._bests,
            "forms": FORMS,
        }

    @action
    def turn_leaf(self, to_discoveries: bool) -> None:
        self._at_discoveries, self._opened = to_discoveries, ""

    @action
    def open_discovery(self, discovery: str = "") -> None:
        self._opened = discovery

    @action
    def show_map(self) -> None:
        self.session.go("map")

    @action
    def practise(self) -> None:
        self.session.go("practice")
