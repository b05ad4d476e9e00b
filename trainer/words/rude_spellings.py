"""What a spelling that is no word plainly says: a rude word, or an innocent one."""

import functools
import itertools
import re
from collections.abc import Iterator

from trainer.words import derive, familiar, lexicon, rude_sounds
from trainer.words.letters import Readings, guess, skeleton
from trainer.words.phones import Phones, bare, is_vowel

_SAID_ENDINGS = (
    (),
    ("S",),
    ("IH", "NG"),
    ("IH", "N"),
    ("ER",),
    ("ER", "S"),
    ("IY",),
    ("T",),
    ("D",),
)
_SPELT_ENDINGS = ("s", "es", "ed", "ing", "er", "est", "y")
_MERGED = {"AO": "AA", "UH": "AH", "Z": "S"}  # spelling does not tell these apart
_WEAK_SPELLINGS = (("AH",), ("IH",), ("EH",), ("AE",), ("AA",), ())
_MOST_WEAK_VOWELS = 3


def spells_rude_word(typed: str) -> bool:
    """Is its plain reading a rude word? A mild one is excused if a child may have meant another."""
    heard = _plain_readings(typed)
    if not heard.isdisjoint(_rude(rude_sounds.heard_anywhere())) or _spells_long_oath(typed):
        return not _spells_familiar_word(typed)
    if not heard.isdisjoint(_rude(rude_sounds.heard_as_syllable())):
        return not _spells_familiar_word(typed) and not any(map(is_familiar, may_spell(typed)))
    return False


def _spells_long_oath(typed: str) -> bool:
    """A longer word is plain on any usual reading, since so few others are like it."""
    readings = Readings.of_spelling(typed, rare=False)
    oaths = (oath for key in readings.skeletons() for oath in _long_oaths().get(key, ()))
    return any(readings.allows(way) for oath in oaths for way in _as_children_spell(oath))


@functools.cache
def _long_oaths() -> dict[str, list[Phones]]:
    by_consonants: dict[str, list[Phones]] = {}
    for said in rude_sounds.listed("grave"):
        if sum(map(is_vowel, said)) > 1:
            by_consonants.setdefault(skeleton(said), []).append(said)
    return by_consonants


def _spells_familiar_word(typed: str) -> bool:
    """Is its plain reading a word that children know, as "thot" is?"""
    heard = _plain_readings(typed)
    return any(
        _outline(said) in heard and is_familiar(word)
        for word in _with_its_consonants(Readings.of_spelling(typed))
        for said in lexicon.pronunciations(word, "us")[:1]
    )


def may_spell(typed: str) -> Iterator[str]:
    """The words that it spells by ear, on any reading and in either accent."""
    readings = Readings.of_spelling(typed)
    for word in _with_its_consonants(readings):
        ways = (way for said in lexicon.pronunciations(word) for way in _as_children_spell(said))
        if word != typed and any(map(readings.allows, ways)):
            yield word


def _with_its_consonants(readings: Readings) -> Iterator[str]:
    return (word for key in readings.skeletons() for word in lexicon.with_skeleton(key))


def _as_children_spell(said: Phones) -> Iterator[Phones]:
    """A weak vowel is spelt with any letter, or with none."""
    weak = [at for at, phone in enumerate(said) if phone in ("AH0", "IH0")][:_MOST_WEAK_VOWELS]
    ways = (_WEAK_SPELLINGS if at in weak else [(phone,)] for at, phone in enumerate(said))
    return (sum(parts, ()) for parts in itertools.product(*ways))


def is_familiar(word: str) -> bool:
    """Do children know it, or the word that it is an inflection of?"""
    stems = (
        base
        for ending in _SPELT_ENDINGS
        if word.endswith(ending)
        for base in derive.bases(word.removesuffix(ending), ending)
    )
    return any(map(familiar.level, (word, *stems)))


def _plain_readings(typed: str) -> set[Phones]:
    """As written, and with the first vowel short, since children leave letters undoubled."""
    doubled = re.sub("^([^aeiou]*[aeiou])([bdgkmnpst])(?=[aiouy]|e[^s])", r"\1\2\2", typed)
    return {_outline(guess(spelling)) for spelling in {typed, doubled}}


@functools.cache
def _rude(stems: frozenset[Phones]) -> frozenset[Phones]:
    """A longer word takes only the plural here: with more, it is too like a name."""
    return frozenset(
        _outline(stem + ending)
        for stem in stems
        for ending in (_SAID_ENDINGS if sum(map(is_vowel, stem)) == 1 else ((), ("S",)))
    )


def _outline(phones: Phones) -> Phones:
    """The sounds, with one sign for all the short vowels after the first vowel."""
    outline: list[str] = []
    for sound, after in itertools.pairwise((*bare(phones), "")):
        if sound == after:
            continue
        is_later = any(map(is_vowel, outline))
        is_weak = is_later and sound in ("AH", "IH", "EH", "AE", "AA", "ER")
        outline.append("AH" if is_weak else sound if after == "R" else _MERGED.get(sound, sound))
    return tuple(outline)
