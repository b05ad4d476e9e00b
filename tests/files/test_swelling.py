"""A small Office file or zip that would take minutes to read is refused, whichever part swells."""

import io
import struct
import tracemalloc
import zlib
from zipfile import ZIP_BZIP2, ZipFile

import pytest

from tests.files.office import workbook, zipped
from trainer.errors import Refusal
from trainer.files import limits
from trainer.files.tables import read_sheets

SHEET = "xl/worksheets/sheet1.xml"
ODF = '<d xmlns:t="urn:oasis:names:tc:opendocument:xmlns:table:1.0">{}</d>'


def parts_of(data):
    with ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


BOOK = parts_of(workbook(Oak=[["Name"], ["Ada Lane"]]))


def book_with(part, before, filling, book=BOOK):
    assert before in book[part]
    return zipped(book | {part: book[part].replace(before, filling + before, 1)})


def sheets_naming_one_part(count, rows):
    sheets = "".join(f'<sheet name="s{n}" sheetId="{n + 2}" r:id="rId1"/>' for n in range(count))
    sheets = sheets.replace("r:id", f"{LINKS} r:id")
    book = BOOK | {SHEET: BOOK[SHEET].replace("</sheetData>", rows + "</sheetData>")}
    return book_with("xl/workbook.xml", "</sheets>", sheets, book)


def odf_table(cell, columns=1, rows=1):
    cell = f'<t:table-cell t:number-columns-repeated="{columns}"><p>{cell}</p></t:table-cell>'
    return f'<t:table><t:table-row t:number-rows-repeated="{rows}">{cell}</t:table-row></t:table>'


def odf(inside):
    return zipped({"content.xml": ODF.format(inside)})


def docx(inside):
    return zipped({"word/document.xml": f"<d><body>{inside}</body></d>"})


LINKS = 'xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships"'
# Each is made at a scale of 1 to pass the real limits.
SWOLLEN = {
    "empty cells": lambda n: book_with(SHEET, "</row>", "<c/>" * int(14e6 * n)),
    "styles": lambda n: book_with("xl/styles.xml", "</cellXfs>", "<xf/>" * int(5e6 * n)),
    "names": lambda n: book_with("xl/workbook.xml", "</workbook>", "<a/>" * int(5e6 * n)),
    "links": lambda n: book_with("[Content_Types].xml", "</Types>", "<Default/>" * int(5e6 * n)),
    "ranges": lambda n: book_with(
        SHEET,
        "</worksheet>",
        f'<conditionalFormatting sqref="{"A1 " * 3000}"/>' * int(5000 * n),
    ),
    "one long tag": lambda n: book_with(SHEET, "</row>", f'<c a="{"a" * int(5e7 * n)}"/>'),
    "one part, many sheets": lambda n: sheets_naming_one_part(500, "<row/>" * int(1e6 * n)),
    "far rows": lambda n: sheets_naming_one_part(int(1000 * n), '<row r="1048576"/>'),
    "far cells": lambda n: book_with(
        SHEET, "</sheetData>", '<row><c r="ZZZ1"/></row>' * int(3e5 * n)
    ),
    "a workbook in a zip": lambda n: zipped({"list.xlsx": SWOLLEN["styles"](n)}),
    "ods cells": lambda n: odf(f"<table><table-row>{'<c/>' * int(4e6 * n)}</table-row></table>"),
    "ods blanks": lambda n: odf(odf_table("", columns=300) * int(1.3e5 * n)),
    "ods repeated text": lambda n: odf(odf_table("a " * int(1e6 * n), columns=300, rows=100)),
    "ods repeated tables": lambda n: odf(odf_table("a", rows=40_000) * int(1000 * n)),
    "odt nesting": lambda n: odf("<p>a" * int(1e5 * n) + "</p>" * int(1e5 * n)),
    "docx paragraphs": lambda n: docx("<p/>" * int(4e6 * n)),
    "docx nesting": lambda n: docx("<tbl><tr><tc><p>" * 200 + "</p></tc></tr></tbl>" * 200),
    "a zipped web page": lambda n: zipped({"a.csv": "<table><tr>" + "<td>" * int(4.9e6 * n)}),
    "zipped lists": lambda n: zipped({f"{k}.csv": "," * int(1e6 * n) + "a" for k in range(55)}),
}  # fmt: skip


@pytest.mark.parametrize("kind", SWOLLEN)
def test_what_swells_is_refused(kind, monkeypatch):
    # A twentieth of the size meets a twentieth of the limits, which keeps the test quick.
    for name in ("MAX_TAGS", "MAX_BLANKS", "MAX_CHARACTERS", "MAX_LISTS_BYTES"):
        monkeypatch.setattr(limits, name, getattr(limits, name, 0) // 20, raising=False)
    with pytest.raises(Refusal, match=r"far more cells|too big|too many rows"):
        read_sheets(SWOLLEN[kind](1 / 20))


@pytest.mark.parametrize("kind", ["empty cells", "styles"])
def test_the_real_limits_refuse_before_a_reader_starts(kind, monkeypatch):
    monkeypatch.setattr("openpyxl.load_workbook", None)
    with pytest.raises(Refusal, match="far more cells, styles or text"):
        read_sheets(SWOLLEN[kind](1))


def test_a_part_is_not_unpacked_past_its_stated_size():
    data = bytearray(zipped({"list.csv": b"Ada\n" + bytes(50_000_000)}))
    entry = data.rindex(b"PK\x01\x02")
    struct.pack_into("<I", data, entry + 16, zlib.crc32(b"Ada\n"))
    struct.pack_into("<I", data, entry + 24, 4)
    tracemalloc.start()
    try:
        (sheet,), (_, most_bytes) = read_sheets(bytes(data)), tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert sheet.rows[0].cells == ("Ada",) and most_bytes < 5e6


def test_a_packing_that_cannot_be_stopped_is_refused():
    out = io.BytesIO()
    with ZipFile(out, "w", ZIP_BZIP2) as archive:
        archive.writestr("list.csv", "Ada")
    with pytest.raises(Refusal, match="Unzip it"):
        read_sheets(out.getvalue())


def test_a_big_school_s_workbook_with_years_of_styles_is_light_enough():
    from trainer.files.archive import weigh

    row = "<row>" + '<c r="A1" s="1" t="s"><v>1</v></c>' * 80 + "</row>"
    style = '<xf numFmtId="0" fontId="0" fillId="0" borderId="0"><alignment vertical="top"/></xf>'
    xml = f"<a>{row * 3000}{style * 20_000}</a>".encode()
    assert weigh(xml, workbook=True) < limits.MAX_TAGS
