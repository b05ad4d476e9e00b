"""Rows of tidy cells: what every kind of file is turned into before it is understood."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from trainer.files.limits import Allowance

_INVISIBLE = re.compile(
    r"\x1b?\[\d{1,2}m|[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e"
    r"\u2060\u2066-\u2069\ufeff\ufffe\uffff\ud800-\udfff]"
)
_KEPT_AS_TEXT = re.compile(r"""="(.*)"|'([=+\-@].*)""")  # how exports stop Excel changing a value
_MARKER = re.compile(
    r"(?:\(?\d{1,5} ?[.):\]]+(?!\d)|#\d{1,5}\b|\d{1,5} [-–—]|\(?[a-z]\)|\[[ xX]?\]"
    r"|[-*+–—](?= )|-(?=[A-Z])|[•·◦▪●○■□☐☑✓✔➢►‣\uf0b7\uf0a7])\s*"
)


@dataclass(frozen=True)
class Row:
    number: int  # as an editor or spreadsheet counts
    cells: tuple[str, ...]

    def at(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


@dataclass(frozen=True)
class Sheet:
    name: str
    rows: tuple[Row, ...]  # empty rows are left out
    text: str = ""  # the source, if it was plain text
    separator: str = "\t"

    @property
    def width(self) -> int:
        return max((len(row.cells) for row in self.rows), default=0)

    @property
    def typed(self) -> bool:
        """People put a space after a comma, and programs don't."""
        commas = self.text.count(self.separator) - self.text.count(self.separator + "\n")
        return self.separator in ",;" and self.text.count(self.separator + " ") * 2 > commas


def tidy(text: str) -> str:
    """One line, composed accents, single spaces and nothing invisible."""
    text = " ".join(text.split())
    if not (text.isascii() and text.isprintable()) or "[" in text:
        text = " ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).split())
    if text[:1] in ("=", "'") and (kept := _KEPT_AS_TEXT.fullmatch(text)):
        return (kept[1] or kept[2] or "").strip()
    return text


def without_marker(text: str) -> str:
    """Drop a list's number, bullet or tick box."""
    marker = _MARKER.match(text)
    return text[marker.end() :] if marker else text


def rows_of(
    numbered: Iterable[tuple[int, Sequence[str]]], allowance: Allowance | None = None
) -> tuple[Row, ...]:
    rows: list[Row] = []
    allowance = allowance or Allowance()
    for number, raw in numbered:
        allowance.spend(cells=len(raw), characters=sum(map(len, raw)))
        cells = [tidy(cell) if cell else "" for cell in raw]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            rows.append(Row(number, tuple(cells)))
            allowance.spend(rows=1)
    return tuple(rows)
