"""The reviewed affixes, their examples and their false friends, from curricula/affixes/."""

import csv
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from types import MappingProxyType

from trainer.paths import CURRICULA

FOLDER = CURRICULA / "affixes"


@dataclass(frozen=True, slots=True)
class Example:
    word: str
    base: str
    change: str  # a key of CHANGES, or "" where the parts simply join
    meaning: str
    level: int


@dataclass(frozen=True, slots=True)
class Affix:
    name: str  # "un-" or "-ing"
    meaning: str
    family: str  # shared by affixes whose meanings are too close to set against each other
    level: int
    phones: tuple[str, ...]
    also_backwards: tuple[str, ...]
    examples: tuple[Example, ...]
    false_friends: tuple[str, ...]

    @property
    def letters(self) -> str:
        return self.name.strip("-")

    @property
    def is_prefix(self) -> bool:
        return self.name.endswith("-")

    @property
    def backwards(self) -> str:
        return self.letters[::-1]

    @property
    def backwards_forms(self) -> tuple[str, ...]:
        """The form that is taught, then any others that are accepted."""
        return (self.backwards, *self.also_backwards)


def _rows(name: str) -> list[dict[str, str]]:
    with (FOLDER / name).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file, restval=""))


@cache
def affixes() -> Mapping[str, Affix]:
    examples = defaultdict(list)
    for row in _rows("examples.csv"):
        examples[row["affix"]].append(
            Example(row["word"], row["base"], row["change"], row["meaning"], int(row["level"]))
        )
    false_friends = defaultdict(list)
    for row in _rows("false_friends.csv"):
        false_friends[row["affix"]].append(row["word"])
    return MappingProxyType(
        {
            row["affix"]: Affix(
                name=row["affix"],
                meaning=row["meaning"],
                family=row["family"],
                level=int(row["level"]),
                phones=tuple(row["sound"].split()),
                also_backwards=tuple(row["also_backwards"].split()),
                examples=tuple(examples[row["affix"]]),
                false_friends=tuple(false_friends[row["affix"]]),
            )
            for row in _rows("affixes.csv")
        }
    )


@cache
def rulings() -> Mapping[tuple[str, str], str]:
    """The base of each (affix, word) that the lists settle: "" where no word is left."""
    settled = {}
    for row in _rows("exceptions.csv"):
        settled[row["affix"], row["word"]] = "" if row["base"].endswith("-") else row["base"]
    for affix in affixes().values():
        settled |= {(affix.name, word): "" for word in affix.false_friends}
        settled |= {(affix.name, example.word): example.base for example in affix.examples}
    return MappingProxyType(settled)


@cache
def on_bound_roots() -> frozenset[tuple[str, str]]:
    """Each listed (affix, word) whose root is no word alone, as vis- is in visible."""
    rows = _rows("exceptions.csv")
    return frozenset((row["affix"], row["word"]) for row in rows if row["base"].endswith("-"))


@cache
def other_senses() -> frozenset[tuple[str, str]]:
    """Each (affix, word) in which the affix is real, but need not mean what we teach."""
    return frozenset((row["affix"], row["word"]) for row in _rows("other_senses.csv"))


@cache
def british_hyphens() -> frozenset[tuple[str, str]]:
    """Each (prefix, word) that British writers often hyphenate, as they do non-stop."""
    return frozenset((row["affix"], row["word"]) for row in _rows("british_hyphens.csv"))
