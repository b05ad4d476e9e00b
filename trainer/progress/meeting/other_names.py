"""Keeps other pupils' names off a page about one."""

import re
import unicodedata
from collections.abc import Iterable

from trainer.store import Store
from trainer.store.people import classes, pupils
from trainer.store.people.pupils import Pupil
from trainer.words import familiar

HIDDEN = "[another pupil]"
_WORD = re.compile(r"[^\W\d_]+")
_RUN = re.compile(rf"{re.escape(HIDDEN)}(?:[ '’-]?{re.escape(HIDDEN)})+")
_DATE = re.compile(r"(?:\d|\d(?:st|nd|rd|th)(?: of)?|\bin|\bsince|\buntil) $")
_MONTHS = ("april", "may", "june", "august")
_SENTENCE_BEGINS = re.compile(r"(?:^|[.!?] )$")


def _folded(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _has_case(word: str) -> bool:
    return word.lower() != word.upper()


class OtherNames:
    def __init__(self, pupil: Pupil, others: Iterable[Pupil]) -> None:
        others = [one for one in others if _folded(one.name) != _folded(pupil.name)]
        own = set(_WORD.findall(_folded(pupil.name)))
        names = [one.name for one in others]
        self._given = {word for one in others for word in _WORD.findall(_folded(one.given))} - own
        words = {word for name in names for word in _WORD.findall(_folded(name))}
        self._words = {word for word in words - own if len(word) > 1}
        # Whole names go first, for a twin's. A script without capitals may have no spaces either.
        whole = {
            rf"\b{re.escape(name)}\b" for name in names if " " in name and name not in pupil.name
        }
        parts = {part for name in names for part in name.split() if part not in pupil.name}
        whole |= {re.escape(part) for part in parts if _WORD.search(part) and not _has_case(part)}
        self._whole = re.compile("|".join(sorted(whole, key=len, reverse=True)) or "(?!)", re.I)

    def hidden(self, text: str) -> str:
        rest = (_WORD.sub(self._in_place_of, piece) for piece in self._whole.split(text))
        return _RUN.sub(HIDDEN, HIDDEN.join(rest))

    def _in_place_of(self, found: re.Match[str]) -> str:
        word = found[0]
        if _folded(word) not in self._words:
            return word
        before = found.string[: found.start()]
        if word.lower() in _MONTHS and _DATE.search(before):
            return word
        # "He reads well" names nobody, even in a class with a Lin He.
        if familiar.level(word) == 1 and _SENTENCE_BEGINS.search(before):
            return HIDDEN if _folded(word) in self._given and not word.islower() else word
        after_a_name = _folded(before.rstrip().rpartition(" ")[2]) in self._given
        return word if familiar.level(word) and word.islower() and not after_a_name else HIDDEN

    def doubtful(self, text: str) -> list[str]:
        """Words left in as plain English, which are also a pupil's name: will, rose."""
        left = _WORD.findall(self.hidden(text).replace(HIDDEN, ""))
        return [word for word in left if _folded(word) in self._words]

    def might_be_in(self, text: str) -> bool:
        return self.hidden(text) != text or bool(self.doubtful(text))


def beside(store: Store, teacher_id: int, pupil: Pupil) -> OtherNames:
    """Everyone in any of the teacher's classes, and those who have left."""
    taught = classes.of_teacher(store, teacher_id)
    everyone = (one for its in taught for one in pupils.of_class(store, its.id, archived=True))
    return OtherNames(pupil, [one for one in everyone if one.id != pupil.id])
