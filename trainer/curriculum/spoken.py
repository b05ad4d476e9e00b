"""Everything in the built-in decks that is said aloud."""

from trainer import words
from trainer.curriculum.deck_kinds import is_forwards
from trainer.curriculum.decks import BUILT_IN, built_in
from trainer.speech.clips import Utterance
from trainer.words import lexicon


def deck_utterances(accent: str = "us") -> list[Utterance]:
    """Each word, its backwards reading where it is reversed, and its clue; easy decks first."""
    said = []
    for name in sorted(BUILT_IN, key=lambda name: name.endswith("hard")):
        for entry in (entry for card in built_in(name) for entry in card):
            forward = entry.phones or lexicon.pronunciations(entry.word, accent)[0]
            said.append(Utterance("phones", " ".join(forward), accent))
            if not is_forwards(name):
                backward = words.backwards(entry.word).phones
                said.append(Utterance("phones", " ".join(backward), accent))
            if entry.clue:
                said.append(Utterance("text", entry.clue, accent))
    return list(dict.fromkeys(said))
