"""A word as a sum of its parts, and how the parts are spelt when they join."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from trainer.words.affix_spelling import spellings

Kind = Literal["prefix", "root", "base", "suffix"]


@dataclass(frozen=True, slots=True)
class Part:
    text: str  # as it stands in the sum: "hope" in hoping, "im" in import
    kind: Kind  # a root is Latin or Greek, and a base is an English word
    meaning: str = ""  # "" for a base, and where the sense in this word is not known
    name: str = ""  # its entry in the lists: "in-" for im, "scrib" for script
    change: str = ""  # a key of CHANGES: what joining this part does to the letters before it


def changes(word: str, texts: Sequence[str]) -> tuple[str, ...] | None:
    """The change at each part that makes these spell the word, or None if regular ones cannot."""
    if not texts:
        return None
    return next(_changes(word.replace("-", ""), texts[0], texts[1:], ("",)), None)


def with_changes(word: str, parts: Sequence[Part]) -> tuple[Part, ...]:
    """The parts, each with its change. Where no regular changes make the word, one is "other"."""
    if made := changes(word, [part.text for part in parts]):
        return tuple(replace(part, change=one) for part, one in zip(parts, made, strict=True))
    if any(part.change == "other" for part in parts):
        return tuple(parts)
    return (*parts[:-1], replace(parts[-1], change="other"))


def _changes(
    word: str, so_far: str, rest: Sequence[str], made: tuple[str, ...]
) -> Iterator[tuple[str, ...]]:
    if not rest:
        if so_far == word:
            yield made
    elif word.startswith(so_far[:-2]):  # no change reaches further back than two letters
        for joined, change in sorted(_joins(so_far, rest[0]), key=lambda join: bool(join[1])):
            yield from _changes(word, joined, rest[1:], (*made, change))


def _joins(so_far: str, text: str) -> Iterator[tuple[str, str]]:
    yield from spellings(so_far, text)
    if so_far.endswith("ble") and text == "ity":
        yield so_far[:-2] + "ility", "other"
