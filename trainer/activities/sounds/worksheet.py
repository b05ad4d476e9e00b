"""Sound Match's worksheet."""

from functools import partial
from random import Random

from trainer.curriculum.decks import Entry
from trainer.drills import bank, judges
from trainer.drills.activity import Item, WorksheetPlan
from trainer.drills.bank import Edge
from trainer.drills.forms import OwnWord
from trainer.drills.stand_in import judged_like
from trainer.errors import Refusal
from trainer.words import familiar, phonics


def _sure_sound(entry: OwnWord, edge: Edge) -> str:
    """Paper cannot judge an accent, so only a sound that everyone agrees on will do."""
    is_changed = entry.phones and judged_like(entry.word, entry.phones, edge) != entry.word
    return "" if is_changed else bank.sure_sound(entry.word, edge)


def _pick_match(edge: Edge, entry: OwnWord, chance: Random) -> Item | None:
    if not _sure_sound(entry, edge):
        return None
    try:
        options, right = judges.match_options(entry.word, edge, chance, count=3)
    except Refusal:  # no familiar word shares the sound
        return None
    return Item(entry.word, options[right], options) if len(options) == 3 else None


def _name_match(entry: OwnWord, chance: Random) -> Item | None:
    sound = _sure_sound(entry, "begin")
    matches = judges.matches(entry.word, "begin", 2) if sound else ()
    if len(matches) < 6:
        return None
    return Item(
        entry.word, f"any {phonics.label(sound)} word: {', '.join(chance.sample(matches, 3))}"
    )


def _spare() -> list[Entry]:
    return [Entry(word) for word in familiar.pictured() if word.isalpha() and len(word) > 2]


WORKSHEET = WorksheetPlan(
    "Sounds",
    (
        (
            "Say each word. Circle the one that begins with the same sound.",
            partial(_pick_match, "begin"),
        ),
        ("Now circle the one that ends with the same sound.", partial(_pick_match, "end")),
        ("Write another word that begins with the same sound.", _name_match),
    ),
    _spare,
)
