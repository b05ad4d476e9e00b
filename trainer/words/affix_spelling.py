"""How spelling changes when a suffix joins a base, and how to undo the change."""

import re
from collections.abc import Iterator

from trainer.words import lexicon

CHANGES = {
    "drop_e": "Drop the e.",
    "double": "Double the last letter.",
    "y_to_i": "Change the y to i.",
    "drop_y": "Drop the y.",
    "add_es": "Add the letters es, not just s.",
    "f_to_v": "Change the f to v.",
    "ie_to_y": "Change the ie to y.",
    "drop_le": "Drop the le.",
    "add_al": "Add the letters al before the -ly.",
    "add_k": "Add a k after the c.",
    "other": "The end of the base changes.",
}

_VOWELS = tuple("aeiouy")
_SHORT_ENDING = re.compile(r"(?:^|[^aeiou]|qu)[aeiouy][bdfgklmnprstvz]$")
_CONSONANT_Y = re.compile(r"[^aeiou]y$")
_F_TO_V = re.compile(r"(?:lf|[lnw]ife|[eo]af|arf|hoof|thief)$")
_HISSING = re.compile(r"(?:[sxz]|[cs]h)$")


def spellings(base: str, letters: str) -> Iterator[tuple[str, str]]:
    """Each regular way that English might write base + suffix, with the change's name."""
    vowel_first = letters.startswith(_VOWELS)
    plural = letters in ("s", "es")
    ending = "es" if plural else letters
    if base.endswith("e") and (vowel_first or re.search(r"(?:dg|[uw]|ol)e$", base)) and not plural:
        yield base[:-1] + letters, "drop_e"
    yield base + letters, ""
    if (vowel_first or plural) and _SHORT_ENDING.search(base):
        yield base + base[-1] + ending, "double"
    if base.endswith("y") and not letters.startswith("i"):
        yield base[:-1] + "i" + ending, "y_to_i"
    if _CONSONANT_Y.search(base) and vowel_first and letters[0] in "ioa" and letters != "ing":
        yield base[:-1] + letters, "drop_y"
    if letters == "s" and (_HISSING.search(base) or base.endswith("o")):
        yield base + "es", "add_es"
    if plural and _F_TO_V.search(base):
        yield base.removesuffix("e")[:-1] + "ves", "f_to_v"
    if letters == "ing" and base.endswith("ie"):
        yield base[:-2] + "ying", "ie_to_y"
    if letters == "ly" and re.search(r"[^aeiou]le$", base):
        yield base[:-2] + "ly", "drop_le"
    if letters == "ly" and base.endswith("ic"):
        yield base + "ally", "add_al"
    if letters in ("ed", "ing", "er", "y") and base.endswith("c"):
        yield base + "k" + letters, "add_k"


def change_between(base: str, affix: str, word: str) -> str:
    """The key in CHANGES of what happened to `base` in `word`; "" if nothing did."""
    letters = affix.strip("-")
    if affix.endswith("-"):
        return "" if word in (letters + base, affix + base) else "other"
    return next((change for form, change in spellings(base, letters) if form == word), "other")


def regular_bases(word: str, letters: str) -> Iterator[str]:
    """Every string, real word or not, that a regular change turns into `word` with this suffix."""
    stem = word.removesuffix(letters)
    guesses = [stem, stem[:-1] + "ie", stem + "e", stem[:-1], stem[:-1] + "y", stem + "y"]
    guesses += [stem + "le", stem[:-2], stem[:-2] + "y", word[:-3] + "f", word[:-3] + "fe"]
    for base in dict.fromkeys(guesses):
        if base and change_between(base, "-" + letters, word) != "other":
            yield base


def must_double(base: str) -> bool:
    """Whether the base ends in a stressed short syllable, as hop and forget do."""
    if not _SHORT_ENDING.search(base):
        return False
    if len(re.findall(r"[aeiouy]+", base)) == 1:
        return True
    readings = lexicon.pronunciations(base)
    stresses = [phone[-1] for phone in readings[0] if phone[-1].isdigit()] if readings else []
    return stresses[-1:] == ["1"]


def _usual_change(base: str, letters: str) -> str:
    plural = letters in ("s", "es")
    if _CONSONANT_Y.search(base):
        if letters.startswith("i"):
            return "" if letters in ("ing", "ish") else "drop_y"
        one_syllable = not re.search("[aeiou]", base)
        return "" if one_syllable and letters in ("ly", "ness") else "y_to_i"
    if plural:
        return "add_es" if _HISSING.search(base) else "f_to_v"
    if letters == "ly":
        return "add_al" if base.endswith("ic") else "drop_le"
    if not letters.startswith(_VOWELS):
        return ""
    if letters == "ing" and base.endswith("ie"):
        return "ie_to_y"
    if base.endswith("e"):
        keeps_c_or_g_soft = base.endswith(("ce", "ge")) and letters in ("able", "ous")
        keeps_vowel = base.endswith(("ee", "oe", "ye")) and not letters.startswith("e")
        return "" if keeps_c_or_g_soft or keeps_vowel else "drop_e"
    return "double" if must_double(base) else "add_k"


def add_suffix(base: str, letters: str) -> str:
    """The spelling that the rules give, or the dictionary's where it departs from them."""
    forms = {change: form for form, change in spellings(base, letters)}
    usual = forms.get(_usual_change(base, letters), forms[""])
    if lexicon.in_dictionary(usual):
        return usual
    # A one-syllable base keeps to the rules: otherwise hat + -ed would find hated.
    irregular = ("add_es", "add_al", "drop_le", "y_to_i")
    others = irregular if must_double(base) else (*irregular, "", "drop_e", "double")
    known = (forms[c] for c in others if c in forms and lexicon.in_dictionary(forms[c]))
    return next(known, usual)
