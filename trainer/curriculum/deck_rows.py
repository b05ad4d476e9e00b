"""Read a deck file, however it was saved, into rows that remember their lines."""

import csv
import io
from pathlib import Path
from typing import NamedTuple

from trainer.curriculum.faults import Fault, read_at_most
from trainer.errors import Refusal
from trainer.files.text import decode

MAX_BYTES = 1_000_000
MAX_ROWS = 3_000
_DELIMITERS = ",;\t|"


class Row(NamedTuple):
    line: int
    card: str
    word: str
    clue: str


def read_rows(path: Path, encoding: str | None) -> tuple[list[Row], list[Fault]]:
    """The rows that could be read, and what was wrong with the others or with the whole file."""
    try:
        return _parse(path, _text(path, encoding))
    except Refusal as refusal:
        return [], [Fault(path, 1, str(refusal))]


def _text(path: Path, encoding: str | None) -> str:
    data = read_at_most(path, MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise Refusal(f"This file is larger than {MAX_BYTES // 1_000_000} MB. Split the deck.")
    return decode(data, encoding)


def _heading(lines: list[str]) -> tuple[int, str, list[str]]:
    """The heading's line number, its delimiter and its column names."""
    for number, line in enumerate(lines, 1):
        bare = line.strip(_DELIMITERS + ' "\n').lower()
        if bare in ("", "sep="):  # Excel may name its delimiter on a line of its own
            continue
        for delimiter in _DELIMITERS:
            cells = next(csv.reader([line[:1000]], delimiter=delimiter, skipinitialspace=True))
            names = [cell.strip().lower() for cell in cells]
            if "card" in names and "word" in names:
                return number, delimiter, names
        raise Refusal("The first line must name the columns: card,word,clue.")
    raise Refusal("This file is empty.")


def _parse(path: Path, text: str) -> tuple[list[Row], list[Fault]]:
    lines = io.StringIO(text).readlines()
    heading_line, delimiter, names = _heading(lines)
    rows: list[Row] = []
    faults: list[Fault] = []
    # A line at a time: no cell needs a line break, and one stray quote must not swallow the rest.
    for number, line in enumerate(lines[heading_line:], heading_line + 1):
        if not line.strip(delimiter + ' "\t\n'):
            continue
        if len(rows) + len(faults) == MAX_ROWS:
            raise Refusal(f"This deck has more than {MAX_ROWS:,} words. Split it.")
        try:
            rows.append(_row(number, line, delimiter, names))
        except Refusal as refusal:
            faults.append(Fault(path, number, str(refusal)))
    if not rows and not faults:
        raise Refusal("This deck has no cards.")
    return rows, faults


def _row(number: int, line: str, delimiter: str, names: list[str]) -> Row:
    try:
        reader = csv.reader(
            [line.rstrip()], delimiter=delimiter, skipinitialspace=True, strict=True
        )
        cells = [" ".join(cell.split()) for cell in next(reader)]
    except csv.Error:
        raise Refusal("A quotation mark is out of place here, or a cell is far too long.") from None
    if any(cells[len(names) :]):
        raise Refusal("This line has more cells than the heading. Put the clue in quotation marks.")
    named = dict(zip(names, cells, strict=False))
    return Row(number, named.get("card", ""), named.get("word", "").lower(), named.get("clue", ""))
