"""Write an Excel workbook's XML. With openpyxl's object for each cell, a year takes a minute."""

import io
import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import date, datetime, timedelta
from itertools import chain, islice
from xml.sax.saxutils import escape, quoteattr
from zipfile import ZIP_DEFLATED, ZipFile

from trainer.files.cells import FORMULA, Rows, plain

LAST_ROW = 1_048_576
_LONGEST_TEXT = 32_767
_DAY_ZERO = datetime(1899, 12, 30)  # noqa: DTZ001  Excel knows no time zones
_LOOKS_ESCAPED = re.compile(r"_(?=x[0-9A-Fa-f]{4}_)")

_HEAD = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'
_SCHEMAS = "http://schemas.openxmlformats.org"
_MAIN = f'xmlns="{_SCHEMAS}/spreadsheetml/2006/main"'
_LINKS = f"{_SCHEMAS}/officeDocument/2006/relationships"
_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml"

_PLAIN, _QUOTED, _BOLD, _BOLD_QUOTED, _DATE, _TIME = range(6)  # places in cellXfs
_STYLES = f"""<styleSheet {_MAIN}>
<numFmts count="2"><numFmt numFmtId="164" formatCode="yyyy-mm-dd"/>
<numFmt numFmtId="165" formatCode="yyyy-mm-dd h:mm:ss"/></numFmts>
<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font>
<font><b/><sz val="11"/><name val="Calibri"/></font></fonts>
<fills count="2"><fill><patternFill patternType="none"/></fill>
<fill><patternFill patternType="gray125"/></fill></fills>
<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>
<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
<cellXfs count="6"><xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/>
<xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0" quotePrefix="1"/>
<xf numFmtId="0" fontId="1" fillId="0" borderId="0" xfId="0" applyFont="1"/>
<xf numFmtId="0" fontId="1" fillId="0" borderId="0" xfId="0" applyFont="1" quotePrefix="1"/>
<xf numFmtId="164" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1"/>
<xf numFmtId="165" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1"/></cellXfs>
<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>
</styleSheet>"""
_FROZEN_HEADER = """<sheetViews><sheetView workbookViewId="0">
<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/>
</sheetView></sheetViews>"""


class Workbook:
    def __init__(self) -> None:
        self._out = io.BytesIO()
        self._zip = ZipFile(self._out, "w", ZIP_DEFLATED, compresslevel=3)
        self._titles: list[str] = []
        self._texts: dict[str, int] = {}
        self._cells: dict[tuple[type, object], str] = {}

    def add(self, name: str, header: Sequence[str], rows: Rows) -> None:
        """What one sheet cannot hold goes on to another."""
        rest = (tuple(row) for row in rows)
        ahead = list(islice(rest, 200))
        while True:
            self._titles.append(self._free_title(name))
            body = islice(chain(ahead, rest), LAST_ROW - 1)
            self._write(
                f"xl/worksheets/sheet{len(self._titles)}.xml", self._sheet(header, ahead, body)
            )
            if not (ahead := list(islice(rest, 200))):
                return

    def finish(self) -> bytes:
        numbered = list(enumerate(self._titles, 1))
        parts = {f"worksheets/sheet{n}": "worksheet" for n, _ in numbered}
        parts |= {"styles": "styles", "sharedStrings": "sharedStrings"}
        sheets = "".join(
            f'<sheet name={quoteattr(title)} sheetId="{n}" r:id="sheet{n}"/>'
            for n, title in numbered
        )
        book = f"<bookViews><workbookView/></bookViews><sheets>{sheets}</sheets>"
        self._write("xl/workbook.xml", [f'<workbook {_MAIN} xmlns:r="{_LINKS}">{book}</workbook>'])
        self._write("xl/styles.xml", [_STYLES])
        texts = map(_shared_text, self._texts)
        self._write("xl/sharedStrings.xml", chain([f"<sst {_MAIN}>"], texts, ["</sst>"]))
        self._write("xl/_rels/workbook.xml.rels", _links(parts))
        self._write("_rels/.rels", _links({"xl/workbook": "officeDocument"}))
        self._write("[Content_Types].xml", _content_types(parts | {"workbook": "sheet.main"}))
        self._zip.close()
        return self._out.getvalue()

    def _write(self, name: str, pieces: Iterable[str]) -> None:
        with io.TextIOWrapper(self._zip.open(name, "w"), "utf-8", newline="") as part:
            part.writelines(chain([_HEAD], pieces))

    def _free_title(self, name: str) -> str:
        stem = re.sub(r"[\\/*?:\[\]'\s]", " ", str(plain(name)))[:28].strip() or "Sheet"
        taken = {title.casefold() for title in self._titles}
        titles = (f"{stem}{n or ''}" for n in range(len(taken) + 1))
        return next(title for title in titles if title.casefold() not in taken)

    def _sheet(self, header: Sequence[str], sample: Rows, rows: Rows) -> Iterator[str]:
        from openpyxl.utils import get_column_letter

        yield f"<worksheet {_MAIN}>{_FROZEN_HEADER}<cols>"
        for at, column in enumerate(zip(header, *sample, strict=False), 1):
            width = min(max(len(str(plain(value))) for value in column) + 3, 50)
            yield f'<col min="{at}" max="{at}" width="{width}" customWidth="1"/>'
        yield '</cols><sheetData><row r="1">'
        starts = [f'<c r="{get_column_letter(at + 1)}' for at in range(len(header))]
        for start, title in zip(starts, header, strict=True):
            yield f'{start}1"{self._text(str(plain(title)), _BOLD, _BOLD_QUOTED)}'
        yield "</row>"
        for number, row in enumerate(rows, 2):
            n = str(number)
            ends = zip(starts, map(self._cell, row), strict=False)
            cells = "".join([f'{start}{n}"{end}' for start, end in ends if end])
            yield f'<row r="{n}">{cells}</row>'
        yield "</sheetData></worksheet>"

    def _cell(self, value: object) -> str:
        """All of a cell's XML after its address. Most values come again and again."""
        kind = type(value)
        if kind not in (str, int, float):
            return "" if value is None else self._written(value)
        if (end := self._cells.get((kind, value))) is None:
            end = self._cells[kind, value] = self._written(value)
        return end

    def _written(self, given: object) -> str:
        value = plain(given)
        if value is None or value == "":
            return ""
        if isinstance(value, str):
            return self._text(value, _PLAIN, _QUOTED)
        if isinstance(value, bool):
            return f' t="b"><v>{value:d}</v></c>'
        if isinstance(value, datetime):
            return f' s="{_TIME}"><v>{(value - _DAY_ZERO) / timedelta(1)}</v></c>'
        if isinstance(value, date):
            return f' s="{_DATE}"><v>{(value - _DAY_ZERO.date()).days}</v></c>'
        return f"><v>{value}</v></c>"

    def _text(self, text: str, style: int, quoted: int) -> str:
        """The quoted style keeps what looks like a formula text, even once the cell is edited."""
        number = self._texts.setdefault(text[:_LONGEST_TEXT], len(self._texts))
        return f' s="{quoted if FORMULA.match(text) else style}" t="s"><v>{number}</v></c>'


def _shared_text(text: str) -> str:
    written = escape(_LOOKS_ESCAPED.sub("_x005F_", text), {"\r": "&#13;"})
    return f'<si><t xml:space="preserve">{written}</t></si>'


def _links(parts: dict[str, str]) -> Iterator[str]:
    yield f'<Relationships xmlns="{_SCHEMAS}/package/2006/relationships">'
    for name, kind in parts.items():
        key = name.rpartition("/")[2]
        yield f'<Relationship Id="{key}" Type="{_LINKS}/{kind}" Target="{name}.xml"/>'
    yield "</Relationships>"


def _content_types(parts: dict[str, str]) -> Iterator[str]:
    links = "application/vnd.openxmlformats-package.relationships+xml"
    yield f'<Types xmlns="{_SCHEMAS}/package/2006/content-types">'
    yield f'<Default Extension="rels" ContentType="{links}"/>'
    yield '<Default Extension="xml" ContentType="application/xml"/>'
    for name, kind in parts.items():
        yield f'<Override PartName="/xl/{name}.xml" ContentType="{_TYPE}.{kind}+xml"/>'
    yield "</Types>"
