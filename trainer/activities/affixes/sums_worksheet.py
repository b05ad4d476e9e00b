"""The worksheet of word sums and matrices."""

from collections.abc import Sequence
from random import Random

from trainer import words
from trainer.activities.affixes.choosing import teachers_parts
from trainer.activities.affixes.joins import is_tricky
from trainer.activities.affixes.matrices import matrix_for, word_made
from trainer.activities.affixes.sums import Sum, sum_of
from trainer.curriculum.decks import Entry
from trainer.drills.activity import Item, PaperMatrix, WorksheetPlan
from trainer.drills.forms import OwnWord
from trainer.drills.pieces import plain_word
from trainer.drills.word_rules import WordRules
from trainer.words.root_list import members, roots

_HEIGHT = 4
_LINES = 4  # beside a matrix
_ANY_AGE = WordRules(age=7)


def _sum(entry: OwnWord) -> Sum | None:
    found = sum_of(plain_word(entry), teachers_parts(entry))
    return found if found.is_fit and (found.is_regular or teachers_parts(entry)) else None


def _take_apart(entry: OwnWord, _chance: Random) -> Item | None:
    return Item(found.word, found.written) if (found := _sum(entry)) else None


def _join(entry: OwnWord, chance: Random) -> Item | None:
    """Parts that only need copying are taken less often."""
    found = _sum(entry)
    if not found or not found.is_regular or not (is_tricky(found.parts) or chance.random() < 0.4):
        return None
    return Item(found.written, found.word)


def _matrix(entry: OwnWord, chance: Random) -> Item | None:
    found = _sum(entry)
    if not found or not found.is_regular or len(set(found.texts)) < len(found.texts):
        return None
    if not (matrix := matrix_for(found, found.core(), chance, _ANY_AGE, _HEIGHT)):
        return None
    made = {word_made(parts): parts for parts in matrix.sums() if len(parts) > 1}
    real = [word for word in made if word == found.word or words.is_word(word)]
    sure = [word for word in real if sum_of(word).texts == tuple(one.text for one in made[word])]
    if len(sure) <= _LINES or not all(map(_ANY_AGE.accepts, real)):
        return None
    sure.sort(key=lambda word: (word != found.word, not sum_of(word).meaning, len(word)))
    lines = tuple(f"{sum_of(word).written} → {word}" for word in sure[:_LINES])
    columns = tuple(tuple(part.text for part in column) for column in matrix.columns)
    paper = PaperMatrix(columns, matrix.middle, lines, (*sure, *sorted({*real} - {*sure})))
    return Item(matrix.root.name or matrix.root.text, "", note=matrix.root.meaning, matrix=paper)


def _related(entries: Sequence[OwnWord]) -> list[Entry]:
    """The rest of the families of a list's roots."""
    sums = filter(None, map(_sum, entries))
    names = dict.fromkeys(name for found in sums for name in found.taught_roots)
    return [Entry(member.word) for name in names for member in roots()[name].family]


def _spare() -> list[Entry]:
    return [Entry(member.word) for member in members().values() if member.level <= 3]


SUMS_WORKSHEET = WorksheetPlan(
    "Word sums and matrices",
    (
        ("Write the word sum, like this: hoping → hope + ing.", _take_apart),
        ("Write the word. Does the spelling change at a join?", _join),
        ("Build words from left to right. Write each sum, then its word.", _matrix),
    ),
    _spare,
    sizes=(4, 4, 2),
    related=_related,
    forms=("word_sum", "matrix", "work_out"),
)
