"""What the games say about a deck, which they know by its file's name."""

import re

from trainer.curriculum.decks import BUILT_IN, Entry, built_in
from trainer.games.game import DeckRules
from trainer.games.registry import games


def title_of(name: str) -> str:
    titles = (game.deck_titles.get(name) for game in games().values())
    return next(filter(None, titles), name)


def rules_for(name: str) -> DeckRules:
    """Those of the game that claims a deck's file name."""
    found = (game.deck_rules(name_words(name)) for game in games().values())
    return next(filter(None, found), DeckRules())


def name_words(name: str) -> list[str]:
    return re.findall(r"[a-z]+", name.lower())


def is_forwards(name: str) -> bool:
    """Whether this is a built-in deck whose words are never read backwards."""
    return name in BUILT_IN and not rules_for(name).is_reversed


def with_clues(*, easy: bool) -> list[Entry]:
    """The words of the easy decks that have clues, or of the others."""
    names = [name for name in BUILT_IN if ("easy" in name_words(name)) == easy]
    clued = [name for name in names if rules_for(name).needs_clues]
    return [entry for name in clued for card in built_in(name) for entry in card]
