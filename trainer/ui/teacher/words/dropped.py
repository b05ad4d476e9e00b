"""The built-in words that a class does without."""

from typing import Any

import ipywidgets

from trainer.curriculum import dropping
from trainer.errors import Refusal
from trainer.store.people import classes
from trainer.ui.effects import Notice
from trainer.ui.rendering import plural
from trainer.ui.screen import action
from trainer.ui.teacher.forms import columns, section, subpage
from trainer.ui.teacher.session import TeacherScreen, TeacherSession, row
from trainer.ui.teacher.words.opening import to_shelf


def drop_words(session: TeacherSession, typed: str) -> dropping.Sorted:
    with session.store.write():
        school_class = session.school_class
        held = school_class.settings.dropped_words
        found = dropping.sort_out(typed, held)
        now = tuple(sorted([*held, *found.new]))
        classes.change_settings(session.store, school_class.id, dropped_words=now)
    return found


def bring_back_word(session: TeacherSession, word: str) -> None:
    with session.store.write():
        school_class = session.school_class
        now = tuple(one for one in school_class.settings.dropped_words if one != word)
        classes.change_settings(session.store, school_class.id, dropped_words=now)


class DroppedWords(TeacherScreen):
    template = "teacher/words/dropped.html"

    def __init__(self, session: TeacherSession) -> None:
        super().__init__(session)
        self.found = dropping.Sorted()
        self.back = ""

    def context(self) -> dict[str, Any]:
        return {"dropped": self.session.school_class.settings.dropped_words}

    @action
    def bring_back(self, word: str) -> None:
        if word in self.session.school_class.settings.dropped_words:
            bring_back_word(self.session, word)
            self.found, self.back = dropping.Sorted(), word

    @action
    def undo(self) -> None:
        if self.back:
            self.found, self.back = drop_words(self.session, self.back), ""


def page(session: TeacherSession) -> ipywidgets.Widget:
    if not session.class_id:
        raise Refusal("Add a class first. Words are dropped for one class.")
    listed = DroppedWords(session)
    panel = session.panel(listed)
    box = ipywidgets.Textarea(
        description="Type or paste the words", placeholder="pig, ghost", rows=4
    )

    def drop() -> Notice:
        listed.found, listed.back = drop_words(session, box.value), ""
        box.value = ", ".join(listed.found.never_used)  # so that a slip can be mended
        panel.repaint()
        count = len(listed.found.new)
        return Notice(f"{plural(count, 'word')} dropped." if count else "No word was dropped.")

    form = section(
        f"Words that {session.school_class.name} will not meet",
        "No drill, game or worksheet will use them. Dropping pig drops pigs too. "
        "A pupil may still answer with one, and your own decks keep theirs.",
        box,
        row(session.button("Drop these words", drop, primary=True)),
    )
    return subpage(session, "Drop built-in words", to_shelf(session), columns(form, panel))
