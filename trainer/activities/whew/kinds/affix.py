"""Purple cards: a word that is really built with the same prefix or suffix."""

from collections.abc import Iterable, Sequence

from trainer.activities.whew.kinds.focused import Focused
from trainer.activities.whew.kinds.kind import Wording
from trainer.activities.whew.vocabulary import recorded_words
from trainer.drills import bank
from trainer.drills.meant import with_spelling
from trainer.drills.verdict import Verdict
from trainer.games.class_words import ClassWords
from trainer.words import recorded
from trainer.words.affix_list import british_hyphens, rulings
from trainer.words.affixes import Affix, affixes, analyse, has_affix

OLDER_FROM = 7  # years of age, for the affixes of the second step


class SameAffix(Focused):
    form = "match_affix"

    @staticmethod
    def named_by(item: str) -> Sequence[str]:
        return [item] if item in affixes() else []

    @staticmethod
    def found_in(word: str, words: ClassWords) -> Sequence[str]:
        """The longest first: unkindness is about -ness."""
        return sorted((parts.affix for parts in analyse(word)), key=len, reverse=True)

    @staticmethod
    def common(words: ClassWords) -> Sequence[str]:
        most = 2 if words.rules.age >= OLDER_FROM else 1
        return [name for name, affix in affixes().items() if affix.level <= most]

    @property
    def affix(self) -> Affix:
        return affixes()[self.about]

    @property
    def skill(self) -> str:
        return "prefix" if self.affix.is_prefix else "suffix"

    @property
    def wording(self) -> Wording:
        built = f"built with {self.about} like"
        side = self.skill if self.about else "part"  # the card is face down
        return Wording(f"Same {side}", f"is {built}", f"are {built}", badge=self.about)

    def candidates(self) -> Iterable[str]:
        """The reviewed examples. The familiar list has hardly any inflections, so is no guide."""
        hyphened = british_hyphens() if self.words.accent != "us" else ()
        examples = (one.word for one in self.affix.examples)
        return (w for w in examples if recorded.forwards(w) and (self.about, w) not in hyphened)

    def level_of(self, word: str) -> int:
        listed = (one.level for one in self.affix.examples if one.word == word)
        return next(listed, bank.level_of(word))

    def traps(self) -> Iterable[str]:
        return set(self.affix.false_friends).intersection(recorded_words())

    def is_right(self, word: str) -> bool:
        """Only on the word of the reviewed lists, never of the rules."""
        return bool(rulings().get((self.about, word))) and self._shows(word)

    def can_ask(self, word: str) -> bool:
        return self._shows(word) and has_affix(word, self.about)

    def is_wrong(self, word: str) -> bool:
        if self.affix.letters in word:
            return word in self.affix.false_friends and not has_affix(word, self.about)
        kin = (name for name, one in affixes().items() if one.family == self.affix.family)
        return not any(has_affix(word, name) for name in kin)

    def marked(self, word: str) -> str:
        cut = word.partition if self.affix.is_prefix else word.rpartition
        before, letters, after = cut(self.affix.letters)
        return f"{before}**{letters}**{after}" if letters else word

    def judge(self, text: str, chosen: str = "") -> Verdict:
        answer, meant = self.understood(text, chosen)
        correct, name, error = has_affix(meant, self.about), f"**{self.about}**", ""
        if correct:
            reason = f"Yes! **{meant}** is built with {name}."
        elif self._shows(meant):
            reason = f"**{meant}** has those letters, but it is not built with {name}."
            error = "false_affix"
        else:
            reason = f"**{meant}** is not built with {name}."
        return self.verdict(correct, with_spelling(reason, answer, meant), answer, meant, error)

    def _shows(self, word: str) -> bool:
        letters = self.affix.letters
        return word.startswith(letters) if self.affix.is_prefix else word.endswith(letters)
