"""What makes a file of curricula/roots/ unfit to teach from."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path

from trainer import words
from trainer.curriculum.affix_checks import Row, check_rows, meaning_and_level
from trainer.curriculum.faults import Fault
from trainer.words.fitness import is_rude
from trainer.words.lexicon import twin_spellings
from trainer.words.root_list import read_sum, roots
from trainer.words.word_sums import changes

_ORIGINS = ("Latin", "Greek", "Latin and Greek")


def is_root_file(path: Path) -> bool:
    """A teacher's deck may have one of these names, but not in a folder like ours."""
    return path.name in _FILES and all(path.with_name(name).is_file() for name in _FILES)


def check_root_file(path: Path) -> list[Fault]:
    heading, key, check = _FILES[path.name]
    return check_rows(path, heading, key, check)


def _spelling_faults(row: Row) -> Iterator[str]:
    if not re.fullmatch("[a-z]+( [a-z]+)*", f"{row['root']} {row['spellings']}".strip()):
        yield "Write a root and its other spellings in small letters, with spaces between them."
    if row["origin"] not in _ORIGINS:
        yield f"The origin must be one of: {', '.join(_ORIGINS)}."
    yield from meaning_and_level(row)


def _root_faults(row: Row) -> Iterator[str]:
    yield from _spelling_faults(row)
    if any(map(is_rude, (row["root"], *row["spellings"].split()))):
        yield "A spelling on this line is not fit for children."


def _affix_faults(row: Row) -> Iterator[str]:
    if not re.fullmatch("-[a-z]+|[a-z]+-", row["affix"]):
        yield "Write a prefix like con- and a suffix like -ure."
    yield from meaning_and_level(row)


def _member_faults(row: Row) -> Iterator[str]:
    word = row["word"]
    if not words.is_word(word):
        yield f"“{word}” is not in the dictionary, or is not fit for children."
    elif len(set(twin_spellings(word))) > 1:
        yield f"“{word}” is spelt differently in Britain and America."
    parts = read_sum(word, row["parts"].split("+"))
    if changes(word, [part.text for part in parts]) is None:
        yield f"{row['parts']} does not make “{word}”."
    for part in parts:
        if part.kind == "base" and not words.is_word(part.text):
            yield f"“{part.text}” is not a word, nor a listed root, prefix or suffix."
    if row["root"] not in roots():
        yield f"“{row['root']}” is not in roots.csv."
    elif row["root"] not in (part.name for part in parts):
        yield f"No part of “{word}” is a spelling of {row['root']}."
    if row["guessable"] not in ("yes", "no"):
        yield "Guessable must be yes or no."
    if is_rude(row["meaning"]):
        yield "The meaning is not fit for children."
    yield from meaning_and_level(row)


# Each file's heading, the columns that no two lines may share, and the check of a line.
_FILES: dict[str, tuple[str, tuple[str, ...], Callable[[Row], Iterator[str]]]] = {
    "roots.csv": ("root,spellings,origin,meaning,level", ("root",), _root_faults),
    "more_roots.csv": ("root,spellings,origin,meaning", ("root",), _spelling_faults),
    "affixes.csv": ("affix,sense,spellings,meaning", ("affix", "sense"), _affix_faults),
    "families.csv": ("word,root,parts,level,guessable,meaning", ("word",), _member_faults),
}
