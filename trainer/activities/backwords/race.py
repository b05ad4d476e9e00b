"""A word card: the reader presents it, and the others race to name it."""

from dataclasses import replace

from trainer.activities.backwords.state import (
    COLOURS,
    Position,
    Race,
    TurnPhase,
    shown,
    tell,
    then,
    whisper,
)
from trainer.games.core import Action, IllegalMove


def current(state: Position) -> Race:
    assert state.race is not None
    return state.race


def draw(state: Position) -> Position:
    reader = state.steps[0].seat
    guessers = state.others(reader)
    alone = state.is_person(reader) and not any(map(state.is_person, guessers))
    if state.settings.whole_class or (alone and state.settings.lone_reader_guesses):
        guessers = tuple(range(len(state.seats)))
    return then(_new_card(state, reader, guessers, reader in guessers), TurnPhase("read", reader))


def reader_judges(state: Position) -> bool:
    """Calling out needs a person who holds the card and is there to listen."""
    race = current(state)
    listening = state.is_person(race.reader) and not race.reader_away
    return state.settings.guessing == "call" and listening and not program_reads(state)


def program_reads(state: Position) -> bool:
    return current(state).read_by_program


def way_to_guess(state: Position, seat: int) -> str:
    if not state.is_person(seat):
        return "type"
    if reader_judges(state):
        return "call"
    tapping = state.settings.guessing != "type" or seat in state.settings.tap_seats
    return "pick" if tapping else "type"


def sees_letters(state: Position, seat: int | None) -> bool:
    settings = state.settings
    needs_them = (
        bool(settings.letter_seats) if settings.one_screen else seat in settings.letter_seats
    )
    return settings.show_letters or state.letters_asked or needs_them


def waits_until(state: Position, seat: int) -> float:
    slips = [when for who, when, _ in current(state).wrong if who == seat]
    return slips[-1] + state.settings.wrong_wait if slips else 0.0


def deadline(state: Position) -> float | None:
    seconds = state.settings.word_seconds
    return None if seconds is None else current(state).opened + seconds


def closes_at(state: Position) -> float | None:
    race = current(state)
    if race.right and not state.settings.everyone_answers:
        return race.right[0][1] + state.settings.tie_window
    return deadline(state)


def present(state: Position, action: Action) -> Position:
    race = replace(current(state), opened=state.now)
    state = replace(then(state, TurnPhase("guess", race.reader)), race=race, reveal=None)
    clue = state.word_in(race).clue
    return tell(state, "presented", seat=None if program_reads(state) else race.reader, clue=clue)


def leave(state: Position) -> Position:
    """The reader has gone quiet, so the program reads and judges."""
    return replace(state, race=replace(current(state), reader_away=True))


def show_letters(state: Position, action: Action) -> Position:
    return tell(replace(state, letters_asked=True), "letters")


def check_in_time(state: Position, seat: int, at: float) -> None:
    limit = deadline(state)
    if limit is not None and at > limit:
        raise IllegalMove("Time ran out for that word.")
    if at < waits_until(state, seat):
        raise IllegalMove("Wait a moment, then try again.")


def guess(state: Position, action: Action) -> Position:
    seat, race = action.seat, current(state)
    assert seat is not None
    check_in_time(state, seat, state.now)
    if action.data.get("correct"):
        race = replace(race, right=(*race.right, (seat, state.now)))
        state = whisper(state, seat, "right")
    elif action.kind == "call":
        race = replace(race, out=(*race.out, seat))
        state = whisper(state, seat, "false_call")
    else:
        race = replace(race, wrong=(*race.wrong, (seat, state.now, action.data.get("option"))))
        state = whisper(state, seat, "named_palindrome" if action.data.get("named") else "wrong")
    return _close_if_done(replace(state, race=race))


def give_up(state: Position, action: Action) -> Position:
    race = current(state)
    assert action.seat is not None
    state = replace(state, race=replace(race, out=(*race.out, action.seat)))
    return _close_if_done(whisper(state, action.seat, "gave_up"))


def callers(state: Position, listed: object) -> tuple[int, ...]:
    """The seats that the reader names, once they are known to be in the race."""
    racing = [seat for seat in current(state).still_guessing if state.is_person(seat)]
    if not isinstance(listed, list | tuple) or not listed:
        raise IllegalMove("Tap who called it first.")
    if any(type(seat) is not int or seat not in racing for seat in listed):
        raise IllegalMove("That player is not guessing this word.")
    return tuple(sorted(set(listed)))


def award(state: Position, action: Action) -> Position:
    race, seats = current(state), callers(state, action.data.get("seats"))
    if not action.data.get("correct", True):
        return state
    right = (*race.right, *((seat, state.now) for seat in seats))
    return close(replace(state, race=replace(race, right=right)), action)


def rule_out(state: Position, action: Action) -> Position:
    """The reader heard a false call of BACKWORDS."""
    race, seats = current(state), callers(state, action.data.get("seats"))
    if state.word_in(race).palindrome:
        raise IllegalMove("Look at the card again before you rule anyone out.")
    for seat in seats:
        state = whisper(state, seat, "false_call")
    return _close_if_done(replace(state, race=replace(race, out=(*race.out, *seats))))


def close(state: Position, action: Action | None = None) -> Position:
    race = current(state)
    window = state.settings.tie_window + 1e-9  # 10.6 - 10.1 is not quite 0.5
    first = sorted(seat for seat, when in race.right if when - race.right[0][1] <= window)
    found = [seat for seat, _ in race.right]
    reveal = {**shown(state.word_in(race)), "colour": race.colour, "seats": first, "found": found}
    state = replace(state, reveal=reveal)
    state = tell(state, "revealed", seats=first, **_summary(state, race))
    if len(first) > 1:
        return then(_break_tie(state, race, tuple(first)), TurnPhase("read", race.reader))
    state = _put_under(state, race)
    if not first:
        return then(state)
    return then(state, TurnPhase("shed" if state.in_university(first[0]) else "move", first[0]))


def _summary(state: Position, race: Race) -> dict[str, str | bool]:
    word = state.word_in(race)
    return {"word": word.word, "spelling": word.spelling, "palindrome": word.palindrome}


def _close_if_done(state: Position) -> Position:
    return state if current(state).still_guessing else close(state)


def _break_tie(state: Position, race: Race, seats: tuple[int, ...]) -> Position:
    if len(race.used) == len(COLOURS):
        state = _new_card(_put_under(state, race), race.reader, seats, race.read_by_program)
        return replace(state, race=replace(current(state), tie_break=True))
    section = (race.section + 1) % len(COLOURS)
    colour = COLOURS[(COLOURS.index(race.colour) + 1) % len(COLOURS)]
    used = (*race.used, section)
    again = Race(race.card, section, colour, race.reader, seats, used, race.read_by_program, True)
    return replace(state, race=again, question=state.question + 1)


def _new_card(
    state: Position, reader: int, guessers: tuple[int, ...], by_program: bool
) -> Position:
    assert state.dice is not None
    card, colour = state.word_deck[0], state.dice[1]
    # A teacher's card is turned so that its word lies under whichever colour was rolled.
    section = 0 if card < state.decks.own_cards else COLOURS.index(colour)
    race = Race(card, section, colour, reader, guessers, (section,), by_program)
    return replace(state, race=race, word_deck=state.word_deck[1:], question=state.question + 1)


def _put_under(state: Position, race: Race) -> Position:
    return replace(state, race=None, word_deck=(*state.word_deck, race.card))
