"""The six built-in decks, and the way in to checking any deck."""

import csv
from dataclasses import dataclass
from functools import cache
from itertools import groupby
from pathlib import Path

from trainer.curriculum.faults import Fault
from trainer.errors import Refusal
from trainer.paths import CURRICULA

BUILT_IN = ("backwords-easy", "backwords-hard", "exam-easy", "exam-hard", "whew-green", "whew-red")


@dataclass(frozen=True, slots=True)
class Entry:
    word: str
    clue: str = ""
    phones: tuple[str, ...] | None = None  # set only where a teacher has chosen the sounds
    reading: tuple[str, ...] | None = None  # likewise, for how it is said backwards


Card = tuple[Entry, ...]


def built_in_path(name: str) -> Path:
    if name not in BUILT_IN:
        raise Refusal(f"There is no built-in deck of that name. They are {', '.join(BUILT_IN)}.")
    return CURRICULA / "decks" / f"{name}.csv"


@cache
def built_in(name: str) -> tuple[Card, ...]:
    """Read without checking, which would load the dictionary into every pupil's kernel."""
    with built_in_path(name).open(encoding="utf-8-sig", newline="") as file:
        cards = groupby(csv.DictReader(file), key=lambda row: row["card"])
        return tuple(tuple(Entry(row["word"], row["clue"]) for row in rows) for _, rows in cards)


def check_deck(path: Path | str, encoding: str | None = None) -> list[Fault]:
    """Every fault of a deck file, in line order. The file's name tells the kind of deck."""
    from trainer.curriculum.deck_checks import faults_of  # loads the dictionary

    return faults_of(Path(path), encoding)
