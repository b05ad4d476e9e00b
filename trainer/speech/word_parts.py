"""How a letter, a sound's label and an affix are said."""

import re

from trainer.words import letters, phonics, respelling
from trainer.words.affix_list import affixes
from trainer.words.phones import HISSES, SOUNDS, Phones, bare, is_vowel

_LETTER_NAMES = """
    a EY1, b B IY1, c S IY1, d D IY1, e IY1, f EH1 F, g JH IY1, h EY1 CH, i AY1, j JH EY1, k K EY1,
    l EH1 L, m EH1 M, n EH1 N, o OW1, p P IY1, q K Y UW1, r AA1 R, s EH1 S, t T IY1, u Y UW1,
    v V IY1, w D AH1 B AH0 L Y UW0, x EH1 K S, y W AY1, z Z IY1
"""
_AMERICAN = {letter: tuple(said) for letter, *said in map(str.split, _LETTER_NAMES.split(","))}
_BRITISH = _AMERICAN | {"r": ("AAH1",), "z": ("Z", "EH1", "D")}

TO_USE = ("Y", "UW1", "Z")
BROAD_A = "AH_BROAD"
# The pure sound for each label. /th/ is the quiet one, since its label cannot tell.
PURE = {phonics.label(sound): sound for sound in sorted(SOUNDS - {"DH"})}
PURE |= {phonics.BROAD_A: BROAD_A, phonics.WEAK_VOWEL: "AH0"}
PURE |= {label: f"{vowel} R" for vowel, label in phonics.WITH_R.items() if vowel != "IY"}
PURE_SOUNDS = (*PURE.values(), "DH")
_ONE_LABEL = re.compile("|".join(sorted((one.strip("/") for one in PURE), key=len, reverse=True)))
_EXAMPLES = {BROAD_A: "father", "AH0": "about", "AA R": "car", "AO R": "corn", "EH R": "chair"}
_EXAMPLES |= {"IH R": "deer", "UH R": "tour"}

# Schools teach these with the letter before the suffix.
_TAUGHT_ENDINGS = {
    "-tion": "SH AH0 N",
    "-sion": "ZH AH0 N",
    "-cian": "SH AH0 N",
    "-ture": "CH ER0",
}
# Each one's sounds, and the sounds after which it is a syllable: horses, wanted.
_CHANGING = {"-s": (("S", "Z"), HISSES), "-ed": (("T", "D"), frozenset(("T", "D")))}
_CHANGING["-es"] = _CHANGING["-s"]


def letter_name(letter: str, accent: str) -> Phones:
    return (_BRITISH if accent == "uk" else _AMERICAN)[letter]


def example(sound: str) -> str:
    """A word that has this pure sound."""
    return _EXAMPLES.get(sound) or phonics.example(sound)


def labelled(label: str) -> Phones:
    """The phones of a label that holds several sounds, such as /st/ or /ight/."""
    written = label.strip("/")
    parts = _ONE_LABEL.findall(written)
    if "".join(parts) != written:  # a teacher's own, such as /qu/
        return respelling.read_respelling(written)
    sounds = " ".join(PURE[f"/{part}/"] for part in parts).replace(BROAD_A, "AA")
    return letters.stressed(sounds.split())


def is_affix(name: str) -> bool:
    return name in affixes() or name in _TAUGHT_ENDINGS


def affix(name: str, in_word: Phones = ()) -> Phones:
    """`in_word` is a word that has it, since -ed is one sound in jumped and another in played."""
    if name in _CHANGING and in_word:
        (quiet, voiced), syllable_after = _CHANGING[name]
        before, vowel, last = ("", "", *bare(in_word))[-3:]
        if last == voiced and vowel in ("IH", "AH") and before in syllable_after:
            return ("IH0", last)
        if last in (quiet, voiced):
            return (last,)
    if name in affixes():
        return affixes()[name].phones
    return tuple(_TAUGHT_ENDINGS.get(name, "").split()) or letters.guess(name.strip("-"))


def affix_readings() -> list[Phones]:
    """Every way that `affix` says a listed one."""
    listed = [affix(name) for name in (*affixes(), *_TAUGHT_ENDINGS)]
    syllables = [("IH0", voiced) for (_, voiced), _ in _CHANGING.values()]
    return [said for said in dict.fromkeys((*listed, *syllables)) if any(map(is_vowel, said))]
