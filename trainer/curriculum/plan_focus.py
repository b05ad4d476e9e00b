"""What a plan's `focus` names, however the teacher wrote it."""

import re
from collections.abc import Mapping, Sequence
from difflib import get_close_matches
from functools import cache

from trainer.words import sequence
from trainer.words.affix_list import affixes
from trainer.words.fitness import is_rude
from trainer.words.phones import CONSONANTS, VOWELS
from trainer.words.phonics import label
from trainer.words.root_list import affix_parts, find_root, roots
from trainer.words.taught_spellings import is_spelling

_MEANING = re.compile(r"\s\(.*|[=:].*")  # struct (build), struct = build
_OPTIONAL_LETTERS = re.compile(r"\(\w*\)")  # spec(t), phon(e)
_SAME_START = 3  # letters that an unlisted spelling shares with its root: stru/struct


@cache
def sounds_by_label() -> Mapping[str, str]:
    # Sorted, so that /th/ is the sound in thumb; the one in this can be written DH.
    sounds = sorted({*VOWELS, *CONSONANTS})
    return {label(sound): sound for sound in sounds} | {sound: sound for sound in sounds}


def named_by(item: str) -> tuple[str, ...]:
    """The affix, sound, spelling or roots that one item stands for. Empty if it is unknown."""
    if item in sounds_by_label():
        return (sounds_by_label()[item],)
    if item in affixes() or item in _spellings() or item in _affixes_of_roots():
        return (item,)
    return _roots_in(item)


def asked_about(items: Sequence[str]) -> tuple[str, ...]:
    """Affixes such as con- are met in a root's family, and have no questions of their own."""
    only_on_roots = _affixes_of_roots() - affixes().keys()
    named = (one for item in items for one in named_by(item))
    return tuple(dict.fromkeys(one for one in named if one not in only_on_roots))


def near(item: str) -> list[str]:
    """What an unknown item may have been meant for, the likeliest first."""
    if is_spelling(item):
        return get_close_matches(item[:40], _spellings(), n=1)
    if item.startswith("/"):
        return get_close_matches(item[:40], [one for one in sounds_by_label() if "/" in one], n=1)
    letters = item[:40].lower().strip("-")
    parts = sorted({*affixes(), *_affixes_of_roots()})
    if same := [one for one in (*parts, *sounds_by_label()) if one.strip("-/") == letters]:
        return same
    names = {text: root.name for root in roots().values() for text in root.spellings}
    names |= {one.strip("-"): one for one in parts}
    found = (names[one] for one in get_close_matches(letters, names, n=5, cutoff=0.7))
    return [one for one in dict.fromkeys(found) if not is_rude(one)][:3]


@cache
def _spellings() -> list[str]:
    return sorted(filter(is_spelling, sequence.spellings_up_to("")))


def _affixes_of_roots() -> set[str]:
    return {part.name for part in affix_parts().values()}


def _roots_in(item: str) -> tuple[str, ...]:
    """Struct, -struct-, <struct>, scrib/script and "ject, tract" are all understood."""
    text = _OPTIONAL_LETTERS.sub("", _MEANING.sub("", item.lower()))
    pieces = [one for one in re.findall(r"[^\W\d_]+", text) if one not in ("or", "and")]
    # -ology and -ometer carry the o that joins them to another Greek form.
    found = {one: find_root(one) or find_root(one.removeprefix("o")) for one in pieces}
    starts = {one[:_SAME_START] for one, root in found.items() if root}
    if not all(root or one[:_SAME_START] in starts for one, root in found.items()):
        return ()
    return tuple(dict.fromkeys(root.name for root in found.values() if root))
