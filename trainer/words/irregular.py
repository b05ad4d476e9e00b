"""Words that do not take the usual ending: caught, not "catched"."""

import re
from functools import cache

from trainer.words.text import data_lines


@cache
def _bases() -> dict[str, tuple[str, str]]:
    """Each irregular form's base, and the ending that the base would usually take."""
    bases: dict[str, tuple[str, str]] = {}
    for line in data_lines("irregular_forms.txt"):
        ending, _, entries = line.partition(":")
        for base, *forms in map(str.split, entries.split(",")):
            bases |= dict.fromkeys(forms, (base, ending))
    return bases


def base_made_regular(word: str, typed: str) -> str:
    """The word's base, if `typed` is that base with the usual ending. Otherwise ""."""
    if word not in _bases():
        return ""
    base, ending = _bases()[word]
    stem = f"{base[:-1]}[iy]" if base.endswith("y") else f"{base}{base[-1]}?"
    return base if re.fullmatch(f"{stem}e?{ending[-1]}", typed) else ""
