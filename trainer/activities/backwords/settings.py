"""The table's options and the numbers in our house rulings."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any

from trainer.errors import Refusal
from trainer.games.class_words import ClassWords
from trainer.games.core import Json, Seat

SEAT_COUNTS = range(3, 9)
BOARDS = {3: 81, 4: 63, 5: 54, 6: 45, 7: 42, 8: 38}
BOARD_LENGTHS = range(10, 121)
FULL_GAME_MINUTES = 21  # most games are over by then
GUIDED_BOARD = 12
WAYS = ("type", "pick", "call")


@dataclass(frozen=True)
class Settings:
    spaces: int  # the University is the last of them; Start is space 0
    level: str = "easy"
    first: int = 0
    clockwise: bool = True
    guessing: str = "type"
    tap_seats: tuple[int, ...] = ()
    show_letters: bool = False
    letter_seats: tuple[int, ...] = ()
    letters_on_request: bool = True
    everyone_answers: bool = False
    one_screen: bool = False
    whole_class: bool = False  # on the projector, where nobody can be shown a card in secret
    guided: bool = False
    lone_reader_guesses: bool = True
    spread_gifts: bool = True
    yellow_every: int = 9
    word_seconds: float | None = 20.0
    test_seconds: float | None = 30.0
    wrong_wait: float = 2.0
    tie_window: float = 0.5
    turn_limit: int = 200
    taught: str = ""  # with `country`, which words the computers may name
    country: str = ""
    older: bool = False  # the computers guess no infant words

    def to_json(self) -> Json:
        return {k: list(v) if isinstance(v, tuple) else v for k, v in asdict(self).items()}

    @classmethod
    def from_json(cls, data: Json) -> "Settings":
        fields: Json = {k: tuple(v) if isinstance(v, list) else v for k, v in data.items()}
        return cls(**fields)


SWITCHES = (
    "clockwise",
    "show_letters",
    "letters_on_request",
    "everyone_answers",
    "one_screen",
    "whole_class",
    "guided",
    "lone_reader_guesses",
    "spread_gifts",
)


def settle(seats: Sequence[Seat], options: Json) -> Settings:
    """Check a table's seats and options. Options meant for another game are ignored."""
    _check_seats(seats)
    switches: Json = {name: bool(options[name]) for name in SWITCHES if name in options}
    rules = ClassWords.from_json(options).rules
    settings = Settings(
        spaces=_spaces(len(seats), options),
        level=_one_of(options, "level", ("easy", "hard")),
        first=_one_of(options, "first", range(len(seats))),
        guessing=_way(seats, options),
        tap_seats=_tap_seats(len(seats), options),
        letter_seats=_seat_list(len(seats), options, "letter_seats"),
        taught=rules.taught,
        older=rules.older,
        country=rules.country,
        **switches,
    )
    factor = 0 if settings.guided else _number(options, "timer_factor", 1, 0, 10)
    if 0 < factor < 1:
        raise Refusal("A timer can be made longer or switched off, but not shorter.")
    return replace(
        settings,
        word_seconds=(settings.word_seconds or 0) * factor or None,
        test_seconds=(settings.test_seconds or 0) * factor or None,
    )


def _check_seats(seats: Sequence[Seat]) -> None:
    if len(seats) not in SEAT_COUNTS:
        raise Refusal(f"BACKWORDS needs 3 to 8 seats, not {len(seats)}.")
    if any(seat.members < 1 for seat in seats):
        raise Refusal("Every seat needs at least one player.")
    if seats[0].team is not None and len({seat.team for seat in seats}) == 1:
        raise Refusal("Team play needs at least two teams.")


def _spaces(seat_count: int, options: Json) -> int:
    full = BOARDS[seat_count]
    if options.get("guided"):
        return GUIDED_BOARD
    if options.get("spaces") is not None:
        return int(_number(options, "spaces", full, BOARD_LENGTHS[0], BOARD_LENGTHS[-1]))
    if options.get("minutes"):
        minutes = _number(options, "minutes", 0, 1, 240)
        share = minutes / FULL_GAME_MINUTES
        return min(max(round(full * share), BOARD_LENGTHS[0]), BOARD_LENGTHS[-1])
    return (full + 1) // 2 if _one_of(options, "board", ("full", "quick")) == "quick" else full


def _way(seats: Sequence[Seat], options: Json) -> str:
    if options.get("guessing") is not None:
        return str(_one_of(options, "guessing", WAYS))
    if options.get("one_screen") and sum(seat.computer is None for seat in seats) > 1:
        return "call"
    return "pick" if options.get("tap_only") is True or options.get("guided") else "type"


def _tap_seats(seat_count: int, options: Json) -> tuple[int, ...]:
    if options.get("tap_only") is True:
        return tuple(range(seat_count))
    listed = _seat_list(seat_count, options, "tap_only")
    return tuple(sorted({*listed, *_seat_list(seat_count, options, "tap_seats")}))


def _seat_list(seat_count: int, options: Json, name: str) -> tuple[int, ...]:
    listed = options.get(name) or ()
    if not isinstance(listed, list | tuple) or any(s not in range(seat_count) for s in listed):
        raise Refusal(f"The option {name} must list seats from 0 to {seat_count - 1}.")
    return tuple(sorted({int(seat) for seat in listed}))


def _one_of(options: Json, name: str, allowed: Sequence[Any]) -> Any:
    value = options.get(name)
    if value is None:
        return allowed[0]
    if value not in allowed:
        raise Refusal(f"The option {name} must be one of: {', '.join(map(str, allowed))}.")
    return allowed[allowed.index(value)]


def _number(options: Json, name: str, default: float, least: float, most: float) -> float:
    value = default if options.get(name) is None else options[name]
    if not isinstance(value, int | float) or not least <= value <= most:
        raise Refusal(f"The option {name} must be a number from {least} to {most}.")
    return value
