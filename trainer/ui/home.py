"""A pupil's home page."""

from collections.abc import Sequence
from typing import Any

from trainer.drills.catalogue import DRILLS
from trainer.errors import Refusal
from trainer.games.registry import GAME_KEYS
from trainer.play.rewards import album, purse
from trainer.play.rewards.figures import Figure
from trainer.play.work import set_work
from trainer.play.work.sealed import MAX_BYTES
from trainer.progress.days import Days
from trainer.store.record import matches
from trainer.ui.effects import Effect, Leave
from trainer.ui.places import PupilScreen
from trainer.ui.room.pupil import HomeNotice
from trainer.ui.screen import NOT_UNDERSTOOD, Screen, action
from trainer.ui.session import PupilSession
from trainer.ui.solo.session import SoloSession
from trainer.ui.wardrobe.dressing import can_buy_something
from trainer.ui.work_captions import captions

TASKS_SHOWN = 3
LONGEST_KEY = 40


class HomeScreen(PupilScreen):
    template = "home.html"

    def __init__(self, session: PupilSession) -> None:
        super().__init__(session)
        self._every_task = False
        self.notices: list[Screen] = [HomeNotice(session)]

    @property
    def title(self) -> str:  # type: ignore[override]
        return f"Hello, {self.session.pupil.given}!"

    def parts(self) -> Sequence[Screen]:
        return self.notices

    def context(self) -> dict[str, Any]:
        store, pupil = self.session.store, self.session.pupil
        waiting = set_work.waiting_for(store, pupil)
        shown = waiting if self._every_task else waiting[:TASKS_SHOWN]
        unfinished, offered = matches.unfinished_of_pupil(store, pupil.id), self.session.offered
        own = purse.of_pupil(store, pupil.id) if purse.is_on(store, pupil) else None
        days = Days(self.session.settings)
        return super().context() | {
            "games": [one for key, one in offered.items() if key in GAME_KEYS],
            "drills": [one for key, one in offered.items() if key in DRILLS],
            "begun": {
                m.game
                for m in unfinished
                if m.recorded
                and m.options.get("host") == pupil.id
                and m.options.get("page", "") == self.session.preset.key
            },
            "tasks": shown,
            "captions": captions([one.work for one in waiting]),
            "more_tasks": len(waiting) - len(shown),
            "days": days,
            "work_comes_first": any(
                w.work.kind != "notebook" and w.is_for_today(days) for w in waiting
            ),
            "solo": isinstance(self.session, SoloSession),
            "limit": MAX_BYTES,
            "stickers": album.stickers(store, pupil.id) if own else [],
            "own": own,
            "can_buy": own is not None and can_buy_something(own),
            "figure": Figure.dressed(pupil.animal, own.worn if own else {}),
        }

    @action
    def open_game(self, game: str) -> None:
        if game not in GAME_KEYS or game not in self.session.offered:
            raise Refusal(NOT_UNDERSTOOD)
        self.session.go("game", game=game)

    @action
    def open_drill(self, drill: str) -> None:
        if drill not in DRILLS or drill not in self.session.offered:
            raise Refusal(NOT_UNDERSTOOD)
        self.session.go("drill", drill=drill)

    @action
    def show_every_task(self) -> None:
        self._every_task = True

    @action
    def open_task(self, work: str) -> Effect | None:
        for waiting in set_work.waiting_for(self.session.store, self.session.pupil):
            if waiting.work.key == work and waiting.work.kind == "notebook":
                return Leave(f"work/{work}")  # it runs in a kernel of its own
        self.session.go("assignment", work=work[:LONGEST_KEY])
        return None

    @action
    def open_page(self, page: str) -> None:
        if page not in ("practice", "map", "studio", "settings", "wardrobe"):
            raise Refusal(NOT_UNDERSTOOD)
        self.session.go(page)
