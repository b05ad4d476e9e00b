"""Mono sound, as samples between -1 and 1, and as the bytes of a file."""

import io
from collections.abc import Iterable
from typing import TypeAlias

import numpy
import soundfile
from numpy.typing import NDArray

RATE = 24000
Samples: TypeAlias = NDArray[numpy.float32]

_AUDIBLE, _SILENT = 0.01, 0.003
_LOUDEST, _MOST_GAIN = 0.7, 4  # the peak leaves room for what MP3 adds
_FAINTEST = 1 / 200  # of the peak: low enough to keep /f/ and /th/
_MARGIN = RATE // 100


def silence(seconds: float) -> Samples:
    return numpy.zeros(int(seconds * RATE), numpy.float32)


def joined(parts: Iterable[Samples]) -> Samples:
    return numpy.concatenate([silence(0), *parts])


def trimmed(sound: Samples) -> Samples:
    """Without the silence at its ends, so that a tap sounds at once, and at an even loudness."""
    level = abs(sound)
    peak = float(level.max(initial=0))
    if peak < _AUDIBLE:
        return silence(0)
    heard = numpy.flatnonzero(level > peak * _FAINTEST)
    kept = sound[max(0, heard[0] - _MARGIN) : heard[-1] + _MARGIN]
    return kept * numpy.float32(min(_LOUDEST / peak, _MOST_GAIN))


def from_bytes(clip: bytes) -> Samples:
    samples: Samples = soundfile.read(io.BytesIO(clip), dtype="float32")[0]
    return samples


def as_played(clip: bytes) -> Samples:
    """Without the silence that an MP3 adds at its ends, which voice.js skips too."""
    sound = from_bytes(clip)
    heard = numpy.flatnonzero(abs(sound) > _SILENT)
    return sound[heard[0] : heard[-1] + 1] if len(heard) else sound


def to_wav(sound: Samples) -> bytes:
    file = io.BytesIO()
    soundfile.write(file, sound, RATE, format="WAV")
    return file.getvalue()


def to_mp3(sound: Samples, kilobits: int = 32) -> bytes:
    """At 32 kilobits a second it keeps 8 kHz, which /s/ and /f/ need."""
    file = io.BytesIO()
    level = (160 - kilobits) / 152  # libsndfile's scale runs from 160 kilobits down to 8
    soundfile.write(
        file, sound, RATE, format="MP3", bitrate_mode="CONSTANT", compression_level=level
    )
    return file.getvalue()
