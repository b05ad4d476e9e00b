"""The stepping stones, and how pawns move along them when a round ends."""

from dataclasses import replace

from trainer.activities.whew.settings import Settings
from trainer.activities.whew.state import Event, WhewState
from trainer.games.core import Outcome, places_by

COLOURS = ("yellow", "red", "blue", "orange", "green", "purple")


def colour_of(space: int, settings: Settings) -> str:
    return COLOURS[(space - 1) % len(COLOURS)] if space <= settings.coloured_spaces else "white"


def move_pawns(state: WhewState, caught: int, roll: int) -> WhewState:
    """The caught seat moves, the colour that it lands on is pulled, and the rest pay for passes."""
    spaces = list(state.spaces)
    steps = max(roll, state.round.passes(caught))
    spaces[caught] += steps
    landed = spaces[caught]
    events = [Event("hop" if steps == roll else "hop_passes", caught, number=steps, space=landed)]
    others = [seat for seat in state.playing if seat != caught]
    for seat in others:
        owns_colour = state.settings.colours[seat] == colour_of(landed, state.settings)
        if owns_colour and spaces[seat] < landed:
            spaces[seat] = landed
            events.insert(1, Event("pull", seat, other=caught, space=landed))
        elif passes := state.round.passes(seat):
            spaces[seat] += passes
            events.append(Event("pay", seat, number=passes, space=spaces[seat]))
    return _over_the_waterfall(replace(state, spaces=tuple(spaces)).telling(*events))


def _over_the_waterfall(state: WhewState) -> WhewState:
    falling = [seat for seat in state.playing if state.spaces[seat] > state.settings.last_space]
    spared: list[int] = []
    if len(falling) == len(state.playing):
        least_far = min(state.spaces[seat] for seat in falling)
        spared = [seat for seat in falling if state.spaces[seat] == least_far]
    out = sorted(set(falling) - set(spared), key=lambda seat: (-state.spaces[seat], -seat))
    events = [Event("out", seat) for seat in out]
    if len(spared) > 1:
        events += [Event("level", seat) for seat in spared]
    fell_in = (*state.fell_in, *((seat, state.round.number) for seat in out))
    return replace(state, out=(*state.out, *out), fell_in=fell_in).telling(*events)


def standings(state: WhewState) -> Outcome:
    """Furthest from the waterfall first; then those who are out, the latest first."""
    on_board = sorted(state.playing, key=lambda seat: state.spaces[seat])
    best = state.spaces[on_board[0]]
    winners = tuple(seat for seat in on_board if state.spaces[seat] == best)
    if state.phase != "over":
        reason = "furthest from the waterfall"
    elif best > state.settings.last_space:
        reason = "went least far over the waterfall"
    else:
        reason = "the last one on the stepping stones"
    order, fell_in = (*on_board, *reversed(state.out)), dict(state.fell_in)
    places = places_by([(fell_in.get(seat), state.spaces[seat]) for seat in order])
    return Outcome(winners, order, reason, places)
