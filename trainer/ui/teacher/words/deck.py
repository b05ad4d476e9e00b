"""A deck's words, with what has been worked out about each and where it cannot be used."""

from typing import Any

from ipywidgets import Widget

from trainer.curriculum.deck_kinds import is_forwards
from trainer.curriculum.decks import Entry
from trainer.curriculum.own_words import PLACES, as_csv, work_out
from trainer.errors import Refusal
from trainer.store.teaching import decks, owned
from trainer.ui.effects import Download
from trainer.ui.screen import NOT_UNDERSTOOD, action
from trainer.ui.teacher.forms import file_name
from trainer.ui.teacher.session import TeacherScreen, TeacherSession, stack
from trainer.ui.teacher.words.opening import Which, class_settings, classes_set, opened, voice_for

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
        entries, accent = deck.entries, class_settings(self.session).accent
        self.start = max(min(self.start, len(entries) - 1), 0) // PAGE * PAGE
        return {
            "deck": deck,
            "size": len(entries),
            "page": PAGE,
            "shown": [work_out(entry, accent) for entry in entries[self.start :][:PAGE]],
            "is_set": isinstance(self.which, int) and classes_set(self.session, self.which),
            "places": PLACES,
            "voice": voice_for(self.session),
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
        if isinstance(self.which, str):
            raise Refusal("A built-in deck cannot be changed here.")
        self.session.open_tab("words", view="word", which=self.which, word=word)

    @action
    def download(self) -> Download:
        deck = opened(self.session, self.which)
        content = as_csv(deck.cards, forwards=is_forwards(str(self.which)))
        return Download(file_name(deck.title, ".csv"), content)


def page(
    session: TeacherSession, which: Which, start: int = 0, removed: Entry | None = None
) -> Widget:
    return stack(session.panel(DeckWords(session, which, start, removed)), look="manage")
