"""Worksheets from a deck. A teacher's words come first, and familiar ones fill the rest."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, repeat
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
    pool: list[OwnWord] = [*chance.sample(own, len(own))]
    for more in (plan.related(own), plan.spare_words()):
        spare = [entry for entry in more if rules.plays(entry.word)]
        pool += chance.sample(spare, len(spare))
    used: set[str] = set()

    def items(maker: ItemMaker) -> Iterator[Item]:
        prompts: set[str] = set()  # two words may have one root, and so one matrix
        for entry in pool:
            if entry.word in used or not is_fit(entry.word, entry.allowed):
                continue
            item = maker(entry, chance)
            if not item or (item.matrix and item.prompt in prompts):
                continue
            ours = {*item.matrix.words} - {one.word for one in own} if item.matrix else ()
            if all(map(rules.plays, (*item.options, *ours))):
                used.add(entry.word)
                prompts.add(item.prompt)
                yield item

    exercises = (
        Exercise(say, tuple(islice(items(maker), size)))
        for (say, maker), size in zip(plan.exercises, plan.sizes or repeat(ITEMS), strict=False)
    )
    return Worksheet(plan.title, tuple(exercises))
