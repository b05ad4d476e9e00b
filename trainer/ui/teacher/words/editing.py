"""Change one word of a teacher's deck, or the deck itself."""

from typing import Any

from ipywidgets import Widget

from trainer.curriculum.decks import Entry
from trainer.curriculum.own_words import PLACES, edited
from trainer.errors import Refusal
from trainer.progress import homework
from trainer.store.teaching import decks, lessons, owned
from trainer.ui.rendering import plural
from trainer.ui.teacher.forms import columns, field, section, subpage, then, tick
from trainer.ui.teacher.session import TeacherScreen, TeacherSession, row, text
from trainer.ui.teacher.words.opening import (
    classes_set,
    is_on_deck,
    opened,
    to_deck,
    voice_for,
    worked_out,
)
from trainer.words.respelling import respell


class Trial(TeacherScreen):
    """The word as the teacher has typed it so far, to look at and listen to before saving."""

    template = "teacher/words/trial.html"

    def __init__(self, session: TeacherSession, before: Entry) -> None:
        super().__init__(session)
        self._before = before
        (usual,) = worked_out(session, [Entry(before.word, allowed=before.allowed)])
        self.fields = (
            field("Word", before.word),
            field("Clue", before.clue, "What it means, without giving it away"),
            field("How it sounds", respell(before.phones or ()), usual.said),
            field("How it is said backwards", respell(before.reading or ()), usual.said_backwards),
            field("Sentence", before.sentence, "One with the word in it, for dictation"),
            field(
                "Parts", before.parts, " + ".join(part.text for part in usual.parts) or before.word
            ),
        )

    def entry(self) -> Entry:
        return edited(self._before, *(one.value for one in self.fields))

    def context(self) -> dict[str, Any]:
        try:
            (worked,) = worked_out(self.session, [self.entry()])
        except Refusal as refusal:
            return {"problem": str(refusal)}
        return {"problem": "", "one": worked, "places": PLACES, "voice": voice_for(self.session)}


def word_page(session: TeacherSession, which: int, word: str) -> Widget:
    deck = opened(session, which)
    at = next((at for at, entry in enumerate(deck.entries) if entry.word == word), None)
    if at is None:
        raise Refusal("That word is no longer in this deck.")
    trial = Trial(session, deck.entries[at])
    panel = session.panel(trial)
    spelling, clue, said, backwards, sentence, parts = (
        session.on_change(one, panel.repaint) for one in trial.fields
    )

    def save() -> None:
        own_deck = owned.deck(session.store, session.teacher.id, which)
        decks.change_word(session.store, own_deck.id, word, trial.entry())
        then(session, "The word is saved.", "words", view="deck", which=which, start=at)

    def remove() -> None:
        decks.remove_word(
            session.store, owned.deck(session.store, session.teacher.id, which).id, word
        )
        session.open_tab("words", view="deck", which=which, start=at, removed=deck.entries[at])

    form = section(
        "Spelling, clue, parts and sound",
        "Spell a sound as you would say it, with capitals for the strong part: KEEN-wah. "
        "Put + between parts, or type the word itself to keep it whole. "
        "Leave either empty to have it worked out.",
        spelling,
        clue,
        sentence,
        parts,
        row(said, backwards),
        row(session.button("Save word", save, primary=True), session.button("Remove word", remove)),
    )
    return subpage(session, word, to_deck(session, deck, at), columns(form, panel))


def _uses(session: TeacherSession, deck_id: int) -> list[str]:
    """What deleting the deck would do to work and lessons, in sentences."""
    said = []
    for school_class in classes_set(session, deck_id):
        for task in homework.tasks(session.store, school_class):
            if is_on_deck(task.assignment, deck_id):
                work = f"It is set in {school_class.name} for {task.audience}."
                if task.waiting:
                    work += f" {plural(len(task.waiting), 'pupil')} will no longer have it to do."
                said.append(work + (" Who has done it stays under Assign." if task.done else ""))
    for school_class in session.classes():
        lesson = lessons.running(session.store, school_class.id)
        if lesson and any(step.details.get("deck") == deck_id for step in lesson.steps):
            said.append(f"The lesson in {school_class.name} will use built-in words in its place.")
    return said


def deck_page(session: TeacherSession, which: int) -> Widget:
    deck = opened(session, which)
    name = field("Deck name", deck.title)
    sure = tick("I understand that this cannot be undone")
    uses = _uses(session, which)

    def rename() -> None:
        decks.rename(
            session.store, owned.deck(session.store, session.teacher.id, which), name.value
        )
        then(session, "The deck is renamed.", "words", view="deck", which=which)

    def copy() -> None:
        if name.value.strip() == deck.title:
            raise Refusal("Type a new name for the copy first.")
        own_deck = owned.deck(session.store, session.teacher.id, which)
        made = decks.copy(session.store, own_deck, name.value)
        then(
            session,
            f"This is the copy. {deck.title} is unchanged.",
            "words",
            view="deck",
            which=made.id,
        )

    def remove() -> None:
        if not sure.value:
            raise Refusal("Tick the box first, if you are sure.")
        decks.remove(session.store, owned.deck(session.store, session.teacher.id, which).id)
        then(session, f"{deck.title} is deleted.", "words")

    both = columns(
        section(
            "Its name",
            "Type a new name. A copy keeps the clues, the sounds and the words that you allowed.",
            name,
            row(
                session.button("Rename", rename, primary=True),
                session.button("Save as a copy", copy),
            ),
        ),
        section(
            "Delete this deck",
            f"Its {plural(len(deck.entries), 'word')} will go, with your clues and sounds. "
            "Pupils' answers stay in their records.",
            *([text("teacher/words/in_use.html", uses=uses)] if uses else []),
            sure,
            session.button("Delete deck", remove),
        ),
    )
    return subpage(session, "Rename or delete", to_deck(session, deck), both)
