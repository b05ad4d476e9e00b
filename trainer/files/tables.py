"""Open a teacher's file by what it holds, never by what it is called."""

import re
from pathlib import PurePosixPath

from trainer.errors import Refusal
from trainer.files import archive, documents, limits
from trainer.files.delimited import read_delimited
from trainer.files.sheet import Sheet
from trainer.files.text import decode
from trainer.files.workbook import read_workbook

_WEB_PAGE = re.compile(r"\s*<(?:!doctype|html|table|\?xml|meta|head|body|style)\b", re.IGNORECASE)
_JSON = re.compile(r'\s*(?:\{\s*"|\[\s*[\[{"])')
_LISTS = (".csv", ".tsv", ".txt", ".text", ".xlsx")
# A school system's bundle also holds these, which are large and name no pupil.
_NOT_LISTS = re.compile("manifest|demographics|results|lineitems|resources|attendance", re.I)


def read_sheets(source: bytes | str, encoding: str | None = None) -> list[Sheet]:
    """The sheets that hold anything. `source` is a file's bytes or pasted text."""
    if isinstance(source, str):
        source, encoding = source.encode("utf-8", "replace"), "utf-8"
    limits.check_size(len(source))
    zipped = source.startswith(b"PK\x03\x04")
    sheets = _unzipped(source, encoding, nested=False) if zipped else _plain(source, encoding)
    sheets = [sheet for sheet in sheets if sheet.rows]
    if not sheets:
        raise Refusal("There is nothing in this list: it is empty.")
    return sheets


def _plain(data: bytes, encoding: str | None, name: str = "") -> list[Sheet]:
    text = decode(data, encoding)
    if _JSON.match(text):
        raise Refusal("This is a JSON file. Export the list as CSV, or paste it.")
    return documents.read_html(text) if _WEB_PAGE.match(text) else [read_delimited(text, name)]


def _unzipped(data: bytes, encoding: str | None, nested: bool) -> list[Sheet]:
    try:
        parts = archive.unpack(data)
        if "xl/workbook.xml" in parts:
            return read_workbook(parts)
        if "word/document.xml" in parts:
            return documents.read_word(parts["word/document.xml"])
        if "content.xml" in parts:
            return documents.read_open_document(parts["content.xml"])
        return [] if nested else _bundle(parts, encoding)
    except Refusal:
        raise
    except Exception as damage:  # zipfile, zlib, XML and openpyxl each fail in many ways
        raise Refusal(
            "This file is damaged or cut short. Save or download it again, or paste the list."
        ) from damage


def _bundle(parts: archive.Parts, encoding: str | None) -> list[Sheet]:
    paths = [
        path
        for path in map(PurePosixPath, parts)
        if path.suffix.lower() in _LISTS and not path.name.startswith(".")
    ]
    paths = [path for path in paths if not _NOT_LISTS.match(path.stem)] or paths
    if not paths:
        raise Refusal("There is no CSV, text or xlsx file in this zip. Export the list as CSV.")
    texts = [path for path in paths if path.suffix.lower() != ".xlsx"]
    if not texts:
        return _unzipped(parts[str(paths[0])], encoding, nested=True)
    if sum(len(parts[str(path)]) for path in texts) > limits.MAX_LISTS_BYTES:
        most = limits.MAX_LISTS_BYTES // 1_000_000
        raise Refusal(f"The lists in this zip are too big when unpacked: the limit is {most} MB.")
    if sum(parts[str(path)].count(b"<") for path in texts) > limits.MAX_TAGS:  # web pages
        raise Refusal(limits.SWOLLEN)
    sheets: list[Sheet] = []
    rows = 0
    for path in texts:
        read = _plain(parts[str(path)], encoding, path.stem)
        rows += sum(len(sheet.rows) for sheet in read)
        limits.check_rows(rows // 4)  # a pupil has a row in several of a bundle's files
        sheets += read
    return sheets
