"""My Voice: hear yourself beside the model, or say a word's sounds backwards and reverse them.

It also has a chart of every sound.
Nothing here is judged or recorded, and the kernel never sees the microphone's sound.
"""

from typing import Any, NamedTuple

from trainer import words
from trainer.play.chance import new_chance
from trainer.speech import word_parts
from trainer.ui.places import PupilScreen
from trainer.ui.screen import action
from trainer.ui.session import PupilSession
from trainer.words import familiar, lexicon, phonics
from trainer.words.fitness import sounds_rude
from trainer.words.infant import is_infant
from trainer.words.phones import Phones, bare, is_sayable, is_vowel

# These glide from one sound to another, so in reverse they are a different sound.
GLIDING = frozenset(("AW", "AY", "EY", "OW", "OY", "CH", "JH"))
MOST_SOUNDS = 5


class ChartSound(NamedTuple):
    is_vowel: bool
    label: str
    example: str
    sound: str


def sound_chart() -> list[ChartSound]:
    """Consonants and then vowels, each in the order of the alphabet."""
    labelled = (*word_parts.PURE.items(), (phonics.label("DH"), "DH"))
    return sorted(
        ChartSound(is_vowel(sound), label, word_parts.example(sound), sound)
        for label, sound in labelled
    )


def reversible_by_ear(word: str, accent: str) -> Phones:
    """The word's sounds, last first, if a child can say them and they reverse cleanly; else ()."""
    forward = lexicon.pronunciations(word, accent)[0]
    backward = forward[::-1]
    suits = (
        len(forward) <= MOST_SOUNDS and not GLIDING & set(bare(forward)) and is_sayable(backward)
    )
    return backward if suits and words.is_reversible(word) and not sounds_rude(backward) else ()


class StudioScreen(PupilScreen):
    template = "studio.html"
    title = "My Voice"

    def __init__(self, session: PupilSession) -> None:
        super().__init__(session)
        self.trick = False
        self._shows_sounds = False
        self._chance = new_chance()
        self.word = ""
        self.next_word()

    def context(self) -> dict[str, Any]:
        backward = reversible_by_ear(self.word, self.session.accent)
        return super().context() | {
            "picture": familiar.picture(self.word),
            "aloud": self.session.reads_aloud,
            "backward": backward,
            "chart": sound_chart() if self._shows_sounds and self.session.voice else [],
            "labels": [phonics.label(sound) for sound in bare(backward)],
        }

    @action
    def set_trick(self, trick: bool) -> None:
        self.trick, self._shows_sounds = trick, False

    @action
    def show_sounds(self) -> None:
        self._shows_sounds = True

    @action
    def next_word(self) -> None:
        outgrown = is_infant if self.session.plain else lambda _word: False
        others = [word for word in familiar.pictured() if word != self.word and not outgrown(word)]
        self._chance.shuffle(others)
        self.word = next(word for word in others if reversible_by_ear(word, self.session.accent))
