"""Takes one affix off a word, where a real word is left: hope from hoping."""

from collections.abc import Iterator
from dataclasses import replace

from trainer.words import lexicon
from trainer.words.affix_evidence import is_anything, is_base, is_verb
from trainer.words.affix_list import affixes, other_senses, rulings
from trainer.words.affix_spelling import change_between, regular_bases
from trainer.words.affixes import analyse, has_usual_sense
from trainer.words.root_list import listed_affix
from trainer.words.word_sums import Part

Peeled = tuple[Part, str]  # the affix, and the word that is left

# Affixes that the drills do not teach, each with the shortest word that it is trusted to join.
_SUFFIXES = {
    **dict.fromkeys(("ism", "ize", "ise", "ify", "wards", "wise", "some", "dom"), 4),
    **dict.fromkeys(("ant", "ent", "ancy", "ency", "ary", "ory", "atory", "ery", "ate", "ics"), 5),
    **dict.fromkeys(("age", "ure", "ee", "eer", "ess", "ry"), 5),
    **dict.fromkeys(("al", "ic", "ist", "ity", "ive", "oid", "ous"), 7),
}
_ON_VERBS = ("ant", "ent", "ancy", "ency", "ory", "atory", "ure", "ee")
_PREFIXES = (
    "bi",
    "counter",
    "extra",
    "hyper",
    "infra",
    "intra",
    "mal",
    "mini",
    "post",
    "tri",
    "ultra",
)
_LONGER = {
    "-al": ("ial", "ual"),
    "-ian": ("arian",),
    "-ic": ("tic", "atic", "etic"),
    "-ion": ("ation", "ition"),
    "-ive": ("ative", "itive"),
    "-ous": ("ious", "eous", "uous"),
}
_CHANGE_THE_STEM = ("-ion", "-ation", "-ive", "-ible", "-en")  # expand, expansion
_SWAPPED = ("-ance", "-ence", "-ist")  # silence is not silent + ence, nor optimist optimism + ist
_SHORTEST_AFTER_PREFIX = 5
_RAREST_BASE = 8.5  # see rarity.py


def taught_affixes(word: str) -> list[Peeled]:
    """Each of the drills' affixes at the word's edges, those that the lists settle first."""
    found = [
        (affix, one.base)
        for one in analyse(word)
        if one.base != word and (is_settled(word, one.affix) or _is_likely(word, one.base))
        if (affix := _as_spelt(word, one.base, _taught(word, one.affix, one.base, one.change)))
    ]
    return sorted(found, key=lambda one: (not is_settled(word, one[0].name), *_order(*one)))


def _as_spelt(word: str, base: str, affix: Part) -> Part | None:
    """The suffix in the spelling that this word has: add + ition. None if the base is a guess."""
    if affix.change == "add_es":
        return replace(affix, text="es", name="-es", change="")
    if affix.change != "other" or affix.kind == "prefix":
        return affix
    for text in _LONGER.get(affix.name, ()):
        if (change := change_between(base, f"-{text}", word)) != "other":
            return replace(affix, text=text, change=change)
    if affix.name in _SWAPPED:
        return None
    is_sure = affix.name in _CHANGE_THE_STEM or word.endswith("bility")
    return affix if is_sure or is_settled(word, affix.name) else None


def is_settled(word: str, affix: str) -> bool:
    return bool(rulings().get((affix, word)))


def _is_likely(word: str, base: str) -> bool:
    """A common word is seldom made from a short and very rare one: not pony from pone."""
    if not lexicon.is_listed(base):
        return True
    return len(base) > 5 or lexicon.rarity(base) < _RAREST_BASE or lexicon.rarity(word) > 6


def _order(affix: Part, base: str) -> tuple[bool, bool, bool, int]:
    return not lexicon.is_listed(base), affix.change == "other", affix.kind == "prefix", -len(base)


def _taught(word: str, name: str, base: str, change: str) -> Part:
    affix = affixes()[name]
    part = listed_affix("prefix" if affix.is_prefix else "suffix", affix.letters)
    if name in ("in-", "im-", "il-", "ir-"):
        meaning = "not" if _means_not(word, name, base) else ""
    elif has_usual_sense(word, name, base):
        meaning = affix.meaning
    elif _is_a_form_of_the_verb(word, name, base):
        meaning = ""
    else:
        meaning = "" if (name, word) in other_senses() or affix.level < 3 else part.meaning
    return replace(part, meaning=meaning, change=change)


def _is_a_form_of_the_verb(word: str, suffix: str, base: str) -> bool:
    """An arrival is not “to do with” arriving, and hidden is not “to make” hide."""
    takes_s = lexicon.is_listed(word + "s")
    return suffix == ("-al" if takes_s else "-en") and is_verb(base)


def _means_not(word: str, prefix: str, base: str) -> bool:
    """It does in incorrect, but not in input or inflammable."""
    for example in affixes()[prefix].examples:
        if example.word == word:
            return "not " in example.meaning
    return False


def other_affixes(word: str) -> Iterator[Peeled]:
    for text, shortest in _SUFFIXES.items():
        if not word.endswith(text) or (f"-{text}", word) in rulings():
            continue
        for base in regular_bases(word, text):
            fits = is_verb(base) if text in _ON_VERBS else is_anything(base)
            if len(base) >= shortest and is_base(base) and fits and _is_likely(word, base):
                change = change_between(base, f"-{text}", word)
                yield replace(listed_affix("suffix", text), change=change), base
    for text in _PREFIXES:
        rest = word.removeprefix(text)
        if rest != word and len(rest) >= _SHORTEST_AFTER_PREFIX and is_base(rest):
            yield listed_affix("prefix", text), rest
