"""Read the tables and lines of Word, OpenDocument and HTML files."""

from collections.abc import Iterator
from html.parser import HTMLParser
from xml.etree.ElementTree import Element, fromstring

from trainer.files.archive import weigh
from trainer.files.delimited import read_delimited
from trainer.files.limits import MAX_COLUMNS, MAX_ROWS, Allowance, check_rows
from trainer.files.sheet import Sheet, rows_of

_ODF_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"


def read_word(xml: bytes) -> list[Sheet]:
    body = _parsed(xml)
    tables = [
        [
            [" ".join(map(_word_text, cell.iterfind("{*}p"))) for cell in row.iterfind("{*}tc")]
            for row in table.iterfind("{*}tr")
        ]
        for table in body.iterfind(".//{*}tbl")
    ]
    return _sheets(tables, "\n".join(map(_word_text, body.iterfind("{*}body/{*}p"))))


def read_open_document(xml: bytes) -> list[Sheet]:
    body = _parsed(xml)
    allowance = Allowance()
    sheets = [
        Sheet(table.get(f"{_ODF_TABLE}name", ""), rows_of(_open_rows(table, allowance), allowance))
        for table in body.iterfind(".//{*}table")
    ]
    lines = ("".join(line.itertext()) for line in body.iterfind(".//{*}p"))
    return sheets or [read_delimited("\n".join(lines))]


def read_html(text: str) -> list[Sheet]:
    """Many school systems' "Excel" exports are a web page, or XML, holding a table."""
    check_rows(text.lower().count("<tr") + text.count("<Row"))
    page = _Page()
    page.feed(text)
    page.close()
    return _sheets(page.tables, "".join(page.loose))


def _sheets(tables: list[list[list[str]]], loose: str) -> list[Sheet]:
    sheets = [
        Sheet(f"Table {number}", rows_of(enumerate(table, 1)))
        for number, table in enumerate(tables, 1)
    ]
    return [sheet for sheet in sheets if sheet.rows] or [read_delimited(loose)]


def _parsed(xml: bytes) -> Element:
    weigh(xml)
    return fromstring(xml)


def _word_text(paragraph: Element) -> str:
    spacing = {"tab": "\t", "br": "\n", "noBreakHyphen": "-"}
    parts = ((part.tag.rpartition("}")[2], part) for part in paragraph.iterfind(".//{*}r/*"))
    return "".join((part.text or "") if tag == "t" else spacing.get(tag, "") for tag, part in parts)


def _open_rows(table: Element, allowance: Allowance) -> Iterator[tuple[int, list[str]]]:
    number = 1
    for row in table.iterfind(".//{*}table-row"):
        cells: list[str] = []
        for cell in row:
            text = " ".join("".join(line.itertext()) for line in cell.iterfind("{*}p"))
            repeats = int(cell.get(f"{_ODF_TABLE}number-columns-repeated", 1))
            cells += [text] * min(repeats, MAX_COLUMNS - len(cells))
        allowance.spend(blanks=len(cells))
        while cells and not cells[-1]:
            cells.pop()
        repeats = int(row.get(f"{_ODF_TABLE}number-rows-repeated", 1))
        if cells:
            yield from ((number + more, cells) for more in range(min(repeats, MAX_ROWS + 1)))
        number += repeats


class _Page(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.tables: list[list[list[str]]] = []
        self.loose: list[str] = []
        self._cell: list[str] | None = None
        self._hidden = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._hidden = tag in ("script", "style", "title")
        if tag == "table":
            self._end_cell()
            self.tables.append([])
        elif tag in ("tr", "row") and self.tables:
            self._end_cell()
            self.tables[-1].append([])
        elif tag in ("td", "th", "cell") and self.tables and self.tables[-1]:
            self._end_cell()
            self._cell = []
            place = dict(attrs).get("ss:index") or ""  # Excel's XML leaves empty cells out
            if place.isdecimal() and len(place) < 4:
                self.tables[-1][-1] += [""] * (int(place) - 1 - len(self.tables[-1][-1]))
        elif tag in ("br", "p", "li", "div"):
            self.handle_data("\n")

    def handle_endtag(self, tag: str) -> None:
        self._hidden = False
        if tag in ("td", "th", "cell", "table"):
            self._end_cell()

    def handle_data(self, data: str) -> None:
        if not self._hidden:
            (self.loose if self._cell is None else self._cell).append(data)

    def _end_cell(self) -> None:
        if self._cell is not None:
            self.tables[-1][-1].append("".join(self._cell))
        self._cell = None
