"""The cards that a match of WHEW! is dealt from."""

from collections.abc import Sequence

from trainer.activities.whew.edge_cards import edge_cards
from trainer.activities.whew.focus_cards import focus_cards
from trainer.activities.whew.kinds.affix import SameAffix
from trainer.activities.whew.kinds.root import SameRoot
from trainer.activities.whew.settings import COLOUR_CHOSEN, focus_in
from trainer.activities.whew.state import WORDS_ON_A_CARD
from trainer.drills.forms import OwnWord
from trainer.errors import Refusal
from trainer.games.class_words import ClassWords
from trainer.games.core import Json
from trainer.words.allowing import is_fit
from trainer.words.text import fold, is_spelling, normalise

DECK_TITLES = {"whew-green": "WHEW!, beginning sounds", "whew-red": "WHEW!, ending sounds"}


def cards_for(options: Json, own: Sequence[OwnWord] = ()) -> Json:
    """The teacher's cards ("own"), ours ("deck"), and the teacher's words as answers ("words").

    Spelling cards stand in for a kind that has too few words.
    """
    fit = [entry for entry in own if is_fit(entry.word, entry.allowed)]
    choice = options.get("card_choice")
    if not isinstance(choice, str) or choice not in COLOUR_CHOSEN:
        return edge_cards(options, fit)
    for one in dict.fromkeys((choice, "spelling")):
        if cards := of_one_kind(one, options, fit):
            return cards
    raise Refusal("Too many of this game's words are dropped. Bring some back under Words.")


def for_a_unit(options: Json) -> Json:
    """A unit on roots has root cards, unless its plan chooses another kind that suits it."""
    focus, choice = focus_in(options), options.get("card_choice")
    has_no_affix = choice == "affix" and not any(map(SameAffix.named_by, focus))
    if any(map(SameRoot.named_by, focus)) and (choice is None or has_no_affix):
        return options | {"card_choice": "root"}
    return options


def of_one_kind(choice: str, options: Json, own: Sequence[OwnWord]) -> Json | None:
    if choice == "list":
        return _list_cards(own)
    words, pictures = ClassWords.from_json(options), bool(options.get("pictures"))
    return focus_cards(choice, focus_in(options), own, words, pictures)


def _list_cards(own: Sequence[OwnWord]) -> Json | None:
    entries = {fold(one.word): one for one in own if is_spelling(normalise(one.word))}
    words = [entry.word.replace("’", "'") for entry in entries.values()]
    if len(words) < WORDS_ON_A_CARD:
        return None
    said = [
        {"word": word, "phones": list(entry.phones), "like": word}
        for word, entry in zip(words, entries.values(), strict=True)
        if entry.phones
    ]
    cards = []
    for at in range(0, len(words), WORDS_ON_A_CARD):
        six = (words * 2)[at : at + WORDS_ON_A_CARD]
        card = {"colour": COLOUR_CHOSEN["list"], "words": six, "about": [""] * len(six)}
        cards.append(card | {"said": [one for one in said if one["word"] in six]})
    return {"own": cards, "deck": [], "words": words}
