"""The names that a child may give as an answer: days, months, places and first names."""

import functools
from typing import NamedTuple

from trainer.words.text import data_lines, normalise


class Name(NamedTuple):
    written: str
    group: str  # its heading in names.txt


@functools.cache
def listed() -> dict[str, Name]:
    """Each name, by its lower-case spelling."""
    names: dict[str, Name] = {}
    group = ""
    for line in data_lines("names.txt"):
        if line.startswith("["):
            group = line.strip("[]")
        else:
            names |= {written.lower(): Name(written, group) for written in line.split()}
    return names


def proper_name(text: str) -> str:
    """The name with its capital: "Monday" for "monday". Empty if it is no name of ours."""
    name = listed().get(normalise(text))
    return name.written if name else ""
