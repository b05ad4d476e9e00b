"""The kinds of card, by their colours."""

from trainer.activities.whew.kinds.affix import SameAffix
from trainer.activities.whew.kinds.edge import SameEdge
from trainer.activities.whew.kinds.kind import Kind
from trainer.activities.whew.kinds.middle import SameMiddle
from trainer.activities.whew.kinds.our_list import OurList
from trainer.activities.whew.kinds.root import SameRoot
from trainer.activities.whew.kinds.same_spelling import SameSpelling
from trainer.games.core import Json

KINDS: dict[str, type[Kind]] = {
    "green": SameEdge,
    "red": SameEdge,
    "blue": SameMiddle,
    "orange": SameSpelling,
    "purple": SameAffix,
    "yellow": OurList,
}


def kind_of(card: Json) -> Kind:
    """For one word of a card. An older lesson's cards have an edge and no colour."""
    if card.get("colour") == "purple" and SameRoot.named_by(card["about"]):
        return SameRoot.from_json(card)
    return KINDS[card.get("colour", "green")].from_json(card)
