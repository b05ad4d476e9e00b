"""What all games' screens share: who may move, names, pause, and the end."""

from collections.abc import Iterable
from typing import Any, ClassVar

from markupsafe import Markup

from trainer import registry
from trainer.drills.verdict import Verdict
from trainer.errors import Refusal
from trainer.games.core import IllegalMove, Json, Judged, Move
from trainer.games.registry import game_named
from trainer.play.match import dealing, lobby, umpire
from trainer.play.match.table import Table
from trainer.play.rewards import album, purse
from trainer.play.rewards.rivals import Moment
from trainer.store.changes import match_topic, onlooker_topics
from trainer.store.people.settings import Access
from trainer.ui.games.chatter import Chatter
from trainer.ui.games.names import seat_names
from trainer.ui.rendering import do
from trainer.ui.screen import Screen, action
from trainer.ui.session import PupilSession
from trainer.ui.voice import Voice
from trainer.ui.wardrobe.takings import Takings, takings

SECOND_TAP_SECONDS = 1.0


class TableScreen(Screen):
    """A match as a pupil sees it or, with no session, as the projector does."""

    TAPS: ClassVar[tuple[str, ...]] = ()  # moves whose button may stay put for the next question
    live = True

    def __init__(
        self,
        table: Table,
        session: PupilSession | None = None,
        *,
        voice: Voice | None = None,
        hosts: bool = False,
    ) -> None:
        """`hosts` lets the projector move for every seat of a one-screen match."""
        self.table = table
        self.session = session
        self.title = table.match.game.title
        self.verdict: Verdict | None = None  # on the last answer given at this screen
        self._voice = voice or Voice(table.store, "us", on=False)
        self._hosts = hosts
        self._last_tap: tuple[Json, int, float] | None = None  # its button, line and time
        self._chatter = Chatter()
        self._answered_at = -1  # the log's length just after the last answer given here

    def moment(self) -> str:
        """Changes when the question does, so that a late answer is not judged against the next."""
        return ""

    def guide_is_over(self) -> bool:
        """True once a guided match has shown its first round."""
        return bool(self.table.match.outcome)

    def moment_for_rival(self, seat: int) -> Moment | None:
        """What the rival in this seat might remark on. A game adds its own bad luck."""
        verdict = self.verdict if self._answered_at == len(self.table.log) else None
        if verdict is None or verdict.correct is None:
            return None
        return "praise" if verdict.correct else "comfort"

    def takings(self) -> Takings | None:
        """What the match has brought this screen's pupil, if they are shown rewards."""
        session = self.session
        if session is None or not purse.is_on(session.store, session.pupil):
            return None
        return takings(session, album.from_match(session.store, session.pupil.id, self.table.saved))

    @property
    def mine(self) -> list[tuple[int, int]]:
        """The (seat, member) places that this screen moves for."""
        own = self.table.places_of(self.session.pupil.id) if self.session else []
        if not (self.table.one_screen and (own or self._hosts)):
            return own
        return [
            (number, member)
            for number, seat in enumerate(self.table.match.seats)
            for member in range(seat.members)
            if not seat.computer
        ]

    @property
    def seat(self) -> int | None:
        """This screen's own seat; None if it has none, or is shared by several."""
        seats = {seat for seat, _ in self.mine}
        return seats.pop() if len(seats) == 1 else None

    @property
    def access(self) -> Access:
        return self.session.access if self.session else Access()

    @property
    def voice(self) -> Voice:
        return self.session.voice if self.session else self._voice

    @property
    def speaks(self) -> bool:
        """True for the one device at the table that speaks unasked."""
        if not self.session or not self.table.is_shared:
            return bool(self.mine)
        hearing = [p for p in self.table.pupils.values() if p.hears]
        speakers = [p for p in hearing if p.online] or hearing
        return bool(speakers) and speakers[0].id == self.session.pupil.id

    @property
    def plain(self) -> bool:
        return self.session.plain if self.session else self.table.plain

    @property
    def names(self) -> dict[int, str]:
        return seat_names(self.table, self.plain)

    def move_attributes(self, kind: str, seat: int | None = None, /, **data: Any) -> Markup:
        """`move(...)` in a template: makes a button or form play that move for the seat."""
        seat = self.seat if seat is None else seat
        member = data.pop("member", next((m for s, m in self.mine if s == seat), 0))
        ticket = self._ticket(seat, member)
        return do("move", kind=kind, seat=seat, member=member, ticket=ticket, **data)

    def context(self) -> dict[str, Any]:
        match = self.table.match
        return {
            "session": self.session,
            "voice": self.voice,
            "access": self.access,
            "move": self.move_attributes,
            "names": self.names,
            "animals": self.table.figures,
            "plain": self.plain,
            "remark": self._chatter.latest(self.table, self.plain, self.moment_for_rival),
            "now": self.table.now,
            "rate": 0 if match.paused or match.outcome else self.table.clock.speed,
            "guided": not self.table.saved.recorded,
            "match": match,
        }

    def topics(self) -> Iterable[str]:
        seated = self.table.pupils.values() if self.table.is_shared else ()
        return [match_topic(self.table.saved.id), *onlooker_topics(pupil.id for pupil in seated)]

    def refresh(self) -> None:
        self.table.follow_changes()

    def tick(self, present: bool) -> bool:
        # A projector that only watches must not keep an abandoned match running.
        return self.table.advance(present and bool(self.mine))

    @action
    def move(self, kind: str, seat: int, member: int, ticket: str, **data: Any) -> None:
        self.play(Move(kind, seat, member, data), ticket)

    def play(self, move: Move, ticket: str) -> Judged | None:
        """None if the ticket is spent: a second press, or a move that came too late."""
        self.table.follow_changes()
        if (move.seat, move.member) not in self.mine:
            raise IllegalMove("That is not your seat.")

        def still_wanted() -> bool:
            return ticket == self._ticket(move.seat, move.member) and not self._is_second_tap(move)

        judged = self.table.play(move, still_wanted)
        if judged:
            self._last_tap = (_button(move), len(self.table.log), self.table.clock.watched)
            own = [answer.verdict for answer in judged.answers if answer.seat == move.seat]
            self.verdict = own[-1] if own else None
            self._answered_at = len(self.table.log)
        return judged

    def _is_second_tap(self, move: Move) -> bool:
        """It bears the next question's ticket if the screen was drawn again between the taps."""
        if self._last_tap is None or move.kind not in self.TAPS:
            return False
        button, length, at = self._last_tap
        soon = self.table.clock.watched - at < SECOND_TAP_SECONDS
        return soon and (button, length) == (_button(move), len(self.table.log))

    @property
    def may_pause(self) -> bool:
        """A table that the teacher opened is the teacher's to pause."""
        return bool(self.mine) and not self.table.is_shared and not self.table.saved.title

    @action
    def set_paused(self, paused: bool) -> None:
        if not self.may_pause:
            raise IllegalMove("Only your teacher can do that.")
        (umpire.pause if paused else umpire.resume)(self.table)

    @action
    def stop_match(self) -> None:
        if not self.may_pause:
            raise IllegalMove("Only your teacher can do that.")
        umpire.end(self.table)

    @action
    def play_again(self) -> None:
        """With the same players and options; after a guided round, with those that they choose."""
        session, table, saved = self.session, self.table, self.table.saved
        if session is None or saved.title or (saved.recorded and not table.match.outcome):
            return
        if not saved.recorded:
            umpire.end(table)
            session.go("game", game=saved.game)
        elif not table.is_shared:
            players, class_id = dealing.players_at(table), session.pupil.class_id
            options = saved.options | {"host": session.pupil.id}
            match = dealing.open_table(
                session.store,
                saved.game,
                players,
                options,
                class_id=class_id,
                own=session.preset.words,
            )
            session.go("table", match=match, game=saved.game)
        elif session.settings.own_tables:
            lobby.gather_again(table, session.pupil.id)
            session.reload()
        else:
            session.go("game", game=saved.game)

    @action
    def set_up_again(self) -> None:
        """The newest rival is waiting there."""
        if self.session and self.table.match.outcome and not self.table.saved.title:
            self.session.go("game", game=self.table.saved.game)

    @action
    def dress_pawn(self) -> None:
        if self.session and self.table.match.outcome and not self.table.saved.title:
            self.session.go("wardrobe", after=self.table.saved.game)

    def _ticket(self, seat: int | None, member: int) -> str:
        own = sum((a.action.seat, a.action.member) == (seat, member) for a in self.table.log)
        return f"{self.moment()}/{own}/{self.table.match.undos}"


def _button(move: Move) -> Json:
    """What tells a move's button from its neighbours, whatever the question."""
    return move.data | {"kind": move.kind, "turn": None, "text": None}


def screen_class(game: str) -> type[TableScreen]:
    found: type[TableScreen] = registry.load(f"{game_named(game).key}.screen", "SCREEN")
    return found


def open_table(session: PupilSession, match: int, game: str = "") -> TableScreen:
    table = Table(session.store, match)
    if not table.places_of(session.pupil.id):
        raise Refusal("You have no seat at that table.")
    return screen_class(table.saved.game)(table, session)
