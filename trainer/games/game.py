"""A game is one object that says everything about itself. Most of it has a default."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, TypeVar

from trainer.drills.activity import Activity
from trainer.drills.bank import Edge
from trainer.drills.forms import OwnWord
from trainer.drills.verdict import Verdict
from trainer.drills.word_rules import WordRules
from trainer.errors import Refusal, not_one_of
from trainer.games.core import (
    Action,
    IllegalMove,
    Json,
    Judged,
    Move,
    Outcome,
    Plan,
    Seat,
    Setup,
    State,
    Strength,
)

S = TypeVar("S", bound=State)

# The ways that a class plays: a device each, a device a table, one card for all, on the projector.
EACH, SHARED, EVERYONE, TEAMS = "each", "shared", "everyone", "teams"
_MOST_MINUTES = 240

# Gives the variables of `screen/paper.html`, from the teacher's words, the name of the built-in
# deck that is open (if one is), whether to print all of it, and the class's rules for words.
PaperMaker = Callable[[Sequence[OwnWord], str, bool, Random, WordRules], Json]


@dataclass(frozen=True)
class Option:
    """Something to choose when a table is set up. The first choice is the default.

    A choice whose value is "pick" is the default for pupils who do not type, and "call" for a
    lesson's table that shares a device.
    """

    key: str
    label: str
    choices: tuple[tuple[Any, str], ...]  # each value with its label
    common: bool = False  # shown at once, not under "More options"

    @property
    def values(self) -> list[Any]:
        return [value for value, _ in self.choices]


@dataclass(frozen=True)
class DeckRules:
    """What `trainer check` asks of a deck, beyond words that are fit for children."""

    words_a_card: int | None = None
    needs_clues: bool = False
    is_reversed: bool = False
    allows_palindromes: bool = True
    edge: Edge | None = None  # where each word needs a sound that many others share


@dataclass(frozen=True)
class Lane:
    """Where a seat's pawn is."""

    along: float = 0  # from 0 at the start to 1 at the board's end
    colour: str = ""  # a CSS colour; empty for the seat's usual one
    out: str = ""  # how it has left the game, if it has


@dataclass(frozen=True)
class Overview:
    """A table as the teacher's tab and the projector show it, so with no secret in it."""

    lanes: Sequence[Lane]
    turn: int
    stage: str = ""  # such as "Round 3", to be said in place of whose turn it is
    appeal: bool = False  # the seat on turn waits for the teacher's move "allow"


class EveryoneAnswers(ABC):
    """A game with one card at a time for the whole class. `screen/everyone.html` draws a card."""

    words_wanted = 1  # from each pupil; with more, the projector shows a wall of them
    misses_allowed = 2
    by_ear = False  # a card is heard, and seen only under the option "show_letters"
    box_label = "Type a word"

    @abstractmethod
    def cards(self, options: Json, own: Sequence[OwnWord], chance: Random) -> list[Json]:
        """Shuffled, with the teacher's words first. Each has a "word"."""

    @abstractmethod
    def offer(self, card: Json, found: Sequence[str], seed: str) -> tuple[str, ...]:
        """Words for a pupil who taps. Empty when every answer has been found."""

    @abstractmethod
    def judge(self, card: Json, text: str | None, by_ear: bool, meant: str = "") -> Verdict:
        """With its `question` filled in. A `text` of None is a pass.

        `meant` is the pupil's reply, if this text has raised `DidYouMean`.
        """

    def marked(self, word: str, card: Json) -> str:
        """The word, with stars round the letters that the card is about."""
        return word


class Game(Activity, ABC, Generic[S]):
    """The methods from `deal` on are pure; only `judge` and `plan` consult the dictionary."""

    pitch: str  # how to play, in one sentence
    skills: tuple[str, ...]  # the first one's drill is the warm-up for a pupil with no table
    seat_counts: range
    usual_pawns = 4  # at a lesson's table
    options: tuple[Option, ...] = ()
    has_teams = False  # whether seats with a pawn each can win together
    handicap = ""  # what a seat that is marked for one gets
    giving_up = ""  # where seats race to one answer: the move that leaves the race
    deck_titles: Mapping[str, str] = {}  # of its built-in decks, by their file names
    lane_styles = ""  # the style sheets that its lanes need
    lane_goal = ""  # a sprite for the end of a lane
    everyone: EveryoneAnswers | None = None
    paper: PaperMaker | None = None

    def lesson_options(self, way: str) -> Sequence[Option]:
        """Those that the teacher chooses for this way of playing. A lesson sets the minutes."""
        return [option for option in self.options if option.key != "minutes"]

    def plan_settings(self) -> Mapping[str, type]:
        """The options that a lesson plan may set, each with its type."""
        return {option.key: type(option.values[0]) for option in self.options}

    def for_a_unit(self, options: Json) -> Json:
        """A plan's options and its focus, with whatever the focus settles."""
        return options

    def check_option(self, name: str, value: object) -> None:
        """Refuse a value in a lesson plan that no table could take."""
        for option in self.options:
            if option.key == name and value not in option.values:
                raise not_one_of(name, value, option.values)
        is_number = isinstance(value, int | float) and 0 <= value <= _MOST_MINUTES
        if name in ("minutes", "timer_factor") and not is_number:
            raise Refusal(f"“{name}” must be a number from 0 to {_MOST_MINUTES}.")

    def deck_rules(self, name: Sequence[str]) -> DeckRules | None:
        """For a deck whose file's name has these words; None if it is not one of this game's."""
        return None

    def cards_for(self, options: Json, own: Sequence[OwnWord] = ()) -> Json:
        """What a table is dealt from, as plain data. `own` are a teacher's words."""
        return {}

    def deal(self, seats: Sequence[Seat], options: Json, cards: Json, seed: int) -> Setup:
        """Check the seats and options, fill in the house rulings, and shuffle."""
        if len(seats) not in self.seat_counts:
            raise not_one_of("number of seats", len(seats), self.seat_counts)
        usual = {option.key: option.values[0] for option in self.options}
        return Setup(self.key, 1, seed, tuple(seats), usual | options, cards)

    @abstractmethod
    def start(self, setup: Setup) -> S: ...

    @abstractmethod
    def judge(self, state: S, move: Move, at: float) -> Judged:
        """Turn a move into an action that carries its verdict, or raise a Refusal."""

    @abstractmethod
    def apply(self, state: S, action: Action) -> S:
        """The next state, or IllegalMove."""

    @abstractmethod
    def waiting_on(self, state: S) -> tuple[int, ...]:
        """The seats that can move the game on now."""

    @abstractmethod
    def view(self, state: S, seat: int | None) -> Json:
        """What this seat may see, with its "moves". None is an onlooker, such as the projector."""

    @abstractmethod
    def plan(self, view: Json, strength: Strength, pace: float, chance: Random) -> Plan | None:
        """A computer player's next move. `pace` is the seconds that a pupil takes to answer.

        A rival's view also has its "habit", which a game is free to ignore.
        """

    @abstractmethod
    def standings(self, state: S) -> Outcome:
        """The result if the match stopped now."""

    @abstractmethod
    def outcome(self, state: S) -> Outcome | None:
        """None until the match is over."""

    def overrule(self, action: Action, correct: bool, given: str) -> Action:
        """The same answer, `given`, with another verdict. If refused, only the record changes."""
        raise IllegalMove("This game cannot take a verdict back.")

    def due(self, state: S) -> Action | None:
        """What the clock will do next, and when, if no seat moves first."""
        return None

    def stand_in(self, state: S, seat: int, *, gone: bool = False) -> Move | None:
        """A harmless move for a silent seat. One that is not `gone` is left to a running timer."""
        return None

    def member_due(self, state: S, seat: int) -> int | None:
        """Where a seat's teammates take turns, whose it is."""
        return None

    def overview(self, state: S) -> Overview:
        return Overview([Lane()] * len(state.seats), next(iter(self.waiting_on(state)), 0))

    def narrate(self, view: Json, names: Mapping[int, str]) -> list[str]:
        """What the last action brought about, in sentences."""
        return []
