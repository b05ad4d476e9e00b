"""What ships recorded besides the words: sounds, letters, affixes, numbers and instructions."""

from pathlib import Path
from string import ascii_lowercase

from trainer.speech import script, word_parts
from trainer.speech.clips import Utterance
from trainer.words import fitness, reading
from trainer.words.affix_list import affixes

INSTRUCTIONS = Path(__file__).with_name("instructions.txt")  # scripts/instructions.py writes it
NUMBERS = (*range(31), 45, 60, 90, 120)  # tallies, and the lengths of timed runs


def pieces(accent: str) -> list[Utterance]:
    """The most important first."""
    turned = (reading.backwards(affix.letters).phones for affix in affixes().values())
    phones = [
        *(word_parts.letter_name(letter, accent) for letter in ascii_lowercase),
        *word_parts.affix_readings(),
        word_parts.TO_USE,
        *(said for said in turned if not fitness.sounds_rude(said)),
    ]
    utterances = [
        *(Utterance("pure", sound, accent) for sound in word_parts.PURE_SOUNDS),
        *(Utterance("sound", sound, accent) for sound in word_parts.PURE_SOUNDS),
        *(Utterance("phones", " ".join(said), accent) for said in phones),
    ]
    parts = (piece for utterance in utterances for piece in script.pieces(utterance))
    texts = (Utterance("text", text, accent) for text in (*map(str, NUMBERS), *instructions()))
    return list(dict.fromkeys((*parts, *texts)))


def instructions() -> list[str]:
    return INSTRUCTIONS.read_text("utf-8").splitlines()
