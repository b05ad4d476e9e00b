"""A deck on paper: worksheets with their answers, and games for a table with no screen."""

from functools import partial
from typing import Any

from ipywidgets import Widget

from trainer.curriculum import worksheets
from trainer.curriculum.decks import Entry
from trainer.drills.activity import Activity, Drill, WorksheetPlan
from trainer.drills.catalogue import DRILLS
from trainer.errors import Refusal
from trainer.games.game import Game, PaperMaker
from trainer.games.registry import games
from trainer.play.chance import new_chance
from trainer.play.sitting.learners import class_learner
from trainer.store.teaching import decks
from trainer.ui.effects import Print
from trainer.ui.rendering import render
from trainer.ui.teacher.forms import columns, menu, section, subpage
from trainer.ui.teacher.session import TeacherSession, row
from trainer.ui.teacher.words.opening import Which, class_settings, opened, to_deck

MOST_OWN_WORDS = 750
_AMOUNTS = [("Enough for a game", False), ("The whole deck", True)]


def page(session: TeacherSession, which: Which) -> Widget:
    deck = opened(session, which)
    amount = menu("How many cards", _AMOUNTS)
    learner = class_learner(class_settings(session))
    young = class_settings(session).forwards_only

    def entries() -> list[Entry]:
        now = opened(session, which)
        if isinstance(which, str):
            return now.entries
        return decks.entries(session.store, which, class_id=session.class_id)

    def check_reversed_print(activity: Activity) -> None:
        if activity.reverses and class_settings(session).forwards_only:
            raise Refusal("This class sees no reversed print. You can allow it in Class settings.")

    def worksheet(drill: Drill, plan: WorksheetPlan) -> Print:
        check_reversed_print(drill)
        rules = class_settings(session).word_rules
        wanted = [entry for entry in entries() if deck.own or rules.plays(entry.word)]
        sheet = worksheets.make(plan, wanted, new_chance(), rules)
        title, plain = deck.title if deck.own else "", class_settings(session).oldest
        html = render("paper/worksheet.html", sheet=sheet, deck=title, plain=plain)
        return Print(f"Worksheet: {sheet.title}", html)

    def on_paper(game: Game[Any], make: PaperMaker) -> Print:
        check_reversed_print(game)
        own, built_in = (entries()[:MOST_OWN_WORDS], "") if deck.own else ([], str(which))
        box = make(own, built_in, amount.value, new_chance(), class_settings(session).word_rules)
        html = render(f"{game.key}/paper.html", plain=class_settings(session).oldest, **box)
        return Print(f"{game.title} on paper", html)

    sheets = section(
        "Worksheets",
        "One page for the pupil and one of answers, shuffled anew each time. "
        "A short list is filled out with familiar words.",
        row(
            *(
                session.button(plan.title, partial(worksheet, drill, plan))
                for drill in DRILLS.values()
                for plan in drill.worksheets
                if not (young and drill.reverses) and drill.offers_worksheet(plan, learner)
            )
        ),
    )
    boxes = section(
        "Games with no screen",
        "A board, cards to cut out and the rules. You need dice, pencils and a timer.",
        amount,
        row(
            *(
                session.button(game.title, partial(on_paper, game, game.paper))
                for game in games().values()
                if game.paper and not (young and game.reverses)
            )
        ),
    )
    return subpage(session, "Print", to_deck(session, deck), columns(sheets, boxes))
