"""BACKWORDS: name words that are read backwards, and be first to graduate with no EXAM cards."""

from collections.abc import Mapping, Sequence

from trainer.activities.backwords import cards, computer, dealing, flow, judging, story, views
from trainer.activities.backwords.everyone import NamingTheWord
from trainer.activities.backwords.options import OPTIONS, in_a_lesson
from trainer.activities.backwords.paper import on_paper
from trainer.activities.backwords.settings import SEAT_COUNTS, SWITCHES, settle
from trainer.activities.backwords.state import COLOURS, Position
from trainer.drills.forms import OwnWord
from trainer.drills.pieces import may_reverse
from trainer.games.core import Seat
from trainer.games.game import DeckRules, Game, Lane, Overview


class Backwords(Game[Position]):
    key = "backwords"
    title = "BACKWORDS"
    about = "Hear it backwards, name it first"
    pitch = "Hear a word backwards, turn it round, and race uphill to the University of Reversity!"
    colour = "plum"
    reverses = True
    after = "ending-blends"
    skills = ("name_backwards", "say_backwards")
    seat_counts = SEAT_COUNTS
    usual_pawns = 5
    options = OPTIONS
    has_teams = True
    giving_up = "give_up"
    handicap = "Easy EXAM cards in a hard game"
    deck_titles = cards.DECK_TITLES
    lane_goal = "mortarboard"
    everyone = NamingTheWord()
    paper = staticmethod(on_paper)
    lesson_options = staticmethod(in_a_lesson)

    cards_for = staticmethod(cards.cards_for)
    deal = staticmethod(dealing.deal)
    start = staticmethod(dealing.start)
    judge = staticmethod(judging.judge)
    overrule = staticmethod(judging.overrule)
    apply = staticmethod(flow.apply)
    due = staticmethod(flow.due)
    waiting_on = staticmethod(flow.waiting_on)
    stand_in = staticmethod(flow.stand_in)
    outcome = staticmethod(flow.outcome)
    standings = staticmethod(flow.standings)
    view = staticmethod(views.view)
    plan = staticmethod(computer.plan)
    narrate = staticmethod(story.narrate)

    def overview(self, state: Position) -> Overview:
        return Overview([Lane(space / state.settings.spaces) for space in state.pawns], state.turn)

    def can_use(self, entry: OwnWord) -> bool:
        return may_reverse(entry)

    def plan_settings(self) -> Mapping[str, type]:
        texts = dict.fromkeys(("level", "board", "guessing"), str)
        return {**texts, **dict.fromkeys(SWITCHES, bool)}

    def check_option(self, name: str, value: object) -> None:
        settle([Seat()] * self.usual_pawns, {name: value})

    def deck_rules(self, name: Sequence[str]) -> DeckRules | None:
        if "exam" in name:
            return DeckRules(1, is_reversed=True, allows_palindromes=False)
        if self.key in name:
            return DeckRules(len(COLOURS), needs_clues=True, is_reversed=True)
        return None


GAME = Backwords()
