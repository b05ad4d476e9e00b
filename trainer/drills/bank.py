"""The familiar words that questions draw on, indexed on first use."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import cache, lru_cache
from random import Random
from typing import Literal, TypeVar

from trainer import words
from trainer.drills.kept import kept
from trainer.drills.verdict import LEVELS
from trainer.words import accents, familiar, heteronyms, lexicon, recorded, sounds, word_edges
from trainer.words.phones import bare

Edge = Literal["begin", "end"]
Unit = Literal["sound", "onset", "rhyme"]
Accent = Literal["any", "us", "uk"]
Item = TypeVar("Item")

EDGES: tuple[Edge, Edge] = ("begin", "end")


def other(edge: Edge) -> Edge:
    return "end" if edge == "begin" else "begin"


@lru_cache(maxsize=10_000)  # a question sifts the whole list by it
def level_of(word: str) -> int:
    """A word outside the familiar list is rated by its length."""
    return familiar.level(word) or min(max(len(word) // 2, 2), LEVELS[-1])


def same_sound(
    first: str, second: str, edge: Edge, accent: Accent, unit: Unit
) -> sounds.SoundVerdict:
    """Judges a child's own answer: one that is right only in the other accent counts too."""
    return sounds.same_sound_in_class(first, second, edge, accent, unit)


def surely_matches(word: str, other: str, edge: Edge, accent: Accent, unit: Unit = "sound") -> bool:
    """Whether we may offer or play `other` as right: by the usual reading, in this accent.

    With "any", in both. A word of two readings (bow) will do only where they agree.
    """
    if edge == "begin" and _begins_as_air_or_ear(word) != _begins_as_air_or_ear(other):
        return False
    doubtful = filter(heteronyms.is_doubtful, (word, other))
    return sounds.usually_share(word, other, edge, accent, unit) and all(
        is_said_one_way(one, edge, accent, unit) for one in doubtful
    )


def _begins_as_air_or_ear(word: str) -> bool:
    """Phonics teaches each as one sound, so airline does not begin as egg does. Error does."""
    said = next(iter(lexicon.pronunciations(word)), ())
    is_stressed = said[:1] in (("EH1",), ("IH1",), ("IY1",))
    return is_stressed and said[1:2] == ("R",) and word[1:3] != "rr"


def is_said_one_way(word: str, edge: Edge, accent: Accent, unit: Unit) -> bool:
    """At this edge, within the accent. Car is, though the two accents differ; garage is not."""
    return all(
        len(word_edges.edge_sounds(word, edge, one, unit)) == 1 for one in accents.named(accent)
    )


def sound_alike(first: str, second: str) -> bool:
    heard = {bare(phones) for phones in lexicon.pronunciations(first)}
    return any(bare(phones) in heard for phones in lexicon.pronunciations(second))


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
    """Without tear and wind, which our voice might say as the word that the child did not mean."""
    plain = (word for word in familiar.known(max_level) if len(word) > 2 and word.isalpha())
    return tuple(word for word in plain if not heteronyms.is_doubtful(word))


@cache
def spoken(max_level: int) -> frozenset[str]:
    """The known words that ship recorded."""
    return frozenset(filter(recorded.forwards, known(max_level)))


def by_sound(edge: Edge, unit: Unit = "sound") -> Mapping[str, Sequence[str]]:
    """Every familiar word, under each sound that it can have at this edge."""
    return _sound_index(edge, unit)  # one cache entry, whether or not the unit was given


@kept
def _sound_index(edge: Edge, unit: Unit) -> Mapping[str, Sequence[str]]:
    index = defaultdict(list)
    for word in known(LEVELS[-1]):
        for sound in sorted(word_edges.edge_sounds(word, edge, "any", unit)):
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
    """Only words that ship recorded."""
    index = defaultdict(list)
    for word in filter(recorded.forwards, known(LEVELS[-1])):
        index[len(word)].append(word)
    return {length: tuple(found) for length, found in index.items()}


def edge_letter(word: str, edge: Edge) -> str:
    return word[0] if edge == "begin" else word[-1]


@lru_cache(maxsize=20_000)  # dealing asks it of every pictured word, for every card
def sure_sound(word: str, edge: Edge, unit: Unit = "sound") -> str:
    """The sound at this edge if every accent agrees on it, or else nothing."""
    found = word_edges.edge_sounds(word, edge, "any", unit)
    return next(iter(found)) if len(found) == 1 else ""


@cache
def reversible(word: str) -> bool:
    return words.is_reversible(word)
