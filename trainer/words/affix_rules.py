"""Finds the base of a word that the reviewed lists do not settle."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from trainer.words import familiar, lexicon
from trainer.words.affix_evidence import (
    Test,
    ends_in_sounds,
    is_adjective,
    is_anything,
    is_base,
    is_gradable,
    is_long,
    is_noun,
    is_quality,
    is_verb,
    keeps_sounds,
)
from trainer.words.affix_list import affixes, on_bound_roots, rulings
from trainer.words.affix_spelling import add_suffix, change_between, must_double, regular_bases
from trainer.words.text import LONGEST_WORD

_WEAK = r"[AEIOU]\w[02]"  # any vowel without the main stress


@dataclass(frozen=True)
class Rule:
    joins: tuple[Test, ...] = (is_anything,)  # the base must pass one of these
    sound: str = ""  # a pattern that the word's last phones must fit
    shifts: bool = False  # it moves the stress, so the base's sounds are no evidence
    shortest: int = 3
    stems: str = ""  # Latin stem changes, as the word's ending > the base's


_ION_STEMS = """sion>de sion>d sion>t ssion>t ssion>de ssion>ed ption>be ption>ve ception>ceive
    ction>ce ication>y faction>fy ation> ation>e ition> ition>e tion>te ution>ve ntion>nd ntion>ne
    mption>me amation>aim anation>ain ulsion>el ention>ain tion> tion>e nunciation>nounce"""
_AL_STEMS = "ial> ial>e ual> tial>ce ical>y ral>er al>um"
_RULES = {
    "-s": Rule((is_base,), "S", shortest=2),
    "-es": Rule((is_base,), "S", shortest=2),
    "-ing": Rule((is_base,), f"{_WEAK} N", shortest=2),
    "-ed": Rule((is_verb, is_noun), "[DT]"),
    "-er": Rule((is_verb, is_gradable, is_long), r"ER\d|R|AH0", shortest=2),
    "-est": Rule((is_gradable,), f"{_WEAK} S T"),
    "-ly": Rule((is_anything,), "L I[YH][02]"),
    "-y": Rule((is_noun, is_verb, is_adjective), "I[YH][02]"),
    "-ful": Rule((is_base,)),
    "-less": Rule((is_base,)),
    "-ness": Rule((is_base,)),
    "-ment": Rule((is_verb,), f"M {_WEAK} N T"),
    "-en": Rule((is_adjective, is_verb), f"{_WEAK} N", stems="dden>de tten>te"),
    "-ish": Rule((is_noun, is_adjective)),
    "-able": Rule((is_verb, is_noun), f"{_WEAK} B {_WEAK} L", True, stems="able>ate icable>y"),
    "-ible": Rule((is_verb,), shifts=True, shortest=4, stems="sible>d sible>de ssible>t"),
    "-or": Rule((is_verb,), r"ER\d|R|AH0", shortest=4, stems="itor>e ator>e"),
    "-ion": Rule((is_verb,), "(?:SH|CH|JH) [AI]H0 N", True, 4, _ION_STEMS),
    "-ation": Rule((is_verb,), "", True, 4, "ation>ate ication>y amation>aim anation>ain"),
    "-ous": Rule(shifts=True, stems="ious>e ious> ious>ion eous> uous> orous>our rous>er"),
    "-al": Rule((is_noun, is_verb), f"{_WEAK} L", True, 4, _AL_STEMS),
    "-ic": Rule(shifts=True, shortest=4, stems="atic> tic> ic>ia ic>ism etic>y stic>sm"),
    "-ive": Rule(
        (is_verb, is_noun), f"{_WEAK} F", True, 4, "sive>de sive>d ative> ative>e itive>e ive>ion"
    ),
    "-ity": Rule((is_adjective,), "", True, 4, "bility>ble osity>ous ity>ous city>cious"),
    "-ian": Rule(shifts=True, shortest=4, stems="ian>s ian>ia arian>"),
    "-ist": Rule(sound=f"{_WEAK} S T", shifts=True, stems="ist>ism ist>s ist>o"),
    "-ance": Rule((is_verb,), f"{_WEAK} N T? ?S", True, 4, "ance>ant ance>ate"),
    "-ence": Rule((is_verb,), f"{_WEAK} N T? ?S", True, 4, "ence>ent"),
    "un-": Rule((is_base,), shortest=2),
    "re-": Rule((is_verb, is_noun), shortest=2),
    "in-": Rule((is_quality,), shortest=4),
    "im-": Rule((is_quality,), shortest=4),
    "il-": Rule((is_quality,), shortest=4),
    "ir-": Rule((is_quality,), shortest=4),
    "de-": Rule((is_verb,), shortest=4),
    "co-": Rule(shortest=5),
}
# Longer spellings of one suffix: a word has -tion if it ends so and has -ion.
_SAME_AS = {
    **dict.fromkeys(("-tion", "-sion", "-ssion", "-ition"), "-ion"),
    **dict.fromkeys(("-ious", "-eous", "-cious", "-tious"), "-ous"),
    **dict.fromkeys(("-ial", "-cial", "-tial"), "-al"),
    **dict.fromkeys(("-ative", "-itive"), "-ive"),
    "-cian": "-ian",
    "-ally": "-ly",
    "-ies": "-es",
}
_INFLECTIONS = ("-s", "-ed", "-ing", "-er", "-est", "-ly")
_DERIVATIONS = ("-ness", "-ment", "-able", "-ion", "-ful", "-less", "-ive", "-al", "-ance", "-or")
_OUTER_PREFIXES = ("un-", "in-", "im-", "ir-", "il-", "non-", "dis-", "over-", "under-", "re-")
# A word that has one of these does not also have the shorter affix inside it.
_LONGER = {
    "-s": ("-less", "-ness", "-ous"),
    "-y": ("-ly", "-ity"),
    "un-": ("under-",),
    "in-": ("inter-",),
}
_ON_VERBS = ("re-", "de-", "en-")  # so endurance has en- only if endure has
# A root that is no word alone shows itself by taking another of these: enormous, enormity.
_ROOT_ALSO_TAKES = {
    "-ous": "ity osity",
    "-able": "ation ate",
    "-ible": "ion ive ence",
    "-ion": "ive or ible",
    "-ive": "ion",
    "-ity": "ous ious ify",
    "-ance": "ant",
    "-ence": "ent",
    "-ist": "ism",
    "-ic": "ism ist",
    "-al": "ity ate",
}
# These endings are the suffix whatever comes before them, given a syllable.
_SURE_ENDING = re.compile(r"[aeiouy].*(?:ous|[^aeiou]ible)$")
_SHORTEST_ROOT = 4
_ONLY_BEFORE = {"im-": "bmp", "il-": "l", "ir-": "r"}


def _phones(least: int, most: int) -> str:
    return rf"(?:\w+ ){{{least},{most}}}"


def _spelt_regularly(word: str, base: str, suffix: str) -> bool:
    """Refuses hop for hoping, see for seed and the plural of a word that would take -es."""
    change = change_between(base, suffix, word)
    if suffix in ("-s", "-es") and change == "":
        hissing = re.search("(?:[sxz]|sh)$", base)
        return not hissing if suffix == "-s" else bool(hissing) or base.endswith(("ch", "o"))
    if suffix == "-es" and change == "y_to_i":
        return not is_base(word[:-1])  # cookies is cookie + -s
    if change == "" and suffix[1] == "e" and base.endswith("e"):
        return False  # engine + -er would be enginer
    if change == "" and suffix[1] in "aeiouy" and len(re.findall("[aeiouy]+", base)) == 1:
        return not must_double(base)
    return True


def _suffix_bases(word: str, suffix: str, rule: Rule) -> Iterator[str]:
    letters = suffix[1:]
    regular = [base for base in regular_bases(word, letters) if len(base) >= rule.shortest]
    for base in regular:
        if not is_base(base) or not _spelt_regularly(word, base, suffix):
            continue
        if not any(test(base) for test in rule.joins):
            continue
        if rule.shifts or keeps_sounds(word, base, after=_phones(0, len(letters) + 1)):
            yield base
    for pair in rule.stems.split():
        ending, replacement = pair.split(">")
        base = word.removesuffix(ending) + replacement
        if word.endswith(ending) and len(base) > 3 and is_base(base) and is_anything(base):
            yield base


def _suffix_base(word: str, suffix: str) -> str:
    rule = _RULES.get(suffix, Rule())
    if rule.sound and not ends_in_sounds(word, rule.sound):
        return ""
    bases = list(_suffix_bases(word, suffix, rule))
    if bases:
        # Please comes before pleas, and breathe before breath; then sing before singe.
        bases = [b for b in bases if not (re.search("(?:[^s]s|th)$", b) and f"{b}e" in bases)]
        bases.sort(key=lambda base: familiar.level(base) is None)  # shop before shoppe
        return next((base for base in bases if add_suffix(base, suffix[1:]) == word), bases[0])
    # Unbelievable has -able and goalkeeper has -er, though there is no unbelieve or goalkeep.
    for cut in range(2, len(word) - len(suffix) - 1):
        front, rest = word[:cut], word[cut:]
        compound = cut > 2 and suffix in _INFLECTIONS and is_base(front) and is_anything(front)
        if (compound or f"{front}-" in _OUTER_PREFIXES) and lexicon.in_dictionary(rest):
            base = find_base(rest, suffix)
            if base and keeps_sounds(word, rest, before=_phones(1, cut + 1)):
                return front + base
    return ""


def _prefix_base(word: str, prefix: str) -> str:
    rule = _RULES.get(prefix, Rule())
    letters = prefix[:-1]
    rest = word.removeprefix(letters).removeprefix("-")
    if not rest.startswith(tuple(_ONLY_BEFORE.get(prefix, rest[:1]))):
        return ""
    if word.startswith(prefix):
        return rest if is_base(rest) else ""
    # Reached is reach + -ed, not re- + ached: a word has its prefix from the word it inflects.
    for suffix in (*_INFLECTIONS, *_DERIVATIONS):
        inner = find_base(word, suffix)
        if not inner or not lexicon.in_dictionary(inner):
            continue
        if find_base(inner, prefix):
            return rest
        if suffix in _INFLECTIONS[:3] or prefix in _ON_VERBS or (prefix, inner) in rulings():
            return ""
    if prefix == "un-" and any(find_base(rest, ending) for ending in ("-ed", "-ing", "-able")):
        return rest  # the dictionary has unheeding, but need not have heeding
    fits = len(rest) >= rule.shortest and is_base(rest) and any(test(rest) for test in rule.joins)
    before = _phones(max(1, len(letters) - 2), len(letters) + 1)
    return rest if fits and keeps_sounds(word, rest, before=before) else ""


def _at_edge(word: str, affix: str) -> bool:
    return word.startswith(affix[:-1]) if affix.endswith("-") else word.endswith(affix[1:])


@lru_cache(maxsize=4096)
def find_base(word: str, affix: str) -> str:
    """What the word is without this affix at its edge, or "" if it has no such affix there."""
    if not _at_edge(word, affix) or not len(affix) <= len(word) <= LONGEST_WORD:
        return ""
    affix = _SAME_AS.get(affix, affix)
    for name in (affix, *{"-s": ("-es",), "-ion": ("-ation",)}.get(affix, ())):
        if (name, word) in rulings():
            return rulings()[name, word]
    if (
        affix in ("-es", "-ation")
        and rulings().get(("-s" if affix == "-es" else "-ion", word)) == ""
    ):
        return ""
    if any(find_base(word, longer) for longer in _LONGER.get(affix, ())):
        return ""
    return _prefix_base(word, affix) if affix.endswith("-") else _suffix_base(word, affix)


def _is_on_bound_root(word: str, affix: str) -> bool:
    """Whether the word has this affix at its edge, though no word is left without it."""
    suffix = _SAME_AS.get(affix, {"-ation": "-ion"}.get(affix, affix))
    if not _at_edge(word, affix):
        return False
    for name in (affix, suffix):
        if (name, word) in rulings():
            return (name, word) in on_bound_roots()
    if suffix not in _ROOT_ALSO_TAKES:
        return False
    root, sound = word.removesuffix(suffix[1:]), _RULES[suffix].sound
    if not lexicon.in_dictionary(word) or (sound and not ends_in_sounds(word, sound)):
        return False
    relatives = (root + other for other in _ROOT_ALSO_TAKES[suffix].split())
    recurs = len(root) >= _SHORTEST_ROOT and any(map(lexicon.in_dictionary, relatives))
    return recurs or bool(_SURE_ENDING.search(word))


def has_inside(word: str, affix: str) -> bool:
    """Whether the affix is at the word's edge, or was before others were added (carelessly)."""
    if _at_edge(word, affix) or affix.strip("-") not in word:
        return bool(find_base(word, affix)) or _is_on_bound_root(word, affix)
    same_side = (name for name in affixes() if name.endswith("-") == affix.endswith("-"))
    return any(
        len(base) < len(word) and has_inside(base, affix)
        for name in same_side
        if (base := find_base(word, name))
    )
