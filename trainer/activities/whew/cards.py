"""The cards that a match of WHEW! is dealt from."""

from collections.abc import Sequence

from trainer.activities.whew.card_words import answerable
from trainer.activities.whew.settings import Settings
from trainer.activities.whew.state import EDGES, WORDS_ON_A_CARD
from trainer.activities.whew.vocabulary import pictured_matches
from trainer.curriculum.decks import built_in
from trainer.drills.forms import OwnWord
from trainer.drills.stand_in import judged_like
from trainer.games.class_words import ClassWords
from trainer.games.core import Json
from trainer.words.allowing import is_fit
from trainer.words.familiar import picture
from trainer.words.spelling import normalise

DECK_TITLES = {"whew-green": "WHEW!, beginning sounds", "whew-red": "WHEW!, ending sounds"}


def cards_for(options: Json, own: Sequence[OwnWord] = ()) -> Json:
    """A teacher's words go on top of the deck, on each colour for which they have answers."""
    settings = Settings(onset=bool(options.get("onset")), rhyme=bool(options.get("rhyme")))
    fit = (entry for entry in own if is_fit(entry.word, entry.allowed))
    theirs = {normalise(entry.word): entry.phones for entry in fit}
    rules = ClassWords.from_json(options).rules
    cards: Json = {"own": [], "deck": []}
    for colour, edge in EDGES.items():
        unit = settings.unit(colour)
        ours = [entry.word for card in built_in(f"whew-{colour}") for entry in card]
        ours = [word for word in ours if rules.plays(word)]
        if unit != "sound":  # the decks are written for single sounds
            ours = answerable(ours, edge, unit)
        elif options.get("pictures"):
            ours = [
                word for word in ours if picture(word) and pictured_matches(word, edge, unit, rules)
            ]
        likes = {word: judged_like(word, phones, edge, unit) for word, phones in theirs.items()}
        usable = answerable([like for like in likes.values() if like], edge, unit)
        first = [word for word, like in likes.items() if like in usable]
        padding = [word for word in ours if word not in first][: -len(first) % WORDS_ON_A_CARD]
        for card in _onto_cards(first + padding, colour):
            said = [
                {"word": word, "phones": list(theirs[word] or ()), "like": likes[word]}
                for word in card["words"]
                if word in first and (theirs[word] or likes[word] != word)
            ]
            cards["own"].append(card | {"said": said} if said else card)
        cards["deck"] += _onto_cards(ours, colour)
    return cards


def _onto_cards(words: list[str], colour: str) -> list[Json]:
    starts = range(0, len(words) - WORDS_ON_A_CARD + 1, WORDS_ON_A_CARD)
    return [{"colour": colour, "words": words[at : at + WORDS_ON_A_CARD]} for at in starts]
