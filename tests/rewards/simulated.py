"""Simulated pupils at real sittings and tables, for the tests and scripts/bench/rewards.py."""

import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from unittest import mock

from scripts.bench.read_questions import random_answer
from trainer.activities.whew.moves import offer
from trainer.drills.forms import Learner
from trainer.errors import Refusal
from trainer.games import autoplay
from trainer.games.core import Move
from trainer.play.match import umpire
from trainer.play.match.dealing import Player, open_table
from trainer.play.match.table import Table
from trainer.play.sitting.sitting import Sitting
from trainer.play.sitting.sources import Ladder
from trainer.store.people import pupils


@dataclass(frozen=True)
class Habit:
    knows: float  # the share of questions, however easy they get; the rest are guessed
    seconds: float  # over an answer, at the median
    skips: float = 0.0  # the share of those not known
    tries: bool = True  # if so, a written miss is as often a misspelling as another word
    idles: bool = False


HABITS = {
    "strong": Habit(0.9, 5),
    "weak": Habit(0.45, 13, skips=0.15),
    "very weak": Habit(0.25, 16, skips=0.2),
    "fast tapper": Habit(0, 0.7, tries=False),
    "tapper": Habit(0, 2.5, tries=False),
    "slow tapper": Habit(0, 8, tries=False),
    "skipper": Habit(0, 3, skips=1, tries=False),
    "idler": Habit(0, 3, tries=False, idles=True),
}
_ANY_WORDS = ("cat", "dog", "sun", "pig", "hat", "bed", "fish", "moon", "asdf", "jjjj", "qwe")


class Clock:
    def __init__(self):
        self.now = time.time() - 100 * 24 * 3600

    def __call__(self):
        self.now += 0.001
        return self.now


@contextmanager
def own_clock():
    with mock.patch("time.time", Clock()) as clock:
        yield clock


def _thinking(habit, chance):
    return habit.seconds * chance.lognormvariate(0, 0.4)


def _miss(word, habit, chance):
    if habit.tries and word and chance.random() < 0.5:
        at = chance.randrange(len(word))
        return word[:at] + chance.choice("aeioustd") + word[at + 1 :]
    return chance.choice(_ANY_WORDS)


def sit(store, pupil, habit, drill, clock, chance):
    """Plays one sitting to its end."""
    with mock.patch("trainer.play.sitting.sitting.new_seed", lambda: chance.getrandbits(40)):
        source = Ladder(drill, {drill: 2})
        sitting = Sitting(store, pupil.id, "drill", drill, source, Learner(), clock=clock)
    while not sitting.finished:
        state, question = sitting.state, sitting.state.question
        if state.phase != "open" or state.is_studying:
            clock.now += min(_thinking(habit, chance) / 2, 8)
            sitting.go_on(sitting.turn)
            continue
        clock.now += _thinking(habit, chance)
        if chance.random() < habit.knows:
            given = question.right_answer
        elif chance.random() < habit.skips:
            sitting.skip(sitting.turn)
            continue
        elif question.kind in ("type", "write"):
            given = _miss(question.solution, habit, chance)
        else:
            given = random_answer(question, chance)
        with suppress(Refusal):
            sitting.answer(sitting.turn, given)
        if sitting.state.doubt:
            with suppress(Refusal):
                sitting.choose(sitting.turn, sitting.state.doubt.choices[0])
    return sitting


def play(store, game, seated, options, clock, chance, minutes=10):
    """`seated` has a pupil and a habit for each seat. Computers make the seats up to three."""
    players = [Player((pupil,)) for pupil, _ in seated]
    players += [Player(computer="steady")] * (3 - len(players))
    class_id = seated[0][0].class_id
    match_id = open_table(
        store, game, players, options, class_id=class_id, seed=chance.getrandbits(40)
    )
    for pupil, _ in seated:
        pupils.change(store, pupil.id, online_until=clock.now + 7200, place={"match": match_id})
    table, began, plans = Table(store, match_id), clock.now, {}
    while not table.match.outcome and table.now < minutes * 60:
        now, state = table.now, table.match.state
        for seat, (_, habit) in enumerate(seated):
            view = table.view(seat)
            facing = view["moves"], getattr(state, "question", None)
            if seat not in plans or plans[seat][0] != facing:
                seconds, move = _plan(table, view, habit, chance)
                plans[seat] = facing, now + seconds, move
        seat = min(plans, key=lambda one: plans[one][1])
        due = [one.at for one in autoplay.upcoming(table.match, table._pace())]
        at = max(min(plans[seat][1], *due, now + 10), now + 0.01)
        table.clock.set(at)
        clock.now = max(clock.now, began + at)
        if not table.advance(present=True) and plans[seat][1] <= at:
            with suppress(Refusal):
                table.play(plans.pop(seat)[2])
    umpire.end(table)
    return table


def _plan(table, view, habit, chance):
    seat, moves, state = view["seat"], view["moves"], table.match.state
    asked = next((one for one in ("pick", "word", "guess", "answer") if one in moves), None)
    if habit.idles and asked:
        return float("inf"), None
    if not asked:
        plan = None if {"give_up", "pass"} & set(moves) else _as_a_computer(table, view, chance)
        if "pass" in moves:
            return 3, Move("pass", seat)
        return (plan.seconds, plan.move) if plan else (float("inf"), None)
    seconds, knows = _thinking(habit, chance), chance.random() < habit.knows
    if not knows and chance.random() < habit.skips:
        return seconds, Move(next(m for m in ("pass", "give_up", "skip") if m in moves), seat)
    if asked == "word":
        move = _as_a_computer(table, view, chance).move
        return seconds, move if knows else Move("word", seat, 0, {"text": _miss("", habit, chance)})
    if "pass" in moves:
        words = offer(state, seat)
        words = [one for one in words if one in state.round.matches] if knows else words
        return seconds, Move("pick", seat, 0, {"text": chance.choice(words)})
    if asked == "answer":
        options = [tuple(one["phones"]) for one in view["exam"]["options"]]
        right = options.index(state.word_on(state.exam).phones)
        option = right if knows else chance.randrange(len(options))
        return seconds, Move("answer", seat, 0, {"option": option})
    word = state.word_in(state.race)
    if knows and word.palindrome:
        return seconds, Move("call", seat)
    if asked == "guess":
        text = word.word if knows else _miss(word.word, habit, chance)
        return seconds, Move("guess", seat, 0, {"text": text})
    option = word.options.index(word.word) if knows else chance.randrange(len(word.options))
    return seconds, Move("pick", seat, 0, {"option": option})


def _as_a_computer(table, view, chance):
    return table.match.game.plan(view, "sharp", autoplay.CHILD_PACE, chance)
