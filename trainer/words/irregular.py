"""Words that do not take the usual ending: caught, not "catched"."""

import re
from functools import cache

from trainer.words.text import data_groups


@cache
def _bases() -> dict[str, tuple[str, str]]:
    """Each irregular form's base, and the ending that the base would usually take."""
    bases: dict[str, tuple[str, str]] = {}
    for ending, pair in data_groups("irregular.txt"):
        base, form = pair.split("=")
        bases[form] = base, ending
    return bases


def base_made_regular(word: str, typed: str) -> str:
    """The word's base, if `typed` is that base with the usual ending. Otherwise ""."""
    if word not in _bases():
        return ""
    base, ending = _bases()[word]
    stem = f"{base[:-1]}[iy]" if base.endswith("y") else f"{base}{base[-1]}?"
    return base if re.fullmatch(f"{stem}e?{ending.removeprefix('e')}", typed) else ""
