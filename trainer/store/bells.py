"""How one kernel tells the others that something changed, without touching the database.

A bell is eight bytes of a shared file. Ringing writes new bytes; listening compares them. Two
topics may share a bell, which costs only a needless look at the database.
"""

import mmap
import os
import zlib
from collections.abc import Iterable
from pathlib import Path

_BELLS = 4096
_WIDTH = 8


class Bells:
    def __init__(self, path: Path | None) -> None:
        """With no path, no other process hears them."""
        if path is None:
            self._shared = mmap.mmap(-1, _BELLS * _WIDTH)
            return
        with path.open("a+b") as file:
            if path.stat().st_size < _BELLS * _WIDTH:
                # Real bytes, not a sparse file: touching a hole on a full disk kills the process.
                file.write(bytes(_BELLS * _WIDTH))
                file.flush()
            self._shared = mmap.mmap(file.fileno(), _BELLS * _WIDTH)

    def ring(self, topic: str) -> None:
        self._shared[_bell(topic)] = os.urandom(_WIDTH)

    def ring_all(self) -> None:
        self._shared[:] = os.urandom(_BELLS * _WIDTH)

    def listen(self, topics: Iterable[str]) -> dict[str, bytes]:
        """A reading that differs from the last one if any of the topics has rung since."""
        return {topic: self._shared[_bell(topic)] for topic in topics}


def _bell(topic: str) -> slice:
    start = zlib.crc32(topic.encode()) % _BELLS * _WIDTH
    return slice(start, start + _WIDTH)


def pupil_topic(pupil_id: int) -> str:
    """Their place, settings or sitting."""
    return f"pupil:{pupil_id}"


def class_topic(class_id: int) -> str:
    """What every pupil's screen follows: the class's settings and its lesson."""
    return f"class:{class_id}"


def room_topic(class_id: int) -> str:
    """What only the teacher follows: who is here, and how far they have got."""
    return f"room:{class_id}"


def match_topic(match_id: int) -> str:
    return f"match:{match_id}"
