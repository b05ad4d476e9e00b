"""How the natural voice is asked for a word or a sentence.

Alone, a word comes with an "uh" before it or after it. So it is planned as the end of a sentence,
which is then left unsaid.
"""

from typing import NamedTuple

import numpy

from trainer.speech.kokoro import MOST_SYMBOLS, Kokoro, Score
from trainer.speech.phonemes import for_kokoro

_CARRIER = "N AW1, L IH1 S AH0 N, T AH0, DH AH0, W ER1 D"  # Now listen to the word.
_PAUSE, _MOST_OPENING = 8, 8  # frames
_QUIET = -3  # on the model's own scale of loudness, where speech is about 7
_SENTENCE_PACE = 0.92


class Take(NamedTuple):
    passage: int  # the voice is slower and fuller as it speaks a longer passage
    stop: str = "!"  # which is crisper than a full stop
    ending: float = 0.7  # of the last sound's length: any more trails off into an "uh"
    pace: float = 1
    vowel: int = 0  # frames added to the stressed vowel


# The first is the one that Whisper hears best. It chooses among the others for the pack.
TAKES = {
    "us": (Take(70, ending=0.85), Take(45, ".", 0.8, 0.9), Take(110, vowel=1), Take(25, vowel=1)),
    "uk": (Take(45), Take(90, ".", 0.65), Take(60, vowel=1), Take(25, ".", pace=0.9)),
}


def word(voice: Kokoro, symbols: str, accent: str, how: Take) -> Score:
    return _after_carrier(voice, symbols + how.stop, accent, how)


def sentence(voice: Kokoro, symbols: str, accent: str, how: Take) -> Score:
    """A fragment that a word or a sound will finish is left open, as by a comma."""
    closed = symbols if symbols[-1:] in tuple(".!?,:;") else symbols + ","
    return _after_carrier(voice, closed, accent, how._replace(pace=_SENTENCE_PACE, vowel=0))


def _after_carrier(voice: Kokoro, symbols: str, accent: str, how: Take) -> Score:
    carrier = " ".join(for_kokoro(word.split(), accent) for word in _CARRIER.split(",")) + ". "
    if len(carrier + symbols) > MOST_SYMBOLS:
        raise ValueError("That is too long to say in one breath.")
    timing = voice.timing(carrier + symbols, voice.style(accent, how.passage))
    # The model makes each sound during the symbol before its own: the first, during this space.
    space = len(carrier)
    lengths = timing.frames / how.pace
    lengths[0] = min(lengths[0], _MOST_OPENING)
    lengths[space - 1] = max(lengths[space - 1], _PAUSE)
    lengths[-3] = timing.frames[-3] * how.ending
    lengths[space + 1 + max(symbols.find("ˈ"), 0)] += how.vowel
    frames = lengths.round().clip(1).astype(int).tolist()
    score = voice.score(timing, frames)
    loudness = score.loudness.reshape(-1, 2).max(1)
    end = min(len(score), numpy.flatnonzero(loudness > _QUIET)[-1] + 3)
    silence = len(score) - 3
    return score.frames([silence, silence, *range(sum(frames[:space]), end)])
