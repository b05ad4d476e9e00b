"""Spellings that are two words, said differently: the tear in a coat, and the tear in an eye.

Two ways to say one word (either, tomato) are not here. The table is model-written.
"""

import csv
from dataclasses import dataclass
from functools import cache

from trainer.words import accents, derive
from trainer.words.phones import HISSES, Phones
from trainer.words.text import DATA, normalise


@dataclass(frozen=True)
class Sense:
    phones: Phones  # American; `in_accent` gives the British
    hint: str  # tells the teacher which word this is


def senses(word: str) -> tuple[Sense, ...]:
    """Both, or none for a word that has one reading."""
    return _table().get(normalise(word), ())


def is_doubtful(word: str) -> bool:
    """Might a child think of either reading? Nobody takes house or mouth for the verb."""
    return word in _table() and word not in ("house", "houses", "mouth", "mouths")


def is_a_sense(word: str, phones: Phones | None) -> bool:
    return any(sense.phones == tuple(phones or ()) for sense in senses(word))


def in_accent(word: str, phones: Phones, accent: str) -> Phones:
    """A picked sense follows the pupil's accent. Sounds that a teacher typed stay as they are."""
    if accent != "uk" or not is_a_sense(word, phones):
        return tuple(phones)
    return next(accents.say("", [tuple(phones)], accent))  # by rule: the word may be tabled


@cache
def _table() -> dict[str, tuple[Sense, ...]]:
    table = {}
    with (DATA / "heteronyms.csv").open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file):
            word = row["word"]
            both = [Sense(tuple(row[key].split()), row[f"{key}_hint"]) for key in ("one", "other")]
            table[word] = tuple(both)
            if row["with_s"]:  # its hints go without the rhyme that follows a semicolon
                table[_with_s(word, both[0].phones)] = tuple(
                    Sense(derive.plural(one.phones), one.hint.partition(";")[0]) for one in both
                )
    return table


def _with_s(word: str, phones: Phones) -> str:
    return word + ("es" if phones[-1] in HISSES and not word.endswith("e") else "s")
