"""`trainer.simulate`: computer players at a table."""

from collections import deque
from collections.abc import Iterator
from numbers import Integral

from trainer.errors import Refusal, not_one_of
from trainer.games.autoplay import play_out
from trainer.games.core import Seat
from trainer.games.match import Match
from trainer.games.registry import GAME_KEYS, game_named
from trainer.play.match.dealing import deal


def simulate(game: str = "", seats: int = 4, seed: int = 1, **unknown: object) -> Match:
    """The finished match of computers that play at a child's pace. The seed decides all of it."""
    for name in unknown:
        raise not_one_of("argument", name, ("game", "seats", "seed"))
    return deque(move_by_move(game, seats, seed), maxlen=1).pop()


def move_by_move(game: str, seats: int, seed: int) -> Iterator[Match]:
    """The match after each action. A wrong argument is refused before the first."""
    if game not in GAME_KEYS:
        raise not_one_of("game", game, GAME_KEYS)
    rules = game_named(game)
    allowed = rules.seat_counts
    if not isinstance(seats, Integral) or seats not in allowed:
        raise Refusal(f"{rules.title} needs {allowed[0]} to {allowed[-1]} seats, not {seats!r}.")
    if not isinstance(seed, Integral):
        raise Refusal(f"A seed is a whole number, not {seed!r}.")
    return play_out(deal(game, [Seat(computer="steady")] * int(seats), {}, int(seed)))
