"""The Pupils tab: the teacher's classes, who is in them, and how they sign in."""

from collections.abc import Callable
from typing import Any

from ipywidgets import Widget

from trainer.ui.teacher.pupils import (
    answers,
    class_list,
    colleagues,
    deleting_a_class,
    erased,
    groups,
    importing,
    leaving,
    new_pictures,
    pupil,
    settings,
)
from trainer.ui.teacher.session import TeacherSession

VIEWS: dict[str, Callable[..., Widget]] = {
    "list": class_list.page,
    "add": importing.page,
    "new_class": importing.new_class_page,
    "pupil": pupil.page,
    "new_pictures": new_pictures.page,
    "answers": answers.page,
    "merge": leaving.merge_page,
    "delete": leaving.delete_page,
    "deleted": erased.pupil_page,
    "erased": erased.page,
    "groups": groups.page,
    "settings": settings.page,
    "delete_class": deleting_a_class.page,
    "teachers": colleagues.page,
}


def build(session: TeacherSession, view: str = "list", **details: Any) -> Widget:
    needs_a_class = session.class_id is None and view != "erased"
    return VIEWS["new_class" if needs_a_class else view](session, **details)
