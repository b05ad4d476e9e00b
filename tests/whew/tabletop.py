"""A match of WHEW! laid out by hand, so that a test can play it a move at a time."""

from dataclasses import replace
from itertools import count
from random import Random

from trainer.activities.whew import GAME
from trainer.activities.whew.board import COLOURS
from trainer.games.core import Move, Seat, roll_die

FISH = ["fan", "fox", "fun", "fig", "fat", "fork", "four", "five", "farm", "foot", "fire", "face"]
FISH += ["fast", "fall", "feet", "find", "fog", "fur", "fit", "fin", "food", "frog", "flag", "fly"]


def cards(green="fish", red="cat"):
    pair = [{"colour": "green", "words": [green] * 6}, {"colour": "red", "words": [red] * 6}]
    return {"deck": pair * 3}


class Tabletop:
    """Seat 0 is yellow, 1 red, 2 blue, and so on. The card is green and says "fish"."""

    def __init__(self, seats=3, spaces=None, deck=None, seed=1, **options):
        seats = [Seat()] * seats if isinstance(seats, int) else seats
        setup = GAME.deal(seats, {"card_choice": "green"} | options, deck or cards(), seed)
        colours = {"colours": list(COLOURS[: len(seats)])}
        self.state = GAME.start(replace(setup, settings=setup.settings | colours))
        if spaces:
            self.state = replace(self.state, spaces=tuple(spaces))
        self.now = 0
        self.words = iter(FISH)

    def move(self, kind, seat=None, after=0.01, member=None, **data):
        seat = self.state.round.holder if seat is None else seat
        member = self.state.member(max(seat, 0)) if member is None else member
        judged = GAME.judge(self.state, Move(kind, seat, member, data), self.now + after)
        self.now += after
        self.state = GAME.apply(self.state, judged.action)
        return judged

    def roll(self, number=None, seat=None):
        if number:  # winds the die on to its next roll of that number
            counts = count(self.state.rolls)
            rolls = next(n for n in counts if roll_die(self.state.seed, n) == number)
            self.state = replace(self.state, rolls=rolls)
        self.move("roll", seat)
        return self

    def write(self, word=None, **how):
        return self.move("word", text=word or next(self.words), **how)

    def go_round(self, turns):
        """Each letter is a turn with the pencil: w for a word, p for PASS."""
        for turn in turns:
            self.write() if turn == "w" else self.move("pass")
        return self

    def ring(self):
        action = GAME.due(self.state)
        self.now = action.at
        self.state = GAME.apply(self.state, action)
        return self

    def play_round(self, turns="", roll=1):
        return self.roll().go_round(turns).ring().roll(roll)

    def view(self, seat=None):
        return GAME.view(self.state, seat)

    @property
    def holder(self):
        return self.state.round.holder

    @property
    def spaces(self):
        return list(self.state.spaces)


def computers_play(strengths, options, deck, seed, pace=10):
    """Every (state, action) of a match between computer players, and then its last state."""
    chance = Random(seed)
    state = GAME.start(GAME.deal([Seat(computer=s) for s in strengths], options, deck, seed))
    log = []
    while not GAME.outcome(state):
        plans = [
            GAME.plan(GAME.view(state, seat), strengths[seat], pace, chance)
            for seat in GAME.waiting_on(state)
        ]
        plan = min(filter(None, plans), key=lambda plan: plan.seconds)
        action, at = GAME.due(state), state.now + plan.seconds
        if action is None or at < action.at:
            action = GAME.judge(state, plan.move, at).action
        log.append((state, action))
        state = GAME.apply(state, action)
    return log, state
