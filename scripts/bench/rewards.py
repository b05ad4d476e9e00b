"""Tokens a minute for simulated pupils who try and who do not, in the drills and both games.

python -m scripts.bench.rewards [PUPILS] [SEED]
"""

import sys
import tempfile
from pathlib import Path
from random import Random

from tests.rewards.simulated import HABITS, own_clock, play, sit
from tests.support.stores import add_class, empty_store
from trainer.drills.catalogue import DRILLS
from trainer.play.rewards import album, purse
from trainer.store.people import pupils

SITTINGS, MATCHES = 4, 2
# The game, its options, and how many strong classmates are at the table.
TABLES = {
    "WHEW!, typing": ("whew", {"board": "short"}, 0),
    "WHEW!, tapping": ("whew", {"board": "short", "answer_by": "pick"}, 0),
    "BACKWORDS, typing": ("backwords", {"board": "quick", "guessing": "type"}, 0),
    "BACKWORDS, tapping": ("backwords", {"board": "quick", "guessing": "pick"}, 0),
    "BACKWORDS, 3 strong classmates": ("backwords", {"board": "quick", "guessing": "type"}, 3),
}


def measure(store, activity, habit, count, chance):
    """Tokens a minute, and the share of sittings or matches that gave a sticker."""
    school_class, _ = add_class(store, "A B", title=str(chance.random()))
    tokens = minutes = stickers = 0
    for _ in range(count):
        pupil, *others = (pupils.add(store, school_class.id, name) for name in "ABCD")
        with own_clock() as clock:
            for _ in range(MATCHES if activity in TABLES else SITTINGS):
                began = clock.now
                if activity in TABLES:
                    game, options, classmates = TABLES[activity]
                    rest = [(one, HABITS["strong"]) for one in others[:classmates]]
                    play(store, game, [(pupil, habit), *rest], options, clock, chance)
                else:
                    sit(store, pupil, habit, activity, clock, chance)
                minutes += (clock.now - began) / 60
                clock.now += 24 * 3600
        tokens += purse.of_pupil(store, pupil.id).earned
        stickers += len(album.stickers(store, pupil.id))
    return tokens / minutes, stickers / count / (MATCHES if activity in TABLES else SITTINGS)


def main(count=10, seed=1):
    print("| activity |", " | ".join(HABITS), "|")
    for activity in (*DRILLS, *TABLES):
        cells = []
        for name, habit in HABITS.items():
            if habit.idles and activity not in TABLES:
                cells.append("")  # a sitting waits for ever
                continue
            with tempfile.TemporaryDirectory() as folder:
                store = empty_store(Path(folder))
                chance = Random(f"{seed}/{activity}/{name}")
                rate, stickers = measure(store, activity, habit, count, chance)
                store.close()
            cells.append(f"{rate:.1f} ({stickers:.0%})")
        title = DRILLS[activity].title if activity in DRILLS else activity
        print(f"| {title} |", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
