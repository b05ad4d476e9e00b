"""The sound at each edge of a word, the letters that spell it, and its name."""

import re
from functools import lru_cache

from trainer.words import accents, fitness, letters, lexicon, phonics
from trainer.words.phones import Phones, bare, is_vowel
from trainer.words.phonics import BROAD_A, WEAK_VOWEL, label
from trainer.words.text import normalise

OTHER_EDGE = {"begin": "end", "end": "begin"}
_UNITS = ("sound", "onset", "rhyme")
_TOLD_APART = {"TH": "a quiet {}", "DH": "a buzzing {}"}


def edge_sounds(word: str, edge: str, accent: str = "any", unit: str = "sound") -> frozenset[str]:
    sounds = listed_sounds(word, edge, accent, unit)
    return frozenset(sounds + heard_elsewhere(word, edge, unit) if accent == "any" else sounds)


def heard_elsewhere(word: str, edge: str, unit: str) -> list[str]:
    """A sound that dictionaries do not give the word, but many speakers do."""
    said = ways_said(word, "us")
    if (edge, unit) == ("end", "sound") and any(p[-1][:2] in ("R", "ER") for p in said):
        return ["R"]  # teacher ends like car
    if edge == "end" or unit == "rhyme":
        return []
    return [sound for phones in said for sound in accents.casual_starts(normalise(word), phones)]


def check_options(edge: str, accent: str, unit: str) -> None:
    if edge not in OTHER_EDGE:
        raise ValueError(f'edge must be "begin" or "end", not {edge!r}')
    if unit not in _UNITS:
        raise ValueError(f'unit must be "sound", "onset" or "rhyme", not {unit!r}')
    accents.named(accent)


def listed_sounds(word: str, edge: str, accent: str, unit: str) -> list[str]:
    """The dictionary's sounds at this edge, the usual one first."""
    check_options(edge, accent, unit)
    said = ways_said(word, accent)
    return list(dict.fromkeys(at_edge(phones, edge, unit) for phones in said))


def at_edge(phones: Phones, edge: str, unit: str = "sound") -> str:
    return " ".join(bare(_edge(phones, edge, unit)))


def ways_said(word: str, accent: str) -> tuple[Phones, ...]:
    return lexicon.pronunciations(word, accent) or lexicon.from_parts(normalise(word), accent)


def _edge(phones: Phones, edge: str, unit: str) -> Phones:
    vowels = [at for at, phone in enumerate(phones) if is_vowel(phone)] or [0]
    if unit == "rhyme":
        strong = [at for at in vowels if phones[at][-1] in "12"] or vowels
        return phones[strong[-1] :]
    if unit == "onset":
        cluster = phones[: vowels[0]] if edge == "begin" else phones[vowels[-1] + 1 :]
        if cluster:
            return cluster
    return phones[:1] if edge == "begin" else phones[-1:]


def edge_letters(word: str, edge: str) -> str:
    """The letters that make the first or last sound: "ph" in phone, "ke" in cake."""
    word = normalise(word)
    sounds = listed_sounds(word, edge, "any", "sound")
    return letters_for(word, edge, sounds[0] if sounds else "")


def letters_for(word: str, edge: str, sound: str) -> str:
    size = _letter_count(word, edge, tuple(sound.split())) or 1
    return word[:size] if edge == "begin" else word[-size:]


@lru_cache(maxsize=8192)  # a card's word is compared with every candidate
def _letter_count(word: str, edge: str, sounds: Phones) -> int | None:
    if len(sounds) < 2:
        size = letters.edge_length(word, sounds, edge)
        # The e of jumped belongs with the d; the e of bed has its own sound.
        if edge == "end" and word.endswith("ed") and size == 2:
            return 1 if all(is_vowel(said[-2:][0]) for said in ways_said(word, "any")) else 2
        return size or _odd_spelling(word, edge, sounds)
    readings = letters.Readings.of_spelling(word)
    if edge == "begin":
        return readings.letters_for(sounds)
    whole = next(
        said for said in map(bare, ways_said(word, "any")) if said[-len(sounds) :] == sounds
    )
    before = readings.letters_for(whole[: -len(sounds)]) if whole != sounds else 0
    return len(sounds) if before is None else len(word) - before


def _odd_spelling(word: str, edge: str, sounds: Phones) -> int:
    """The ut of debut and the ts of tsunami: a letter that is not sounded never stands alone."""
    if not sounds:
        return 0
    run = "[aeiou]+" if is_vowel(sounds[0]) else "[^aeiou]+"
    pattern = f"^{run}" if edge == "begin" else f"{run}[^aeiou]*e?$"
    return len(found[0]) if (found := re.search(pattern, word)) else 0


def in_bold(word: str, edge: str, sound: str) -> str:
    part = letters_for(word, edge, sound)
    if len(part) > 2 and fitness.is_rude(part):
        part = word  # bold type would pick a rude word out of an innocent one
    if edge == "begin":
        return f"**{part}**{word.removeprefix(part)}"
    return f"{word.removesuffix(part)}**{part}**"


def is_short_o(word: str, edge: str, sound: str) -> bool:
    """Is this AA the vowel of hot and wash, rather than that of heart and calm?"""
    part = letters_for(word, edge, sound)
    if edge == "begin":
        return re.match("h?o|en", part) is not None
    before = word.removesuffix(part)
    return re.match("h?o|a(ch|w|u[lsg]|l[kl])", part) is not None or before.endswith(
        ("w", "wh", "qu")
    )


def name_in(word: str, edge: str, sound: str) -> str:
    """The label, but /ah/ in arm and /uh/ in about: ARPAbet has one name for two sounds there."""
    if sound == "AA" and "o" not in letters_for(word, edge, sound):
        return BROAD_A
    at = 0 if edge == "begin" else -1
    is_weak = sound == "AH" and not any(
        said[at] in ("AH1", "AH2") for said in ways_said(word, "any")
    )
    return WEAK_VOWEL if is_weak else label(sound)


def told_apart(sound: str, name: str) -> str:
    """Thin and them both begin with /th/, so this says which."""
    return _TOLD_APART.get(sound, "{}").format(name)


def name_with_r(word: str, edge: str, sound: str) -> str:
    """Order begins with /or/ and, in Britain, nowhere ends with /air/. Empty for other sounds."""
    fitting = (said for said in ways_said(word, "any") if at_edge(said, edge) == sound)
    if not is_vowel(sound) or not (said := next(fitting, ())):
        return ""
    name = phonics.names(word, said, "any")[0][0 if edge == "begin" else -1]
    return name if name in phonics.WITH_R.values() else ""


def with_edge(marked: str, edge: str, named: str) -> str:
    """Says which sound is at this edge, in words that make nothing rude with the one before."""
    if edge == "end" and fitness.is_rude(f"{marked.replace('**', '')} ends"):
        return f"{marked} finishes with {named}"
    return f"{marked} {edge}s with {named}"
