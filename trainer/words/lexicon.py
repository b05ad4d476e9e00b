"""Which spellings are words, and how they are said."""

import functools
import re
from collections.abc import Iterator
from typing import NamedTuple

from trainer.words import accents, cache, derive
from trainer.words.phones import Phones as Phones
from trainer.words.text import is_spelling, normalise

_WORD, _NAME = "w", "n"
# Joins that change neither spelling nor sound, so that no slip (happyness, unoticed) gains a sound.
_PLAINLY_BUILT = (
    re.compile(r"([a-z]{3,}(?:ful|less|ish|ive|ous))(?:ness|ly)"),
    re.compile(r"un([a-z]{3,}(?:able|ful|ed|ing|ly|ness))"),
)


class Indexed(NamedTuple):
    rarity: float
    spelling: str
    word: str = ""  # what it stands for, if it has a regular ending that it should not: "runned"


def prepare() -> None:
    """Build the dictionary now if need be, so that no pupil waits for it."""
    cache.table()


def in_dictionary(word: str) -> bool:
    """Is it in the spelling list? Names and abbreviations are not; rude words may be."""
    return is_listed(normalise(word))


def is_listed(spelling: str) -> bool:
    """in_dictionary, for a spelling that is already normalised."""
    return _record(spelling).startswith(_WORD)


def is_name(spelling: str) -> bool:
    """Does the spelling list have it only with a capital?"""
    return _record(spelling).startswith(_NAME)


def all_words() -> Iterator[str]:
    for key, record in cache.table().items():
        if not key.startswith("#") and record.startswith(_WORD):
            yield key


def with_skeleton(skeleton: str) -> list[str]:
    return (cache.table().get("#" + skeleton) or "").split()


def with_key(key: str, most: int) -> Iterator[Indexed]:
    """The commonest words and names that have this key of sound_keys.py."""
    for entry in (cache.table().get("#key " + key) or "").split(maxsplit=most)[:most]:
        tenths, *spellings = entry.split(",")
        yield Indexed(int(tenths) / 10, *spellings)


def rarity(spelling: str) -> float:
    """How unlikely a child is to mean it: see rarity.py."""
    table = cache.table()
    return int(table.get("#rarity " + spelling) or table.get("#rarest") or 0) / 10


def twin_spellings(spelling: str) -> tuple[str, str]:
    """The American and the British spelling, which for most words are the same."""
    american, _, british = (cache.table().get("#twins " + spelling) or spelling).partition(" ")
    return american, british or american


def pronunciations(word: str, accent: str = "any") -> tuple[Phones, ...]:
    """Best first; empty if the word is unknown."""
    accents.named(accent)
    spelling = normalise(word)
    return _pronunciations(spelling, accent) if is_spelling(spelling) else ()


def from_parts(spelling: str, accent: str = "any") -> tuple[Phones, ...]:
    """How an unlisted compound or derivative (dragonfruit, unsticky) would be said."""
    if not is_spelling(spelling):
        return ()
    general = derive.derive(spelling, lambda part: _stored(part) if is_listed(part) else ())
    return _accented(spelling, general, accent)


@functools.lru_cache(maxsize=16384)
def _pronunciations(spelling: str, accent: str) -> tuple[Phones, ...]:
    return _accented(spelling, _general(spelling), accent)


def _accented(spelling: str, general: tuple[Phones, ...], accent: str) -> tuple[Phones, ...]:
    said = (each for one in accents.named(accent) for each in accents.say(spelling, general, one))
    return tuple(dict.fromkeys(said))


def _general(spelling: str) -> tuple[Phones, ...]:
    if found := _stored(spelling):
        return found
    if spelling.endswith("'s"):
        return tuple(map(derive.plural, _general(spelling[:-2])))
    first, hyphen, rest = spelling.partition("-")
    if hyphen and (heads := _stored(first)) and (tails := _general(rest)):
        return tuple(derive.compound(head, tail) for head in heads[:2] for tail in tails[:2])
    return _stored(spelling.replace("-", "")) or _plainly_built(spelling)


def _plainly_built(spelling: str) -> tuple[Phones, ...]:
    """The dictionary has unhelpful, but not unhelpfulness."""
    for pattern in _PLAINLY_BUILT:
        if (found := pattern.fullmatch(spelling)) and is_listed(base := found[1]):
            return derive.derive(spelling, lambda part: _stored(part) if part == base else ())
    return ()


def _record(spelling: str) -> str:
    return "" if spelling.startswith("#") else cache.table().get(spelling) or ""


def _stored(spelling: str) -> tuple[Phones, ...]:
    return tuple(tuple(said.split()) for said in _record(spelling).split("|")[1:])
