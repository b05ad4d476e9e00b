"""What happens next at a table if no person moves: the clock's action, or a computer's move."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from random import Random

from trainer.errors import Refusal
from trainer.games.core import Action, Habit, Move, Setup
from trainer.games.match import Match

CHILD_PACE = 10.0  # seconds to think of a word and type it
PACE_OF_HABIT: dict[Habit | None, float] = {"slow": 1.4, "hasty": 0.75}


@dataclass(frozen=True)
class Upcoming:
    at: float  # game time
    event: Action | Move


def upcoming(
    match: Match, pace: float = CHILD_PACE, habits: Mapping[int, Habit] | None = None
) -> list[Upcoming]:
    """Soonest first. The seed decides, so every kernel at a table expects the same."""
    if match.paused or match.outcome:
        return []
    game, state = match.game, match.state
    expected = [Upcoming(due.at, due)] if (due := game.due(state)) else []
    for number, seat in enumerate(match.seats):
        if seat.computer and (view := game.view(state, number))["moves"]:
            chance = Random(f"{match.setup.seed}/{match.length}/{number}")
            habit = (habits or {}).get(number)
            own_pace = pace * PACE_OF_HABIT.get(habit, 1)
            if plan := game.plan(view | {"habit": habit}, seat.computer, own_pace, chance):
                expected.append(Upcoming(match.last_moved + plan.seconds, plan.move))
    return sorted(expected, key=lambda one: one.at)


def action_for(match: Match, next_up: Upcoming) -> Action:
    """The line that it adds to the log."""
    if isinstance(next_up.event, Action):
        return match.for_log(next_up.event)
    at = max(next_up.at, match.game_time(match.at))
    return match.for_log(match.game.judge(match.state, next_up.event, at).action)


def play_out(setup: Setup) -> Iterator[Match]:
    """A table of computer players, after each action until the end."""
    match = Match.replay(setup)
    while not match.outcome:
        expected = upcoming(match)
        if not expected:
            raise Refusal("The match is waiting for a person.")
        match = match.after(action_for(match, expected[0]))
        yield match
