"""The sound for a clip's name: the natural voice's if it is ready, or else the default's."""

import re
from functools import lru_cache
from pathlib import Path
from typing import Protocol

from trainer.errors import Refusal
from trainer.speech import espeak
from trainer.speech.audio import Samples, joined, silence, to_wav, trimmed
from trainer.speech.clips import ClipNames, Utterance
from trainer.speech.phonemes import said_alone
from trainer.words import lexicon, phonics
from trainer.words.phones import CONSONANTS, VOWELS, is_vowel

SLOW = "-slow"
_PAUSE = 0.3
_LONGEST_TEXT = 600


class Speaker(Protocol):
    def say_phones(self, phones: list[str], accent: str, slow: bool) -> Samples: ...

    def say_text(self, text: str, accent: str, slow: bool) -> Samples: ...


def wav_for(folder: Path, name: str) -> bytes | None:
    """None if there is no such clip, or no voice on this machine."""
    utterance = ClipNames(folder).utterance(name.removesuffix(SLOW))
    if utterance is None:
        return None
    slow = name.endswith(SLOW)
    try:
        return default_wav(utterance, slow)
    except Refusal:
        return None


@lru_cache(maxsize=100)
def default_wav(utterance: Utterance, slow: bool) -> bytes:
    return record(espeak, utterance, slow)


def record(speaker: Speaker, utterance: Utterance, slow: bool) -> bytes:
    accent = utterance.accent

    def phones(said: list[str]) -> Samples:
        return trimmed(speaker.say_phones(said, accent, slow))

    def alone(said: list[str]) -> Samples:
        # Only the default voice can say what is not a syllable.
        return trimmed(espeak.say_phones(said_alone(said), accent, slow))

    said = utterance.content.split()
    if utterance.kind == "phones":
        parts = [phones(said) if any(map(is_vowel, said)) else alone(said)]
    elif utterance.kind == "sound":
        example = lexicon.pronunciations(phonics.example(said[0]), accent)[:1]
        parts = [alone(said), *(phones(list(word)) for word in example)]
    else:
        parts = [
            alone(_LABELLED[piece])
            if piece in _LABELLED
            else trimmed(speaker.say_text(piece, accent, slow))
            for piece in re.split(r"(/\w+/)", utterance.content[:_LONGEST_TEXT])
            if any(map(str.isalnum, piece))
        ]
    return to_wav(joined([one for part in parts for one in (silence(_PAUSE), part)][1:]))


# A reason says "/f/", which is a sound and not the letter's name.
_LABELLED = {phonics.label(sound): [sound] for sound in sorted({*CONSONANTS, *VOWELS})}
_LABELLED |= {phonics.BROAD_A: ["AA"], phonics.WEAK_VOWEL: ["AH"]}
_LABELLED |= {name: [vowel, "R"] for vowel, name in phonics.WITH_R.items()}
