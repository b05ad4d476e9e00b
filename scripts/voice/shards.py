"""Writing the pack, whose layout trainer/speech/pack.py describes."""

from collections.abc import Collection, Mapping
from itertools import count

from trainer.speech import pack
from trainer.speech.clips import Utterance


def add(accent: str, clips: Mapping[Utterance, bytes]) -> None:
    """As a new shard, so that git stores nothing twice."""
    folder = pack.FOLDER / accent
    folder.mkdir(parents=True, exist_ok=True)
    names = (f"{number:03}" for number in count(1))
    _write(accent, next(name for name in names if not (folder / f"{name}.tsv").exists()), clips)


def drop(accent: str, unwanted: Collection[Utterance]) -> None:
    """Rewrites each shard that holds one."""
    places = {Utterance(*key, accent): place for key, place in pack.places(accent).items()}
    for shard in {places[one].shard for one in unwanted}:
        kept = (one for one, place in places.items() if place.shard == shard)
        _write(accent, shard.stem, {one: pack.clip(one) for one in kept if one not in unwanted})


def _write(accent: str, name: str, clips: Mapping[Utterance, bytes]) -> None:
    shard = pack.FOLDER / accent / f"{name}.clips"
    shard.write_bytes(b"".join(clips.values()))
    lines = (f"{len(clip)}\t{one.kind}\t{one.content}\n" for one, clip in clips.items())
    shard.with_suffix(".tsv").write_text("".join(lines), "utf-8", newline="\n")
    if not clips:
        shard.unlink()
        shard.with_suffix(".tsv").unlink()
    pack.places.cache_clear()
