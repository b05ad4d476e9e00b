"""A paper is one form of one series. Results in a series can be compared with each other."""

from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import accumulate

from trainer.curriculum.reading import blueprints, passages, slots
from trainer.curriculum.reading.slots import Item
from trainer.drills.word_rules import WordRules
from trainer.errors import Refusal
from trainer.words import sequence

WORDS, MINUTE, FORTY = "words", "passage", "forty"
KINDS = {WORDS: "Real and made-up words", MINUTE: "A minute’s reading", FORTY: "Forty words"}


@dataclass(frozen=True)
class Paper:
    series: str  # "words:UNIT", "passage:LEVEL" or "forty"
    form: int  # from 1
    items: tuple[Item, ...]
    heading: str = ""  # of a passage
    breaks: tuple[int, ...] = ()  # the words that end its paragraphs, counted from 1

    @property
    def kind(self) -> str:
        return kind_of(self.series)

    @property
    def has_made_up(self) -> bool:
        return any(item.made_up for item in self.items)


def kind_of(series: str) -> str:
    return series.partition(":")[0]


def every_series() -> list[str]:
    lists = (f"{WORDS}:{point}" for point in blueprints.points())
    return [*lists, *(f"{MINUTE}:{level}" for level in passages.LEVELS), FORTY]


def title_of(series: str) -> str:
    kind, _, which = series.partition(":")
    if kind == WORDS and which in sequence.steps():
        return f"{KINDS[kind]}, to unit {sequence.steps()[which].place}"
    return f"{KINDS[kind]}, level {which}" if kind == MINUTE else KINDS[kind]


def count_forms(series: str) -> int:
    kind, _, which = series.partition(":")
    return len(passages.of_level(which)) if kind == MINUTE else slots.FORMS


def paper(series: str, form: int, rules: WordRules) -> Paper:
    if series not in every_series() or not 1 <= form <= count_forms(series):
        raise Refusal("There is no such check. Choose one from the list.")
    kind, _, which = series.partition(":")
    if kind != MINUTE:
        # The series says what has been taught, wherever the class has got to.
        return Paper(series, form, tuple(_lists(series, replace(rules, taught=""))[form - 1]))
    title, paragraphs = passages.of_level(which)[form - 1]
    items = tuple(Item(word) for part in paragraphs for word in part)
    return Paper(series, form, items, title, tuple(accumulate(map(len, paragraphs))))


@lru_cache(maxsize=32)
def _lists(series: str, rules: WordRules) -> list[list[Item]]:
    kind, _, point = series.partition(":")
    blueprint = blueprints.forty() if kind == FORTY else blueprints.up_to(point, rules)
    return slots.forms_of(blueprint, rules)
