"""Write CSV and xlsx files that open cleanly in Excel, and never as formulas."""

import csv
import io
from collections.abc import Mapping, Sequence
from itertools import chain

from trainer.files.cells import FORMULA, Rows, Value, plain
from trainer.files.xlsx import Workbook


def to_csv(header: Sequence[str], rows: Rows, *, bom: bool = True) -> bytes:
    """Excel needs the byte-order mark to read UTF-8; leave it off for a pipe."""
    out = io.StringIO()
    csv.writer(out).writerows([_for_csv(cell) for cell in row] for row in chain([header], rows))
    return out.getvalue().encode("utf-8-sig" if bom else "utf-8")


def to_xlsx(sheets: Mapping[str, tuple[Sequence[str], Rows]]) -> bytes:
    book = Workbook()
    for name, (header, rows) in sheets.items():
        book.add(name, header, rows)
    return book.finish()


def _for_csv(given: object) -> Value:
    value = plain(given)
    if isinstance(value, str) and FORMULA.match(value):
        return f"'{value}"
    return str(value).upper() if isinstance(value, bool) else value
