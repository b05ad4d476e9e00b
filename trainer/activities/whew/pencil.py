"""The actions of a round while the timer runs and the pencil goes round."""

from dataclasses import replace

from trainer.activities.whew.moves import answers_by, pass_opens_at, require, voters
from trainer.activities.whew.state import Appeal, Doubt, Event, Line, WhewState
from trainer.games.core import Action, IllegalMove

HEARD = ("match", "no_match", "used")
MOST_TIMER_STOPS = 3  # a turn, or misspelling on purpose would hold up the table for ever


def write(state: WhewState, action: Action) -> WhewState:
    seat = _answering(state, action)
    word = action.data["word"]
    repeat = word in state.round.used
    if repeat and not state.settings.listen_for_repeats:
        raise IllegalMove(f"“{word}” has been used. Think of a new word.")
    return _add_line(state, Line(seat, action.member, "word", word, repeat))


def miss(state: WhewState, action: Action) -> WhewState:
    return _keep_pencil(state, _answering(state, action), "miss")


def write_pass(state: WhewState, action: Action) -> WhewState:
    seat = require(state, "pass", action.seat, action.member, state.now)
    if state.now < pass_opens_at(state) and not action.data.get("silent"):
        raise IllegalMove("Have a think first. PASS opens in a moment.")
    return _add_line(state, Line(seat, action.member, "pass"))


def confirm(state: WhewState, action: Action) -> WhewState:
    require(state, "confirm", action.seat, action.member, state.now)
    heard, holder = action.data.get("heard"), state.round.holder
    if heard not in HEARD:
        raise IllegalMove("Say whether the word matched, did not match, or has been used.")
    if heard == "match":
        return _add_line(state, Line(holder, state.member(holder), "said"))
    return _keep_pencil(state, holder, "said_again" if heard == "used" else "miss")


def call_repeat(state: WhewState, action: Action) -> WhewState:
    seat = require(state, "call", action.seat, action.member, state.now)
    *earlier, latest = state.round.lines
    if not latest.repeat:
        state = state.with_round(called=state.round.called | {seat})
        return state.telling(Event("new_word", seat, word=latest.word, private=True))
    state = state.with_round(lines=(*earlier, replace(latest, struck=True)))
    state = _hand_to(_count_pencil_turn(state, latest.seat, -1), latest.seat)
    return state.telling(Event("used", seat, other=latest.seat, word=latest.word))


def appeal(state: WhewState, action: Action) -> WhewState:
    seat = require(state, "appeal", action.seat, action.member, state.now)
    return state.with_round(appeal=Appeal()).telling(Event("appeal", seat, private=True))


def vote(state: WhewState, action: Action) -> WhewState:
    seat = require(state, "vote", action.seat, action.member, state.now)
    votes, holder = state.round.appeal or Appeal(), state.round.holder
    if action.data.get("agree"):
        votes = replace(votes, ayes=votes.ayes | {seat})
    else:
        votes = replace(votes, noes=votes.noes | {seat})
    half = len(voters(state)) / 2
    if len(votes.noes) >= half:
        return state.with_round(appeal=None).telling(Event("turned_down", holder, private=True))
    if len(votes.ayes) > half:
        state = state.with_round(appeal=replace(votes, granted_by="classmate"))
        return state.telling(Event("granted", holder, private=True))
    return state.with_round(appeal=votes)


def allow(state: WhewState, action: Action) -> WhewState:
    """The teacher accepts the word that the pencil's holder has appealed for."""
    if action.seat is not None or state.round.appeal is None:
        raise IllegalMove("Nobody is asking for a word to be accepted.")
    state = state.with_round(appeal=Appeal(granted_by="teacher"))
    return state.telling(Event("granted", state.round.holder, private=True))


def ask_which_word(state: WhewState, action: Action) -> WhewState:
    """The timer stops while the holder chooses among the words that a spelling may be."""
    require(state, "word", action.seat, action.member, state.now)
    state = _settle_doubt(state)
    now, choices = state.round, tuple(action.data["choices"])
    if now.rings_at is None or now.timer_stops >= MOST_TIMER_STOPS:
        return state.with_round(doubt=Doubt(choices, None))
    doubt = Doubt(choices, now.rings_at - state.now)
    return state.with_round(doubt=doubt, rings_at=None, timer_stops=now.timer_stops + 1)


def none_of_these(state: WhewState, action: Action) -> WhewState:
    require(state, "none_of_these", action.seat, action.member, state.now)
    return _settle_doubt(state)


def _settle_doubt(state: WhewState) -> WhewState:
    doubt = state.round.doubt
    if doubt and doubt.seconds_left is not None:
        state = state.with_round(rings_at=state.now + doubt.seconds_left)
    return state.with_round(doubt=None)


def practise(state: WhewState, action: Action) -> WhewState:
    seat = require(state, "practise", action.seat, action.member, state.now)
    state = state.with_round(tries=(*state.round.tries, seat))
    if word := action.data.get("word"):
        line = Line(seat, action.member, "word", word)
        return state.with_round(practice=(*state.round.practice, line))
    return state


def _answering(state: WhewState, action: Action) -> int:
    picks = action.seat is not None and answers_by(state, action.seat) == "pick"
    return require(state, "pick" if picks else "word", action.seat, action.member, state.now)


def _keep_pencil(state: WhewState, seat: int, why: str) -> WhewState:
    state = _settle_doubt(state).with_round(tries=(*state.round.tries, seat), appeal=None)
    return state.telling(Event(why, seat, private=seat in state.pupils))


def _add_line(state: WhewState, line: Line) -> WhewState:
    now = state.round
    state = state.with_round(lines=(*now.lines, line), tries=(*now.tries, line.seat))
    state = _hand_to(_count_pencil_turn(state, line.seat, 1), state.left_of(line.seat))
    standing = sum(not written.struck for written in state.round.lines)
    if now.rings_after is not None and standing >= now.rings_after:
        state = state.with_round(rings_at=state.now)
    return state.telling(Event(line.kind, line.seat, word=line.word))


def _count_pencil_turn(state: WhewState, seat: int, change: int) -> WhewState:
    turns = list(state.pencil_turns)
    turns[seat] += change
    return replace(state, pencil_turns=tuple(turns))


def _hand_to(state: WhewState, seat: int) -> WhewState:
    return _settle_doubt(state).with_round(
        holder=seat,
        timer_stops=0,
        handed_by=state.round.holder,
        handed_at=state.now,
        turn=state.round.turn + 1,
        called=frozenset(),
        appeal=None,
    )
