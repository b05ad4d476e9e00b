"""What each seat, or an onlooker, may see."""

from copy import deepcopy

from trainer.activities.backwords import board, exam, flow, race
from trainer.activities.backwords.state import Position, shown
from trainer.games.core import Json


def view(state: Position, seat: int | None) -> Json:
    settings, phase = state.settings, state.phase
    events = [e for e in state.events if not e.get("private") or e["seat"] == seat]
    return {
        "seat": seat,
        "phase": phase,
        "moves": [] if seat is None else flow.moves(state, seat),
        "turn": state.turn,
        "turns": state.turns,
        "actor": state.steps[0].seat if state.steps else None,
        "now": state.now,
        "question": state.question,
        "guided": settings.guided,
        "one_screen": settings.one_screen,
        "taught": settings.taught,
        "country": settings.country,
        "older": settings.older,
        "spaces": settings.spaces,
        "yellow": [space for space in range(settings.spaces) if board.is_yellow(state, space)],
        "seats": [_seat(state, index) for index in range(len(state.seats))],
        "dice": state.dice and {"number": state.dice[0], "face": state.dice[1], "id": state.rolls},
        "destinations": _destinations(state) if phase in ("move", "retreat") else [],
        "choices": list(_choices(state)),
        "race": state.race and _race(state, seat),
        "exam": state.exam and _exam(state, seat),
        "winners": list(state.winners),
        **deepcopy({"reveal": state.reveal, "events": events, "story": list(state.story)}),
    }


def _seat(state: Position, index: int) -> Json:
    seat = state.seats[index]
    return {
        "space": state.pawns[index],
        "cards": len(state.hands[index]),
        "team": seat.team,
        "members": seat.members,
        "computer": seat.computer is not None,
    }


def _destinations(state: Position) -> list[Json]:
    mover = state.steps[0].seat
    return [
        {
            "direction": direction,
            "space": space,
            "yellow": board.is_yellow(state, space),
            "bumps": list(board.opponents_on(state, mover, space)),
        }
        for direction, space in board.destinations(state).items()
    ]


def _choices(state: Position) -> tuple[int, ...]:
    """The seats that may be given a card, or asked to test."""
    if state.phase in ("bump", "gift", "shed"):
        return board.receivers(state)
    return state.opponents(state.turn) if state.phase == "tester" else ()


def _race(state: Position, seat: int | None) -> Json:
    now = race.current(state)
    word, is_open = state.word_in(now), state.phase == "guess"
    seen: Json = {
        "reader": now.reader,
        "program_reads": race.program_reads(state) or now.reader_away,
        "reader_judges": race.reader_judges(state),
        "guessers": list(now.guessers),
        "tie_break": now.tie_break,
        "colour": now.colour,
        "clue": word.clue,
    }
    if seat == now.reader and not race.program_reads(state):
        seen["card"] = shown(word)
        seen["racing"] = list(now.still_guessing)
    if not is_open:
        return seen
    seen |= {"opened": now.opened, "deadline": race.deadline(state), "phones": list(word.phones)}
    seen["found"] = len(now.right)
    if race.sees_letters(state, seat):
        seen |= {"spelling": word.spelling, "respelling": word.respelling}
    if seat is not None and seat in now.guessers:
        seen["way"] = race.way_to_guess(state, seat)
        seen["standing"] = (
            "out" if seat in now.out else "guessing" if seat in now.still_guessing else "right"
        )
        seen["tried"] = [option for who, _, option in now.wrong if who == seat]
        seen["waits_until"] = race.waits_until(state, seat)
        if seen["way"] == "pick":
            seen["options"] = list(word.options)
            seen["said"] = {word.word: list(word.said)} if word.said else {}
    return seen


def _exam(state: Position, seat: int | None) -> Json:
    now = exam.current(state)
    seen: Json = {
        "seat": now.seat,
        "tester": now.tester,
        "tester_judges": exam.tester_judges(state),
        "member": state.next_member[now.seat] % state.seats[now.seat].members,
        "passed": now.passed,
        "seconds": state.settings.test_seconds,
    }
    if state.phase != "test":
        return seen
    word = state.word_on(now)
    seen |= {"opened": now.opened, "deadline": exam.deadline(state), "word": word.word}
    seen["said"] = list(word.said)
    if seen["tester_judges"]:
        if seat == now.tester:
            seen["card"] = shown(word)
    elif seat == now.seat:
        seen["options"] = [
            {"respelling": one.respelling, "phones": list(one.phones)}
            for one in exam.readings(state)
        ]
        seen["tried"] = [option for _, option in now.wrong]
        seen["may_type"] = (
            state.settings.guessing == "type" and seat not in state.settings.tap_seats
        )
        seen["waits_until"] = exam.waits_until(state)
    return seen
