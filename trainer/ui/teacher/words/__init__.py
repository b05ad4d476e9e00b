"""The Words tab: the teacher's decks and the built-in ones, on screen and on paper."""

from collections.abc import Callable
from typing import Any

from ipywidgets import Widget

from trainer.ui.teacher.session import TeacherSession
from trainer.ui.teacher.words import deck, dropped, editing, importing, printing, shelf, voice

VIEWS: dict[str, Callable[..., Widget]] = {
    "shelf": shelf.page,
    "add": importing.page,
    "deck": deck.page,
    "word": editing.word_page,
    "rename": editing.deck_page,
    "dropped": dropped.page,
    "print": printing.page,
    "voice": voice.page,
}


def build(session: TeacherSession, view: str = "shelf", **details: Any) -> Widget:
    return VIEWS[view](session, **details)
