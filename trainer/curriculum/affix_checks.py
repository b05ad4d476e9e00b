"""What makes a file of curricula/affixes/ unfit to teach from."""

import csv
from collections.abc import Callable, Iterator
from pathlib import Path

from trainer import words
from trainer.curriculum.faults import Fault, read_at_most
from trainer.drills.verdict import LEVELS
from trainer.errors import Refusal
from trainer.files.text import decode
from trainer.words.affix_spelling import change_between
from trainer.words.fitness import is_rude
from trainer.words.phones import CONSONANTS, VOWELS, bare

MAX_BYTES = 1_000_000

Row = dict[str, str]


def is_affix_file(path: Path) -> bool:
    """A teacher's deck may have one of these names, but not this heading."""
    if path.name not in _FILES:
        return False
    try:
        return _lines(path)[0].startswith("affix")
    except Refusal:
        return path.parent.name == "affixes"


def check_affix_file(path: Path) -> list[Fault]:
    heading, check = _FILES[path.name]
    listed = _listed(path.with_name("affixes.csv"))

    def faults(row: Row) -> Iterator[str]:
        if any(map(is_rude, row.values())):
            yield "A word on this line is not fit for children."
        elif listed and row["affix"] not in listed:
            yield f"“{row['affix']}” is not in affixes.csv."
        else:
            yield from check(row)

    return check_rows(path, heading, ("affix", "word"), faults)


def check_rows(
    path: Path, heading: str, key: tuple[str, ...], check: Callable[[Row], Iterator[str]]
) -> list[Fault]:
    """The faults of a reviewed list, in which no two lines may share the columns of `key`."""
    columns = heading.split(",")
    try:
        lines = _lines(path)
    except Refusal as refusal:
        return [Fault(path, 1, str(refusal))]
    if lines[0] != heading:
        return [Fault(path, 1, f"The first line must name the columns: {heading}.")]
    found: list[tuple[int, str]] = []
    first_lines: dict[tuple[str, ...], int] = {}
    for number, line in enumerate(lines[1:], 2):
        if not line:
            continue
        cells = next(csv.reader([line[:1000]]))
        if len(cells) != len(columns):
            found.append((number, f"This line has {len(cells)} cells, and needs {len(columns)}."))
            continue
        row = dict(zip(columns, cells, strict=True))
        first = first_lines.setdefault(tuple(row.get(column, "") for column in key), number)
        if first != number:
            found.append((number, f"This is already on line {first}."))
        else:
            found += [(number, message) for message in check(row)]
    return [Fault(path, number, message) for number, message in found]


def _lines(path: Path) -> list[str]:
    data = read_at_most(path, MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise Refusal(f"This file is larger than {MAX_BYTES // 1_000_000} MB.")
    text = decode(data)
    if text.encode() != data.decode("utf-8-sig", "replace").replace("\r\n", "\n").encode():
        raise Refusal("Save this file as CSV in UTF-8.")
    return text.split("\n")


def _listed(path: Path) -> set[str]:
    try:
        return {line.partition(",")[0] for line in _lines(path)[1:]}
    except Refusal:
        return set()  # that file's own check says why


def meaning_and_level(row: Row) -> Iterator[str]:
    if not row["meaning"].strip():
        yield "The meaning is missing."
    if "level" in row and row["level"] not in map(str, LEVELS):
        yield f"The level must be from {LEVELS[0]} to {LEVELS[-1]}."


def _affix_faults(row: Row) -> Iterator[str]:
    name = row["affix"]
    if name.count("-") != 1 or not name.strip("-").isalpha():
        yield "Write a prefix like un- and a suffix like -ing."
    if not row["sound"] or not set(bare(tuple(row["sound"].split()))) <= {*VOWELS, *CONSONANTS}:
        yield "The sound must be in ARPAbet, such as IH0 NG."
    yield from meaning_and_level(row)


def _edge_faults(row: Row) -> Iterator[str]:
    word, affix = row["word"], row["affix"]
    if not (word.startswith(affix[:-1]) if affix.endswith("-") else word.endswith(affix[1:])):
        yield f"“{word}” is not spelt with {affix}."


def _taught_word_faults(row: Row) -> Iterator[str]:
    yield from _edge_faults(row)
    for word in (row[column] for column in ("word", "base") if column in row):
        if not words.is_word(word):
            yield f"“{word}” is not in the dictionary, or is a name or an abbreviation."


def _example_faults(row: Row) -> Iterator[str]:
    yield from _taught_word_faults(row)
    yield from meaning_and_level(row)
    change = change_between(row["base"], row["affix"], row["word"])
    if change != row["change"]:
        yield f"The change from “{row['base']}” to “{row['word']}” should be {change or 'empty'}."


_FILES: dict[str, tuple[str, Callable[[Row], Iterator[str]]]] = {
    "affixes.csv": ("affix,meaning,family,level,sound,also_backwards", _affix_faults),
    "examples.csv": ("affix,word,base,change,level,meaning", _example_faults),
    "false_friends.csv": ("affix,word", _taught_word_faults),
    "other_senses.csv": ("affix,word", _edge_faults),
    "british_hyphens.csv": ("affix,word", _edge_faults),
    "exceptions.csv": ("affix,word,base", _edge_faults),
}
