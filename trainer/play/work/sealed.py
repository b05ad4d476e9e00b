"""What progress files and hand-outs share: JSON with a format's name, a version and a check."""

import json
import re
import zlib
from collections.abc import Iterable, Mapping
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta

from trainer.errors import Refusal
from trainer.files.text import decode

PROGRESS, HAND_OUT = "literacy-trainer-progress", "literacy-trainer-hand-out"
MAX_BYTES = 5_000_000
LAST_MOMENT = 2**46  # times are whole milliseconds, which a browser writes as Python does

_UNPRINTABLE = r"\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff"
_ANY_UNPRINTABLE = re.compile(f"[{_UNPRINTABLE}]")

Document = dict[str, Any]
Moment = Annotated[int, Meta(ge=0, le=LAST_MOMENT)]
_Version = Annotated[int, Meta(ge=1, le=10**9)]
_Shape = TypeVar("_Shape")


class Damaged(Refusal):
    def __init__(self) -> None:
        super().__init__(
            "That file is damaged: part of it is missing or has been altered. "
            "Nothing was changed. Try another copy."
        )


def milliseconds(at: float) -> int:
    return min(max(round(at * 1000), 0), LAST_MOMENT)


def canonical(value: object) -> str:
    """The same however the file has been indented, ordered or escaped since it was saved."""
    return json.dumps(value, separators=(",", ":"), sort_keys=True)


def checksum(parts: Iterable[object], start: int = 0) -> int:
    """A sum, so that it can grow a part at a time. It finds accidents, not forgeries."""
    return sum((zlib.crc32(canonical(part).encode()) for part in parts), start) % 2**32


def verify(document: Mapping[str, Any], parts: Iterable[object]) -> None:
    try:
        if document.get("check") != checksum(parts):
            raise Damaged
    except RecursionError:
        raise Damaged from None


def check_size(size: float) -> None:
    if size > MAX_BYTES:
        raise Refusal(
            f"That file is too big to be one of ours: the limit is {MAX_BYTES // 1_000_000} MB."
        )


def opened(data: bytes) -> Document:
    """The contents of a progress file or a hand-out, not yet checked."""
    check_size(len(data))
    if not data.strip():
        raise Refusal("That file is empty. Nothing was changed. Try another copy.")
    try:
        document = json.loads(decode(data))
    except (Refusal, ValueError, RecursionError):
        if b"literacy-trainer-" in data.replace(b"\0", b""):
            raise Damaged from None
        document = None
    if not isinstance(document, dict) or document.get("format") not in (PROGRESS, HAND_OUT):
        raise Refusal(
            "That file was not saved by the trainer. Nothing was changed. "
            "Look for one named after an animal and a date, ending in .json."
        )
    return document


def check_version(document: Mapping[str, Any], newest: int) -> None:
    if checked(document.get("version"), _Version) > newest:
        raise Refusal(
            "That file was saved by a newer release of the trainer. Nothing was changed. "
            "Update the trainer to open it."
        )


def checked(value: object, shape: type[_Shape]) -> _Shape:
    try:
        return msgspec.convert(value, shape)
    except (msgspec.ValidationError, UnicodeError):  # JSON can hold half of a character
        raise Damaged from None


def matching(pattern: str) -> Meta:
    return Meta(pattern=rf"(?a)\A(?:{pattern})\Z")


def one_of(names: Iterable[str]) -> Meta:
    return matching("|".join(map(re.escape, names)))


def printable(longest: int) -> Meta:
    return matching(f"[^{_UNPRINTABLE}]{{0,{longest}}}")


def fitted(value: str, longest: int) -> str:
    """Text as these files may hold it."""
    return _ANY_UNPRINTABLE.sub("", value)[:longest]
