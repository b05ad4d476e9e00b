"""Open one of her decks by its id, or a built-in deck by its name."""

from collections.abc import Sequence
from dataclasses import dataclass

from trainer.curriculum.decks import Card, Entry, built_in
from trainer.store import assignments, decks, owned
from trainer.store.assignments import Assignment
from trainer.store.classes import SchoolClass
from trainer.store.settings import ClassSettings
from trainer.ui.teacher.desk import Desk, Work
from trainer.ui.voice import Voice

Which = int | str

TITLES = {
    "backwords-easy": "BACKWORDS, easy",
    "backwords-hard": "BACKWORDS, hard",
    "exam-easy": "EXAM cards, easy",
    "exam-hard": "EXAM cards, hard",
    "whew-green": "WHEW!, beginning sounds",
    "whew-red": "WHEW!, ending sounds",
}


@dataclass(frozen=True)
class Opened:
    which: Which
    title: str
    cards: Sequence[Card]

    @property
    def own(self) -> bool:
        return isinstance(self.which, int)

    @property
    def entries(self) -> list[Entry]:
        return [entry for card in self.cards for entry in card]


def opened(desk: Desk, which: Which) -> Opened:
    if isinstance(which, str):
        return Opened(which, cards=built_in(which), title=TITLES[which])
    deck = owned.deck(desk.store, desk.teacher.id, which)
    return Opened(which, deck.name, [(entry,) for entry in decks.listed(desk.store, deck.id)])


def is_on_deck(work: Assignment, deck_id: int) -> bool:
    return (work.kind, work.subject) == ("deck", str(deck_id))


def classes_set(desk: Desk, deck_id: int) -> list[SchoolClass]:
    """The classes that have work set on this deck."""
    return [
        one
        for one in desk.classes()
        if any(is_on_deck(work, deck_id) for work in assignments.of_class(desk.store, one.id))
    ]


def class_settings(desk: Desk) -> ClassSettings:
    return desk.school_class.settings if desk.class_id else ClassSettings()


def voice_for(desk: Desk) -> Voice:
    return Voice(desk.store, class_settings(desk).accent)


def to_shelf(desk: Desk) -> tuple[str, Work]:
    return "All decks", lambda: desk.open_tab("words")


def to_deck(desk: Desk, deck: Opened, start: int = 0) -> tuple[str, Work]:
    return deck.title, lambda: desk.open_tab("words", view="deck", which=deck.which, start=start)
