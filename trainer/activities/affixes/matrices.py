"""A word matrix: a root or a base, between columns of the parts that its family adds to it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import product
from math import prod
from random import Random

from trainer import words
from trainer.activities.affixes.choosing import differ_in_meaning
from trainer.activities.affixes.joins import spelt
from trainer.activities.affixes.sums import Sum, sum_of
from trainer.drills.word_rules import WordRules
from trainer.words import fitness
from trainer.words.affixes import affixes, join
from trainer.words.root_list import roots
from trainer.words.word_sums import Part

_FEWEST_PARTS = 4  # beside the root
_MOST_COLUMNS = 4  # unless the word itself needs more
_MOST_SUMS = 120  # every one is screened
_ENDINGS = ("-s", "-ed", "-ing", "-er", "-or", "-ion", "-ly", "-able")
_LITTLE_WORDS = {"the", "or", "of", "to", "a", "an", "it", "is", "that", "do", "be", "with", "in"}


@dataclass(frozen=True)
class Matrix:
    columns: tuple[tuple[Part, ...], ...]
    middle: int  # the place of the root's column

    @property
    def root(self) -> Part:
        return self.columns[self.middle][0]

    def sums(self) -> Iterator[tuple[Part, ...]]:
        """All that can be built: the root, and at most one part from each other column."""
        choices = [
            column if at == self.middle else (None, *column)
            for at, column in enumerate(self.columns)
        ]
        return (tuple(filter(None, chosen)) for chosen in product(*choices))


@lru_cache(maxsize=20_000)
def word_made(parts: tuple[Part, ...]) -> str:
    """How the parts are spelt when joined. It need not be a real word."""
    texts = [part.text for part in parts]
    family = (one for part in parts if part.name in roots() for one in roots()[part.name].family)
    listed = (one.word for one in family if [part.text for part in one.parts] == texts)
    return next(listed, "") or spelt(parts)


@lru_cache(maxsize=20_000)
def _is_rude(parts: tuple[Part, ...]) -> bool:
    return any(map(fitness.is_rude, {word_made(parts), "".join(part.text for part in parts)}))


@lru_cache(maxsize=1024)
def _grown(word: str, by: tuple[str, ...]) -> tuple[Sum, ...]:
    """The real words that are this one and one more affix."""
    size = len(sum_of(word).parts) + 1
    made = (sum_of(one) for one in (join(word, name) for name in by) if words.is_word(one))
    return tuple(one for one in made if len(one.parts) == size)


def _family(found: Sum, core: Part, chance: Random) -> Iterator[Sum]:
    """The listed words of a root come first. Others are found by adding affixes."""
    if core.name in roots():
        near = [sum_of(member.word) for member in roots()[core.name].family]
    else:
        near = list(_grown(core.text, tuple(affixes()))) if words.is_word(core.text) else []
    near = chance.sample(near, len(near))
    near.sort(key=lambda one: not one.meaning)  # those in our lists are the better known
    yield from near
    for one in (found, *near[:4]):
        yield from _grown(one.word, _ENDINGS if core.kind == "root" else ("un-", "-ly", "-ness"))


def ideas(text: str) -> set[str]:
    return set(re.findall("[a-z]+", text.lower())) - _LITTLE_WORDS


def _could_pass_for(rival: Part, found: Sum, clue: str) -> bool:
    """Whether a word with this part might fit the clue too: -ing may mean what -ion does."""
    meant = ideas(clue)
    meant |= {"back"} if "away" in meant else set()  # to repel is to drive away
    if ideas(rival.meaning) & meant:
        return True
    for part in (one for one in found.parts if one.kind == rival.kind):
        if ideas(rival.meaning) & ideas(part.meaning) or rival.name == part.name != "":
            return True
        pair = [affixes().get(one.name) for one in (part, rival)]
        if pair[0] and pair[1] and not differ_in_meaning(pair[0], pair[1]):
            return True
    last = affixes().get(found.parts[-1].name)
    if rival.text in ("ed", "ing") and last and last.family in ("having", "make", "can"):
        return True  # iced is icy, and fevered is feverish
    return rival.text == "ing" and any("act" in ideas(part.meaning) for part in found.parts)


def matrix_for(
    found: Sum, core: int, chance: Random, rules: WordRules, height: int, clue: str = ""
) -> Matrix | None:
    """One that makes this word and others. With a `clue`, no other that fits the clue."""
    root = found.parts[core]
    cells = {at - core: [replace(part, change="")] for at, part in enumerate(found.parts)}
    if any(map(_is_rude, _matrix(cells).sums())):
        return None
    for other in _family(found, root, chance):
        if root.text not in other.texts or not (other.is_fit and rules.plays(other.word)):
            continue
        if other.parts[middle := other.texts.index(root.text)].kind != root.kind:
            continue
        placed = {part.text: at for at, column in cells.items() for part in column}
        theirs = {at - middle: replace(part, change="") for at, part in enumerate(other.parts)}
        new = {at: part for at, part in theirs.items() if part.text not in placed}
        places = [placed.get(part.text, at) for at, part in theirs.items()]
        if not new or places != sorted(set(places)):
            continue
        if clue and any(_could_pass_for(part, found, clue) for part in new.values()):
            continue
        grown = cells | {at: [*cells.get(at, []), part] for at, part in new.items()}
        if _fits(list(grown.values()), max(len(cells), _MOST_COLUMNS), height):
            cells = cells if any(map(_is_rude, _matrix(grown).sums())) else grown
    return _matrix(cells) if sum(map(len, cells.values())) > _FEWEST_PARTS else None


def _fits(columns: Sequence[Sequence[Part]], width: int, height: int) -> bool:
    sizes = [len(column) for column in columns]
    sums = prod(size + 1 for size in sizes) // 2
    return len(sizes) <= width and max(sizes) <= height and sums <= _MOST_SUMS


def _matrix(cells: dict[int, list[Part]]) -> Matrix:
    """`cells` has each column by its distance from the root, which is negative before it."""
    order = sorted(cells)
    columns = (tuple(sorted(cells[at], key=lambda part: part.text)) for at in order)
    return Matrix(tuple(columns), order.index(0))
