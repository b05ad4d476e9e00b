"""A deck's words, with what has been worked out about each and where it cannot be used."""

from typing import Any

from ipywidgets import Widget

from trainer.curriculum.deck_kinds import is_forwards
from trainer.curriculum.decks import Entry
from trainer.curriculum.dropping import dropped_with
from trainer.curriculum.own_words import PLACES, as_csv
from trainer.errors import Refusal
from trainer.store.teaching import decks, owned
from trainer.ui.effects import Download
from trainer.ui.screen import NOT_UNDERSTOOD, action
from trainer.ui.teacher.forms import file_name
from trainer.ui.teacher.session import TeacherScreen, TeacherSession, stack
from trainer.ui.teacher.words import choices
from trainer.ui.teacher.words.dropped import bring_back_word, drop_words
from trainer.ui.teacher.words.opening import Which, class_settings, classes_set, opened, worked_out

PAGE = 50


class DeckWords(TeacherScreen):
    template = "teacher/words/deck.html"

    def __init__(
        self, session: TeacherSession, which: Which, start: int, removed: Entry | None
    ) -> None:
        """`removed` is a word that has just been taken from the place `start`."""
        super().__init__(session)
        self.which, self.start = which, start
        self.removed, self._removed_from = removed, start

    def context(self) -> dict[str, Any]:
        deck = opened(self.session, self.which)
        entries, settings = deck.entries, class_settings(self.session)
        self.start = max(min(self.start, len(entries) - 1), 0) // PAGE * PAGE
        shown = entries[self.start :][:PAGE]
        dropped = (
            {}
            if deck.own
            else {e.word: dropped_with(e.word, settings.dropped_words) for e in shown}
        )
        return choices.context(self.session, shown if deck.own else ()) | {
            "deck": deck,
            "size": len(entries),
            "page": PAGE,
            "shown": worked_out(self.session, shown),
            "dropped": dropped,
            "is_set": isinstance(self.which, int) and classes_set(self.session, self.which),
            "places": PLACES,
        }

    @action
    def turn_to(self, start: int) -> None:
        self.start = start

    @action
    def put_back(self) -> None:
        if self.removed and isinstance(self.which, int):
            deck = owned.deck(self.session.store, self.session.teacher.id, self.which)
            decks.put_back_word(self.session.store, deck.id, self.removed, self._removed_from)
        self.removed = None

    def _own_id(self) -> int:
        if isinstance(self.which, str):
            raise Refusal("A built-in deck cannot be changed here.")
        return owned.deck(self.session.store, self.session.teacher.id, self.which).id

    @action
    def pick_sense(self, word: str, number: int) -> None:
        decks.pick_sense(self.session.store, self._own_id(), word, number)

    @action
    def allow(self, word: str) -> None:
        decks.allow(self.session.store, self._own_id(), self.session.school_class.id, word)

    @action
    def hold_back(self, word: str) -> None:
        decks.hold_back(self.session.store, self._own_id(), self.session.school_class.id, word)

    @action
    def drop(self, word: str) -> None:
        drop_words(self.session, word)

    @action
    def bring_back(self, word: str) -> None:
        bring_back_word(self.session, word)

    @action
    def all_decks(self) -> None:
        self.session.open_tab("words")

    @action
    def open_view(self, view: str) -> None:
        if view not in (("print", "add", "rename") if isinstance(self.which, int) else ("print",)):
            raise Refusal(NOT_UNDERSTOOD)
        self.session.open_tab("words", view=view, which=self.which)

    @action
    def edit(self, word: str) -> None:
        self.session.open_tab("words", view="word", which=self._own_id(), word=word)

    @action
    def download(self) -> Download:
        deck = opened(self.session, self.which)
        content = as_csv(deck.cards, forwards=is_forwards(str(self.which)))
        return Download(file_name(deck.title, ".csv"), content)


def page(
    session: TeacherSession, which: Which, start: int = 0, removed: Entry | None = None
) -> Widget:
    return stack(session.panel(DeckWords(session, which, start, removed)), look="manage")
