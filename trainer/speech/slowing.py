"""A recording said slowly at its own pitch, so that no slow copy need be stored."""

import numpy

from trainer.speech.audio import RATE, Samples

_PACE = 0.65
_GRAIN = RATE * 30 // 1000
_HOP = _GRAIN // 2
_LEEWAY = RATE * 7 // 1000  # more than one period of the voice


def slowed(sound: Samples) -> Samples:
    """Overlaps short grains, each moved a little to carry on the wave of the one before."""
    margin = _HOP + _LEEWAY
    source = numpy.pad(sound, (margin, 3 * _GRAIN + _LEEWAY))
    length = int(len(sound) / _PACE)
    slow = numpy.zeros(length + 2 * _GRAIN, numpy.float32)
    window = numpy.hanning(_GRAIN + 1)[:-1]
    start = _LEEWAY
    for at in range(0, length + _HOP, _HOP):
        slow[at : at + _GRAIN] += window * source[start : start + _GRAIN]
        wanted = source[start + _HOP : start + _HOP + _GRAIN]
        earliest = int((at + _HOP) * _PACE)
        near = source[earliest : earliest + _GRAIN + 2 * _LEEWAY]
        start = earliest + int(numpy.correlate(near, wanted).argmax())
    return slow[_HOP : _HOP + length]
