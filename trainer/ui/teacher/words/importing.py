"""Paste or choose a list of words, and make a deck of it or add it to one."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from ipywidgets import Widget

from trainer.curriculum.decks import Entry
from trainer.curriculum.own_words import entry_for
from trainer.errors import Refusal
from trainer.files.documents.blocks import Document
from trainer.files.wordlist import NO_WORDS, WordLists, read_word_lists
from trainer.files.wordlist.evidence import is_known
from trainer.files.wordlist.forms import Word
from trainer.store.teaching import decks, owned
from trainer.ui.rendering import plural
from trainer.ui.screen import NOT_UNDERSTOOD, Screen, action
from trainer.ui.teacher.forms import ListSource, columns, field, section, subpage, then
from trainer.ui.teacher.marked import MarkedDocument
from trainer.ui.teacher.session import TeacherScreen, TeacherSession
from trainer.ui.teacher.words import choices
from trainer.ui.teacher.words.opening import opened, to_deck, to_shelf
from trainer.words.fitness import is_freely_made
from trainer.words.heteronyms import senses

MOST_SHOWN = 300


class Preview(TeacherScreen):
    template = "teacher/words/preview.html"
    split_question, split_ways = "How many decks", ("A deck for each list", "All in one deck")

    def __init__(self, session: TeacherSession, deck_id: int | None) -> None:
        super().__init__(session)
        self.deck_id = deck_id
        self.document: Document | None = None
        self.read: WordLists | None = None
        self.problem = ""
        self.split = deck_id is None  # several lists become several decks
        self.marked = MarkedDocument(session)
        # The teacher's choices wait here until the words are saved.
        self._picked: dict[str, int] = {}
        self._allowed: dict[str, bool] = {}
        self._suggested_name = ""
        self.name = field("Deck name", hint="Week 3 spellings")
        self.source = ListSource(
            session,
            "Paste or type the words",
            "unkind\nrebuild - to make again\nship, chin, thumb",
            "Word, Excel, PDF, text, or a Quizlet or Anki export",
            self._read_again,
        )
        self.panel = session.panel(self)
        session.on_change(self.name, self.panel.repaint)

    def parts(self) -> Sequence[Screen]:
        return [self.marked]

    def save_label(self, count: int) -> str:
        if self.deck_id:
            return "Add these words"
        return f"Make {count} decks" if count > 1 else "Make the deck"

    def as_shown(self, word: Word) -> str:
        return word.word

    def notes(self, lists: Mapping[str, Sequence[Word]]) -> list[str]:
        """What else the teacher should know before saving these."""
        return []

    def _read_again(self) -> None:
        self.read, self.problem = None, ""
        try:
            self.document = self.source.document()
            self.read = read_word_lists(self.document) if self.document else None
        except Refusal as refusal:
            self.problem = str(refusal)
        self.marked.show(self.read.marked if self.read else None)
        if self.read and self.deck_id is None and self.name.value == self._suggested_name:
            self._suggested_name = self.source.file_name.rpartition(".")[0].replace("_", " ")
            self.name.value = self._suggested_name
        self.panel.repaint()

    def context(self) -> dict[str, Any]:
        words = self.read.words if self.read else []
        before = opened(self.session, self.deck_id).entries if self.deck_id and words else []
        held = {entry.word: entry for entry in before}
        replaced = {
            one.word: held[one.word].clue
            for one in words
            if one.clue and one.word in held and held[one.word].clue not in ("", one.clue)
        }
        listed = [entry_for(one) for one in words[:MOST_SHOWN]]
        shown = [self._as_saved(decks.updated(held.get(one.word, one), one)) for one in listed]
        return choices.context(self.session, shown) | {
            "read": self.read,
            "count": len(words),
            "lists": len(self.read.lists) if self.read else 0,
            "decks": self.read.as_decks(self.name.value, self.split) if self.read else {},
            "unknown": [
                one.word
                for one in listed
                if not all(is_known(part.removesuffix("'s")) for part in re.split("[ -]", one.word))
                and not is_freely_made(one.word)
            ],
            "most": MOST_SHOWN,
            "replaced": replaced,
            "no_words": NO_WORDS,
        }

    def _as_saved(self, entry: Entry) -> Entry:
        word = entry.word
        phones = senses(word)[self._picked[word]].phones if word in self._picked else entry.phones
        return replace(entry, phones=phones, allowed=self._allowed.get(word, entry.allowed))

    @action
    def choose_split(self, split: bool) -> None:
        self.split = split and self.deck_id is None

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
        if self.read is None or not self.read.words:
            raise Refusal("There are no words yet. Paste a list, or choose a file.")
        store, teacher_id = self.session.store, self.session.teacher.id
        with store.write():
            before = owned.deck(store, teacher_id, self.deck_id) if self.deck_id else None
            lists = self.read.as_decks(before.name if before else self.name.value, self.split)
            made = [self.save_deck(name, words) for name, words in lists.items()]
        if len(made) > 1:
            then(self.session, f"{plural(len(made), 'deck')} made.", "words")
            return
        added = plural(made[0].size - (before.size if before else 0), "word")
        said = f"{added} added to {made[0].name}."
        then(self.session, said, "words", view="deck", which=made[0].id)

    def save_deck(self, name: str, words: Sequence[Word]) -> decks.Deck:
        store, teacher_id = self.session.store, self.session.teacher.id
        if self.deck_id is None and (taken := decks.named(store, teacher_id, name)):
            raise Refusal(f"You already have a deck called {taken.name}. Choose another name.")
        deck = decks.save(store, teacher_id, name, map(entry_for, words))
        self._save_choices(deck.id, (one.word for one in words))
        return deck


def page(session: TeacherSession, which: int | None = None) -> Widget:
    deck = None if which is None else opened(session, which)
    preview = Preview(session, which)
    form = section(
        "Your list",
        "Use it as you have it: one week or a whole term, with any clues and sentences.",
        *([] if deck else [preview.name]),
        *preview.source.widgets,
    )
    title = f"Add words to {deck.title}" if deck else "A new deck"
    back = to_deck(session, deck) if deck else to_shelf(session)
    return subpage(session, title, back, columns(form, preview.panel, look="importing"))
