"""The recordings that ship with the trainer.

Each accent has numbered shards. A shard is its MP3 clips end to end, beside a table with a line for
each clip: its size, its kind and what it says. New clips go into new shards.
"""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from trainer.speech.clips import Utterance

FOLDER = Path(__file__).with_name("recordings")


class Place(NamedTuple):
    shard: Path
    start: int
    size: int


def has(utterance: Utterance) -> bool:
    return (utterance.kind, utterance.content) in places(utterance.accent)


def clip(utterance: Utterance) -> bytes | None:
    place = places(utterance.accent).get((utterance.kind, utterance.content))
    if place is None:
        return None
    with place.shard.open("rb") as shard:
        shard.seek(place.start)
        return shard.read(place.size)


@cache
def places(accent: str) -> dict[tuple[str, str], Place]:
    found = {}
    for table in sorted((FOLDER / accent).glob("*.tsv")):
        shard, start = table.with_suffix(".clips"), 0
        for line in table.read_text("utf-8").splitlines():
            size, kind, content = line.split("\t")
            found[kind, content] = Place(shard, start, int(size))
            start += int(size)
    return found
