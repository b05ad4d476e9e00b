"""Setting a table up: who plays at this screen, and the game's options."""

from dataclasses import dataclass
from typing import Any

from trainer.errors import Refusal
from trainer.games.core import STRENGTHS, Json
from trainer.games.game import Option
from trainer.games.registry import game_named
from trainer.play.match import umpire
from trainer.play.match.dealing import Player, open_table
from trainer.play.match.seating import fewest_pawns
from trainer.play.match.table import Table
from trainer.play.practice.practice import fitting_strength
from trainer.play.rewards import figures, purse, rivals
from trainer.play.rewards.figures import Figure
from trainer.play.work import set_work
from trainer.store.people import pupils
from trainer.store.people.pupils import ANIMALS
from trainer.store.record import matches
from trainer.ui.places import PupilScreen
from trainer.ui.screen import NOT_UNDERSTOOD, action
from trainer.ui.session import PupilSession

ME, FRIEND = "me", "friend"
TEAM_WAYS = {"none": "No teams", "pawns": "Pairs, a pawn each", "shared": "Pairs, one pawn"}


@dataclass
class Chair:
    who: str  # ME, FRIEND, a computer's strength, or a classmate's id
    handicap: bool = False
    rival: str = ""  # who it is, while a computer has it


class SetUpScreen(PupilScreen):
    template = "set_up.html"

    def __init__(self, session: PupilSession, game: str) -> None:
        super().__init__(session)
        self.game = game_named(game)
        self.title = self.game.title
        self.options = self.game.options
        strength = fitting_strength(session.store, session.pupil.id, session.settings.band, game)
        preset = session.preset
        self._strength = preset.strength or strength
        computers = fewest_pawns(game) - 1 if preset.computers is None else preset.computers
        self.chairs = [Chair(ME), *(Chair(self._strength) for _ in range(computers))]
        self.chairs += [Chair(FRIEND) for _ in range(self.game.seat_counts[0] - len(self.chairs))]
        self.choosing: int | None = None  # the chair whose rival is being chosen
        met = rivals.met(self._earned() or 0)
        if met and computers and not preset.pinned:
            self.chairs[1].rival = met[-1].key
        # A new game that waits for the pupil to say whether it may end the saved one.
        self.new_game: tuple[list[Player], Json] | None = None

    def context(self) -> dict[str, Any]:
        me = self.session.pupil
        earned = self._earned()
        others = [Figure(animal) for animal in ANIMALS if animal != me.animal]
        bare = [figures.of_pupil(self.session.store, me), *others]
        return super().context() | {
            "first_choices": {option.key: self._first_choice(option) for option in self.options},
            "usual_strength": self._strength,
            "pitch": self.game.pitch,
            "bare": bare,
            "animals": [
                Figure(chair.rival) if chair.rival and earned is not None else figure
                for chair, figure in zip(self.chairs, bare, strict=False)
            ],
            "earned": earned,
            "rivals": [Figure(key) for key in rivals.RIVALS],
            "classmates": self._classmates(),
            "strengths": STRENGTHS,
            "team_ways": self._team_ways(),
            "begun": self._begun(),
            "is_full": len(self.chairs) >= self.game.seat_counts[-1],
            "is_fewest": len(self.chairs) <= self.game.seat_counts[0],
        }

    @action
    def add_chair(self) -> None:
        if len(self.chairs) < self.game.seat_counts[-1]:
            self.chairs.append(Chair(FRIEND))

    @action
    def remove_chair(self, chair: int) -> None:
        if len(self.chairs) > self.game.seat_counts[0] and 0 < chair < len(self.chairs):
            del self.chairs[chair]
            self.choosing = None

    @action
    def set_chair(self, chair: int, who: str) -> None:
        if not 0 < chair < len(self.chairs) or who not in (FRIEND, *STRENGTHS, *self._classmates()):
            raise Refusal(NOT_UNDERSTOOD)
        if who in self._classmates():
            for other in self.chairs:
                other.who = FRIEND if other.who == who else other.who
        self.chairs[chair].who = who
        if who not in STRENGTHS:
            self.chairs[chair].rival = ""

    @action
    def choose_rival(self, chair: int | None = None) -> None:
        self.choosing = chair if self._is_computer(chair) else None

    @action
    def seat_rival(self, chair: int, rival: str = "") -> None:
        """With no rival, the chair has its usual computer player."""
        if not self._is_computer(chair) or (rival and rival not in rivals.RIVALS):
            raise Refusal(NOT_UNDERSTOOD)
        if rival and rivals.RIVALS[rival] not in rivals.met(self._earned() or 0):
            raise Refusal("Play or practise to earn more tokens.")
        for other in self.chairs:
            if rival and other.rival == rival:
                other.rival = self.chairs[chair].rival
        self.chairs[chair].rival, self.choosing = rival, None

    @action
    def start(self, teams: str = "none", handicap: list[int] | None = None, **picked: Any) -> None:
        options = {}
        for option in self.options:
            values = {str(number): value for number, (value, _) in enumerate(option.choices)}
            usual = option.choices[self._first_choice(option)][0]
            options[option.key] = values.get(str(picked.get(option.key)), usual)
        for number, chair in enumerate(self.chairs):
            chair.handicap = number in (handicap or [])
        self.new_game = self._players(teams if teams in self._team_ways() else "none"), options
        if not self._begun():
            self.settle_new_game(wanted=True)

    @action
    def settle_new_game(self, wanted: bool) -> None:
        if wanted and self.new_game:
            self._sit_down(*self.new_game)
        self.new_game = None

    @action
    def start_guided(self) -> None:
        computers = [Player(computer="gentle")] * (fewest_pawns(self.game.key) - 1)
        options = {"guided": True, "tap_only": self.session.settings.youngest}
        self._sit_down([Player((self.session.pupil,)), *computers], options)

    @action
    def carry_on(self) -> None:
        if begun := self._begun():
            self.session.go("table", match=begun[-1], game=self.game.key)

    def _is_computer(self, chair: int | None) -> bool:
        return any(n == chair and one.who in STRENGTHS for n, one in enumerate(self.chairs))

    def _earned(self) -> int | None:
        """The pupil's tokens, ever. None if they are shown no rewards."""
        store, me = self.session.store, self.session.pupil
        return purse.of_pupil(store, me.id).earned if purse.is_on(store, me) else None

    def _first_choice(self, option: Option) -> int:
        """The notebook's choice; or tapping, for a pupil who does not type."""
        values = option.values
        if option.key in self.session.preset.options:
            return values.index(self.session.preset.options[option.key])
        taps = self.session.settings.youngest or self.session.access.tap_only
        return values.index("pick") if taps and "pick" in values else 0

    def _sit_down(self, players: list[Player], options: Json) -> None:
        store, me, preset = self.session.store, self.session.pupil, self.session.preset
        shared = sum(player.seat.members for player in players if not player.computer) > 1
        options = options | {"one_screen": shared, "host": me.id} | preset.match_options
        with store.write():
            for begun in self._begun(guided=bool(options.get("guided"))):
                umpire.end(Table(store, begun))
            own = preset.words or set_work.for_games(
                store, [p for one in players for p in one.pupils]
            )
            match = open_table(
                store, self.game.key, players, options, class_id=me.class_id, own=own
            )
            self.session.go("table", match=match, game=self.game.key)

    def _players(self, teams: str) -> list[Player]:
        classmates = self._classmates()
        has_rivals = self._earned() is not None
        players = []
        for number, chair in enumerate(self.chairs):
            ids = [int(chair.who)] if chair.who in classmates else []
            seated = (
                [self.session.pupil] if chair.who == ME else pupils.several(self.session.store, ids)
            )
            computer = next((one for one in STRENGTHS if one == chair.who), None)
            team = number // 2 if teams == "pawns" else None
            rival = chair.rival if has_rivals else ""
            players.append(Player(tuple(seated), computer, team, chair.handicap, rival))
        return _paired(players) if teams == "shared" else players

    def _team_ways(self) -> dict[str, str]:
        pairs = (len(self.chairs) + 1) // 2
        possible = {
            "none": True,
            "pawns": self.game.has_teams and len(self.chairs) >= 4,
            "shared": pairs >= self.game.seat_counts[0],
        }
        return {way: label for way, label in TEAM_WAYS.items() if possible[way]}

    def _classmates(self) -> dict[str, str]:
        me = self.session.pupil
        if me.class_id is None or me.kind == "guest":
            return {}
        names = pupils.short_names(
            pupils.of_class(self.session.store, me.class_id), self.session.plain
        )
        return {
            str(one): name
            for one, name in sorted(names.items(), key=lambda n: n[1])
            if one != me.id
        }

    def _begun(self, *, guided: bool = False) -> list[int]:
        """This pupil's own unfinished matches of the game: the real ones, or the guided."""
        return [
            match.id
            for match in matches.unfinished_of_pupil(self.session.store, self.session.pupil.id)
            if match.game == self.game.key
            and match.options.get("host") == self.session.pupil.id
            and match.options.get("page", "") == self.session.preset.key
            and match.recorded != guided
        ]


def _paired(players: list[Player]) -> list[Player]:
    """Neighbours share a pawn. A computer plays only for a pair with no person in it."""
    pairs = [players[start : start + 2] for start in range(0, len(players), 2)]
    return [
        Player(
            tuple(pupil for player in pair for pupil in player.pupils),
            pair[0].computer if all(player.computer for player in pair) else None,
            handicap=any(player.handicap for player in pair),
            rival=pair[0].rival if all(player.computer for player in pair) else "",
        )
        for pair in pairs
    ]
