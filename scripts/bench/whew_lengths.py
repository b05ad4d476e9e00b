"""How long WHEW! lasts on each board, when steady computer players play at a child's pace."""

import statistics
from collections import deque

from trainer.games.autoplay import play_out
from trainer.games.core import Seat
from trainer.play.match.dealing import deal

GAMES = 100


def minutes(board: str, seats: int, seed: int) -> float:
    setup = deal("whew", [Seat(computer="steady")] * seats, {"board": board}, seed)
    (finished,) = deque(play_out(setup), maxlen=1)
    return finished.at / 60


if __name__ == "__main__":
    print("board  seats  median minutes (middle 80%)")
    for board in ("long", "short"):
        for seats in (2, 3, 4, 6):
            lengths = [minutes(board, seats, seed) for seed in range(GAMES)]
            low, *_, high = statistics.quantiles(lengths, n=10)
            median = statistics.median(lengths)
            print(f"{board:<7}{seats:<7}{median:.0f} ({low:.0f} to {high:.0f})", flush=True)
