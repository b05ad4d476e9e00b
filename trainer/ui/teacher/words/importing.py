"""Paste or choose a list of words, and make a deck of it or add it to one."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from ipywidgets import Widget

from trainer.curriculum.decks import Entry
from trainer.errors import Refusal
from trainer.files.wordlist import WordList, read_word_list
from trainer.store.teaching import decks, owned
from trainer.ui.rendering import plural
from trainer.ui.screen import NOT_UNDERSTOOD, action
from trainer.ui.teacher.forms import ListSource, columns, field, section, subpage, then
from trainer.ui.teacher.session import TeacherScreen, TeacherSession
from trainer.ui.teacher.words import choices
from trainer.ui.teacher.words.opening import opened, to_deck, to_shelf
from trainer.words.heteronyms import senses

MOST_SHOWN = 300


class Preview(TeacherScreen):
    template = "teacher/words/preview.html"

    def __init__(self, session: TeacherSession, deck_id: int | None) -> None:
        super().__init__(session)
        self.deck_id = deck_id
        self.read: WordList | None = None
        self.problem = ""
        # The teacher's choices wait here until the words are saved.
        self._picked: dict[str, int] = {}
        self._allowed: dict[str, bool] = {}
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
        pairs = self.read.words if self.read else ()
        before = opened(self.session, self.deck_id).entries if self.deck_id and pairs else []
        held = {entry.word: entry for entry in before}
        replaced = {
            word: held[word].clue
            for word, clue in pairs
            if clue and word in held and held[word].clue not in ("", clue)
        }
        shown = [
            self._as_saved(held.get(word, Entry(word)), clue) for word, clue in pairs[:MOST_SHOWN]
        ]
        about = {"read": self.read, "most": MOST_SHOWN, "replaced": replaced}
        return choices.context(self.session, shown) | about

    def _as_saved(self, held: Entry, clue: str) -> Entry:
        word = held.word
        phones = senses(word)[self._picked[word]].phones if word in self._picked else held.phones
        allowed = self._allowed.get(word, held.allowed)
        return replace(held, clue=clue or held.clue, phones=phones, allowed=allowed)

    @action
    def pick_sense(self, word: str, number: int) -> None:
        if number not in range(len(senses(word))):
            raise Refusal(NOT_UNDERSTOOD)
        self._picked[word] = number

    @action
    def allow(self, word: str) -> None:
        self._allowed[word] = True

    @action
    def hold_back(self, word: str) -> None:
        self._allowed[word] = False

    def _save_choices(self, deck_id: int, words: Iterable[str]) -> None:
        store = self.session.store
        for word in words:
            if word in self._picked:
                decks.pick_sense(store, deck_id, word, self._picked[word])
            if word in self._allowed:
                choose = decks.allow if self._allowed[word] else decks.hold_back
                choose(store, deck_id, self.session.school_class.id, word)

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
            self._save_choices(deck.id, (word for word, _ in self.read.words))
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
