"""Things whose names have a story. Each stays hidden until some kind of effort finds it."""

import time
from collections.abc import Sequence
from dataclasses import dataclass

from trainer.store import Store
from trainer.store.rewards import belongings, earnings
from trainer.store.rewards.belongings import Found
from trainer.store.rewards.earnings import CARDS, MATCH, WELCOME, Stint

_DAY = 24 * 3600
# What is left to do: when it is one thing, and when it is several.
_CLUES = {
    "games": ("Play a game to the end.", "Play {} more games to the end."),
    "sittings": ("Finish a set of questions.", "Finish {} more sets of questions."),
    "activities": ("Try something new.", "Try {} new activities."),
    "mended": ("Put a mistake right.", "Put {} more mistakes right."),
    "days": ("Come back another day.", "Come back on {} more days."),
    "answers": ("Answer one more question.", "Answer {:,} more questions."),
}


@dataclass(frozen=True)
class Discovery:
    key: str  # the word, and the name of its drawing
    measure: str
    needs: int
    fact: str  # **stars** mark the parts that the word is made from

    @property
    def reason(self) -> str:
        """What found it."""
        count, one = self.needs, self.needs == 1
        return {
            "games": "your first game" if one else f"{count} games",
            "sittings": "your first set of questions" if one else f"{count} sets of questions",
            "activities": f"{count} different activities",
            "mended": "putting a mistake right" if one else f"putting {count} mistakes right",
            "days": f"work on {count} different days",
            "answers": f"{count:,} answers",
        }[self.measure]


# Roughly in the order in which they are found. Every pupil can find them all: none needs marks,
# days in a row, or a game with reversed print.
_ALL = (
    ("alphabet", "sittings", 1,
     "It is named after the first two Greek letters, **alpha** and **beta**."),
    ("kayak", "games", 1,
     "It is spelt the same both ways. A word like that is a **palindrome**."),
    ("pencil", "mended", 1,
     "It comes from a Latin word for a brush, which meant **little tail**."),
    ("window", "activities", 2,
     "The Vikings’ word for it meant **wind eye**."),
    ("daisy", "days", 3,
     "It was once **day’s eye**, because it opens in the morning."),
    ("bicycle", "games", 3,
     "**Bi** means two, and **cycle** comes from the Greek for wheel."),
    ("umbrella", "activities", 3,
     "It means **little shade**. The first ones kept off the sun."),
    ("biscuit", "mended", 10,
     "It comes from old French words for **twice cooked**."),
    ("telescope", "activities", 4,
     "**Tele** is Greek for far, and **scope** means look."),
    ("sandwich", "games", 6,
     "It is named after the **Earl of Sandwich**, who lived in the 1700s."),
    ("tulip", "sittings", 12,
     "It comes from a Turkish word for a **turban**, which has its shape."),
    ("clock", "days", 8,
     "It comes from a word for **bell**. Early clocks rang the hours."),
    ("robot", "games", 10,
     "It was made up for a Czech play, from **robota**: forced work."),
    ("magnet", "mended", 30,
     "It is named after **Magnesia**, where the Greeks found stones that pull iron."),
    ("camera", "answers", 500,
     "It is Latin for **room**. The first cameras were dark rooms."),
    ("volcano", "sittings", 30,
     "It is named after **Vulcan**, the Roman god of fire."),
    ("helicopter", "games", 15,
     "Its Greek parts are **helico**, spiral, and **pter**, wing."),
    ("planet", "days", 18,
     "It is Greek for **wanderer**, because planets move among the stars."),
    ("piano", "mended", 70,
     "It is short for **pianoforte**, which is Italian for soft and loud."),
    ("comet", "answers", 1200,
     "It comes from the Greek for **long-haired**, because of its tail."),
    ("dandelion", "sittings", 60,
     "It comes from the French for **lion’s tooth**. Look at its leaves."),
    ("submarine", "games", 25,
     "**Sub** means under, and **marine** means of the sea."),
    ("library", "days", 32,
     "It comes from **liber**, the Latin for book, which first meant tree bark."),
    ("astronaut", "answers", 2000,
     "Its Greek parts mean **star** and **sailor**."),
)  # fmt: skip
DISCOVERIES = {row[0]: Discovery(*row) for row in _ALL}


def measures(stints: Sequence[Stint]) -> dict[str, int]:
    paid = [one for one in stints if one.tokens and one.kind != WELCOME]
    finished = [one for one in paid if one.finished]
    games = sum(one.kind in (MATCH, CARDS) for one in finished)
    return {
        "games": games,
        "sittings": len(finished) - games,
        "activities": len({one.activity for one in finished}),
        "mended": sum(one.mended for one in paid),
        "days": _days([one.at for one in paid]),
        "answers": sum(one.answers for one in paid),
    }


def _days(times: Sequence[float]) -> int:
    """A new one begins 16 hours after the last did, so that no time zone is needed."""
    count, began = 0, float("-inf")
    for at in times:
        if at - began > _DAY * 2 / 3:
            count, began = count + 1, at
    return count


def found(store: Store, pupil_id: int, stint: str | None = None) -> list[Discovery]:
    """Oldest first; only those that one stint found, if it is given."""
    return [
        DISCOVERIES[one.discovery]
        for one in belongings.of_pupil(store, pupil_id, Found)
        if one.discovery in DISCOVERIES and stint in (None, one.stint)
    ]


def clue(store: Store, pupil_id: int) -> str:
    """What is left to do for the one that they are nearest to. Empty once all are found."""
    known = {one.key for one in found(store, pupil_id)}
    hidden = [one for key, one in DISCOVERIES.items() if key not in known]
    if not hidden:
        return ""
    reached = measures(earnings.of_pupil(store, pupil_id))
    nearest = max(hidden, key=lambda one: (reached[one.measure] + 1) / (one.needs + 1))
    left = nearest.needs - reached[nearest.measure]
    if left <= 0:  # it is waiting for a stint of its own
        return "Finish a game or a set of questions."
    return _CLUES[nearest.measure][left > 1].format(left)


def look(store: Store, pupil_id: int, stint: str) -> None:
    """A stint finds one at most, so that each has its moment. Any others wait for the next."""
    held = belongings.of_pupil(store, pupil_id, Found)
    if any(one.stint == stint for one in held):
        return
    reached, known = measures(earnings.of_pupil(store, pupil_id)), {one.discovery for one in held}
    for key, one in DISCOVERIES.items():
        if key not in known and reached[one.measure] >= one.needs:
            belongings.put(store, pupil_id, [Found(key, stint, time.time())])
            return
