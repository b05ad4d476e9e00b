"""A piece that is not recorded yet, in plain espeak-ng."""

from trainer.errors import Refusal
from trainer.speech.audio import Samples, trimmed
from trainer.speech.clips import Utterance
from trainer.speech.phonemes import said_alone

_NOT_AS_NAMED = {"AH_BROAD": ["AAH1"], "AH0": ["AH0"]}


def said(piece: Utterance, slow: bool) -> Samples:
    try:
        from trainer.speech import espeak  # recordings play without it

        if piece.kind == "text":
            return trimmed(espeak.say_text(piece.content, piece.accent, slow))
        phones = piece.content.split()
        if piece.kind == "pure":
            phones = _NOT_AS_NAMED.get(piece.content) or said_alone(phones)
        return trimmed(espeak.say_phones(phones, piece.accent, slow))
    except (ImportError, RuntimeError) as problem:  # the second is its loader's, for missing data
        raise Refusal(f"The voice cannot start on this machine: {problem}") from problem
