"""A deck on paper: worksheets with their answers, and both games for a table with no screen."""

from functools import partial

from ipywidgets import Widget

from trainer.curriculum import worksheets
from trainer.curriculum.decks import Entry
from trainer.errors import Refusal
from trainer.play import paper_games
from trainer.play.chance import new_chance
from trainer.store.teaching import decks
from trainer.ui.effects import Print
from trainer.ui.rendering import render
from trainer.ui.teacher.forms import columns, menu, section, subpage
from trainer.ui.teacher.session import TeacherSession, row
from trainer.ui.teacher.words.opening import Which, class_settings, opened, to_deck

_AMOUNTS = [("Enough for a game", False), ("The whole deck", True)]


def page(session: TeacherSession, which: Which) -> Widget:
    deck = opened(session, which)
    amount = menu("How many cards", _AMOUNTS)
    young = class_settings(session).forwards_only

    def entries() -> list[Entry]:
        now = opened(session, which)
        return decks.entries(session.store, which) if isinstance(which, int) else now.entries

    def check_reversed_print() -> None:
        if class_settings(session).forwards_only:
            raise Refusal("This class sees no reversed print. You can allow it in Class settings.")

    def worksheet(kind: str) -> Print:
        if kind == "reversal":
            check_reversed_print()
        sheet = worksheets.make(kind, entries(), new_chance())
        html = render("paper/worksheet.html", sheet=sheet, deck=deck.title if deck.own else "")
        return Print(f"Worksheet: {sheet.title}", html)

    def backwords() -> Print:
        check_reversed_print()
        level = "hard" if str(which).endswith("hard") else "easy"
        box = paper_games.backwords(
            entries() if deck.own else [], level, amount.value, new_chance()
        )
        return Print("BACKWORDS on paper", render("paper/backwords.html", **box))

    def whew() -> Print:
        box = paper_games.whew(entries() if deck.own else [], amount.value, new_chance())
        return Print("WHEW! on paper", render("paper/whew.html", **box))

    sheets = section(
        "Worksheets",
        "One page for the pupil and one of answers, shuffled anew each time. "
        "A short list is filled out with familiar words.",
        row(
            *(
                session.button(title, partial(worksheet, kind))
                for kind, title in worksheets.TITLES.items()
                if not (young and kind == "reversal")
            )
        ),
    )
    games = section(
        "Games with no screen",
        "A board, cards to cut out and the rules. You need dice, pencils and a timer.",
        amount,
        row(
            *([] if young else [session.button("BACKWORDS", backwords)]),
            session.button("WHEW!", whew),
        ),
    )
    return subpage(session, "Print", to_deck(session, deck), columns(sheets, games))
