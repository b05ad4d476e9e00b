"""WHEW!: pass the pencil round with matching sounds, and don't be caught by the timer."""

from collections.abc import Mapping, Sequence

from trainer.activities.whew import (
    board,
    cards,
    computer,
    dealing,
    judging,
    moves,
    narration,
    rules,
    views,
)
from trainer.activities.whew.card_words import answerable
from trainer.activities.whew.everyone import MatchingWords
from trainer.activities.whew.options import OPTIONS, in_a_lesson
from trainer.activities.whew.paper import on_paper
from trainer.activities.whew.settings import CHOICES, SWITCHES, settings_for
from trainer.activities.whew.state import EDGES, WORDS_ON_A_CARD, WhewState
from trainer.drills.forms import OwnWord
from trainer.drills.pieces import why_sound_is_unknown
from trainer.drills.stand_in import judged_like
from trainer.errors import Refusal
from trainer.games.core import Outcome
from trainer.games.game import DeckRules, Game
from trainer.words.spelling import normalise


class Whew(Game[WhewState]):
    key = "whew"
    title = "WHEW!"
    about = "Match the sound, pass the pencil"
    pitch = "Match the sound, pass the pencil, and don't get caught!"
    skills = ("begin_sound", "end_sound")
    seat_counts = dealing.SEAT_COUNTS
    options = OPTIONS
    deck_titles = cards.DECK_TITLES
    lane_styles = "whew/whew.css whew/lane.css"
    everyone = MatchingWords()
    paper = staticmethod(on_paper)
    lesson_options = staticmethod(in_a_lesson)

    cards_for = staticmethod(cards.cards_for)
    for_a_unit = staticmethod(cards.for_a_unit)
    deal = staticmethod(dealing.deal)
    start = staticmethod(rules.start)
    judge = staticmethod(judging.judge)
    apply = staticmethod(rules.apply)
    overrule = staticmethod(judging.overrule)
    due = staticmethod(rules.due)
    waiting_on = staticmethod(moves.waiting_on)
    stand_in = staticmethod(moves.stand_in)
    view = staticmethod(views.view)
    overview = staticmethod(views.overview)
    plan = staticmethod(computer.plan)
    standings = staticmethod(board.standings)
    narrate = staticmethod(narration.narrate)

    def outcome(self, state: WhewState) -> Outcome | None:
        return board.standings(state) if state.phase == "over" else None

    def member_due(self, state: WhewState, seat: int) -> int:
        return state.member(seat)

    def can_use(self, entry: OwnWord) -> bool:
        word = normalise(entry.word)
        return any(
            answerable([judged_like(word, entry.phones, edge)], edge) for edge in EDGES.values()
        )

    def why_not(self, entry: OwnWord) -> str:
        return why_sound_is_unknown(entry) or "too few words begin or end as it does."

    def plan_settings(self) -> Mapping[str, type]:
        return {**dict.fromkeys(CHOICES, str), **dict.fromkeys(SWITCHES, bool)}

    def check_option(self, name: str, value: object) -> None:
        settings_for({name: value}, self.usual_pawns)

    def deck_rules(self, name: Sequence[str]) -> DeckRules | None:
        if self.key not in name:
            return None
        edges = [edge for colour, edge in EDGES.items() if colour in name]
        if len(edges) != 1:
            raise Refusal(
                "Put either green (beginnings) or red (endings) in a WHEW! deck's file name."
            )
        return DeckRules(WORDS_ON_A_CARD, edge=edges[0])


GAME = Whew()
