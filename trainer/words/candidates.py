"""The words that some typed letters may stand for, likeliest first."""

import heapq
import math
from collections.abc import Callable
from functools import lru_cache, partial
from typing import NamedTuple

from trainer.words import child_spelling, lexicon, sound_keys

_READ_FROM_OWN_KEY, _READ_FROM_NEAR_KEY = 500, 60  # each key's words come commonest first
_WEIGHED_BY_LOOK, _WEIGHED_BY_SOUND = 40, 25
_MOST_BEHIND = 9.0  # a word this much dearer than the best is of no account
_SECOND_PRONUNCIATION = 1.0
# For the rough cost, which picks the words that are worth weighing.
_NEAR_KEY = 1.5
_PER_LETTER_BY_LOOK, _PER_LETTER_BY_SOUND = 1.3, 0.3
_FIRST_LETTER = 1.5


class Candidate(NamedTuple):
    cost: float  # of the misspelling, and of the word's rarity
    word: str
    is_regularised: bool = False  # "runned" for ran


@lru_cache(maxsize=256)
def ranked(typed: str) -> tuple[Candidate, ...]:
    """Names and rude words are among them, and so is the typed word if it is one."""
    found: dict[str, Candidate] = {}
    limit = math.inf
    for entry in _shortlist(typed):
        spelling, rarity = entry.spelling, entry.rarity
        if rarity < limit:
            cost = rarity + min(
                child_spelling.cost(typed, spelling, phones, limit - rarity)
                + number * _SECOND_PRONUNCIATION
                for number, phones in enumerate(lexicon.pronunciations(spelling, "us")[:2])
            )
            word = entry.word or spelling
            if cost < (found[word].cost if word in found else math.inf):
                found[word] = Candidate(cost, word, bool(entry.word))
                limit = min(limit, cost + _MOST_BEHIND)
    return tuple(sorted(one for one in found.values() if one.cost <= limit))


def _shortlist(typed: str) -> list[lexicon.Indexed]:
    keys = sound_keys.of_every_reading(typed)
    near_keys = {other for key in keys for other in sound_keys.near(key)} - keys
    alike = {entry for key in keys for entry in lexicon.with_key(key, _READ_FROM_OWN_KEY)}
    near = {entry for key in near_keys for entry in lexicon.with_key(key, _READ_FROM_NEAR_KEY)}
    unshared, first = _unshared_with(typed), sound_keys.kind_of(typed[0])

    def rough(per_letter: float, entry: lexicon.Indexed) -> tuple[float, lexicon.Indexed]:
        cost = entry.rarity + per_letter * unshared(entry.spelling)
        cost += _FIRST_LETTER * (sound_keys.kind_of(entry.spelling[0]) != first)
        return cost + _NEAR_KEY * (entry not in alike), entry

    by_look = heapq.nsmallest(_WEIGHED_BY_LOOK, alike | near, partial(rough, _PER_LETTER_BY_LOOK))
    rest = alike.difference(by_look)
    return by_look + heapq.nsmallest(_WEIGHED_BY_SOUND, rest, partial(rough, _PER_LETTER_BY_SOUND))


def _unshared_with(typed: str) -> Callable[[str], int]:
    """Counts the letters outside the longest common subsequence, by Hyyrö's bit vectors."""
    places = {letter: sum(1 << at for at, c in enumerate(typed) if c == letter) for letter in typed}
    everywhere = (1 << len(typed)) - 1

    def unshared(word: str) -> int:
        unmatched = everywhere
        for letter in word:
            if matched := unmatched & places.get(letter, 0):
                unmatched = (unmatched + matched | unmatched - matched) & everywhere
        return len(word) - len(typed) + 2 * unmatched.bit_count()

    return unshared
