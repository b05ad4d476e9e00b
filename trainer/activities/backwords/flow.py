"""Who may do what now, and the one function that applies an action."""

from collections.abc import Callable
from dataclasses import replace

from trainer.activities.backwords import board, exam, race
from trainer.activities.backwords.state import Position, TurnPhase, tell, then
from trainer.games.core import Action, IllegalMove, Move, Outcome, places_by

TIME_UP = "time_up"
STEP_MOVES = {
    "roll": "roll",
    "move": "move",
    "retreat": "move",
    "bump": "give",
    "gift": "give",
    "shed": "give",
    "tester": "choose_tester",
}
SIDE_MOVES = ("show_letters", "hand_over")  # these never move the game on by themselves


def moves(state: Position, seat: int) -> list[str]:
    if state.phase in STEP_MOVES:
        return [STEP_MOVES[state.phase]] if seat == state.steps[0].seat else []
    if state.race is not None:
        return _race_moves(state, seat)
    return _exam_moves(state, seat) if state.exam is not None else []


def _race_moves(state: Position, seat: int) -> list[str]:
    now = race.current(state)
    allowed = []
    if seat == now.reader:
        if state.phase == "read":
            allowed += ["present", "hand_over"]
        elif race.reader_judges(state):
            allowed += ["award", "rule_out", "nobody", "hand_over"]
    if state.phase == "guess" and seat in now.still_guessing:
        way = race.way_to_guess(state, seat)
        allowed += {"type": ["guess", "call"], "pick": ["pick", "call"], "call": []}[way]
        allowed.append("give_up")
    may_ask = state.settings.letters_on_request and not race.sees_letters(state, None)
    if state.phase == "guess" and may_ask and state.is_person(seat):
        allowed.append("show_letters")
    return allowed


def _exam_moves(state: Position, seat: int) -> list[str]:
    now, testing = exam.current(state), state.phase == "test"
    if exam.tester_judges(state):
        if seat == now.tester:
            return ["mark", "skip", "hand_over"] if testing else ["begin", "hand_over"]
        return ["skip"] if testing and seat == now.seat else []
    if seat != now.seat:
        return []
    return ["answer", "skip"] if testing else ["begin"]


def check_allowed(state: Position, kind: str, seat: int | None, member: int) -> None:
    if state.phase == "over":
        raise IllegalMove("This game is over.")
    if seat is None or seat not in range(len(state.seats)):
        raise IllegalMove("Only someone at the table can do that.")
    if member not in range(state.seats[seat].members):
        raise IllegalMove("That player is not on this team.")
    allowed = moves(state, seat)
    if kind in allowed:
        return
    if kind in ("guess", "pick", "call", "award") and state.race is None:
        raise IllegalMove("That word is over. Get ready for the next one!")
    raise IllegalMove("You cannot do that just now." if allowed else "It is not your turn yet.")


def _hand_over(state: Position, action: Action) -> Position:
    if state.race is None:
        return exam.leave(state)
    state = race.leave(state)
    return race.present(state, action) if state.phase == "read" else state


HANDLERS: dict[str, Callable[[Position, Action], Position]] = {
    "roll": board.roll,
    "move": board.move,
    "give": board.give,
    "present": race.present,
    "guess": race.guess,
    "pick": race.guess,
    "call": race.guess,
    "give_up": race.give_up,
    "award": race.award,
    "rule_out": race.rule_out,
    "nobody": race.close,
    "show_letters": race.show_letters,
    "choose_tester": exam.choose_tester,
    "begin": exam.begin,
    "answer": exam.answer,
    "mark": exam.answer,
    "skip": exam.skip,
    "hand_over": _hand_over,
}


def apply(state: Position, action: Action) -> Position:
    state = replace(state, now=max(state.now, action.at), events=())
    if action.kind == TIME_UP and action.seat is None:
        alarm = due(state)
        if alarm is None or state.now < alarm.at:
            raise IllegalMove("There is still time.")
        state = race.close(state) if state.race else exam.finish(state)
    else:
        check_allowed(state, action.kind, action.seat, action.member)
        state = HANDLERS[action.kind](state, action)
    while (moved_on := _automatic(state)) is not None:
        state = moved_on
    return state


def _automatic(state: Position) -> Position | None:
    """The state after a step that needs no one's choice, or None if the first step does."""
    if not state.steps:
        over = state.winners or state.turns > state.settings.turn_limit
        return None if over else _next_turn(state)
    step = state.steps[0]
    if step.kind == "bump":
        return board.settle_bump(state)
    if step.kind == "take":
        return board.take(state)
    if step.kind == "draw":
        return race.draw(state)
    if step.kind == "gift" and not board.can_draw(state):
        return tell(then(state), "no_cards", seat=step.seat)
    if step.kind == "shed" and not state.hands[step.seat]:
        return then(state)
    return None


def _next_turn(state: Position) -> Position:
    state = replace(state, turns=state.turns + 1)
    if state.turns > state.settings.turn_limit:
        return tell(state, "called_off")
    way = 1 if state.settings.clockwise else -1
    seat = (state.turn + way) % len(state.seats)
    while state.finished(seat):
        seat = (seat + way) % len(state.seats)
    first = TurnPhase("tester" if state.in_university(seat) else "roll", seat)
    return replace(state, turn=seat, steps=(first,))


def due(state: Position) -> Action | None:
    at = None
    if state.phase == "guess":
        at = race.closes_at(state)
    elif state.phase == "test":
        at = exam.deadline(state)
    return None if at is None else Action(TIME_UP, None, max(at, state.now))


def waiting_on(state: Position) -> tuple[int, ...]:
    return tuple(s for s in range(len(state.seats)) if set(moves(state, s)) - set(SIDE_MOVES))


def stand_in(state: Position, seat: int, *, gone: bool = False) -> Move | None:
    allowed = moves(state, seat)
    if due(state) is not None and not gone:
        return None
    for kind in ("hand_over", "roll", "present", "begin", "give_up"):
        if kind in allowed:
            return Move(kind, seat)
    if "answer" in allowed:
        return Move("skip", seat, data={"unrecorded": True, "leaves": gone})
    if "move" in allowed:
        return Move("move", seat, data={"direction": next(iter(board.destinations(state)))})
    if "give" in allowed:
        side = state.side(seat)
        receiver = min(board.receivers(state), key=lambda s: (s in side, len(state.hands[s])))
        return Move("give", seat, data={"to": receiver})
    if "choose_tester" in allowed:
        return Move("choose_tester", seat, data={"tester": state.opponents(seat)[0]})
    return None


def outcome(state: Position) -> Outcome | None:
    return standings(state) if state.phase == "over" else None


def standings(state: Position) -> Outcome:
    def place(seat: int) -> tuple[float, ...]:
        """A team is placed by its members' average."""
        side = state.side(seat)
        scores = [(not state.in_university(s), len(state.hands[s]), -state.pawns[s]) for s in side]
        return tuple(sum(column) / len(side) for column in zip(*scores, strict=True))

    order = sorted(range(len(state.seats)), key=lambda seat: (place(seat), state.side(seat)))
    places = places_by([place(seat) for seat in order])
    if state.winners:
        return Outcome(state.winners, tuple(order), "in the University with no EXAM cards", places)
    leaders = tuple(seat for seat in order if place(seat) == place(order[0]))
    return Outcome(leaders, tuple(order), "ahead when the game stopped", places)
