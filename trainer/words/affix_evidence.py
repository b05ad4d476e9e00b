"""What the dictionary can tell about a would-be base: its part of speech and its sounds."""

import re
from collections.abc import Callable

from trainer.words import lexicon
from trainer.words.affix_spelling import add_suffix

Test = Callable[[str], bool]

LONG_BASE = 6  # so many letters are hardly ever inside a word by chance
_TWO_LETTER_BASES = frozenset({"be", "do", "go", "ox", "up"})
_ADJECTIVE_ENDING = re.compile(r".{3}(?:al|[ai]ble|ful|less|ous|ive|ic|[ae]nt|ish|ary|ed|ing)$")
_ALIKE = {"Z": "S", "ZH": "SH", "DH": "TH", "NG": "N", "V": "F"}


def is_base(text: str) -> bool:
    if len(text) < 3:
        return text in _TWO_LETTER_BASES
    return bool(re.search("[aeiouy]", text)) and lexicon.in_dictionary(text)


def _takes(base: str, *suffixes: str) -> bool:
    return any(lexicon.in_dictionary(add_suffix(base, letters)) for letters in suffixes)


def is_verb(base: str) -> bool:
    return _takes(base, "ing")


def is_noun(base: str) -> bool:
    return _takes(base, "s", "less", "ful")


def is_gradable(base: str) -> bool:
    return _takes(base, "est") and _takes(base, "er")


def is_adjective(base: str) -> bool:
    return bool(_ADJECTIVE_ENDING.search(base)) or _takes(base, "ly", "ness", "est")


def is_long(base: str) -> bool:
    return len(base) >= LONG_BASE


def is_quality(base: str) -> bool:
    """Whether it is an adjective, or a noun made from one."""
    return is_adjective(base) or base.endswith(("ity", "ance", "ence", "acy", "ency"))


def is_anything(base: str) -> bool:
    """Whether it is long or inflects at all, which the dictionary's scraps and particles do not."""
    return is_long(base) or is_noun(base) or is_verb(base) or is_adjective(base)


def _is_action(word: str, _base: str) -> bool:
    """Not a thing (paintings) or a quality (amazingly)."""
    return not _takes(word, "s", "ly", "ness")


# These affixes have a second common use: jumps, friendly, bakery, building.
_IN_USUAL_SENSE: dict[str, Callable[[str, str], bool]] = {
    **dict.fromkeys(("-s", "-es"), lambda _, base: not is_verb(base)),
    "-ing": _is_action,
    "-ed": lambda _, base: is_verb(base),
    "-er": lambda _, base: is_verb(base) or is_gradable(base),
    "-ly": lambda word, base: is_adjective(base) and not _takes(word, "ness", "s", "est"),
    "-y": lambda word, _: _takes(word, "est", "ness"),
}
_OF_ONE_SENSE = frozenset(
    "un- non- -est -ful -less -ness -ment -able -or -ist -ion -ation -ous -ity -ward".split()  # noqa: SIM905
)


def shows_usual_sense(word: str, affix: str, base: str) -> bool:
    """Whether the affix surely means what we teach. Re- in recover and -al in arrival do not."""
    test = _IN_USUAL_SENSE.get(affix)
    return test(word, base) if test else affix in _OF_ONE_SENSE


def _outline(phones: tuple[str, ...]) -> str:
    """A pattern for these sounds in a longer word: consonants and the stressed vowel must stay."""
    pieces = []
    for phone in phones:
        sound = phone.rstrip("012")
        if sound in ("ER", "R"):
            pieces.append(r"(?:[AEIOU]\w+ )?(?:(?:ER\d|R) ){1,2}")
        elif phone.endswith("1"):
            vowel = {"AA": "A[AO]", "AO": "A[AO]", "IH": "I[HY]", "IY": "I[HY]"}.get(sound, sound)
            pieces.append(rf"(?:{vowel}\d |(?=ER))")
        elif phone != sound:
            pieces.append(r"(?:[AEIOU]\w+ )?")
        else:
            pieces.append(f"(?:{_ALIKE.get(sound, sound)} )" + ("?" if sound in "T Y G" else ""))
    return "".join(pieces)


def _spoken(word: str) -> list[str]:
    readings = lexicon.pronunciations(word)
    return ["".join(f"{_ALIKE.get(phone, phone)} " for phone in phones) for phones in readings]


def keeps_sounds(word: str, base: str, before: str = "", after: str = "") -> bool:
    """Whether the base is heard in the word, between these patterns. Unknown sounds pass."""
    if is_long(base):
        return True
    spoken, readings = _spoken(word), lexicon.pronunciations(base)
    if not spoken or not readings:
        return True
    return any(
        re.fullmatch(before + _outline(phones) + after, said)
        for phones in readings
        for said in spoken
    )


def ends_in_sounds(word: str, pattern: str) -> bool:
    spoken = _spoken(word)
    return not spoken or any(re.search(f"(?:^| )(?:{pattern}) $", said) for said in spoken)
