"""Purple cards too: a word that is built on the same Latin or Greek root."""

from collections.abc import Iterable, Sequence

from trainer.activities.whew.kinds.focused import Focused
from trainer.activities.whew.kinds.kind import Wording
from trainer.drills import bank
from trainer.drills.meant import with_spelling
from trainer.drills.verdict import Verdict
from trainer.errors import Refusal
from trainer.games.class_words import ClassWords
from trainer.words.parting import take_apart
from trainer.words.root_list import Root, members, roots
from trainer.words.word_sums import Part

COMMON_LEVEL = 3
COMMON_FROM = 9  # years of age


def _roots_of(word: str) -> list[Part]:
    return [part for part in take_apart(word) if part.kind == "root" and part.name in roots()]


class SameRoot(Focused):
    form = "match_root"
    skill = "roots"

    @staticmethod
    def named_by(item: str) -> Sequence[str]:
        return [item] if item in roots() else []

    @staticmethod
    def found_in(word: str, words: ClassWords) -> Sequence[str]:
        return [part.name for part in _roots_of(word)]

    @staticmethod
    def common(words: ClassWords) -> Sequence[str]:
        if words.rules.age < COMMON_FROM:
            return []
        return [name for name, root in roots().items() if root.level <= COMMON_LEVEL]

    @property
    def root(self) -> Root:
        return roots()[self.about]

    @property
    def wording(self) -> Wording:
        return Wording(
            "Same root", "has the same root as", "have the same root as", badge=self.about
        )

    def candidates(self) -> Iterable[str]:
        return (member.word for member in self.root.family)

    def level_of(self, word: str) -> int:
        return members()[word].level if word in members() else bank.level_of(word)

    def traps(self) -> Iterable[str]:
        """Other roots' words, or the one long Latin word would stand out from the rest."""
        return members()

    def is_right(self, word: str) -> bool:
        return any(part.name == self.about for part in _roots_of(word))

    def is_wrong(self, word: str) -> bool:
        return not self._shows(word)

    def marked(self, word: str) -> str:
        texts = [part.text for part in _roots_of(word) if part.name == self.about]
        # A suffix may have taken the root's last letter: revise, revision.
        found = next((one for text in texts for one in (text, text[:-1]) if one in word), "")
        return word.replace(found, f"**{found}**", 1) if found else word

    def judge(self, text: str, chosen: str = "") -> Verdict:
        """Letters alone prove nothing either way, so a word in doubt is not judged."""
        answer, meant = self.understood(text, chosen)
        correct, name = self.is_right(meant), f"**{self.about}**"
        if not correct and self._shows(meant):
            raise Refusal("I can't tell if that word has this root. Try another.")
        if correct:
            reason = f"Yes! **{meant}** is built with {name}."
        else:
            reason = f"**{meant}** is not built with {name}."
        return self.verdict(correct, with_spelling(reason, answer, meant), answer, meant)

    def _shows(self, word: str) -> bool:
        return any(text.removesuffix("e") in word for text in self.root.spellings)
