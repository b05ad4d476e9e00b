"""Our ARPAbet phones, in the alphabets that the two voices read."""

import re
from collections.abc import Iterator, Sequence

from trainer.words.phones import is_vowel

# Each phone for espeak-ng, then for Kokoro in its American and its British symbols.
_SPELLINGS = {
    "AA": ("0", "ɑ", "ɒ"), "AE": ("a", "æ", "a"), "AH": ("V", "ʌ", "ʌ"), "AO": ("O:", "ɔ", "ɔː"),
    "AW": ("aU", "W", "W"), "AY": ("aI", "I", "I"), "EH": ("E", "ɛ", "ɛ"), "EY": ("eI", "A", "A"),
    "ER": ("3:", "ɜɹ", "ɜː"), "IH": ("I", "ɪ", "ɪ"), "IY": ("i:", "i", "iː"),
    "OW": ("oU", "O", "Q"), "OY": ("OI", "Y", "Y"), "UH": ("U", "ʊ", "ʊ"), "UW": ("u:", "u", "uː"),
    "AH0": ("@", "ə", "ə"), "ER0": ("3", "əɹ", "ə"), "IY0": ("i", "i", "i"),
    "AAH": ("A:", "ɑ", "ɑː"),  # father, which the dictionary does not tell from hot
    # A vowel and the R that closes its syllable are one sound.
    "AA R": ("A@", "ɑɹ", "ɑː"), "AO R": ("O@", "ɔɹ", "ɔː"), "EH R": ("e@", "ɛɹ", "ɛː"),
    "IH R": ("i@3", "ɪɹ", "ɪə"), "IY R": ("i@3", "ɪɹ", "ɪə"), "UH R": ("U@", "ʊɹ", "ʊə"),
    "AY R": ("aI3", "Iəɹ", "Iə"), "AW R": ("aU3", "Wəɹ", "Wə"), "AH0 L": ("@L", "ᵊl", "ᵊl"),
}  # fmt: skip
_CONSONANTS = {
    "CH": ("tS", "ʧ"), "DH": ("D", "ð"), "G": ("g", "ɡ"), "HH": ("h", "h"), "JH": ("dZ", "ʤ"),
    "NG": ("N", "ŋ"), "R": ("r", "ɹ"), "SH": ("S", "ʃ"), "TH": ("T", "θ"), "Y": ("j", "j"),
    "ZH": ("Z", "ʒ"), **{letter.upper(): (letter, letter) for letter in "bdfklmnpstvwz"},
}  # fmt: skip
_SPELLINGS |= {phone: (own, ipa, ipa) for phone, (own, ipa) in _CONSONANTS.items()}
_STRESS = {"1": "'ˈˈ", "2": ",ˌˌ"}
_ESPEAK, _KOKORO = 0, {"us": 1, "uk": 2}
_HELD = frozenset(("F", "S", "SH", "TH"))  # these carry with no vowel after them

# Kokoro writes each of these with one symbol, or otherwise than espeak-ng does.
_FROM_IPA = {"aɪ": "I", "aʊ": "W", "eɪ": "A", "ɔɪ": "Y", "dʒ": "ʤ", "tʃ": "ʧ", "r": "ɹ", "x": "k"}
_FROM_IPA_IN = {
    "us": _FROM_IPA | {"oʊ": "O", "ɜːɹ": "ɜɹ", "ɜː": "ɜɹ", "ɚɹ": "əɹ", "ɚ": "əɹ", "ː": "", "o": "ɔ",
                       "ɾ": "T", "ʔ": "t", "n̩": "ᵊn"},
    "uk": _FROM_IPA | {"əʊ": "Q", "eə": "ɛː", "iə": "ɪə", "æ": "a"},
}  # fmt: skip


def for_espeak(phones: Sequence[str]) -> str:
    # The bar keeps "t" and "S" from being read as the one phoneme "tS".
    return "|".join(_spelt(phones, _ESPEAK))


def for_kokoro(phones: Sequence[str], accent: str) -> str:
    symbols = "".join(_spelt(phones, _KOKORO[accent]))
    return symbols.replace("ɛə", "ɛː") if accent == "uk" else symbols


def ipa_for_kokoro(ipa: str, accent: str) -> str:
    table = _FROM_IPA_IN[accent]
    return re.sub("|".join(table), lambda found: table[found[0]], ipa)


def stressed(phones: Sequence[str]) -> list[str]:
    """An ending such as -ing has no beat of its own, and needs one to be said alone."""
    vowels = [at for at, phone in enumerate(phones) if is_vowel(phone)]
    said = list(phones)
    if vowels and not any(phone.endswith("1") for phone in phones):
        said[vowels[0]] = said[vowels[0]].rstrip("02") + "1"
    return said


def said_alone(sounds: Sequence[str]) -> list[str]:
    """Phones that make these sounds heard from espeak-ng, whose lone /b/ is silence."""
    if any(map(is_vowel, sounds)):
        return stressed(sounds)
    if list(sounds) == ["NG"]:
        return ["AH0", "NG"]
    return [*sounds, sounds[-1], sounds[-1]] if sounds[-1] in _HELD else [*sounds, "AH0"]


def _spelt(phones: Sequence[str], alphabet: int) -> Iterator[str]:
    at = 0
    while at < len(phones):
        phone, bare = phones[at], phones[at].rstrip("012")
        closes = at + 1 < len(phones) and not any(map(is_vowel, phones[at + 2 : at + 3]))
        pairs = [f"{one} {phones[at + 1]}" for one in (phone, bare)] if closes else []
        if bare == "AA" and at + 1 == len(phones) > 1:
            bare = "AAH"  # no word ends in the o of hot
        key = next(one for one in (*pairs, phone, bare) if one in _SPELLINGS)
        stress = _STRESS[phone[-1]][alphabet] if phone[-1] in _STRESS else ""
        yield stress + _SPELLINGS[key][alphabet]
        at += len(key.split())
        if bare == "ER" and alphabet == _KOKORO["uk"] and any(map(is_vowel, phones[at : at + 1])):
            yield _SPELLINGS["R"][alphabet]
