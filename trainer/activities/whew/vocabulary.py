"""Familiar words that fit a card."""

from collections.abc import Iterator
from random import Random

from trainer import words
from trainer.drills import bank
from trainer.drills.bank import Edge, Unit
from trainer.drills.options import Rivals
from trainer.words import familiar
from trainer.words.sounds import edge_sounds

WORDS_IN_A_ROUND = 12


def some_matches(word: str, edge: Edge, unit: Unit, level: int, chance: Random) -> Iterator[str]:
    """In random order. Each is judged only when asked for, as a card may have hundreds."""
    known = frozenset(bank.known(level)) - {word}
    index = bank.by_sound(edge, unit)
    sharing = {
        one for sound in edge_sounds(word, edge, "any", unit) for one in index.get(sound, ())
    }
    candidates = sorted(sharing & known)
    chance.shuffle(candidates)
    # A pupil may answer in any accent, but what the game offers must be right in theirs.
    return (
        one
        for one in candidates
        if all(words.same_sound(word, one, edge, accent, unit) for accent in ("us", "uk"))
    )


def pictured_matches(word: str, edge: Edge, unit: Unit) -> list[str]:
    """None at all, unless there are enough to last a round."""
    sound = bank.sure_sound(word, edge, unit)
    found = [
        one
        for one in familiar.pictured()
        if sound and one != word and bank.sure_sound(one, edge, unit) == sound
    ]
    return found if len(found) >= WORDS_IN_A_ROUND else []


def pictured_misses(word: str, edge: Edge, unit: Unit, chance: Random) -> list[str]:
    rivals = Rivals(word, edge, unit, chance, frozenset(familiar.pictured()))
    return rivals.misses(WORDS_IN_A_ROUND)
