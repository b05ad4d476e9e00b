"""Each sound alone, as a phonics teacher says it, cut from a syllable that the voice says.

The model drifts into a vowel if it is asked to hold a consonant. So a held sound is the steady
middle of a short one, carried on: its hiss as noise of the same colour, its hum period by period.
"""

from dataclasses import replace

import numpy
from scipy import signal

from trainer.speech import audio, faults, takes
from trainer.speech.audio import RATE, Samples
from trainer.speech.kokoro import FRAME, Kokoro, Score
from trainer.speech.phonemes import for_kokoro
from trainer.speech.slowing import slowed
from trainer.speech.word_parts import BROAD_A
from trainer.words.phones import SHORT_VOWELS, is_vowel

# How long each is held, in seconds, and how loud: a teacher's /f/ is softer than their /sh/.
_HISSED = {
    "S": (0.55, 0.4),
    "SH": (0.55, 0.4),
    "F": (0.5, 0.2),
    "TH": (0.5, 0.16),
    "HH": (0.25, 0.2),
}
_HUMMED = dict.fromkeys(("M", "N", "NG", "L", "R"), (0.55, 0.5))
_BUZZED = dict.fromkeys(("Z", "ZH", "V", "DH"), (0.5, 0.45))
_UNVOICED_STOPS = ("P", "T", "K", "CH")
_VOWEL_KEPT = 0.04  # seconds: /b/, /d/, /g/, /j/, /w/ and /y/ cannot be told apart without some
_PITCH = 200
_BUZZ_BELOW = 1200  # hertz
_OPENING = 3  # frames: two of silence, and the space before the word


def perform(voice: Kokoro, sound: str, accent: str) -> Samples:
    if is_vowel(sound):
        return audio.trimmed(_vowel(voice, sound, accent))
    if held := _HISSED.get(sound) or _HUMMED.get(sound) or _BUZZED.get(sound):
        return _held(_steady_part(voice, sound, accent), sound, *held)
    syllable = audio.trimmed(_say(voice, _score(voice, f"{sound} AH1 P", accent), accent))
    if sound in _UNVOICED_STOPS:
        breath = _faded(syllable[: _voice_start(syllable)], 0.002, 0.02)
        return audio.trimmed(slowed(breath) if sound == "CH" else breath)
    clipped = _faded(syllable[: _vowel_start(syllable) + int(_VOWEL_KEPT * RATE)], 0.002, 0.035)
    return audio.trimmed(slowed(clipped) if sound in ("W", "Y") else clipped)


def _score(voice: Kokoro, phones: str, accent: str, pace: float = 1) -> Score:
    how = takes.TAKES[accent][0]._replace(pace=pace)
    return takes.word(voice, for_kokoro(phones.split(), accent), accent, how)


def _say(voice: Kokoro, score: Score, accent: str) -> Samples:
    return voice.perform([score], voice.style(accent, takes.TAKES[accent][0].passage))[0]


def _vowel(voice: Kokoro, sound: str, accent: str) -> Samples:
    vowel, *rest = sound.replace(BROAD_A, "AAH").split()
    stressed = vowel if vowel == "AH0" else f"{vowel}1"
    if rest or vowel.rstrip("0") not in SHORT_VOWELS:
        said = _say(voice, _score(voice, " ".join((stressed, *rest)), accent), accent)
        level = _level(said)  # as it dies away, the mouth relaxes into an "uh"
        return _faded(said[: numpy.flatnonzero(level > level.max() / 10)[-1]], 0.005, 0.06)
    # No English word ends in a short vowel, so it is said before a /p/, which is cut off.
    syllable = audio.trimmed(_say(voice, _score(voice, f"{stressed} P", accent, 0.85), accent))
    level = _level(syllable)
    closure = level.argmax() + numpy.argmax(level[level.argmax() :] < level.max() / 4)
    return slowed(_faded(syllable[:closure], 0.005, 0.03))


def _steady_part(voice: Kokoro, sound: str, accent: str) -> Samples:
    score = _score(voice, "S AH1 NG" if sound == "NG" else f"{sound} AH1 P", accent, 0.85)
    if sound == "NG":
        first = numpy.flatnonzero(score.loudness.ravel()[::2] > 5)[-1] - 3
    else:
        first = _OPENING
    pitch, loudness = score.pitch.copy(), score.loudness.copy()
    round_it = slice(2 * first - 2, 2 * first + 6)
    pitch[:, round_it] = 0 if sound in _HISSED else _PITCH
    if sound not in _HISSED:
        loudness[:, round_it] = loudness[:, round_it].clip(6)
    whole = _say(voice, replace(score, pitch=pitch, loudness=loudness), accent)
    return whole[first * FRAME + FRAME // 2 : (first + 2) * FRAME + FRAME // 2]


def _held(steady: Samples, sound: str, seconds: float, peak: float) -> Samples:
    length = int(seconds * RATE)
    hertz, power = signal.welch(steady, RATE, nperseg=192)
    bins = numpy.fft.rfftfreq(length, 1 / RATE)
    colour = numpy.interp(bins, hertz, numpy.sqrt(power * RATE / 2))
    colour[bins < (_BUZZ_BELOW if sound in _BUZZED else 300)] = 0
    noise = numpy.random.default_rng(0).standard_normal(length)
    hiss = numpy.fft.irfft(numpy.fft.rfft(noise) * colour, length)

    period = RATE // _PITCH
    harmonics = numpy.fft.rfft(steady * signal.windows.hann(len(steady), sym=False))
    harmonics = harmonics[:: len(steady) // period] * 4 / len(steady)
    pitch = _PITCH * numpy.linspace(1.04, 0.92, length)  # it falls, as a statement does
    phase = 2 * numpy.pi * numpy.cumsum(pitch) / RATE
    count = (_BUZZ_BELOW if sound in _BUZZED else 5000) // _PITCH
    hum = sum((harmonics[n] * numpy.exp(1j * n * phase)).real for n in range(1, count + 1))

    if sound in _BUZZED:
        whole = hum + hiss * (1 + 0.5 * numpy.cos(phase))  # the voice pulses the hiss
    else:
        whole = hiss if sound in _HISSED else hum
    return _faded(whole * peak / abs(whole).max(), 0.03, 0.12)


def _level(sound: Samples) -> Samples:
    return numpy.sqrt(numpy.convolve(sound**2, numpy.hanning(RATE // 50), "same"))


def _voice_start(syllable: Samples) -> int:
    return (faults.voiced(syllable).argmax() + 1) * faults.STEP


def _vowel_start(syllable: Samples) -> int:
    """Where the mouth has opened: the band of a vowel's first formant is then loud."""
    band = signal.butter(4, (550, 1500), "bandpass", fs=RATE, output="sos")
    level = _level(signal.sosfiltfilt(band, syllable))
    return int(numpy.argmax(level > level.max() / 4))


def _faded(sound: Samples, rise: float, fall: float) -> Samples:
    moments = numpy.arange(len(sound)) / RATE
    ramp = numpy.minimum(moments / rise, moments[::-1] / fall).clip(0, 1)
    return (sound * numpy.sin(ramp * numpy.pi / 2) ** 2).astype(numpy.float32)
