"""What Today, Progress and Reports share: the filters, the record, and keeping names private."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any
from weakref import WeakKeyDictionary

import ipywidgets

from trainer.drills.skills import ERRORS, RATED
from trainer.progress import phrases
from trainer.progress.days import PERIODS
from trainer.progress.reader import Reader
from trainer.progress.record import ClassRecord, Selection
from trainer.progress.status import Status
from trainer.store.changes import class_topic
from trainer.store.people import classes
from trainer.store.teaching import lessons
from trainer.ui.screen import action
from trainer.ui.teacher.naming import labels
from trainer.ui.teacher.session import TeacherScreen, TeacherSession, row, stack, text

MARKS = {
    Status.NEEDS_HELP: "▲",
    Status.ON_TRACK: "●",
    Status.SECURE: "★",
    Status.TOO_FEW: "○",
    Status.NOT_STARTED: "–",
}


@dataclass
class _Memory:
    """What lasts from tab to tab."""

    reader: Reader
    selections: dict[int | None, Selection] = field(default_factory=dict)


_memories: WeakKeyDictionary[TeacherSession, _Memory] = WeakKeyDictionary()


def _memory(session: TeacherSession) -> _Memory:
    return _memories.setdefault(session, _Memory(Reader(session.store)))


def selected(session: TeacherSession) -> Selection:
    selection = _memory(session).selections.get(session.class_id, Selection())
    groups = [group.id for group in classes.groups_of(session.store, session.school_class.id)]
    return selection if selection.group_id in groups else replace(selection, group_id=None)


def read_record(session: TeacherSession) -> ClassRecord:
    return ClassRecord(_memory(session).reader, session.school_class, selected(session))


def about(record: ClassRecord) -> dict[str, Any]:
    """The variables that every template of the dashboard has."""
    return {
        "record": record,
        # A namesake outside the chosen group still has to be told apart.
        "whole_names": labels(record.everyone, record.school_class.settings.oldest),
        "days": record.days,
        "phrases": phrases,
        "errors": ERRORS,
        "skills": RATED,
        "marks": MARKS,
        "demo": record.store.folder.name == "demo",
    }


class RecordScreen(TeacherScreen):
    """A panel of figures, which stand still until the teacher asks for newer ones."""

    def __init__(self, session: TeacherSession, names: bool = False) -> None:
        super().__init__(session)
        self._class_id = session.school_class.id
        self._asked_for_names = names
        self.offer_groups: Callable[[], None] = lambda: None
        self._in_lesson = False
        self.refresh()
        self.reload()

    def figures(self) -> dict[str, Any]:
        return {}

    def reload(self) -> None:
        self.record = read_record(self.session)
        self._figures = self.figures()

    def context(self) -> dict[str, Any]:
        # The laptop may be on the projector.
        private = self._in_lesson and not self._asked_for_names
        return (
            about(self.record) | self._figures | {"private": private, "in_lesson": self._in_lesson}
        )

    def topics(self) -> list[str]:
        return [class_topic(self._class_id)]

    def refresh(self) -> None:
        self._in_lesson = bool(lessons.running(self.session.store, self._class_id))
        self._asked_for_names &= self._in_lesson

    @action
    def show_names(self, shown: bool) -> None:
        self._asked_for_names = shown

    @action
    def update(self) -> None:
        self.reload()

    @action
    def open_pupil(self, pupil_id: int) -> None:
        pupil = self.session.own_pupil(pupil_id)
        self.session.open_tab("progress", pupil_id=pupil.id, names=self._asked_for_names)

    @action
    def visit_tab(self, tab: str, view: str = "") -> None:
        if tab == "progress":
            self.session.open_tab(tab, view=view)
        elif tab in ("lesson", "assign", "pupils"):
            self.session.open_tab(tab)


def filtered(title: str, screen: RecordScreen) -> ipywidgets.Widget:
    """A tab: its title and filters, above a panel that follows them."""
    session, now = screen.session, screen.record.selection
    panel = session.panel(screen)
    periods = [(name, key) for key, (name, _) in PERIODS.items()]
    activities = [("All", ""), *((name, key) for key, name in phrases.ACTIVITIES.items())]
    period = ipywidgets.Dropdown(description="Period", options=periods, value=now.period)
    group = ipywidgets.Dropdown(description="Group")
    activity = ipywidgets.Dropdown(
        description="Drill or game", options=activities, value=now.activity
    )

    def offer_groups() -> None:
        chosen = screen.record.selection.group_id
        group.options = [("Whole class", 0), *((g.name, g.id) for g in screen.record.groups)]
        group.value = chosen or 0

    def narrow() -> None:
        chosen = Selection(period.value or "all", group.value or None, activity.value or "")
        _memory(session).selections[session.class_id] = chosen
        screen.reload()
        panel.repaint()

    screen.offer_groups = offer_groups
    offer_groups()
    heading = text("teacher/progress/heading.html", title=title, days=screen.record.days)
    filters = [session.on_change(one, narrow) for one in (period, group, activity)]
    return stack(row(heading, *filters, look="dashboard-head"), panel, look="dashboard")
