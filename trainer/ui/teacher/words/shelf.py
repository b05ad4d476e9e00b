"""Every deck that the teacher can use."""

from typing import Any

from ipywidgets import Widget

from trainer.curriculum.deck_kinds import title_of
from trainer.curriculum.decks import BUILT_IN, built_in
from trainer.store.teaching import decks
from trainer.ui.screen import action
from trainer.ui.teacher.session import TeacherSession, stack
from trainer.ui.teacher.words.voice import VoiceProgress, may_record


class Shelf(VoiceProgress):
    template = "teacher/words/shelf.html"

    def context(self) -> dict[str, Any]:
        store, class_id = self.session.store, self.session.class_id
        theirs = decks.of_teacher(store, self.session.teacher.id)
        return {
            "theirs": [(deck, decks.entries(store, deck.id, 6, class_id)) for deck in theirs],
            "ours": [(name, title_of(name), built_in(name)) for name in BUILT_IN],
            "school_class": self.session.school_class if class_id else None,
            "voice_stage": self.now.stage if may_record(self.session) else "",
        }

    @action
    def new_deck(self) -> None:
        self.session.open_tab("words", view="add")

    @action
    def open_deck(self, deck_id: int) -> None:
        self.session.open_tab("words", view="deck", which=deck_id)

    @action
    def open_dropped(self) -> None:
        self.session.open_tab("words", view="dropped")

    @action
    def open_voice(self) -> None:
        self.session.open_tab("words", view="voice")

    @action
    def open_built_in(self, name: str) -> None:
        self.session.open_tab("words", view="deck", which=name)


def page(session: TeacherSession) -> Widget:
    return stack(session.panel(Shelf(session)), look="manage")
