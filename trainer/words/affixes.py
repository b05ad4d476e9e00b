"""Prefixes and suffixes: which ones a word has, and how they join a base."""

from dataclasses import dataclass

from trainer.errors import Refusal
from trainer.words.affix_evidence import shows_usual_sense
from trainer.words.affix_list import Affix, Example, affixes, other_senses, rulings
from trainer.words.affix_rules import find_base, has_inside
from trainer.words.affix_spelling import CHANGES, add_suffix, change_between
from trainer.words.lexicon import in_dictionary
from trainer.words.text import normalise

__all__ = [
    "CHANGES",
    "Affix",
    "Example",
    "Parts",
    "affixes",
    "analyse",
    "from_backwards",
    "has_affix",
    "has_usual_sense",
    "join",
]

_DASHES = str.maketrans(dict.fromkeys("‐‑‒–—−", "-"))


@dataclass(frozen=True)
class Parts:
    affix: str
    base: str
    change: str


def _name(affix: str) -> str:
    name = affix.strip().lower().translate(_DASHES)
    if name.isalpha():
        meant = [known for known in (f"{name}-", f"-{name}") if known in affixes()]
        if len(meant) == 1:
            return meant[0]
    elif name.strip("-").isalpha() and name.count("-") == 1:
        return name
    raise Refusal(
        "Write a prefix with a hyphen after it (un-) and a suffix with one before (-ing)."
    )


def has_affix(word: str, affix: str) -> bool:
    """Whether the word is built with this affix: jumping and visible are, and king is not."""
    return has_inside(normalise(word), _name(affix))


def analyse(word: str) -> tuple[Parts, ...]:
    """The listed affixes at the word's two edges, each with what is left when it comes off."""
    word = normalise(word)
    found = {name: base for name in affixes() if (base := find_base(word, name))}
    # Of two names for one ending, keep the one that leaves the base as a child would write it.
    if "-es" in found:
        found.pop("-s", None)
    if "-ation" in found and "-ion" in found:
        del found["-ation" if found["-ion"].endswith("ate") else "-ion"]
    return tuple(
        Parts(name, base, change_between(base, name, word)) for name, base in found.items()
    )


def has_usual_sense(word: str, affix: str, base: str) -> bool:
    """Whether the affix has its listed meaning here. A painting is not “doing it now”."""
    if (affix, word) in other_senses():
        return False
    is_example = any(one.word == word for one in affixes()[affix].examples)
    return is_example or shows_usual_sense(word, affix, base)


def join(base: str, affix: str) -> str:
    """Spell base + affix: hope and -ing make hoping. The result need not be a real word."""
    base, name = normalise(base), _name(affix)
    if name.endswith("-"):
        return name[:-1] + base
    for example in affixes()[name].examples if name in affixes() else ():
        if example.base == base:
            return example.word
    regular = add_suffix(base, name[1:])
    if in_dictionary(regular):
        return regular
    listed = (word for (of, word), root in rulings().items() if of == name and root == base != "")
    return next(listed, regular)


def from_backwards(letters: str) -> Affix | None:
    """The affix that these letters spell backwards: "gni" is -ing. Suffixes come first."""
    letters = letters.strip().strip("-").lower()
    fitting = [affix for affix in affixes().values() if letters in affix.backwards_forms]
    return min(fitting, key=lambda affix: affix.is_prefix, default=None)
