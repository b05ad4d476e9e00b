"""A table with known cards and loaded dice, for playing the rules through."""

from dataclasses import replace
from itertools import count

from trainer.activities.backwords import GAME
from trainer.activities.backwords.board import SPECIAL_DIE
from trainer.activities.backwords.cards import printed
from trainer.curriculum.decks import Entry
from trainer.games.core import Move, Seat, roll_die

WORD_CARDS = [("tiger", "zebra", "elephant"), ("lemon", "melon", "cherry"), ("level",) * 3]
EXAMS = ["milk", "frog", "hand", "jump", "lamp", "desk", "fish", "drum", "nest", "belt"]
EASY_EXAMS = ["cat", "hen", "bed"]


def cards(word_cards=WORD_CARDS, exams=EXAMS):
    return {
        "words": [
            [{**printed(Entry(word)), "clue": f"clue {number}"} for word in card]
            for number, card in enumerate(word_cards)
        ],
        "exams": [printed(Entry(word)) for word in exams],
        "easy_exams": [printed(Entry(word)) for word in EASY_EXAMS],
    }


class Table:
    def __init__(self, seats=3, exams=EXAMS, **options):
        seats = [Seat()] * seats if isinstance(seats, int) else seats
        self.setup = GAME.deal(seats, {"spaces": 40, **options}, cards(exams=exams), seed=7)
        self.state = GAME.start(self.setup)
        self.answers = ()
        self.action = None
        self.on_top("tiger")

    def set(self, **changes):
        self.state = replace(self.state, **changes)
        return self

    def on_top(self, word):
        decks = self.state.decks
        order = sorted(self.state.word_deck, key=lambda card: decks.words[card][0].word != word)
        return self.set(word_deck=tuple(order))

    def hold(self, *counts):
        pile = [*(card for hand in self.state.hands for card in hand), *self.state.exam_deck]
        hands = tuple(tuple(pile.pop(0) for _ in range(held)) for held in counts)
        return self.set(hands=hands, exam_deck=tuple(pile))

    def do(self, kind, seat, after=0.0, member=0, **data):
        judged = GAME.judge(self.state, Move(kind, seat, member, data), self.state.now + after)
        self.state = GAME.apply(self.state, judged.action)
        self.action, self.answers = judged.action, judged.answers
        return self

    def roll(self, number, face):
        seed = self.state.seed
        rolls = next(
            n
            for n in count(self.state.rolls)
            if (roll_die(seed, n), SPECIAL_DIE[roll_die(seed, n + 1, 18) - 1]) == (number, face)
        )
        return self.set(rolls=rolls).do("roll", self.state.turn)

    def go(self, direction="forward"):
        return self.do("move", self.state.steps[0].seat, direction=direction)

    def read(self, number=2, colour="red"):
        return self.roll(number, colour).go().do("present", self.state.turn)

    def ring(self):
        self.state = GAME.apply(self.state, GAME.due(self.state))
        return self

    def graduate(self, *counts):
        """Seat 1 is in the University, and it is its turn."""
        self.hold(*counts).set(pawns=(5, 40, *self.state.pawns[2:]))
        return self.roll(1, "backwords").go("back")

    def sit(self, *counts, tester=2):
        self.graduate(*counts).do("choose_tester", 1, tester=tester)
        return self.do("begin", GAME.waiting_on(self.state)[0])

    def option(self, right):
        word = self.state.word_on(self.state.exam)
        options = self.view(1)["exam"]["options"]
        return next(n for n, o in enumerate(options) if (o["phones"] == [*word.phones]) == right)

    def view(self, seat):
        return GAME.view(self.state, seat)

    @property
    def held(self):
        return [len(hand) for hand in self.state.hands]

    @property
    def waiting(self):
        return self.state.phase, GAME.waiting_on(self.state)
