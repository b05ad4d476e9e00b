"""Which of the words that a teacher has typed can be dropped from the built-in ones."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache

from trainer.curriculum import plans
from trainer.curriculum.decks import BUILT_IN, built_in
from trainer.drills.word_rules import WordRules
from trainer.errors import Refusal
from trainer.words import familiar
from trainer.words.affixes import affixes
from trainer.words.text import LONGEST_WORD, fold

MOST_DROPPED = 500
_LONGEST_TEXT = 50_000
_WORD = re.compile(r"[^\W\d_]+(?:['-][^\W\d_]+)*")


@dataclass
class Sorted:
    new: list[str] = field(default_factory=list)
    already: list[str] = field(default_factory=list)
    never_used: list[str] = field(default_factory=list)


def sort_out(typed: str, dropped: Sequence[str]) -> Sorted:
    """Refuses the whole text if its new words would pass the limit."""
    given = list(dict.fromkeys(_WORD.findall(fold(typed[:_LONGEST_TEXT]))))
    if not given:
        raise Refusal("Type a word to drop first.")
    if len(typed) > _LONGEST_TEXT or len(given) > MOST_DROPPED:
        raise Refusal(f"That is too many words: a class can drop {MOST_DROPPED}. None was dropped.")
    found = Sorted()
    for word in given:
        if dropped_with(word, dropped):
            found.already.append(word)
        else:
            (found.new if _is_ours(word) else found.never_used).append(word[:LONGEST_WORD])
    if (room := MOST_DROPPED - len(dropped)) < len(found.new):
        raise Refusal(
            f"A class can drop {MOST_DROPPED} words, and there is room for {room or 'no'} more. "
            "None was dropped. Bring some back first."
        )
    return found


def dropped_with(word: str, dropped: Sequence[str]) -> str:
    """The dropped word that takes this one away, as pig does pigs. Empty if it is played."""
    if word in dropped:
        return word
    if WordRules(dropped=tuple(dropped)).plays(word):
        return ""
    return next(one for one in dropped if not WordRules(dropped=(one,)).plays(word))


def _is_ours(word: str) -> bool:
    """Paw is, if we have only paws."""
    alike = _by_opening().get(word[:2], ())
    return any(dropped_with(one, [word]) for one in alike if one.startswith(word[:-1]))


@cache
def _by_opening() -> dict[str, list[str]]:
    ours = set(familiar.known(familiar.TOP_LEVEL))
    ours.update(entry.word for name in BUILT_IN for card in built_in(name) for entry in card)
    ours.update(word for unit in plans.units() if not unit.own for word in unit.words)
    for affix in affixes().values():
        ours.update(affix.false_friends, *((one.word, one.base) for one in affix.examples))
    index: dict[str, list[str]] = {}
    for word in ours:
        index.setdefault(word[:2], []).append(word)
    return index
