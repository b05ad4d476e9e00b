"""Who may do what, now."""

from trainer.activities.whew.state import WhewState
from trainer.games.core import IllegalMove, Move, roll_die

WITH_THE_PENCIL = ("word", "pick", "pass", "appeal", "none_of_these")


def moves_for(state: WhewState, seat: int) -> list[str]:
    if state.phase == "over" or seat not in range(len(state.seats)):
        return []
    if state.phase == "write":
        moves = _with_pencil(state, seat) if seat == state.round.holder else _without(state, seat)
        if can_call(state, seat):
            moves.append("call")
    elif seat in rollers(state):
        moves = ["choose" if state.phase == "choose" else "roll"]
    else:
        moves = []
    is_choosing = state.round.doubt and seat == state.round.holder
    if answers_by(state, seat) == "type" and seat in state.pupils and not is_choosing:
        moves.append("tap")
    return moves


def _with_pencil(state: WhewState, seat: int) -> list[str]:
    way = answers_by(state, seat)
    if way != "type":
        return ["pick", "pass"] if way == "pick" and offer(state, seat) else ["pass"]
    if state.round.doubt:
        return ["word", "pass", "none_of_these"]
    can_appeal = seat in state.pupils and state.round.appeal is None
    return ["word", "pass", "appeal"] if can_appeal else ["word", "pass"]


def _without(state: WhewState, seat: int) -> list[str]:
    allowed = {
        "confirm": seat in neighbours(state),
        "vote": seat in undecided_voters(state),
        "practise": can_practise(state, seat),
    }
    return [move for move, is_allowed in allowed.items() if is_allowed]


def rollers(state: WhewState) -> tuple[int, ...]:
    """The seats that the table waits for between spells of writing."""
    if state.phase == "roll_off":
        rolled = state.round.first_roll
        return tuple(seat for seat in state.round.rivals if not rolled or seat != rolled[0])
    return () if state.phase in ("write", "over") else (state.round.holder,)


def answers_by(state: WhewState, seat: int) -> str:
    """A computer cannot speak or hear, so it types, and a pupil with no neighbour picks."""
    way = state.settings.answer_by
    if seat not in state.pupils:
        return "type"
    if way == "say":
        return "say" if len(state.pupils) > 1 else "pick"
    return "pick" if seat in state.pickers else way


def neighbours(state: WhewState) -> tuple[int, ...]:
    """The pupils on either side of one who is saying a word."""
    holder = state.round.holder
    if state.phase != "write" or answers_by(state, holder) != "say":
        return ()
    at = state.pupils.index(holder)
    others = state.pupils[at + 1 :] + state.pupils[:at]
    return tuple(dict.fromkeys((others[0], others[-1])))


def voters(state: WhewState) -> tuple[int, ...]:
    return tuple(seat for seat in state.pupils if seat != state.round.holder)


def undecided_voters(state: WhewState) -> tuple[int, ...]:
    appeal = state.round.appeal
    if appeal is None or appeal.granted_by:
        return ()
    return tuple(seat for seat in voters(state) if seat not in appeal.ayes | appeal.noes)


def can_call(state: WhewState, seat: int) -> bool:
    lines = state.round.lines
    fresh = bool(lines) and lines[-1].kind == "word" and not lines[-1].struck
    return state.settings.listen_for_repeats and fresh and seat not in state.round.called


def can_practise(state: WhewState, seat: int) -> bool:
    """A typist who is waiting gets a word ready; one who picks cannot, so warms up instead."""
    if state.phase != "write" or seat not in state.pupils or seat == state.round.holder:
        return False
    return seat in state.out or answers_by(state, seat) == "pick"


def offer(state: WhewState, seat: int) -> tuple[str, ...]:
    """The words that this seat picks from: one right, and new after every try."""
    now = state.round
    if state.phase != "write" or answers_by(state, seat) == "type":
        return ()
    if seat == now.holder and answers_by(state, seat) == "pick":
        taken = now.used
    elif can_practise(state, seat):
        taken = now.practised(seat)
    else:
        return ()
    rights = [word for word in now.matches if word not in taken]
    if not rights or not now.decoys:
        return ()
    # Dice of the offer's own, so that picking never changes what the table rolls.
    seed = roll_die(state.seed, now.number, 10**9) * 10 + seat
    count = 100 * (now.tries.count(seat) + 1)
    wrongs = list(now.decoys)
    words = [
        wrongs.pop(roll_die(seed, count + n, len(wrongs)) - 1)
        for n in range(min(state.settings.words_to_pick_from - 1, len(wrongs)))
    ]
    right = rights[roll_die(seed, count - 1, len(rights)) - 1]
    words.insert(roll_die(seed, count - 2, len(words) + 1) - 1, right)
    return tuple(words)


def pass_opens_at(state: WhewState) -> float:
    nothing_to_pick = answers_by(state, state.round.holder) == "pick" and not offer(
        state, state.round.holder
    )
    locked = state.settings.pass_lock and not state.guided and not nothing_to_pick
    return state.round.handed_at + (state.settings.pass_lock_seconds if locked else 0)


def waiting_on(state: WhewState) -> tuple[int, ...]:
    if state.phase != "write":
        return rollers(state)
    seats = (state.round.holder, *neighbours(state), *undecided_voters(state))
    callers = (seat for seat in state.playing if can_call(state, seat))
    return tuple(dict.fromkeys((*seats, *callers)))


def stand_in(state: WhewState, seat: int, *, gone: bool = False) -> Move | None:
    if seat in rollers(state):
        if state.phase == "choose":
            return Move("choose", seat, data={"colour": state.deck[0].colour})
        return Move("roll", seat)
    has_pencil = state.phase == "write" and seat == state.round.holder
    if has_pencil and (gone or state.round.rings_at is None):
        return Move("pass", seat, state.member(seat), {"silent": True})
    return None


def require(state: WhewState, kind: str, seat: int | None, member: int, at: float) -> int:
    """The seat, if it may make this kind of move now; else IllegalMove, saying why not."""
    if state.phase == "over":
        raise IllegalMove("This match is over.")
    if seat is None or seat not in range(len(state.seats)):
        raise IllegalMove("That seat is not at this table.")
    if member not in range(state.seats[seat].members):
        raise IllegalMove("That player is not in this team.")
    rings_at = state.round.rings_at
    rung = state.phase == "write" and rings_at is not None and at >= rings_at
    if rung or (kind in WITH_THE_PENCIL and state.phase in ("roll_off", "caught")):
        raise IllegalMove("WHEW! The timer has rung.")
    if kind not in moves_for(state, seat):
        waiting = kind in WITH_THE_PENCIL and seat != state.round.holder
        raise IllegalMove("Wait for the pencil." if waiting else "You can't do that just now.")
    if kind in WITH_THE_PENCIL and member != state.member(seat):
        raise IllegalMove("It is your teammate's turn with the pencil.")
    return seat
