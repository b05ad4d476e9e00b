"""What a template calls to make something speakable. Each method gives a clip's name."""

import re
from collections.abc import Sequence
from typing import Literal

from trainer.speech.clips import ClipNames, Utterance
from trainer.store import Store
from trainer.store.people import teachers
from trainer.words import heteronyms, lexicon

_QUOTED = re.compile("(?:the word )?“.*”", re.DOTALL)


class Voice:
    """Falsy when there is no sound; its clip names are then empty, and buttons vanish."""

    def __init__(self, store: Store, accent: Literal["us", "uk"], *, on: bool = True) -> None:
        self.accent = accent
        self.on = on
        self._names = ClipNames(store.folder, teachers.signing_key(store))

    def __bool__(self) -> bool:
        return self.on

    def word(self, word: str, phones: Sequence[str] | None = None) -> str:
        if not self.on:
            return ""
        chosen = heteronyms.in_accent(word, tuple(phones or ()), self.accent)
        said = chosen or next(iter(lexicon.pronunciations(word, self.accent)), ())
        return self.phones(said) if said else self.text(word)

    def phones(self, phones: Sequence[str]) -> str:
        return self._name("phones", " ".join(phones))

    def sound(self, sound: str) -> str:
        """One sound, followed by a word that has it: some cannot be heard alone."""
        return self._name("sound", sound)

    def text(self, text: str) -> str:
        """A clue, an instruction or a reason. Never a pupil's name: clips outlive a pupil."""
        return self._name("text", text.replace("**", ""))

    def about(self, text: str, word: str, phones: Sequence[str]) -> str:
        """A sentence that may hold a teacher's word, which the voice would guess how to say.

        Gives several names with spaces between, if the word has to be a clip of its own.
        """
        usual = lexicon.pronunciations(word, self.accent)[:1]
        if not phones or (tuple(phones) in usual and not heteronyms.senses(word)):
            return self.text(text)
        parts = re.split(rf"\b({re.escape(word)})\b", text.replace("**", ""))
        said = (part for part in parts if any(map(str.isalnum, part)))
        names = (self.word(word, phones) if part == word else self.text(part) for part in said)
        return " ".join(filter(None, names))

    def message(self, text: str, word: str = "", phones: Sequence[str] = ()) -> str:
        """A notice or a refusal. What it quotes may be what a child typed, and is never said."""
        return self.about(_QUOTED.sub("that one", text), word, phones)

    def _name(self, kind: Literal["phones", "sound", "text"], content: str) -> str:
        return (
            self._names.name(Utterance(kind, content, self.accent)) if self.on and content else ""
        )
