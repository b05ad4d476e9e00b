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

    def message(self, text: str) -> str:
        """A notice or a refusal. What it quotes may be what a child typed, and is never said."""
        return self.text(_QUOTED.sub("that one", text))

    def _name(self, kind: Literal["phones", "sound", "text"], content: str) -> str:
        return (
            self._names.name(Utterance(kind, content, self.accent)) if self.on and content else ""
        )
