"""Unpack a zip or an Office file, and refuse one that swells before any reader sees it."""

import io
from collections.abc import Mapping
from contextlib import suppress
from xml.parsers import expat
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from trainer.errors import Refusal
from trainer.files import limits

Parts = Mapping[str, bytes]

_CHUNK = 1 << 16
_LONGEST_TAG = 1 << 20
_DEEPEST = 100
# What a workbook's cells are made of. Its other tags, such as styles, each take far longer to read.
_CELL_TAGS = frozenset(("row", "c", "v", "f", "is", "si", "t"))
_OTHER_TAG_WEIGHT = 8


def unpack(data: bytes) -> Parts:
    with ZipFile(io.BytesIO(data)) as archive:
        parts = archive.infolist()
        if len(parts) > limits.MAX_PARTS:
            raise Refusal(f"This zip holds too many files: the limit is {limits.MAX_PARTS:,}.")
        if sum(part.file_size for part in parts) > limits.MAX_UNPACKED_BYTES:
            most = limits.MAX_UNPACKED_BYTES // 1_000_000
            raise Refusal(f"This file is too big when unpacked: the limit is {most} MB.")
        if any(part.flag_bits & 1 for part in parts):
            raise Refusal("This zip has a password. Unzip it first, then choose the list inside.")
        # A stated size may be false, and zipfile can stop at it only for these, when asked to.
        if any(part.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for part in parts):
            raise Refusal("This zip is packed in a rare way. Unzip it, and choose the list inside.")
        return {part.filename: archive.open(part).read(part.file_size + 1) for part in parts}


def weigh(xml: bytes, *, workbook: bool = False, already: int = 0) -> int:
    """About how many plain tags' work it is to read. Refuses as soon as that is too many."""
    weight = depth = 0

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal weight, depth
        depth += 1
        weight += 1 + len(attributes) // 8 + depth // 16  # what is nested is read more than once
        if workbook and tag.rpartition(":")[2] not in _CELL_TAGS:
            length = sum(map(len, attributes.values()))  # of ranges and formats, which are parsed
            weight += _OTHER_TAG_WEIGHT + length // 8 + (length // 50) ** 2
        if depth > _DEEPEST:
            raise Refusal(limits.SWOLLEN)

    def end(_tag: str) -> None:
        nonlocal depth
        depth -= 1

    def text(characters: str) -> None:
        nonlocal weight
        weight += len(characters) * depth // 200

    def doctype(*_: object) -> None:  # entities can swell without limit; Office writes none
        raise Refusal("This document is damaged. Save it again, or paste the list.")

    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler, parser.StartDoctypeDeclHandler = text, doctype
    # A reader gets no further in broken XML, or in a picture, than this does.
    with suppress(expat.ExpatError):
        for at in range(0, len(xml), _CHUNK):
            parser.Parse(xml[at : at + _CHUNK])
            if already + weight > limits.MAX_TAGS or at - parser.CurrentByteIndex > _LONGEST_TAG:
                raise Refusal(limits.SWOLLEN)
    return weight


class WeighedWorkbook(io.BytesIO):
    """The parts as a zip again. Many sheets may name one part, so each opening of it is charged."""

    def __init__(self, parts: Parts) -> None:
        super().__init__()
        self._weights: dict[int, int] = {}
        weights: dict[int, int] = {}
        with ZipFile(self, "w") as archive:
            for name, content in parts.items():
                weight = weigh(content, workbook=True, already=sum(weights.values()))
                archive.writestr(name, content)
                weights[archive.getinfo(name).header_offset] = weight + len(content) // 200
        self._weights = weights
        self._left = limits.MAX_TAGS + sum(weights.values())  # a sheet is opened twice

    def seek(self, position: int, whence: int = 0, /) -> int:
        if whence == 0 and position in self._weights:
            self._left -= self._weights[position]
            if self._left < 0:
                raise Refusal(limits.SWOLLEN)
        return super().seek(position, whence)
