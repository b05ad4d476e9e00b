"""What the teacher decides about a word: whether to allow it, and which of two words it is."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import Any

from trainer.curriculum.decks import Entry
from trainer.curriculum.held_back import Hold, hold_on
from trainer.ui.teacher.session import TeacherSession
from trainer.ui.teacher.words.opening import class_settings, voice_for
from trainer.words import heteronyms, lexicon
from trainer.words.heteronyms import Sense
from trainer.words.phones import Phones
from trainer.words.respelling import respell_plainly


@dataclass(frozen=True)
class Choice:
    entry: Entry
    hold: Hold | None
    accent: str

    @property
    def is_about_allowing(self) -> bool:
        return self.entry.allowed or bool(self.hold and self.hold.may_allow)

    @property
    def senses(self) -> tuple[Sense, ...]:
        return heteronyms.senses(self.entry.word)

    @property
    def is_picked(self) -> bool:
        return heteronyms.is_a_sense(self.entry.word, self.entry.phones)

    @property
    def said(self) -> str:
        """Until it is picked, the sense nearest to the dictionary's first reading."""
        usual = lexicon.pronunciations(self.entry.word, "us")[0]
        ways = (sense.phones for sense in self.senses)
        nearest = max(ways, key=lambda phones: SequenceMatcher(None, phones, usual).ratio())
        return self.respelt(self.entry.phones or nearest)

    def respelt(self, phones: Phones) -> str:
        return respell_plainly(heteronyms.in_accent(self.entry.word, phones, self.accent))


def context(session: TeacherSession, entries: Iterable[Entry]) -> dict[str, Any]:
    """For `teacher/words/choices.html`. Its screen has allow, hold_back and pick_sense."""
    settings = class_settings(session)
    age = settings.word_rules.age
    return {
        "choices": [Choice(entry, hold_on(entry, age), settings.accent) for entry in entries],
        "school_class": session.school_class if session.class_id else None,
        "voice": voice_for(session),
    }
