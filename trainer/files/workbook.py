"""Read the sheets of an Excel workbook."""

import re
import warnings
from collections.abc import Iterator
from datetime import date, datetime
from typing import Any

from trainer.files.archive import Parts, WeighedWorkbook
from trainer.files.limits import MAX_COLUMNS, Allowance
from trainer.files.sheet import Sheet, rows_of
from trainer.files.xlsx import LAST_ROW

_NEVER_READ = ("xl/calcChain", "xl/pivotCache/", "xl/externalLinks/")  # and they can be large


def read_workbook(parts: Parts) -> list[Sheet]:
    from openpyxl import load_workbook

    file = WeighedWorkbook({k: v for k, v in parts.items() if not k.startswith(_NEVER_READ)})
    allowance = Allowance()
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # about styles and extensions, which we don't read
        book = load_workbook(file, read_only=True, data_only=True, keep_links=False)
        try:
            shown = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            return [Sheet(one.title, rows_of(_cells(one, allowance), allowance)) for one in shown]
        finally:
            book.close()


def _cells(sheet: Any, allowance: Allowance) -> Iterator[tuple[int, list[str]]]:
    sheet.reset_dimensions()  # many exporters state them wrongly
    for number, row in zip(range(1, LAST_ROW + 1), sheet.iter_rows(), strict=False):
        allowance.spend(blanks=len(row) or 4)  # a row that is skipped over takes as long as four
        if row:
            yield number, [_shown(cell) for cell in row[:MAX_COLUMNS]]


def _shown(cell: Any) -> str:
    value = cell.value
    if value is None or cell.data_type == "e":
        return ""
    if isinstance(value, bool):
        return str(value)  # Excel turned a typed "True" into this
    if isinstance(value, datetime | date):
        return value.isoformat()[:10]
    if isinstance(value, int | float) and float(value).is_integer():
        padded = re.fullmatch("0+", cell.number_format or "")
        return str(int(value)).zfill(len(padded[0]) if padded else 0)
    return str(value)
