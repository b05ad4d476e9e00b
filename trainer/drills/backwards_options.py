"""Options for a backwards question: ways to say a word backwards, and words that it may be."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from random import Random

from trainer import words
from trainer.drills import bank
from trainer.drills.options import dealt
from trainer.drills.verdict import LEVELS
from trainer.drills.word_rules import ANY_WORD, WordRules
from trainer.words import fitness, lexicon, respelling, reversal
from trainer.words.letters import skeleton
from trainer.words.phones import Phones, is_vowel


@dataclass(frozen=True)
class Reading:
    respelling: str
    phones: Phones


def reading_options(word: str, chance: Random, count: int = 3) -> tuple[tuple[Reading, ...], int]:
    """Ways to say a word backwards. The judge itself refuses every wrong one."""
    back = words.backwards(word)
    # Seldom the word left forwards, or guessing alone would seem to show the habit.
    unturned = lexicon.pronunciations(word)[:1] if chance.random() < 0.05 else ()
    wrong = wrong_readings(word, count - 1, unturned)
    return dealt(Reading(back.respelling, back.phones), wrong, chance)


def wrong_readings(word: str, count: int, first: Sequence[Phones] = ()) -> list[Reading]:
    """Always the same for a word, so that they can be recorded ahead."""
    found: dict[str, Reading] = {}
    right = words.backwards(word).respelling.lower()
    for phones in chain(first, _misreadings(word, Random(word))):
        if len(found) >= count:
            break
        shown = respelling.respell(phones)
        if shown.lower() not in (right, *found) and _is_fair_misreading(word, phones, shown):
            found[shown.lower()] = Reading(shown, phones)
    return list(found.values())


def _misreadings(word: str, chance: Random) -> Iterator[Phones]:
    back = word[::-1]
    inside = range(1, len(back) - 1)
    swaps = [back[:at] + back[at + 1] + back[at] + back[at + 2 :] for at in range(len(back) - 1)]
    slips = swaps + [back[:at] + back[at + 1 :] for at in inside if len(back) > 4]
    slips.append(back[len(back) // 2 :] + back[: len(back) // 2])
    chance.shuffle(slips)
    # A short word has too few slips of order, so one of its letters is changed instead.
    changed = [back[:at] + letter + back[at + 1 :] for at in range(len(back)) for letter in "lmnt"]
    chance.shuffle(changed)
    for spelling in slips + changed:
        if spelling != word and fitness.is_clean(spelling) and fitness.is_clean(spelling[::-1]):
            yield words.backwards(spelling[::-1]).phones


def _is_fair_misreading(word: str, phones: Phones, shown: str) -> bool:
    letters = shown.lower().replace("-", "")
    return (
        # Vowels may be read many ways, so a wrong reading must be wrong in its consonants.
        _has_other_consonants(phones, words.backwards(word).phones)
        and not reversal.judge_reading(word, phones)
        and not reversal.judge_reading(word, shown)
        and not fitness.sounds_rude(phones)
        and not fitness.is_rude(shown)
        and fitness.is_clean(letters)
        and fitness.is_clean(letters[::-1])
    )


def _has_other_consonants(phones: Phones, right: Phones) -> bool:
    """Both to an American ear, and to a British one, which hears an r only before a vowel."""
    return all(_firm_consonants(phones, r) != _firm_consonants(right, r) for r in (True, False))


def _firm_consonants(phones: Phones, every_r: bool) -> str:
    """An h or a w may be sounded, or read as part of the vowel beside it."""
    return skeleton(
        phone
        for phone, after in zip(phones, (*phones[1:], ""), strict=True)
        if phone not in ("HH", "W") and (every_r or phone[:2] not in ("R", "ER") or is_vowel(after))
    )


def word_options(
    word: str,
    chance: Random,
    count: int = 4,
    among: Sequence[str] = (),
    rules: WordRules = ANY_WORD,
) -> tuple[tuple[str, ...], int]:
    """Words that a backwards word might be. The wrong ones look like it, so one letter won't do."""
    most = max(bank.level_of(word), 2)
    lengths = [length for length in bank.by_length() if abs(length - len(word)) <= 1]
    pool = [found for length in lengths for found in bank.by_length()[length]]
    if among or len(pool) < 10 * count:
        pool = list(among) or sorted(bank.spoken(LEVELS[-1]))
    letters = set(word)

    def likeness(rival: str) -> float:
        ends = (rival[0] == word[0]) + (rival[-1] == word[-1]) + (rival[0] == word[-1])
        unlike = 3 * (bank.level_of(rival) > most) + abs(len(rival) - len(word))
        return len(letters.intersection(rival)) + ends - unlike

    wrong: list[str] = []
    for rival in sorted(chance.sample(pool, min(len(pool), 250)), key=likeness, reverse=True):
        if len(wrong) == count - 1:
            break
        is_fit = rival != word and rules.plays(rival) and bank.reversible(rival)
        if is_fit and not _same_either_way(word, rival):
            wrong.append(rival)
    return dealt(word, wrong, chance)


def _same_either_way(word: str, rival: str) -> bool:
    heard = words.backwards(word).phones
    return bank.sound_alike(word, rival) or bool(reversal.judge_reading(rival, heard))
