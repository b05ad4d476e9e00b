"""What can be wrong with a recording, as far as its waveform tells."""

import numpy
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from trainer.speech.audio import RATE, Samples
from trainer.speech.clips import Utterance
from trainer.words.phones import is_voiceless

STEP, _WINDOW = RATE // 200, RATE // 40
_SHORTEST = 0.03  # seconds of sound: a clipped /p/ has little more
_LATEST_START = 0.06
_VOICE_BAND = (120, 900)  # hertz: a vowel's pitch and its first formant
_PERIODS = slice(RATE // 400, RATE // 120)
_STRAY_STEPS = 3


def fault(piece: Utterance, sound: Samples) -> str:
    """Empty for a good recording."""
    level = abs(sound)
    if (level > 0.01).sum() < _SHORTEST * RATE / 2:
        return "silent"
    if level.max() >= 0.99:
        return "clipped"
    if numpy.argmax(level > 0.005) > _LATEST_START * RATE:
        return "starts late"
    if piece.kind == "text":
        return ""
    first, last = piece.content.split()[0], piece.content.split()[-1]
    if is_voiceless(first) and _opens_with_voice(sound):
        return "a stray vowel before it"
    if is_voiceless(last) and _opens_with_voice(sound[::-1]):
        return "a stray vowel after it"
    return ""


def voiced(sound: Samples) -> NDArray[numpy.bool_]:
    """For each 5 ms: is there a pitch, loud enough to hear as a vowel?"""
    frames = sliding_window_view(numpy.pad(sound, (0, _WINDOW)), _WINDOW)[::STEP]
    power = abs(numpy.fft.rfft(frames, 2 * _WINDOW)) ** 2
    hertz = numpy.fft.rfftfreq(2 * _WINDOW, 1 / RATE)
    low = power[:, (hertz > _VOICE_BAND[0]) & (hertz < _VOICE_BAND[1])].sum(1)
    echo = numpy.fft.irfft(power)
    has_pitch = echo[:, _PERIODS].max(1) > 0.5 * echo[:, 0]
    is_loud = (low > power.sum(1).max() / 100) & (low > power.sum(1) / 2)
    return numpy.asarray(has_pitch & is_loud, numpy.bool_)


def _opens_with_voice(sound: Samples) -> bool:
    """Voice that stops again at once, or that leaves no room for a voiceless sound before it."""
    start = int(numpy.argmax(abs(sound) > abs(sound).max() / 100))
    return bool(voiced(sound)[start // STEP :][:_STRAY_STEPS].all())
