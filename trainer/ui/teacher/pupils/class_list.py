"""The class at a glance."""

from collections import defaultdict
from typing import Any

from ipywidgets import Widget

from trainer.errors import Refusal
from trainer.store.people import classes, pupils
from trainer.ui.effects import Effect
from trainer.ui.screen import NOT_UNDERSTOOD, action
from trainer.ui.teacher.naming import in_order
from trainer.ui.teacher.pupils.sign_in_cards import sign_in_cards
from trainer.ui.teacher.session import TeacherScreen, TeacherSession, stack

MORE = {
    "groups": "Groups",
    "settings": "Class settings",
    "new_class": "New class",
    "teachers": "Teachers",
}


class ClassList(TeacherScreen):
    template = "teacher/pupils/class_list.html"

    def context(self) -> dict[str, Any]:
        school_class = self.session.school_class
        everyone = in_order(pupils.of_class(self.session.store, school_class.id, archived=True))
        groups = defaultdict(list)
        for group in classes.groups_of(self.session.store, school_class.id):
            for pupil_id in group.pupil_ids:
                groups[pupil_id].append(group.name)
        return {"school_class": school_class, "everyone": everyone, "groups": groups, "more": MORE}

    @action
    def open_view(self, view: str) -> None:
        if view not in (*MORE, "add"):
            raise Refusal(NOT_UNDERSTOOD)
        self.session.open_tab("pupils", view=view)

    @action
    def open_pupil(self, pupil_id: int) -> None:
        self.session.open_tab("pupils", view="pupil", pupil_id=pupil_id)

    @action
    def print_cards(self) -> Effect:
        school_class = self.session.school_class
        return sign_in_cards(
            self.session.store,
            school_class,
            pupils.of_class(self.session.store, school_class.id),
            self.session.room_address,
        )


def page(session: TeacherSession) -> Widget:
    return stack(session.panel(ClassList(session)), look="manage")
