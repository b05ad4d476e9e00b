"""Dice, pawns, and EXAM cards changing hands."""

from dataclasses import replace

from trainer.activities.backwords.state import COLOURS, Position, TurnPhase, swap, tell, then
from trainer.games.core import Action, IllegalMove, roll_die

SPECIAL_DIE = (*COLOURS * 4, *("exam", "backwords") * 3)
# A guided round meets a word, a yellow space, both special faces and a test, in that order.
GUIDED_DICE = (
    (4, "red"),
    (1, "blue"),
    (3, "exam"),
    (2, "backwords"),
    (6, "green"),
    (1, "exam"),
)


def roll(state: Position, action: Action) -> Position:
    seat = state.turn
    number = roll_die(state.seed, state.rolls)
    face = SPECIAL_DIE[roll_die(state.seed, state.rolls + 1, len(SPECIAL_DIE)) - 1]
    if state.settings.guided and state.turns <= len(GUIDED_DICE):
        number, face = GUIDED_DICE[state.turns - 1]
    state = replace(state, dice=(number, face), rolls=state.rolls + 2, reveal=None)
    state = tell(state, "rolled", seat=seat, number=number, face=face)
    if face == "backwords":
        return then(state, TurnPhase("retreat", seat))
    return then(
        state, TurnPhase("move", seat), TurnPhase("take" if face == "exam" else "draw", seat)
    )


def destinations(state: Position) -> dict[str, int]:
    assert state.dice is not None
    here, number = state.pawns[state.steps[0].seat], state.dice[0]
    back = {"back": max(here - number, 0)}
    if state.phase == "retreat":
        return back
    return {"forward": min(here + number, state.settings.spaces), **back}


def is_yellow(state: Position, space: int) -> bool:
    return 0 < space < state.settings.spaces and space % state.settings.yellow_every == 0


def opponents_on(state: Position, seat: int, space: int) -> tuple[int, ...]:
    if space in (0, state.settings.spaces):
        return ()
    return tuple(other for other in state.opponents(seat) if state.pawns[other] == space)


def move(state: Position, action: Action) -> Position:
    seat, direction = state.steps[0].seat, action.data.get("direction")
    choices = destinations(state)
    if not isinstance(direction, str) or direction not in choices:
        raise IllegalMove("Your pawn cannot go that way. Tap a glowing space.")
    space = choices[direction]
    state = tell(state, "moved", seat=seat, by=space - state.pawns[seat], to=space)
    state = replace(state, pawns=swap(state.pawns, seat, space))
    if state.in_university(seat):
        return check_win(tell(then(state), "arrived", seat=seat), seat)
    bump = TurnPhase("bump", seat, opponents_on(state, seat, space))
    return then(state, bump, *[TurnPhase("gift", seat)] * is_yellow(state, space))


def settle_bump(state: Position) -> Position | None:
    """Hand out the cards of a bump, unless the giver has a choice to make."""
    step = state.steps[0]
    if 0 < len(state.hands[step.seat]) < len(step.among):
        return None
    for other in step.among[: len(state.hands[step.seat])]:
        state = _hand_over(state, step.seat, other, "bumped")
    return then(state)


def receivers(state: Position) -> tuple[int, ...]:
    step = state.steps[0]
    if step.kind == "bump":
        return step.among
    others = state.others(step.seat)
    spared = state.last_gift
    if state.settings.spread_gifts and set(state.opponents(step.seat)) - {spared}:
        return tuple(other for other in others if other != spared)
    return others


def give(state: Position, action: Action) -> Position:
    step, receiver = state.steps[0], action.data.get("to")
    if type(receiver) is not int or receiver not in receivers(state):
        raise IllegalMove("That player cannot be given this card. Pick another.")
    if step.kind == "bump":
        rest = replace(step, among=tuple(other for other in step.among if other != receiver))
        return then(_hand_over(state, step.seat, receiver, "bumped"), rest)
    state = replace(then(state), last_gift=receiver)
    if step.kind == "gift":
        return tell(_draw_exam(state, receiver), "gifted", seat=step.seat, to=receiver)
    return check_win(_hand_over(state, step.seat, receiver, "shed"), step.seat)


def take(state: Position) -> Position:
    seat, state = state.steps[0].seat, then(state)
    if not can_draw(state):
        return tell(state, "no_cards", seat=seat)
    return tell(_draw_exam(state, seat), "took", seat=seat)


def can_draw(state: Position) -> bool:
    return bool(state.exam_deck or state.discards)


def check_win(state: Position, seat: int) -> Position:
    side = state.side(seat)
    if not all(map(state.finished, side)):
        return state
    return tell(replace(state, winners=side, steps=(), exam=None), "won", seats=list(side))


def _hand_over(state: Position, giver: int, receiver: int, why: str) -> Position:
    card, *kept = state.hands[giver]
    hands = swap(swap(state.hands, giver, tuple(kept)), receiver, (*state.hands[receiver], card))
    return tell(replace(state, hands=hands), why, seat=giver, to=receiver)


def _draw_exam(state: Position, seat: int) -> Position:
    if not state.exam_deck:
        state = _reshuffle(state)
    hand = (*state.hands[seat], state.exam_deck[0])
    return replace(state, hands=swap(state.hands, seat, hand), exam_deck=state.exam_deck[1:])


def _reshuffle(state: Position) -> Position:
    pile = list(state.discards)
    deck = tuple(
        pile.pop(roll_die(state.seed, state.rolls + count, len(pile)) - 1)
        for count in range(len(state.discards))
    )
    return replace(state, exam_deck=deck, discards=(), rolls=state.rolls + len(deck))
