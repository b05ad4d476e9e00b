"""Recording words and sentences in the natural voice."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from trainer.speech import audio, espeak, faults, takes
from trainer.speech.audio import Samples
from trainer.speech.clips import Utterance
from trainer.speech.kokoro import Kokoro, Score
from trainer.speech.phonemes import for_kokoro, ipa_for_kokoro, stressed

# The less there is round a sound to tell what it is, the more of it is kept.
_KILOBITS = {"pure": 64, "phones": 32, "text": 24}
_FRAMES_A_PASS = 200  # five seconds; longer passes are no faster, and take more memory


def record(voice: Kokoro, pieces: Sequence[Utterance]) -> list[bytes]:
    """An MP3 for each piece, which is empty if two takes of it are faulty."""
    made: dict[Utterance, bytes] = {}
    for take in (0, 1):
        made |= faultless(voice, [piece for piece in pieces if piece not in made], take)
    return [made.get(piece, b"") for piece in pieces]


def faultless(voice: Kokoro, pieces: Sequence[Utterance], take: int) -> dict[Utterance, bytes]:
    """An MP3 for each piece that has no fault in this take."""
    made = zip(pieces, perform(voice, pieces, take), strict=True)
    return {one: encoded(one, sound) for one, sound in made if not faults.fault(one, sound)}


def encoded(piece: Utterance, sound: Samples) -> bytes:
    return audio.to_mp3(sound, _KILOBITS[piece.kind])


def perform(voice: Kokoro, pieces: Sequence[Utterance], take: int = 0) -> list[Samples]:
    sounds: list[Samples] = []
    for accent, alike in groupby(pieces, lambda piece: piece.accent):
        how = takes.TAKES[accent][take]
        style = voice.style(accent, how.passage)
        scores = [_score(voice, piece, how) for piece in alike]
        for some in _passes(scores):
            sounds += map(audio.trimmed, voice.perform(some, style))
    return sounds


def _score(voice: Kokoro, piece: Utterance, how: takes.Take) -> Score:
    if piece.kind == "phones":
        symbols = for_kokoro(stressed(piece.content.split()), piece.accent)
        return takes.word(voice, symbols, piece.accent, how)
    symbols = ipa_for_kokoro(espeak.text_as_ipa(piece.content, piece.accent), piece.accent)
    return takes.sentence(voice, "".join(filter(voice.knows, symbols)), piece.accent, how)


def _passes(scores: Sequence[Score]) -> Iterator[Sequence[Score]]:
    count = max(1, min(len(scores), round(sum(map(len, scores)) / _FRAMES_A_PASS)))
    for number in range(count):
        yield scores[len(scores) * number // count : len(scores) * (number + 1) // count]
