"""The worksheet of Word Parts."""

from random import Random

from trainer import words
from trainer.activities.affixes.choosing import (
    agrees_with,
    differ_in_meaning,
    parts_of,
    teachers_parts,
)
from trainer.curriculum.decks import Entry
from trainer.drills.activity import Item, WorksheetPlan
from trainer.drills.forms import OwnWord
from trainer.words import affixes


def _parts(entry: OwnWord) -> tuple[affixes.Affix, str] | None:
    """A word's affix and base, if it can be taken apart in only one way."""
    found = affixes.analyse(entry.word)
    if len(found) != 1 or not words.is_word(found[0].base):
        return None
    affix = affixes.affixes()[found[0].affix]
    return (affix, found[0].base) if agrees_with(affix, teachers_parts(entry)) else None


def _sum(affix: affixes.Affix, base: str) -> str:
    return f"{affix.letters} + {base}" if affix.is_prefix else f"{base} + {affix.letters}"


def _split(entry: OwnWord, _chance: Random) -> Item | None:
    parts = _parts(entry)
    has_two = len(parts_of(entry.word, teachers_parts(entry))) <= 2  # or the key would stop short
    return Item(entry.word, _sum(*parts)) if parts and has_two else None


def _build(entry: OwnWord, _chance: Random) -> Item | None:
    parts = _parts(entry)
    if parts is None or affixes.join(parts[1], parts[0].name) != entry.word:
        return None
    return Item(_sum(*parts), entry.word)


def _meaning(entry: OwnWord, chance: Random) -> Item | None:
    parts = _parts(entry)
    if parts is None or not affixes.has_usual_sense(entry.word, parts[0].name, parts[1]):
        return None
    affix = parts[0]
    rivals = {
        other.family: other.meaning
        for other in affixes.affixes().values()
        if differ_in_meaning(affix, other) and other.level <= 3
    }
    options = [affix.meaning, chance.choice(sorted(rivals.values()))]
    chance.shuffle(options)
    return Item(f"{affix.name} in {entry.word}", affix.meaning, tuple(options))


def _spare() -> list[Entry]:
    examples = (one for affix in affixes.affixes().values() for one in affix.examples)
    return [Entry(one.word) for one in examples if one.level <= 2]


WORKSHEET = WorksheetPlan(
    "Prefixes and suffixes",
    (
        ("Write the base word and its prefix or suffix.", _split),
        ("Join the parts. Does the spelling change?", _build),
        ("Circle what the prefix or suffix means.", _meaning),
    ),
    _spare,
)
