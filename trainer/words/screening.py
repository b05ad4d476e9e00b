"""What may be shown or said to a child backwards, or as a made-up word.

It errs towards refusing, since another word can always be dealt. A child's own try is not held
to it.
"""

import functools
import re

from trainer.words import lexicon, rude_sounds
from trainer.words.blocked import section
from trainer.words.letters import Readings
from trainer.words.phones import Phones, is_sayable
from trainer.words.reading import Backwards, backwards
from trainer.words.rude_sounds import says_rude_word, sounds_rude
from trainer.words.rudeness import is_rude
from trainer.words.text import LONGEST_WORD, letters_of, normalise

_MOST_TURNED_BY_EAR = 5  # sounds. Nobody says a longer word so, and only an exact match counts


def is_reversible(text: str) -> bool:
    """May it be shown or spoken backwards? It need not be a word: affixes are reversed too."""
    word = normalise(text)
    return 0 < len(word) <= LONGEST_WORD and _is_reversible(word) and not is_rude(text)


@functools.lru_cache(maxsize=8192)
def _is_reversible(word: str) -> bool:
    back = backwards(word)
    return bool(back.phones) and _is_clean(back) and not _is_rude_by_ear(word)


def _is_rude_by_ear(word: str) -> bool:
    """With its sounds reversed, and not its letters, in either accent."""
    return any(
        sounds_rude(said) if _can_be_turned(said) else says_rude_word(said)
        for said in (each[::-1] for each in lexicon.pronunciations(word))
    )


def _can_be_turned(backward: Phones) -> bool:
    return len(backward) <= _MOST_TURNED_BY_EAR and is_sayable(backward)


def is_clean(spelling: str) -> bool:
    """Is a made-up string free of rude words, to the eye and however it is fairly read?"""
    plain = letters_of(spelling)
    return (
        len(plain) <= 4 * LONGEST_WORD
        and not is_rude(spelling)
        and _is_clean(backwards(plain[::-1]))
    )


@functools.lru_cache(maxsize=1024)
def _is_clean(back: Backwards) -> bool:
    plain = letters_of(back.spelling)
    return not (
        is_rude(back.spelling)
        or _looks_rude(plain)
        or sounds_rude(back.phones)
        or _respelling_looks_rude(back)
        or _may_sound_rude(plain)
    )


def _looks_rude(letters: str) -> bool:
    """Does a rude word show among these letters?"""
    return bool(_unfit_strings().search(letters)) or letters in section("reversed whole")


@functools.cache
def _unfit_strings() -> re.Pattern[str]:
    return re.compile("|".join(sorted(section("inside") | section("reversed inside"))))


def _respelling_looks_rude(back: Backwards) -> bool:
    """A mild word counts only in the strong syllable, which is printed in capitals."""
    for syllable in back.syllables:
        letters = syllable.lower().replace("gh", "g")
        if _unfit_strings().search(letters) or (syllable.isupper() and _looks_rude(letters)):
            return True
    return False


def _may_sound_rude(plain: str) -> bool:
    """With each vowel long or short, c and g hard or soft, and so on."""
    readings = Readings.of_spelling(plain, rare=False)
    return any(
        run in rude_sounds.heard_anywhere() or (whole and run in rude_sounds.heard_as_syllable())
        for run, whole in readings.stretches(_beginnings())
    )


@functools.cache
def _beginnings() -> frozenset[Phones]:
    return frozenset(
        sounds[:size]
        for sounds in rude_sounds.heard_as_syllable()
        for size in range(len(sounds) + 1)
    )
