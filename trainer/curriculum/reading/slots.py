"""A blueprint is a row of slots. Each slot is filled with a like word for every form."""

import csv
import re
import zlib
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import islice, pairwise
from typing import NamedTuple

from trainer.drills.word_rules import WordRules
from trainer.paths import CURRICULA
from trainer.words import familiar, fitness, heteronyms, lexicon, proper
from trainer.words.taught_spellings import BLENDS, SYLLABLES, needed_for, spellings_in

FORMS = 6
_LOOKED_AT = 24  # real words that fit a slot, of which the likest are kept
_WEAK = ("a /uh/", "e /uh/", "o /uh/", "e /i/")  # the mumbled vowel of cotton needs no lesson


class Item(NamedTuple):
    word: str
    made_up: bool = False
    focus: str = ""  # the spelling or pattern that it was chosen for


class MadeUp(NamedTuple):
    spellings: tuple[str, ...]
    rhyme: str  # a real word


@dataclass(frozen=True)
class Slot:
    made_up: bool
    focuses: tuple[str, ...]  # a word must have one of these
    allowed: frozenset[str]  # and need nothing but these
    # Over C and V, a letter for each spelling. The oe of poem would be taken for one spelling.
    shape: str = "(?!.*VV).*"
    beats: int = 1  # preferred
    level: int = 3  # of the least familiar real word


class _Fit(NamedTuple):
    item: Item
    unlikeness: tuple[int, ...]


@cache
def made_up_words() -> dict[str, MadeUp]:
    path = CURRICULA / "reading" / "made_up_words.csv"
    with path.open(encoding="utf-8-sig", newline="") as file:
        rows = csv.DictReader(file)
        return {r["word"]: MadeUp(tuple(r["spellings"].split("+")), r["rhymes_with"]) for r in rows}


def spellings_of(item: Item, accent: str) -> tuple[str, ...]:
    listed = made_up_words().get(item.word) if item.made_up else None
    return listed.spellings if listed else spellings_in(item.word, accent)


def shape_of(spellings: Sequence[str]) -> str:
    def is_vowel(name: str) -> bool:
        return name[0] in "aeiou" or (name[0] == "y" and name != "y /y/") or name == "le /l/"

    return "".join("V" if is_vowel(name) else "C" for name in spellings)


@cache
def _made_up_needs(word: str) -> frozenset[str]:
    names = made_up_words()[word].spellings
    shape = shape_of(names)
    has = {BLENDS: ("C", "C") in pairwise(shape), SYLLABLES: shape.count("V") > 1}
    return frozenset({*names} - {*_WEAK} | {pattern for pattern in has if has[pattern]})


def _shuffled(word: str) -> int:
    """The same on every machine, so that a printed sheet matches the screen."""
    return zlib.crc32(word.encode())


@cache
def _real_words(level: int, beats: int) -> list[str]:
    """Splitting a word is slow, so the likeliest come first."""
    letters = 3 * beats
    words = (word for word in familiar.known(level) if word.isalpha() and len(word) > 1)
    return sorted(
        words, key=lambda w: (max(familiar.level(w) or 0, 2), abs(len(w) - letters), _shuffled(w))
    )


def _may_be_read(word: str, rules: WordRules) -> bool:
    is_plain = not (heteronyms.senses(word) or proper.proper_name(word))
    is_known = bool(lexicon.pronunciations(word)) and fitness.is_word(word)
    return is_plain and is_known and rules.plays(word) and rules.spells(word)


def _fitting(slot: Slot, rules: WordRules) -> Iterator[_Fit]:
    letters = (name.partition(" ")[0].replace("_", ".+") for name in slot.focuses if " " in name)
    may_have = re.compile("|".join(letters)).search
    words = sorted(made_up_words(), key=_shuffled) if slot.made_up else None
    for word in filter(may_have, words or _real_words(slot.level, slot.beats)):
        needs = _made_up_needs(word) if words else needed_for(word, rules.country)
        focus = next((one for one in slot.focuses if one in needs), "")
        if focus and needs <= slot.allowed:
            item = Item(word, slot.made_up, focus)
            shape = shape_of(spellings_of(item, rules.country))
            if re.fullmatch(slot.shape, shape) and (words or _may_be_read(word, rules)):
                yield _Fit(item, (abs(shape.count("V") - slot.beats), BLENDS in needs))


def some_words(slot: Slot, rules: WordRules) -> list[Item]:
    return [one.item for one in islice(_fitting(slot, rules), _LOOKED_AT)]


def can_fill(slot: Slot, rules: WordRules) -> bool:
    """With enough words that most forms have their own."""
    return len(list(islice(_fitting(slot, rules), FORMS // 2))) == FORMS // 2


def forms_of(blueprint: Sequence[Slot], rules: WordRules) -> list[list[Item]]:
    """Forms share a word only where a slot has too few. A slot that would repeat one is dropped."""
    forms: list[list[Item]] = [[] for _ in range(FORMS)]
    used: Counter[str] = Counter()
    for place, slot in enumerate(blueprint):
        fits = _fitting(slot, rules)
        found: list[_Fit] = []
        while sum(not used[one.item.word] for one in found) < _LOOKED_AT and (
            more := list(islice(fits, FORMS))
        ):
            found += more
        column: dict[int, Item] = {}
        for turn in range(FORMS):
            number = (turn + place) % FORMS  # so that no form always has the first pick
            taken = {item.word for item in forms[number]}
            if free := [one for one in found if one.item.word not in taken]:
                column[number] = min(free, key=lambda f: (used[f.item.word], f.unlikeness)).item
                used[column[number].word] += 1
        if len(column) == FORMS:
            for number, item in column.items():
                forms[number].append(item)
    return forms
