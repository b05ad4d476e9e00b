"""Whether one short word is another's sounds reversed, which depends on who is speaking.

The dictionary has one vowel for hot and heart, and one for pass and gas, so the spelling has to
tell them apart. Each accent is taken in two common forms.
"""

import re
from collections.abc import Callable
from functools import lru_cache

from trainer.words import accents, lexicon
from trainer.words.phones import Phones, bare, is_vowel

_HOT = "O"  # the British short o, which ARPAbet lacks
_SPELT_AS_HOT = re.compile(r"o(?![aruw])|(?:wh?|qu)a(?![rluw])|ough$|acht")
_SPELT_AS_CLOTH = re.compile(r"o(?:ff|ft|ss|st|th|ng|g)|gone|ough$")
_SPELT_AS_BATH = re.compile(r"a(?:ff|ft|ss|s[kpt]|th|n[ct]|n't|lf|lv|ugh|ph)")
_SHORT_A = re.compile(r"(?:[lmb]ass|crass|[prc]?ant|scant|math|gaffe?|asp)(?:e?s|e?d)?")
_SPELT_WITH_YOD = re.compile(r"(?:[tdn]|th)(?:u|e[uw])")


def _american(word: str, said: Phones) -> Phones:
    """Boss has the vowel of saw, not that of sob."""
    return _with(said, "AA", "AO") if _SPELT_AS_CLOTH.search(word) else said


def _cot_as_caught(_word: str, said: Phones) -> Phones:
    return said if _has_r_after_vowel(said) else _with(said, "AO", "AA")


def _british(word: str, said: Phones) -> Phones:
    if _SPELT_AS_HOT.search(word):
        said = _with(_with(said, "AA", _HOT), "AO", _HOT)
    if "UW" in said and _SPELT_WITH_YOD.search(word):
        at = said.index("UW")
        if said[at - 1] in ("T", "D", "N", "TH"):
            said = (*said[:at], "Y", *said[at:])
    return said


def _southern_british(word: str, said: Phones) -> Phones:
    is_broad = _SPELT_AS_BATH.search(word) and not _SHORT_A.fullmatch(word)
    return _with(_british(word, said), "AE", "AA") if is_broad else _british(word, said)


def _northern_british(word: str, said: Phones) -> Phones:
    """Cud sounds like could."""
    return _with(_british(word, said), "AH", "UH")


_SPEAKERS: dict[str, tuple[Callable[[str, Phones], Phones], ...]] = {
    "us": (_american, _cot_as_caught),
    "uk": (_southern_british, _northern_british),
}


def _with(said: Phones, old: str, new: str) -> Phones:
    return tuple(new if sound == old else sound for sound in said)


def _has_r_after_vowel(said: Phones) -> bool:
    return any(is_vowel(said[at]) and said[at + 1] == "R" for at in range(len(said) - 1))


@lru_cache(maxsize=4096)
def sayings(word: str, accent: str) -> tuple[tuple[Phones, ...], ...]:
    """For each kind of speaker, their readings, best first. Can is never the mumbled "kun"."""
    found = lexicon.pronunciations(word, accent)
    clear = [bare(said) for said in found if any(phone.endswith("1") for phone in said)]
    return tuple(tuple(say(word, said) for said in clear) for say in _SPEAKERS[accent])


def surely_flips(word: str, other: str, accent: str = "any") -> bool:
    """By their usual readings, for every speaker of the accent ("any": of both)."""
    return all(
        ours
        and theirs
        and ours[0][::-1] == theirs[0]
        and not any(map(_has_r_after_vowel, (ours[0], theirs[0])))  # ar is taught as one sound
        for one in accents.named(accent)
        for ours, theirs in zip(sayings(word, one), sayings(other, one), strict=True)
    )


def accents_that_flip(word: str, other: str) -> list[str]:
    """Those in which some speaker would hear `other` as `word` reversed."""
    return [
        accent
        for accent in _SPEAKERS
        if any(
            said[::-1] in theirs
            for ours, theirs in zip(sayings(word, accent), sayings(other, accent), strict=True)
            for said in ours
        )
    ]


def is_said_plainly(word: str) -> bool:
    """Do the dictionary's sounds, as they are taught, suit both accents? Not for car or pass."""
    us, uk = sayings(word, "us")[0], sayings(word, "uk")[0]
    listed = bare(next(iter(lexicon.pronunciations(word, "us")), ()))
    return bool(us and uk) and uk[0] == _with(listed, "AA", _HOT)
