"""The names that a child may give as an answer: days, months, places and first names."""

import functools
from typing import NamedTuple

from trainer.words.text import data_groups, normalise


class Name(NamedTuple):
    written: str
    group: str  # its heading in names.txt


@functools.cache
def listed() -> dict[str, Name]:
    """Each name, by its lower-case spelling."""
    return {name.lower(): Name(name, group) for group, name in data_groups("names.txt")}


def proper_name(text: str) -> str:
    """The name with its capital: "Monday" for "monday". Empty if it is no name of ours."""
    name = listed().get(normalise(text))
    return name.written if name else ""
