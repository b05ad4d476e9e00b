"""A match of BACKWORDS at one moment, and the questions that can be asked of it."""

from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from trainer.activities.backwords.settings import Settings
from trainer.games.core import Json, State

COLOURS = ("red", "green", "blue")
STORY_LENGTH = 6
T = TypeVar("T")


@dataclass(frozen=True)
class Reading:
    respelling: str
    phones: tuple[str, ...]


@dataclass(frozen=True)
class Word:
    """One coloured section of a word card, or an EXAM card."""

    word: str
    spelling: str  # backwards, like the respelling and the phones
    respelling: str
    phones: tuple[str, ...]
    clue: str = ""
    options: tuple[str, ...] = ()
    said: tuple[str, ...] = ()  # forwards, where the teacher has chosen how

    @property
    def palindrome(self) -> bool:
        return self.word == self.spelling


@dataclass(frozen=True)
class Decks:
    """What is printed on the cards. Everywhere else a card is its index here."""

    words: tuple[tuple[Word, ...], ...]
    exams: tuple[Word, ...]
    own_cards: int  # this many word cards lead with one of the teacher's words
    first_easy: int  # EXAM cards from here on are for the handicap


@dataclass(frozen=True)
class TurnPhase:
    """Something still to be done in this turn. The first step is the phase of the game."""

    kind: str
    seat: int
    among: tuple[int, ...] = ()


@dataclass(frozen=True)
class Race:
    """A word being presented and guessed."""

    card: int
    section: int
    colour: str
    reader: int
    guessers: tuple[int, ...]
    used: tuple[int, ...]  # the sections of this card that have been read, this one too
    read_by_program: bool  # then the reader is not shown the card, and may guess
    tie_break: bool = False
    reader_away: bool = False
    opened: float = 0.0
    right: tuple[tuple[int, float], ...] = ()  # (seat, when)
    wrong: tuple[tuple[int, float, int | None], ...] = ()  # (seat, when, option)
    out: tuple[int, ...] = ()

    @property
    def still_guessing(self) -> tuple[int, ...]:
        done = {*self.out, *(seat for seat, _ in self.right)}
        return tuple(seat for seat in self.guessers if seat not in done)


@dataclass(frozen=True)
class Exam:
    """A seat's test. The card being asked is the first in its hand."""

    seat: int
    tester: int
    readings: tuple[tuple[int, tuple[Reading, ...]], ...]  # (card, the options to pick among)
    unasked: int  # ends a test that has no timer
    tester_away: bool = False
    opened: float = 0.0
    passed: int = 0
    wrong: tuple[tuple[float, int | None], ...] = ()  # on this card: (when, option)


@dataclass(frozen=True)
class Position(State):
    settings: Settings
    seed: int = field(repr=False)
    decks: Decks = field(repr=False)
    pawns: tuple[int, ...]
    hands: tuple[tuple[int, ...], ...]
    word_deck: tuple[int, ...]
    exam_deck: tuple[int, ...]
    easy_deck: tuple[int, ...]
    next_member: tuple[int, ...]
    turn: int
    steps: tuple[TurnPhase, ...]
    discards: tuple[int, ...] = ()
    turns: int = 1
    rolls: int = 0
    now: float = 0.0
    dice: tuple[int, str] | None = None
    race: Race | None = None
    exam: Exam | None = None
    question: int = 0  # counts the words asked, so that a late answer never meets the next one
    letters_asked: bool = False
    last_gift: int | None = None
    winners: tuple[int, ...] = ()
    reveal: Json | None = None  # the last word that the whole table has seen, this turn
    events: tuple[Json, ...] = ()  # what the last action brought about
    story: tuple[Json, ...] = ()  # the latest events that everyone may know

    @property
    def phase(self) -> str:
        return self.steps[0].kind if self.steps else "over"

    def in_university(self, seat: int) -> bool:
        return self.pawns[seat] == self.settings.spaces

    def finished(self, seat: int) -> bool:
        return self.in_university(seat) and not self.hands[seat]

    def is_person(self, seat: int) -> bool:
        return self.seats[seat].computer is None

    def others(self, seat: int) -> tuple[int, ...]:
        return tuple(other for other in range(len(self.seats)) if other != seat)

    def side(self, seat: int) -> tuple[int, ...]:
        """The seat and its teammates."""
        team = self.seats[seat].team
        if team is None:
            return (seat,)
        return tuple(index for index, other in enumerate(self.seats) if other.team == team)

    def opponents(self, seat: int) -> tuple[int, ...]:
        side = self.side(seat)
        return tuple(other for other in self.others(seat) if other not in side)

    def word_in(self, race: Race) -> Word:
        return self.decks.words[race.card][race.section]

    def word_on(self, exam: Exam) -> Word:
        return self.decks.exams[self.hands[exam.seat][0]]


def swap(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def then(state: Position, *steps: TurnPhase) -> Position:
    """Finish the first step, and do these before the rest."""
    return replace(state, steps=(*steps, *state.steps[1:]))


def tell(state: Position, kind: str, **details: Any) -> Position:
    event = {"kind": kind, **details}
    story = (*state.story, event)[-STORY_LENGTH:]
    return replace(state, events=(*state.events, event), story=story)


def whisper(state: Position, seat: int, kind: str) -> Position:
    """An event for one seat alone: a child's mistakes are not shown to the room."""
    return replace(state, events=(*state.events, {"kind": kind, "seat": seat, "private": True}))


def shown(word: Word) -> Json:
    return {
        "word": word.word,
        "spelling": word.spelling,
        "respelling": word.respelling,
        "phones": list(word.phones),
        "said": list(word.said),
        "clue": word.clue,
        "palindrome": word.palindrome,
    }
