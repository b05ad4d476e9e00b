"""Worksheets from a deck. A teacher's words come first, and familiar ones fill the rest."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from random import Random

from trainer.curriculum.decks import Entry
from trainer.drills.activity import Item, ItemMaker, WorksheetPlan
from trainer.drills.forms import OwnWord
from trainer.drills.word_rules import ANY_WORD, WordRules
from trainer.words.allowing import is_fit

ITEMS = 5
_LONGEST = 14  # letters that fit on a line beside their options


@dataclass(frozen=True)
class Exercise:
    instruction: str
    items: tuple[Item, ...]


@dataclass(frozen=True)
class Worksheet:
    title: str
    exercises: tuple[Exercise, ...]


def make(
    plan: WorksheetPlan, entries: Sequence[Entry], chance: Random, rules: WordRules = ANY_WORD
) -> Worksheet:
    """No word is asked twice, since one exercise would give away another's answer."""
    own = [entry for entry in entries if entry.word.isascii() and entry.word.isalpha()]
    own = [entry for entry in own if 2 < len(entry.word) <= _LONGEST]
    spare = [entry for entry in plan.spare_words() if rules.plays(entry.word)]
    pool: list[OwnWord] = [*chance.sample(own, len(own)), *chance.sample(spare, len(spare))]
    used: set[str] = set()

    def items(maker: ItemMaker) -> Iterator[Item]:
        for entry in pool:
            if entry.word in used or not is_fit(entry.word, entry.allowed):
                continue
            if (item := maker(entry, chance)) and all(map(rules.plays, item.options)):
                used.add(entry.word)
                yield item

    exercises = (Exercise(say, tuple(islice(items(maker), ITEMS))) for say, maker in plan.exercises)
    return Worksheet(plan.title, tuple(exercises))
