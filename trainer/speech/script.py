"""Any utterance as a run of pieces, each of which is one recording."""

from dataclasses import replace
from functools import lru_cache

from trainer.speech import sentences, word_parts
from trainer.speech.clips import Utterance
from trainer.speech.sentences import AT_A_STOP, BETWEEN_SOUNDS, Timed
from trainer.words import lexicon, phonics
from trainer.words.phones import Phones

_BEFORE_THE_WORD = 0.5  # seconds, for a child to blend the sounds first


def pieces(utterance: Utterance) -> list[Utterance]:
    return [piece for piece, _ in timed(utterance)]


def rivals(utterance: Utterance) -> list[Utterance]:
    """The pieces of the choices that it stands among."""
    choices = filter(None, utterance.rivals.split("|"))
    return [one for said in choices for one in pieces(replace(utterance, content=said, rivals=""))]


@lru_cache(maxsize=1024)
def timed(utterance: Utterance) -> tuple[Timed, ...]:
    """Each piece, with the seconds of silence between it and the next."""
    accent, said = utterance.accent, tuple(utterance.content.split())
    match utterance.kind:
        case "text":
            return tuple(sentences.read(utterance))
        case "phones":
            return tuple(sentences.from_phones(said, accent, utterance.about))
        case "sound":
            word = word_parts.example(utterance.content)
            example = lexicon.pronunciations(word, accent)[0]
            alone = Timed(Utterance("pure", utterance.content, accent), AT_A_STOP)
            return (alone, *sentences.from_phones(example, accent, word))
        case "blend":
            *sounds, last = (
                Utterance("pure", sound, accent) for sound in _taught(utterance.about, said, accent)
            )
            return (
                *(Timed(sound, BETWEEN_SOUNDS) for sound in sounds),
                Timed(last, _BEFORE_THE_WORD),
                *sentences.from_phones(said, accent, utterance.about),
            )
        case _:
            return (Timed(utterance, 0),)


def _taught(word: str, phones: Phones, accent: str) -> list[str]:
    """A word's pure sounds, as a phonics lesson has them: car has two."""
    labels = phonics.names(word, phones, accent)[0]
    th_sounds = (phone for phone in phones if phone in ("TH", "DH"))
    return [next(th_sounds) if label == "/th/" else word_parts.PURE[label] for label in labels]
