"""Misspellings of an affix, and of the place where a suffix joins its base."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from trainer.words import lexicon
from trainer.words.affix_list import affixes
from trainer.words.affix_rules import find_base
from trainer.words.spelling_by_ear import is_known

# Taught as suffixes even where no word is left without them: station, enormous, possible.
_PLAIN_ENDING = re.compile(
    r"(?<=..)(?:[ts]ion|ssion|cian|[ct]ious)$|(?<=...)(?:ous|[ai]ble|[ai]bly|ment|ful)$"
)
_UNLISTED = {
    **{word: (word[:-2], "ty") for word in ("safety", "ninety", "cruelty", "loyalty", "sixty")},
    "forgotten": ("forgot", "en"),
    "ninth": ("nine", "th"),
    "paid": ("pay", "d"),
    "laid": ("lay", "d"),
    "said": ("say", "d"),
}
# What children write for an affix, beyond one slip of a letter.
_BY_EAR = {
    "ed": "[eiu]?(d|t)[dte]?",
    "s": "[eiu]?[sz][sze]?",
    "es": "[eiu]?[sz][sze]?",
    "ing": "[eiy]n?g?e?|(ee)?ng?",
    "er": "[aeiou]*re?|a|uh?",
    "or": "[aeiou]*re?|a|uh?",
    "ly": "l*(y|e[ey]?|ie?)",
    "ally": "[aeiou]?l+(y|e[ey]?|ie?)",
    "y": "e[ey]?|ie?",
    "ful": "f+[aeiou]*l+e?",
    "less": "l[aeiu]*(s+e?|ce)",
    "ness": "n[aeiu]*(s+e?|ce)",
    "ous": "[aeiou]+(s+e?|ce)",
    "al": "[aeiou]*l+e?",
    **dict.fromkeys(("able", "ible"), "[aeiou]*b+[aeiou]*l+e?"),
    **dict.fromkeys(("ance", "ence"), "[aeiou]nt?[cs]e?"),
    **dict.fromkeys(("tion", "sion", "ssion", "cian"), "([cst]+h?|[jz]h?)[aeiou]*ne?"),
    **dict.fromkeys(("cious", "tious"), "[cst]+h?[aeiou]+s+e?"),
}


class Join(NamedTuple):
    """The word is `stem + suffix + rest`. The stem is the base as it is written there."""

    base: str  # "" where it is no word by itself
    stem: str
    suffix: str
    rest: str = ""


class JoinSlip(NamedTuple):
    rule: str
    join: Join
    has_more: bool  # something else is misspelt too


class AffixSlip(NamedTuple):
    written: str
    start: int  # where the affix is in the word
    end: int
    base: str
    has_more: bool  # the rest is misspelt too


@lru_cache(maxsize=2048)
def joins(word: str) -> tuple[Join, ...]:
    """Each place where a suffix was added, the outermost first."""
    found = list(_outer_joins(word))
    for outer in tuple(found):
        for inner in joins(outer.base) if 0 < len(outer.base) < len(word) else ():
            if word.startswith(inner.stem + inner.suffix):
                found.append(inner._replace(rest=word[len(inner.stem + inner.suffix) :]))
    return tuple(dict.fromkeys(found))


def _outer_joins(word: str) -> Iterator[Join]:
    if word in _UNLISTED:
        base, suffix = _UNLISTED[word]
        yield Join(base, word.removesuffix(suffix), suffix)
        return
    found = list(_listed_joins(word))
    plain = _PLAIN_ENDING.search(word)
    is_new = plain and all(join.suffix != plain.group() for join in found)
    if plain and is_new and re.search("[aeiouy]", word[: plain.start()]):
        yield Join("", word[: plain.start()], plain.group())
    yield from found


def _listed_joins(word: str) -> Iterator[Join]:
    for name, affix in affixes().items():
        base = "" if affix.is_prefix else find_base(word, name)
        if not base or (name == "-s" and find_base(word, "-es") == base):
            continue
        if name == "-es" and word.endswith("ves"):
            continue  # the e of leaves and knives may be the base's own
        suffix = "ally" if name == "-ly" and word.endswith("ically") else affix.letters
        base = word.removesuffix(suffix) if suffix == "ally" else base
        yield Join(base, word.removesuffix(suffix), suffix)


def _wrong_stems(join: Join) -> Iterator[tuple[str, str]]:
    """What the base becomes when a rule is forgotten, or used where it does not belong."""
    base, stem, suffix, _ = join
    before_vowel = suffix[0] in "aeiouy"
    if not base:
        return
    if stem == base.removesuffix("e") + base.removesuffix("e")[-1]:
        if suffix != "es" or base.endswith(("s", "z")):
            yield "double", stem[:-1]
    elif before_vowel and stem in (base, base[:-1]) and re.search(r"(.)(?!\1)[^aeiouy]$", stem):
        yield "single", stem + stem[-1]
    if base.endswith("e") and stem in (base[:-1], base[:-2]):
        yield "drop_e" if stem == base[:-1] else "drop_le", base
    elif base.endswith("ie") and stem.endswith("y"):
        yield "ie_to_y", base
    elif base.endswith("e") and stem == base and suffix != "s":
        yield "keep_e", base[:-1]
    if base.endswith("y") and stem == base[:-1] + "i":
        yield "y_to_i", base
        if len(base) > 3 and suffix[0] not in "aou":
            yield "lost_i", base[:-1]
    elif base.endswith("y") and stem == base:
        yield "keep_y", base[:-1] + "i"
        if suffix == "ing" and base[-2] not in "aeiou":
            yield "keep_y", base[:-1]


def join_slip(word: str, typed: str) -> JoinSlip | None:
    for join in joins(word):
        for rule, stem in _wrong_stems(join):
            for front, back in _cuts(typed):
                if (
                    _ends_alike(front, stem)
                    and _is_close(front, stem)
                    and distance(front, stem) < distance(front, join.stem)
                    and _follows(rule, back, join)
                ):
                    return JoinSlip(rule, join, typed != stem + join.suffix + join.rest)
    return None


def _ends_alike(front: str, stem: str) -> bool:
    """In the last letter, and in whether it is doubled."""
    return front[-1] == stem[-1] and (front[-2:-1] == front[-1]) == (stem[-2:-1] == stem[-1])


def _follows(rule: str, back: str, join: Join) -> bool:
    """Is this the suffix, and written so that the rule would apply to it?"""
    if back == join.suffix + join.rest:
        return True
    if not back.endswith(join.rest):
        return False
    written = back.removesuffix(join.rest)
    if rule in ("y_to_i", "keep_y"):
        is_plain = join.suffix == "d" or (rule, join.suffix) == ("keep_y", "s")
        if is_plain:
            return written == "e" + join.suffix
        if (rule, join.suffix, written) == ("keep_y", "ed", "d"):
            return join.base[-2] in "aeou"  # "injoid" and "staid"
        return rule == "y_to_i" and _is_try_at(written, join.suffix)
    if rule == "lost_i" or (rule == "keep_e" and written.startswith("e")):
        return False
    alike = (written[:1] in tuple("aeiouy")) == (join.suffix[0] in "aeiouy")
    return alike and len(written) > 1 and _is_try_at(written, join.suffix)


def affix_slip(word: str, typed: str, sounds_right: bool) -> AffixSlip | None:
    if is_known(typed):
        return None  # "slower" for slowly is another word, and no try at -ly
    return _suffix_slip(word, typed, sounds_right) or _prefix_slip(word, typed, sounds_right)


def _suffix_slip(word: str, typed: str, sounds_right: bool) -> AffixSlip | None:
    for base, stem, suffix, rest in joins(word):
        if not typed.endswith(rest) or word == "said":
            continue
        inner = typed.removesuffix(rest)
        stems = [stem, base] if len(stem) > len(base) > 0 else [stem]
        tries = [
            (min(distance(front, each) for each in stems), distance(back, suffix), front, back)
            for front, back in _cuts(inner)
            if back != suffix and (_is_try_at(back, suffix) or (sounds_right and front == stem))
        ]
        if not tries:
            continue
        faults, _, front, back = min(tries)
        # "Realy" ends in ly, but only by borrowing the l of real.
        is_borrowed = stem[-1] == suffix[0] and _ends_alike(front, stem) and _is_close(front, stem)
        if faults and (suffix == "s" or (inner.endswith(suffix) and not is_borrowed)):
            continue
        if faults and front.startswith(stem):
            continue  # the base is whole, so what follows it was no try at the suffix
        if sounds_right or any(_is_close(front, each) for each in stems):
            return AffixSlip(back, len(stem), len(stem + suffix), base, bool(faults))
    return None


def _prefix_slip(word: str, typed: str, sounds_right: bool) -> AffixSlip | None:
    for name, affix in affixes().items():
        if not affix.is_prefix or not find_base(word, name):
            continue
        prefix, rest = affix.letters, word.removeprefix(affix.letters)
        cuts = [
            (distance(front, prefix) + distance(back, rest), distance(back, rest), front, back)
            for front, back in _cuts(typed)
        ]
        if cuts:
            *_, front, back = min(cuts)
            is_by_ear = sounds_right and back == rest and front != prefix
            if is_by_ear or (distance(front, prefix) == 1 and _is_close(back, rest)):
                base = rest if lexicon.is_listed(rest) else ""
                return AffixSlip(front, 0, len(prefix), base, back != rest)
    return None


def _cuts(text: str) -> Iterator[tuple[str, str]]:
    return ((text[:cut], text[cut:]) for cut in range(1, len(text)))


def _is_try_at(written: str, suffix: str) -> bool:
    if suffix in _BY_EAR and re.fullmatch(_BY_EAR[suffix], written):
        return True
    return len(suffix) > 2 and distance(written, suffix) == 1 and not written.endswith(suffix)


def _is_close(written: str, right: str) -> bool:
    return distance(written, right) <= len(right) // 3


@lru_cache(maxsize=4096)
def distance(a: str, b: str) -> int:
    """Letters added, dropped, changed or swapped."""
    before, row = [0], list(range(len(b) + 1))
    for i, x in enumerate(a, 1):
        new = [i]
        for j, y in enumerate(b, 1):
            cost = min(row[j] + 1, new[-1] + 1, row[j - 1] + (x != y))
            swapped = i > 1 and j > 1 and x == b[j - 2] and y == a[i - 2]
            new.append(min(cost, before[j - 2] + 1) if swapped else cost)
        before, row = row, new
    return row[-1]
