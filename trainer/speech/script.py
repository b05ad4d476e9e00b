"""Any utterance as a run of pieces, each of which is one recording."""

import re

from trainer.speech.clips import Utterance
from trainer.words import lexicon, phonics
from trainer.words.phones import SOUNDS, bare, is_vowel

_LONGEST_TEXT = 600
_PURE = {phonics.label(sound): sound for sound in sorted(SOUNDS)}
_PURE |= {phonics.BROAD_A: "AH_BROAD", phonics.WEAK_VOWEL: "AH0"}
_PURE |= {name: f"{vowel} R" for vowel, name in phonics.WITH_R.items() if vowel != "IY"}


def pieces(utterance: Utterance) -> list[Utterance]:
    accent, said = utterance.accent, utterance.content.split()
    if utterance.kind == "text":
        return [
            Utterance("pure", _PURE[part], accent)
            if part in _PURE
            else Utterance("text", " ".join(part.split()), accent)
            for part in re.split(r"(/\w+/)", utterance.content[:_LONGEST_TEXT])
            if any(map(str.isalnum, part))
        ]
    sounds = [Utterance("pure", sound, accent) for sound in bare(said)]
    if utterance.kind == "sound":
        example = lexicon.pronunciations(phonics.example(utterance.content), accent)[:1]
        return [*sounds, *(Utterance("phones", " ".join(word), accent) for word in example)]
    if utterance.kind == "blend":
        return [*sounds, Utterance("phones", utterance.content, accent)]
    return sounds if utterance.kind == "phones" and not any(map(is_vowel, said)) else [utterance]


def pause_after(piece: Utterance, whole: Utterance) -> float:
    """Seconds of silence between this piece and the next."""
    if whole.kind == "phones":
        return 0.02
    if whole.kind != "text":
        return 0.35
    return 0.3 if piece.content.endswith((".", "!", "?")) else 0.12
