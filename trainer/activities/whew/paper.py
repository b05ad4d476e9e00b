"""The board and cards of WHEW!, for a table with no screen."""

from collections.abc import Sequence
from random import Random

from trainer.activities.whew.board import colour_of
from trainer.activities.whew.cards import cards_for
from trainer.activities.whew.settings import Settings
from trainer.activities.whew.state import EDGES
from trainer.drills.forms import OwnWord
from trainer.drills.word_rules import ANY_WORD, WordRules
from trainer.games.class_words import ClassWords
from trainer.games.core import Json

CARDS_A_COLOUR = 6  # they fill whole pages


def on_paper(
    own: Sequence[OwnWord], _deck: str, whole: bool, chance: Random, rules: WordRules = ANY_WORD
) -> Json:
    settings, made = Settings(), cards_for(ClassWords(rules=rules).to_json(), own)
    cards = []
    for colour in EDGES:
        theirs, ours = ([c for c in made[p] if c["colour"] == colour] for p in ("own", "deck"))
        count = max(len(theirs or ours), CARDS_A_COLOUR) if whole else CARDS_A_COLOUR
        cards += [*chance.sample(theirs, len(theirs)), *chance.sample(ours, len(ours))][:count]
    stones = [colour_of(space, settings) for space in range(1, settings.last_space + 1)]
    return {"settings": settings, "stones": stones, "cards": cards}
