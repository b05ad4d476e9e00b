"""The known slips that a wrong answer to "same sound?" fits, and how often luck would fit them."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cache

from trainer.words import familiar, lexicon
from trainer.words.phones import VOICED_TWIN, Phones, bare

VOICING, LETTER, WRONG_END = KINDS = ("voicing", "letter_for_sound", "wrong_end")
VOICING_PARTNER = VOICED_TWIN | {voiced: quiet for quiet, voiced in VOICED_TWIN.items()}

# One answer is named as a slip only if fewer random words than this would fit it.
RARE = {"begin": 0.04, "end": 0.035}
# Here the first letter is such a trap that going by it is far likelier than luck: cat for city.
_TRAPS = {"S": "c|ps", "JH": "g", "F": "ph", "N": "[kg]n", "R": "wr"}
_SAMPLE_LEVEL = 3
_SPELT = {"K": "kc", "S": "sc", "JH": "jg", "HH": "h", "AA": "o", "AE": "a", "AH": "u", "EH": "e"}
_SPELT |= {"IH": "i"}


@dataclass(frozen=True)
class Asked:
    """A word, and the sound at one of its edges that an answer had to share."""

    word: str
    edge: str
    sound: str
    accent: str = "us"

    def fitted_by(self, answer: str, heard: str = "") -> list[str]:
        """The slips that would give this wrong answer. `heard` is its sound, if that is known."""
        said = _usual(answer, self.accent)
        here, there = (said[self._at], said[~self._at]) if said else ("", "")
        fits = {
            VOICING: (heard or here) == VOICING_PARTNER.get(self.sound),
            LETTER: bool(answer) and answer[self._at] in self._letters,
            WRONG_END: there == self.sound,
        }
        return [kind for kind in KINDS if fits[kind]]

    def named(self, answer: str, heard: str) -> str:
        """The slip that this answer shows by itself, or "other"."""
        fitted = self.fitted_by(answer, heard)
        letter = self.word[self._at]
        # Hats for pigs: few words have both the partner sound and the word's own letter.
        is_doubly_like = VOICING in fitted and answer[self._at] == letter
        if is_doubly_like and self._share(self.edge, heard, letter) < RARE[self.edge]:
            return VOICING
        is_trap = self.edge == "begin" and re.match(_TRAPS.get(self.sound, "$"), self.word)
        if is_trap and answer[0] == self.word[0]:
            return LETTER
        if fitted == [LETTER, WRONG_END]:
            return "other"  # there is no telling which
        return next((kind for kind in fitted if self.luck(kind) < RARE[self.edge]), "other")

    def luck(self, kind: str) -> float:
        """The share of familiar words that are wrong answers, and fit this slip."""
        if kind == VOICING:
            return self._share(self.edge, VOICING_PARTNER.get(self.sound, "none"))
        if kind == WRONG_END:
            return self._share(self._other_edge, self.sound)
        return sum(
            self._share(self.edge, letter=letter) - self._share(self.edge, self.sound, letter)
            for letter in self._letters
        )

    def matches_other_end(self, answer: str) -> bool:
        """Is the sound at the word's other end at either end of the answer?

        So it is in one random word of seven, which makes this a sign only when it recurs. It does
        not count if the edge sound alone has changed: chip for ship is a near miss, or a rhyme.
        """
        ours, theirs = _usual(self.word, self.accent), _usual(answer, self.accent)
        if not ours or not theirs:
            return False
        rest = slice(-2, None) if self.edge == "begin" else slice(2)
        return ours[~self._at] in (theirs[0], theirs[-1]) and ours[rest] != theirs[rest]

    def luck_of_other_end(self) -> float:
        said = _usual(self.word, self.accent)
        return sum(self._share(edge, said[~self._at]) for edge in ("begin", "end")) if said else 0

    @property
    def _at(self) -> int:
        return 0 if self.edge == "begin" else -1

    @property
    def _other_edge(self) -> str:
        return "end" if self.edge == "begin" else "begin"

    @property
    def _letters(self) -> set[str]:
        """The word's own, and those that usually spell its sound: knot for cup goes by the k."""
        usual = _SPELT.get(self.sound, self.sound.lower() if len(self.sound) == 1 else "")
        return {*usual, *self.word[self._at :][:1]}

    def _share(self, edge: str, sound: str = "", letter: str = "") -> float:
        counts = _counts(self.accent)
        return counts[edge, sound, letter] / counts[edge, "", ""]


def of_rhyme(word: str, answer: str) -> str:
    """The slip that a word which does not rhyme shows by itself. Too many words end in -ing."""
    return LETTER if word[-3:] == answer[-3:] != "ing" else "other"


def _usual(word: str, accent: str) -> Phones:
    return bare(next(iter(lexicon.pronunciations(word, accent)), ()))


@cache
def _counts(accent: str) -> Counter[tuple[str, str, str]]:
    """Familiar words by edge, sound and letter. "" stands for any sound, or any letter."""
    return Counter(
        (edge, sound, letter)
        for word in familiar.known(_SAMPLE_LEVEL)
        if (said := _usual(word, accent))
        for edge, at in (("begin", 0), ("end", -1))
        for sound in (said[at], "")
        for letter in (word[at], "")
    )
