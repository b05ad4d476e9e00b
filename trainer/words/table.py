"""A read-only table of strings in one file, which every process maps and so shares.

The file is a header, an open-addressed array of offsets, and "key TAB value NEWLINE" records.
A look-up moves no file position and takes no lock, so threads need no care.
"""

import mmap
import struct
import zlib
from array import array
from collections.abc import Iterator, Mapping
from pathlib import Path

_HEADER = struct.Struct("=II")  # checksum of the rest, number of slots
_SLOT = struct.Struct("=I")


class Table:
    def __init__(self, path: Path) -> None:
        """Raises OSError if the file cannot be read, and ValueError if it is damaged."""
        with path.open("rb") as file:
            self._bytes = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        with memoryview(self._bytes) as view:
            whole = len(view) > _HEADER.size and (
                _SLOT.unpack_from(view)[0] == zlib.crc32(view[_SLOT.size :])
            )
        if not whole:
            self._bytes.close()
            raise ValueError(f"{path} is damaged")
        self._slots: int = _HEADER.unpack_from(self._bytes)[1]

    def get(self, key: str) -> str | None:
        wanted = key.encode(errors="replace") + b"\t"
        slot = zlib.crc32(wanted) % self._slots
        while start := _SLOT.unpack_from(self._bytes, _HEADER.size + slot * _SLOT.size)[0]:
            end = start + len(wanted)
            if self._bytes[start:end] == wanted:
                return self._bytes[end : self._bytes.find(b"\n", end)].decode()
            slot = (slot + 1) % self._slots
        return None

    def items(self) -> Iterator[tuple[str, str]]:
        for record in self._bytes[_HEADER.size + self._slots * _SLOT.size :].splitlines():
            key, _, value = record.decode().partition("\t")
            yield key, value


def pack(entries: Mapping[str, str]) -> bytes:
    slots = len(entries) * 2 + 1
    offsets = array("I", bytes(slots * _SLOT.size))
    start = _HEADER.size + slots * _SLOT.size
    records = bytearray()
    for key, value in entries.items():
        head = key.encode() + b"\t"
        slot = zlib.crc32(head) % slots
        while offsets[slot]:
            slot = (slot + 1) % slots
        offsets[slot] = start + len(records)
        records += head + value.encode() + b"\n"
    body = _SLOT.pack(slots) + offsets.tobytes() + records
    return _SLOT.pack(zlib.crc32(body)) + body
