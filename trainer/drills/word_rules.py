"""Which words suit one class: by its age, and by what its teacher has chosen."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from trainer.words import derive, infant, maturity, sequence
from trainer.words.taught_spellings import in_country

_INFLECTIONS = ("s", "es", "ed", "ing")


@dataclass(frozen=True)
class WordRules:
    """The defaults hold nothing back."""

    age: int = maturity.AGES[-1]  # of the youngest pupils
    names: bool = True  # days, months, places and first names count as answers
    dropped: tuple[str, ...] = ()  # built-in words that the teacher does not want
    taught: str = ""  # the last unit of the sequence that the class has had; empty for no limit
    country: str = ""  # "us" or "uk", whose spellings it uses; empty for either
    older: bool = False  # ages 11 to 14, who are dealt no infant words

    def for_band(self, band: str) -> "WordRules":
        """With the age of the youngest in a band such as "7-9"."""
        age = int(band.partition("-")[0])
        return replace(self, age=age, older=age >= maturity.AGES[-1])

    def accepts(self, word: str) -> bool:
        """As a pupil's own answer. A dropped word is still a right one."""
        return self.age >= maturity.AGES[-1] or maturity.youngest_age(word) <= self.age

    def plays(self, word: str) -> bool:
        """May we ask it, offer it or have a computer play it?"""
        return self.wants(word) and self.accepts(word) and self.has_taught(word)

    def wants(self, word: str) -> bool:
        """False if the teacher has dropped it, or the class has outgrown it."""
        return not (self._is_dropped(word) or (self.older and infant.is_infant(word)))

    def has_taught(self, word: str) -> bool:
        return not self.taught or sequence.is_taught(word, self.taught, self.country)

    def spells(self, word: str) -> bool:
        """Is this the class's own country's spelling? With no country, it must be both's."""
        countries = [self.country] if self.country else ["us", "uk"]
        return all(in_country(word, country) == word for country in countries)

    def _is_dropped(self, word: str) -> bool:
        """Dropping pig drops pigs. A short stem is no evidence: sing does not come from s."""
        if not self.dropped:
            return False
        stems = ((word.removesuffix(end), end) for end in _INFLECTIONS if word.endswith(end))
        bases = {base for stem, end in stems if len(stem) > 2 for base in derive.bases(stem, end)}
        return not {word, *bases}.isdisjoint(self.dropped)

    def to_json(self) -> dict[str, Any]:
        stored = {"age": self.age, "names": self.names, "dropped": list(self.dropped)}
        stored |= {"taught": self.taught, "country": self.country}
        return stored | {"older": True} if self.older else stored

    @classmethod
    def from_json(cls, stored: Mapping[str, Any] | None) -> "WordRules":
        """A match or a question of the first release has none."""
        if not stored:
            return cls()
        later = stored.get("taught", ""), stored.get("country", ""), stored.get("older", False)
        return cls(stored["age"], stored["names"], tuple(stored["dropped"]), *later)


ANY_WORD = WordRules()
