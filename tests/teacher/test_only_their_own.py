"""A page can send any id, so every view and action checks whose it is in the kernel."""

import pytest
from ipywidgets import Button, Checkbox

from trainer.curriculum.decks import Entry
from trainer.errors import Refusal
from trainer.store.people import classes, pupils, teachers
from trainer.store.teaching import decks
from trainer.ui.teacher import pupils as pupils_tab
from trainer.ui.teacher import words as words_tab
from trainer.ui.teacher.session import TeacherSession


@pytest.fixture
def colleague(store, oak):
    teacher = teachers.add(store, "Mr Ito")
    classes.create(store, teacher.id, "Elm")
    return TeacherSession(store, teacher)


def within(widget):
    yield widget
    for child in getattr(widget, "children", ()):
        yield from within(child)


@pytest.mark.parametrize("view", ["pupil", "answers", "merge", "delete"])
def test_another_teachers_pupil_does_not_open(store, oak, colleague, view):
    ada = pupils.add(store, oak.id, "Ada")
    with pytest.raises(Refusal, match="not one of your pupils"):
        pupils_tab.build(colleague, view, pupil_id=ada.id)


@pytest.mark.parametrize("view", ["deck", "add", "word", "rename", "print"])
def test_another_teachers_deck_does_not_open(store, oak, colleague, view):
    deck = decks.save(store, oak.teacher_id, "W", [Entry("ship")])
    details = {"word": "ship"} if view == "word" else {}
    with pytest.raises(Refusal, match="not one of your decks"):
        words_tab.build(colleague, view, which=deck.id, **details)


@pytest.mark.parametrize("view", ["pupil", "delete"])
def test_an_open_page_does_nothing_once_the_pupil_is_not_hers(store, oak, colleague, view):
    ada = pupils.add(store, colleague.class_id, "Ada")
    page = pupils_tab.build(colleague, view, pupil_id=ada.id)
    pupils.move(store, ada.id, oak.id)
    before, shown = pupils.get(store, ada.id), []
    colleague.show = shown.append
    for widget in within(page):
        if isinstance(widget, Checkbox):
            widget.value = True
        elif isinstance(widget, Button):
            widget.click()
    assert pupils.get(store, ada.id) == before
    assert {effect.text for effect in shown if effect} == {"That is not one of your pupils."}
