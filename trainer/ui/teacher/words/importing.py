"""Paste or choose a list of words, and make a deck of it or add it to one."""

from typing import Any

from ipywidgets import Widget

from trainer.curriculum.decks import Entry
from trainer.errors import Refusal
from trainer.files.wordlist import WordList, read_word_list
from trainer.store.teaching import decks, owned
from trainer.ui.rendering import plural
from trainer.ui.screen import action
from trainer.ui.teacher.forms import ListSource, columns, field, section, subpage, then
from trainer.ui.teacher.session import TeacherScreen, TeacherSession
from trainer.ui.teacher.words.opening import opened, to_deck, to_shelf

MOST_SHOWN = 300


class Preview(TeacherScreen):
    template = "teacher/words/preview.html"

    def __init__(self, session: TeacherSession, deck_id: int | None) -> None:
        super().__init__(session)
        self.deck_id = deck_id
        self.read: WordList | None = None
        self.problem = ""
        self.name = field("Deck name", hint="Week 3 spellings")
        self.source = ListSource(
            session,
            "Paste or type the words",
            "unkind\nrebuild - to make again\nship, chin, thumb",
            "text, CSV, Excel, Word, or a Quizlet or Anki export",
            self._read_again,
        )
        self.panel = session.panel(self)

    def _read_again(self) -> None:
        content, file_name = self.source.content, self.source.file_name
        self.read, self.problem = None, ""
        try:
            if content is not None:
                self.read = read_word_list(content, file_name, self.source.encoding)
        except Refusal as refusal:
            self.problem = str(refusal)
        if self.read and self.deck_id is None and not self.name.value:
            self.name.value = file_name.rpartition(".")[0].replace("_", " ")
        self.panel.repaint()

    def context(self) -> dict[str, Any]:
        return {"read": self.read, "most": MOST_SHOWN, "replaced": self._clues_replaced()}

    def _clues_replaced(self) -> dict[str, str]:
        if not self.read or self.deck_id is None:
            return {}
        held = {entry.word: entry.clue for entry in opened(self.session, self.deck_id).entries}
        return {
            w: held[w]
            for w, clue in self.read.words
            if clue and held.get(w) not in (None, "", clue)
        }

    @action
    def choose_encoding(self, encoding: str) -> None:
        self.source.choose_encoding(encoding)

    @action
    def save_words(self) -> None:
        if self.read is None:
            raise Refusal("There are no words yet. Paste a list, or choose a file.")
        store, teacher_id = self.session.store, self.session.teacher.id
        with store.write():
            if self.deck_id is not None:
                before = owned.deck(store, teacher_id, self.deck_id)
                name, size = before.name, before.size
            elif taken := decks.named(store, teacher_id, self.name.value):
                raise Refusal(f"You already have a deck called {taken.name}. Choose another name.")
            else:
                name, size = self.name.value, 0
            deck = decks.save(store, teacher_id, name, (Entry(*pair) for pair in self.read.words))
        said = f"{plural(deck.size - size, 'word')} added to {deck.name}."
        then(self.session, said, "words", view="deck", which=deck.id)


def page(session: TeacherSession, which: int | None = None) -> Widget:
    deck = None if which is None else opened(session, which)
    preview = Preview(session, which)
    form = section(
        "Your list",
        "One word on each line, or commas between them. A clue can follow its word after a dash.",
        *([] if deck else [preview.name]),
        *preview.source.widgets,
    )
    title = f"Add words to {deck.title}" if deck else "A new deck"
    back = to_deck(session, deck) if deck else to_shelf(session)
    return subpage(session, title, back, columns(form, preview.panel))
