"""Why the voice cannot start, for the teacher's page. Another process tries the libraries."""

import subprocess
import sys
import time
import zlib
from contextlib import suppress
from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path

from trainer import paths
from trainer.speech import pack
from trainer.speech.clips import Utterance

_PACKAGES = ("espeakng_loader", "soundfile", "_soundfile_data")
_PATIENCE_SECONDS = 30
_ASK_AGAIN_SECONDS = 60


def troubles() -> list[str]:
    """In sentences. Empty if all is well."""
    found = []
    if not all(map(_pack_is_whole, ("us", "uk"))):
        found.append(
            f"Recordings that come with the trainer are missing from {pack.FOLDER}, "
            "so a robotic voice stands in for them."
        )
    if not _passed_file().exists():
        found += _try_libraries(_passed_file(), time.monotonic() // _ASK_AGAIN_SECONDS)
    return found


def doubt() -> None:
    """A clip could not be made, so the next look tries the libraries again."""
    with suppress(OSError):
        _passed_file().unlink()


def _pack_is_whole(accent: str) -> bool:
    shards = {path.with_suffix("") for path in (pack.FOLDER / accent).glob("*.tsv")}
    sounds = {path.with_suffix("") for path in (pack.FOLDER / accent).glob("*.clips")}
    return bool(shards) and shards == sounds


def _passed_file() -> Path:
    """Its name changes with the libraries' files, so a sound installation is tried only once."""
    files = []
    for spec in map(find_spec, _PACKAGES):
        for folder in spec.submodule_search_locations or () if spec else ():
            files += [path for path in Path(folder).iterdir() if path.name != "__pycache__"]
        files += [Path(spec.origin)] if spec and spec.origin else []
    facts = sorted((str(path), path.stat().st_mtime_ns) for path in files)
    return paths.cache_folder() / f"voice-starts-{zlib.crc32(ascii(facts).encode()):08x}"


@lru_cache(maxsize=1)
def _try_libraries(passed_file: Path, _minute: float) -> list[str]:
    command = [sys.executable, "-X", "utf8", "-P", "-m", __name__]
    try:
        tried = subprocess.run(
            command,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=_PATIENCE_SECONDS,
            check=False,
        )
    except (OSError, subprocess.TimeoutExpired):
        return []  # a busy machine says nothing about its voice
    if tried.returncode:
        return [f"The voice’s program stops as it starts (exit code {tried.returncode})."]
    if not tried.stdout:
        with suppress(OSError):
            passed_file.parent.mkdir(parents=True, exist_ok=True)
            passed_file.touch()
    return tried.stdout.splitlines()


def _library_trouble() -> str:
    try:
        from trainer.speech import audio, stand_in

        audio.from_bytes(audio.to_mp3(audio.silence(0.1)))
    except Exception as problem:
        return (
            "Only recorded words can be heard, and not slowly, because the sound library "
            f"(soundfile) cannot start. {problem}"
        )
    try:
        if not len(stand_in.said(Utterance("text", "Hello"), slow=False)):
            raise ValueError("It makes no sound.")
    except Exception as problem:
        return (
            "Words and sentences that are not recorded cannot be heard, because espeak-ng cannot "
            f"start. {problem}"
        )
    return ""


if __name__ == "__main__":
    print(" ".join(_library_trouble().split()), end="")
