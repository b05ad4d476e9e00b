"""How big a teacher's file may be. Each limit is several times what a whole school needs."""

from pathlib import Path

from trainer.errors import Refusal

MAX_BYTES = 10_000_000
MAX_UNPACKED_BYTES = 60_000_000
MAX_LISTS_BYTES = 20_000_000  # of the lists in a zip, unpacked
MAX_ROWS = 50_000
MAX_CELLS = 3_000_000
MAX_PARTS = 1_000
MAX_TAGS = 1_200_000  # in the XML of an Office file; a filled cell takes two or three
MAX_CHARACTERS = 20_000_000
MAX_BLANKS = 20_000_000  # the empty rows and cells that a file skips over or repeats
MAX_COLUMNS = 300  # a spreadsheet's further columns are marks, never names, and are not read

SWOLLEN = (
    "This file holds far more cells, styles or text than a list needs. "
    "Save the list alone as CSV, or paste it."
)


def read_file(path: Path) -> bytes:
    if path.is_dir():
        raise Refusal(f"{path} is a folder. Name the file inside it.")
    with path.open("rb") as file:
        data = file.read(MAX_BYTES + 1)
    check_size(len(data))
    return data


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise Refusal(f"This file is too big: the limit is {MAX_BYTES // 1_000_000} MB.")


def check_rows(rows: int, cells: int = 0) -> None:
    if rows > MAX_ROWS:
        raise Refusal(f"This file has too many rows: the limit is {MAX_ROWS:,}.")
    if cells > MAX_CELLS:
        raise Refusal(f"This file has too many cells: the limit is {MAX_CELLS:,}.")


class Allowance:
    """What all of a file's sheets may hold together, since a few bytes can repeat a cell often."""

    def __init__(self) -> None:
        self._rows = self._cells = self._characters = self._blanks = 0

    def spend(self, rows: int = 0, cells: int = 0, characters: int = 0, blanks: int = 0) -> None:
        self._rows += rows
        self._cells += cells
        self._characters += characters
        self._blanks += blanks
        check_rows(self._rows, self._cells)
        if self._characters > MAX_CHARACTERS or self._blanks > MAX_BLANKS:
            raise Refusal(SWOLLEN)
