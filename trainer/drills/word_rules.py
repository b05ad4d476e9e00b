"""Which words suit one class: by its age, and by what its teacher has chosen."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from trainer.words import derive, maturity

_INFLECTIONS = ("s", "es", "ed", "ing")


@dataclass(frozen=True)
class WordRules:
    """The defaults hold nothing back."""

    age: int = maturity.AGES[-1]  # of the youngest pupils
    names: bool = True  # days, months, places and first names count as answers
    dropped: tuple[str, ...] = ()  # built-in words that the teacher does not want

    def for_band(self, band: str) -> "WordRules":
        """With the age of the youngest in a band such as "7-9"."""
        return replace(self, age=int(band.partition("-")[0]))

    def accepts(self, word: str) -> bool:
        """As a pupil's own answer. A dropped word is still a right one."""
        return self.age >= maturity.AGES[-1] or maturity.youngest_age(word) <= self.age

    def plays(self, word: str) -> bool:
        """May we ask it, offer it or have a computer play it?"""
        return not self._is_dropped(word) and self.accepts(word)

    def _is_dropped(self, word: str) -> bool:
        """Dropping pig drops pigs. A short stem is no evidence: sing does not come from s."""
        if not self.dropped:
            return False
        stems = ((word.removesuffix(end), end) for end in _INFLECTIONS if word.endswith(end))
        bases = {base for stem, end in stems if len(stem) > 2 for base in derive.bases(stem, end)}
        return not {word, *bases}.isdisjoint(self.dropped)

    def to_json(self) -> dict[str, Any]:
        return {"age": self.age, "names": self.names, "dropped": list(self.dropped)}

    @classmethod
    def from_json(cls, stored: Mapping[str, Any] | None) -> "WordRules":
        """A match or a question of the first release has none."""
        return cls(stored["age"], stored["names"], tuple(stored["dropped"])) if stored else cls()


ANY_WORD = WordRules()
