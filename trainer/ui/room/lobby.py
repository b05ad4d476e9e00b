"""Where pupils open a table of their own, or join a classmate's."""

from collections.abc import Iterable
from typing import Any

from trainer.drills.activity import Activity
from trainer.errors import Refusal
from trainer.games.registry import GAME_KEYS
from trainer.play.match import lobby
from trainer.play.match.seating import fewest_pawns
from trainer.store.changes import class_topic, room_topic
from trainer.store.people import pupils
from trainer.store.teaching import lessons
from trainer.ui.places import PupilScreen
from trainer.ui.screen import NOT_UNDERSTOOD, action
from trainer.ui.session import PupilSession


class LobbyScreen(PupilScreen):
    template = "room/lobby.html"
    title = "Play with classmates"

    def __init__(self, session: PupilSession, host: int) -> None:
        super().__init__(session)
        self._host = host
        self._class_id = self._allowed_class()
        self.refresh()

    def _allowed_class(self) -> int:
        class_id = self.session.pupil.class_id
        if class_id is None or not self.session.settings.own_tables:
            raise Refusal("Your teacher has not opened the tables just now.")
        if lessons.running(self.session.store, class_id):
            raise Refusal("Your class is in a lesson.")
        return class_id

    def topics(self) -> Iterable[str]:
        return [room_topic(self._class_id), class_topic(self._class_id)]

    def refresh(self) -> None:
        every = lobby.gatherings(self.session.store, self._class_id)
        self._gatherings = [one for one in every if one.game in self._games()]

    def tick(self, present: bool) -> bool:
        if self.session.settings.own_tables:
            return False
        self.session.go("home")
        return True

    def _games(self) -> dict[str, Activity]:
        return {key: one for key, one in self.session.offered.items() if key in GAME_KEYS}

    def context(self) -> dict[str, Any]:
        return super().context() | {
            "games": self._games(),
            "gatherings": self._gatherings,
            "mine": next((one for one in self._gatherings if one.host.id == self._host), None),
            "names": pupils.short_names(
                [p for one in self._gatherings for p in one.people], self.session.plain
            ),
            "fewest_pawns": fewest_pawns,
        }

    @action
    def host_table(self, game: str) -> None:
        self._allowed_class()
        if game not in self._games():
            raise Refusal(NOT_UNDERSTOOD)
        self.session.go(**lobby.place_at(self.session.pupil.id, game))

    @action
    def join_table(self, host: int) -> None:
        with self.session.store.write():
            table = lobby.hosted_by(self.session.store, self._allowed_class(), host)
            if table.is_full or table.game not in self._games():
                raise Refusal("That table is full. Open one of your own.")
            self.session.go(**lobby.place_at(host, table.game))

    @action
    def stand_up(self) -> None:
        self.session.go(**lobby.place_at())

    @action
    def start_table(self) -> None:
        youngest = self.session.settings.youngest
        lobby.start(
            self.session.store, self._allowed_class(), self.session.pupil.id, tap_only=youngest
        )
        self.session.reload()
