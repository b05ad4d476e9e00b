"""WHEW! for the whole class: everyone finds words that match one card."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from trainer.activities.whew.as_said import match_as_said
from trainer.activities.whew.cards import cards_for
from trainer.activities.whew.settings import Settings
from trainer.activities.whew.state import EDGES, Said
from trainer.drills import judges, wording
from trainer.drills.forms import OwnWord
from trainer.drills.verdict import Verdict
from trainer.errors import Refusal
from trainer.games.class_words import ClassWords
from trainer.games.core import Json
from trainer.games.game import EveryoneAnswers
from trainer.words import word_edges

ASKS = {
    ("begin", "sound"): "begin with the same sound as",
    ("begin", "onset"): "begin with the same sounds as",
    ("end", "sound"): "end with the same sound as",
    ("end", "rhyme"): "rhyme with",
}


def _as_said(card: Json, word: str) -> Json:
    found = (one for one in card.get("said", ()) if one["word"] == word)
    return next(({"said": one["phones"], "like": one["like"]} for one in found), {})


class MatchingWords(EveryoneAnswers):
    words_wanted = 5
    misses_allowed = 4

    def cards(self, options: Json, own: Sequence[OwnWord], chance: Random) -> list[Json]:
        deck, theirs = cards_for(options, own), {entry.word for entry in own}
        settings = Settings(onset=bool(options.get("onset")), rhyme=bool(options.get("rhyme")))
        colours = [one for one in EDGES if one == options.get("card_choice")] or list(EDGES)
        words = ClassWords.from_json(options).to_json()
        cards = [
            {"word": word, "edge": EDGES[card["colour"]], "unit": settings.unit(card["colour"])}
            | words
            | _as_said(card, word)
            for card in (*deck["own"], *deck["deck"])
            if card["colour"] in colours
            for word in card["words"]
        ]
        return sorted(chance.sample(cards, len(cards)), key=lambda card: card["word"] not in theirs)

    def offer(self, card: Json, found: Sequence[str], seed: str) -> tuple[str, ...]:
        word, chance = card.get("like") or card["word"], Random(f"{seed}/{len(found)}")
        edge, unit, words = card["edge"], card["unit"], ClassWords.from_json(card)
        try:
            return judges.match_options(
                word, edge, chance, 4, [*found, card["word"]], unit, words.accent, words.rules
            )[0]
        except Refusal:
            return ()

    def judge(self, card: Json, text: str | None, by_ear: bool, meant: str = "") -> Verdict:
        word, edge, unit = card["word"], card["edge"], card["unit"]
        if text is None:
            form = "rhyme" if unit == "rhyme" else "match_sound"
            verdict = judges.told(form, word, None, edge=edge)
        else:
            said = Said(word, tuple(card.get("said", ())), card.get("like") or word)
            verdict = match_as_said(said, edge, unit, text, ClassWords.from_json(card), meant)
        return replace(verdict, question=wording.of_sound_card(word, edge, unit))

    def ask(self, card: Json) -> str:
        return f"Find words that {ASKS[card['edge'], card['unit']]}"

    def marked(self, word: str, card: Json) -> str:
        letters = word_edges.edge_letters(word, card["edge"]) if card["unit"] == "sound" else ""
        if letters and card["edge"] == "begin" and word.startswith(letters):
            return f"**{letters}**{word.removeprefix(letters)}"
        if letters and card["edge"] == "end" and word.endswith(letters):
            return f"{word.removesuffix(letters)}**{letters}**"
        return word
