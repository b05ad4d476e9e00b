"""A test in the University: say each EXAM word backwards before the sand runs out."""

from dataclasses import replace

from trainer.activities.backwords.board import check_win
from trainer.activities.backwords.state import (
    Exam,
    Position,
    Reading,
    TurnPhase,
    shown,
    swap,
    tell,
    then,
    whisper,
)
from trainer.games.core import Action, IllegalMove


def current(state: Position) -> Exam:
    assert state.exam is not None
    return state.exam


def tester_judges(state: Position) -> bool:
    """A computer cannot hear or be heard, so with one on either side the reading is picked."""
    exam = current(state)
    people = state.is_person(exam.seat) and state.is_person(exam.tester)
    return people and not (exam.tester_away or state.settings.whole_class)


def readings(state: Position) -> tuple[Reading, ...]:
    exam = current(state)
    card = state.hands[exam.seat][0]
    logged, word = dict(exam.readings)[card], state.decks.exams[card]
    if any(reading.phones == word.phones for reading in logged):
        return logged
    # They were made for a word that dealing.start has since replaced.
    others = [one for one in state.decks.exams if one.phones != word.phones][: len(logged) - 1]
    ordered = sorted([word, *others], key=lambda one: one.respelling)
    return tuple(Reading(one.respelling, one.phones) for one in ordered)


def deadline(state: Position) -> float | None:
    seconds = state.settings.test_seconds
    return None if seconds is None else current(state).opened + seconds


def waits_until(state: Position) -> float:
    wrong = current(state).wrong
    return wrong[-1][0] + state.settings.wrong_wait if wrong and not tester_judges(state) else 0.0


def trade(state: Position, seat: int) -> Position:
    """A seat with the handicap swaps its hard cards for easy ones."""
    hard = [card for card in state.hands[seat] if card < state.decks.first_easy]
    traded = hard[: len(state.easy_deck)]
    if not state.seats[seat].handicap or not traded:
        return state
    kept = [card for card in state.hands[seat] if card not in traded]
    return replace(
        state,
        hands=swap(state.hands, seat, (*kept, *state.easy_deck[: len(traded)])),
        easy_deck=state.easy_deck[len(traded) :],
        discards=(*state.discards, *traded),
    )


def choose_tester(state: Position, action: Action) -> Position:
    seat, tester = state.turn, action.data.get("tester")
    if type(tester) is not int or tester not in state.opponents(seat):
        raise IllegalMove("Pick an opponent to test you.")
    state = trade(state, seat)
    hand, offered = state.hands[seat], action.data.get("readings", ())
    if len(offered) != len(hand):
        raise IllegalMove("The cards have changed. Pick your tester again.")
    options = tuple(
        (card, tuple(Reading(one["respelling"], tuple(one["phones"])) for one in several))
        for card, several in zip(hand, offered, strict=True)
    )
    exam = Exam(seat, tester, options, unasked=len(hand))
    state = replace(then(state, TurnPhase("ready", seat)), exam=exam, reveal=None)
    return tell(state, "tester", seat=seat, to=tester)


def begin(state: Position, action: Action) -> Position:
    exam = replace(current(state), opened=state.now)
    state = replace(
        then(state, TurnPhase("test", exam.seat)), exam=exam, question=state.question + 1
    )
    return tell(state, "began", seat=exam.seat, cards=exam.unasked)


def leave(state: Position) -> Position:
    """The tester has gone quiet, so the program tests."""
    return replace(state, exam=replace(current(state), tester_away=True))


def check_in_time(state: Position, at: float) -> None:
    limit = deadline(state)
    if limit is not None and at > limit:
        raise IllegalMove("The sand has run out.")


def answer(state: Position, action: Action) -> Position:
    exam = current(state)
    check_in_time(state, state.now)
    if state.now < waits_until(state):
        raise IllegalMove("Wait a moment, then try again.")
    if action.data.get("correct"):
        return _discard(state)
    state = whisper(state, exam.seat, "misread")
    if state.settings.test_seconds is None:
        return _to_the_back(state)
    slip = (state.now, action.data.get("option"))
    return replace(state, exam=replace(exam, wrong=(*exam.wrong, slip)))


def skip(state: Position, action: Action) -> Position:
    check_in_time(state, state.now)
    if action.data.get("leaves"):  # nobody is there to take the test
        return finish(state)
    return _to_the_back(whisper(state, current(state).seat, "skipped"))


def finish(state: Position, action: Action | None = None) -> Position:
    exam = current(state)
    left = len(state.hands[exam.seat])
    state = replace(then(state), exam=None)
    return tell(state, "tested", seat=exam.seat, passed=exam.passed, left=left)


def _discard(state: Position) -> Position:
    exam = current(state)
    word, (card, *kept) = state.word_on(exam), state.hands[exam.seat]
    if card < state.decks.first_easy:
        state = replace(state, discards=(*state.discards, card))
    else:
        state = replace(state, easy_deck=(*state.easy_deck, card))
    state = replace(
        state,
        hands=swap(state.hands, exam.seat, tuple(kept)),
        exam=replace(exam, passed=exam.passed + 1),
        reveal={**shown(word), "colour": "exam", "seats": [exam.seat], "found": [exam.seat]},
    )
    state = tell(state, "passed", seat=exam.seat, word=word.word)
    state = check_win(state, exam.seat)
    return state if state.winners else _next_card(state)


def _to_the_back(state: Position) -> Position:
    seat = current(state).seat
    card, *rest = state.hands[seat]
    return _next_card(replace(state, hands=swap(state.hands, seat, (*rest, card))))


def _next_card(state: Position) -> Position:
    exam = current(state)
    member = (state.next_member[exam.seat] + 1) % state.seats[exam.seat].members
    state = replace(
        state,
        exam=replace(exam, unasked=exam.unasked - 1, wrong=()),
        next_member=swap(state.next_member, exam.seat, member),
        question=state.question + 1,
    )
    one_pass_done = state.settings.test_seconds is None and exam.unasked == 1
    return finish(state) if one_pass_done or not state.hands[exam.seat] else state
