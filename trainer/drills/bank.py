"""The familiar words that questions draw on, indexed on first use."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import cache, lru_cache
from random import Random
from typing import Literal, TypeVar

from trainer import words
from trainer.drills.kept import kept
from trainer.drills.verdict import LEVELS
from trainer.words import familiar, lexicon, sounds
from trainer.words.phones import bare

Edge = Literal["begin", "end"]
Unit = Literal["sound", "onset", "rhyme"]
Accent = Literal["any", "us", "uk"]
Item = TypeVar("Item")

EDGES: tuple[Edge, Edge] = ("begin", "end")
_SAID_EITHER_WAY = ({"R", "ER"}, {"IH", "EH"}, {"IH", "IY"}, {"AE", "AH"})


def other(edge: Edge) -> Edge:
    return "end" if edge == "begin" else "begin"


def level_of(word: str) -> int:
    """A word outside the familiar list is rated by its length."""
    return familiar.level(word) or min(max(len(word) // 2, 2), LEVELS[-1])


def same_sound(
    first: str, second: str, edge: Edge, accent: Accent, unit: Unit
) -> sounds.SoundVerdict:
    """Forgives the dictionary's own habits: it parts car from teacher, and explain from egg."""
    match = words.same_sound(first, second, edge, accent, unit)
    pair = {match.sound, match.heard}
    is_merged = accent == "us" and pair == {"AA", "AO"}  # many Americans say caught as cot
    if not match and (is_merged or pair in _SAID_EITHER_WAY):
        return words.same_sound(first, second, edge, "any", unit)
    return match


def sound_alike(first: str, second: str) -> bool:
    heard = {bare(phones) for phones in lexicon.pronunciations(first)}
    return any(bare(phones) in heard for phones in lexicon.pronunciations(second))


def only_alike_in_america(first: str, second: str) -> bool:
    """The dictionary gives mop and palm one vowel, and gone and dawn. British speakers do not."""
    return any({"AA", "AO"} & set(bare(said)) for said in lexicon.pronunciations(first)) and (
        ("o" in first) != ("o" in second)
    )


def draw(
    pool: Sequence[Item], chance: Random, fits: Callable[[Item], object] = lambda _: True
) -> Item | None:
    """One fitting item at random. Only as many are tested as it takes to find it."""
    moved: dict[int, int] = {}  # a shuffle that leaves the shared pool untouched
    for last in reversed(range(len(pool))):
        place = chance.randint(0, last)
        item, moved[place] = pool[moved.get(place, place)], moved.get(last, last)
        if fits(item):
            return item
    return None


@cache
def known(max_level: int) -> tuple[str, ...]:
    return tuple(word for word in familiar.known(max_level) if len(word) > 2 and word.isalpha())


def by_sound(edge: Edge, unit: Unit = "sound") -> Mapping[str, Sequence[str]]:
    """Every familiar word, under each sound that it can have at this edge."""
    return _sound_index(edge, unit)  # one cache entry, whether or not the unit was given


@kept
def _sound_index(edge: Edge, unit: Unit) -> Mapping[str, Sequence[str]]:
    index = defaultdict(list)
    for word in known(LEVELS[-1]):
        for sound in sorted(sounds.edge_sounds(word, edge, "any", unit)):
            index[sound].append(word)
    return dict(index)


@cache
def by_letter(edge: Edge) -> Mapping[str, tuple[str, ...]]:
    index = defaultdict(list)
    for word in known(LEVELS[-1]):
        index[edge_letter(word, edge)].append(word)
    return {letter: tuple(found) for letter, found in index.items()}


@cache
def by_length() -> Mapping[int, tuple[str, ...]]:
    index = defaultdict(list)
    for word in known(LEVELS[-1]):
        index[len(word)].append(word)
    return {length: tuple(found) for length, found in index.items()}


def edge_letter(word: str, edge: Edge) -> str:
    return word[0] if edge == "begin" else word[-1]


@lru_cache(maxsize=20_000)  # dealing asks it of every pictured word, for every card
def sure_sound(word: str, edge: Edge, unit: Unit = "sound") -> str:
    """The sound at this edge if every accent agrees on it, or else nothing."""
    found = sounds.edge_sounds(word, edge, "any", unit)
    return next(iter(found)) if len(found) == 1 else ""


@cache
def reversible(word: str) -> bool:
    return words.is_reversible(word)
