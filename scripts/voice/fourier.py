"""Convolution by short Fourier transforms: the same sums, with a third of the multiplications."""

from functools import cache

import numpy
from numpy.lib.stride_tricks import sliding_window_view

from trainer.speech.kokoro import Grid

_TILES_AT_ONCE = 80  # so that they stay in the processor's cache


@cache
def _transforms(tile: int) -> list[Grid]:
    """For the sound, for the weights, and back. Each complex product is three real ones (Gauss)."""
    waves = numpy.fft.rfft(numpy.eye(tile), axis=0)
    cos, sin, ends = waves.real[1:-1], waves.imag[1:-1], waves.real[[0, -1]]
    there = numpy.vstack([ends, cos + sin, cos, sin])
    for_weights = numpy.vstack([ends, cos, -sin - cos, cos - sin])
    back = numpy.vstack([ends / 2, cos + sin, sin, -cos]).T * 2 / tile
    return [numpy.ascontiguousarray(one, numpy.float32) for one in (there, for_weights, back)]


class Convolution:
    """As `conv1d`, padded to keep its length, of a sound that has a row for each moment."""

    def __init__(self, weights: Grid, bias: Grid, dilation: int) -> None:
        self._taps, self._dilation = weights.shape[-1], dilation
        self._bias = numpy.tile(bias, dilation)
        self._tile = 16 if self._taps <= 3 else 32
        self._step = self._tile - self._taps + 1
        self._there, for_weights, back = _transforms(self._tile)
        self._back = back[: self._step]
        self._weights = numpy.tensordot(for_weights[:, : self._taps], weights.T, 1)

    def __call__(self, sound: Grid) -> Grid:
        length, channels = sound.shape
        count = -(-length // (self._step * self._dilation))
        edge = self._taps // 2 * self._dilation
        spare = count * self._step * self._dilation - length
        # With a dilation, the sound is that many strands, each convolved alone.
        strands = numpy.pad(sound, ((edge, edge + spare), (0, 0))).reshape(-1, len(self._bias))
        tiles = sliding_window_view(strands, self._tile, 0)[:: self._step].transpose(2, 0, 1)
        made = numpy.empty((count, self._step, len(self._bias)), numpy.float32)
        at_once = _TILES_AT_ONCE // self._dilation
        for start in range(0, count, at_once):
            some = slice(start, start + at_once)
            spectra = self._there @ tiles[:, some].reshape(self._tile, -1)
            products = spectra.reshape(len(spectra), -1, channels) @ self._weights
            waves = self._back @ products.reshape(len(spectra), -1)
            numpy.add(
                waves.reshape(self._step, -1, len(self._bias)).swapaxes(0, 1),
                self._bias,
                made[some],
            )
        return made.reshape(-1, channels)[:length]
