"""Paste or choose a class list, look at what it would do, and import it."""

from collections.abc import Callable, Sequence
from typing import Any

from ipywidgets import Widget
from openpyxl.utils import get_column_letter

from trainer.errors import Refusal
from trainer.files.roster import CHOICES, Listed, Roster, read_roster
from trainer.store.people import classes, roster
from trainer.store.people.classes import SchoolClass
from trainer.store.people.settings import ClassSettings
from trainer.ui.rendering import plural
from trainer.ui.screen import NOT_UNDERSTOOD, action
from trainer.ui.teacher.forms import ListSource, columns, field, menu, section, subpage, then
from trainer.ui.teacher.pupils.settings import ACCENTS, AGES
from trainer.ui.teacher.pupils.ways import to_class
from trainer.ui.teacher.session import TeacherScreen, TeacherSession, row, stack

MOST_SHOWN = 300
_LABELS = ("First name", "Last name", "Whole name", "Id", "Group")


class Preview(TeacherScreen):
    template = "teacher/pupils/preview.html"

    def __init__(
        self, session: TeacherSession, class_id: int | None, target: Callable[[], SchoolClass]
    ) -> None:
        """`class_id` is None for a new class, which `target` then makes."""
        super().__init__(session)
        self.class_id = class_id
        self.read: Roster | None = None
        self.problem = self.only = ""
        self._target = target
        self.source = ListSource(
            session,
            "Paste or type the names",
            "One pupil on each line, or cells copied from a spreadsheet",
            "CSV, Excel, Word, text or a OneRoster zip",
            self._source_changed,
        )
        self.panel = session.panel(self)

    def _source_changed(self) -> None:
        self._read_again()
        self.panel.repaint()

    def _read_again(self, **choices: Any) -> None:
        content = self.source.content
        self.read, self.problem, self.only = None, "", ""
        try:
            if content is not None:
                self.read = read_roster(content, encoding=self.source.encoding, **choices)
        except Refusal as refusal:
            self.problem = str(refusal)

    def _listed(self) -> Sequence[Listed]:
        if self.read is None:
            return ()
        return self.read.only(self.only) if self.only else self.read.pupils

    def context(self) -> dict[str, Any]:
        steps = roster.plan(self.session.store, self.class_id, self._listed())
        titles = self.read.titles if self.read else ()
        return {
            "read": self.read,
            "steps": steps,
            "added": sum(step.pupil is None for step in steps),
            "most": MOST_SHOWN,
            "kinds": dict(zip(CHOICES, _LABELS, strict=True)),
            "titles": [f"{get_column_letter(at)}: {title}" for at, title in enumerate(titles, 1)],
        }

    @action
    def choose_encoding(self, encoding: str) -> None:
        self.source.choose_encoding(encoding)

    @action
    def choose_column(self, kind: str, column: int | None) -> None:
        if (
            not self.read
            or kind not in CHOICES
            or column not in (None, *range(len(self.read.titles)))
        ):
            raise Refusal(NOT_UNDERSTOOD)
        chosen = {key: at for key, at in self.read.columns.items() if key != kind and at != column}
        if column is not None:
            rivals = {"name": ("given", "family"), "given": ("name",), "family": ("name",)}
            chosen = {key: at for key, at in chosen.items() if key not in rivals.get(kind, ())}
            chosen[kind] = column
        self._read_again(sheet=self.read.sheet, columns=chosen)

    @action
    def swap_names(self) -> None:
        if self.read:
            other = {"given": "family", "family": "given"}
            chosen = {other.get(kind, kind): at for kind, at in self.read.columns.items()}
            self._read_again(sheet=self.read.sheet, columns=chosen)

    @action
    def choose_sheet(self, sheet: str) -> None:
        self._read_again(sheet=sheet)

    @action
    def choose_only(self, only: str) -> None:
        self.only = only if self.read and only in self.read.groups else ""

    @action
    def import_pupils(self) -> None:
        listed = self._listed()
        if not listed and (self.class_id or self.source.content):
            raise Refusal("There are no pupils to add yet. Paste a list, or choose a file.")
        with self.session.store.write():
            school_class = self._target()
            steps = roster.import_pupils(self.session.store, school_class.id, listed)
        added = sum(step.pupil is None for step in steps)
        self.session.class_id = school_class.id
        said = f"{plural(added, 'pupil')} added to {school_class.name}."
        then(self.session, said if added else f"{school_class.name} is saved.", "pupils")


def _list_section(preview: Preview, title: str) -> Widget:
    note = "Use the list as your school gives it. Only names, ids and groups are kept."
    return section(title, note, *preview.source.widgets)


def page(session: TeacherSession) -> Widget:
    class_id = session.school_class.id
    preview = Preview(session, class_id, lambda: session.own_class(class_id))
    both = columns(_list_section(preview, "Your list"), preview.panel)
    return subpage(session, f"Add pupils to {session.school_class.name}", to_class(session), both)


def new_class_page(session: TeacherSession, **_details: Any) -> Widget:
    usual = session.school_class.settings if session.class_id else ClassSettings()
    name = field("Class name", hint="Oak, 4B, Room 12")
    band, accent = menu("Ages", AGES, usual.band), menu("Accent", ACCENTS, usual.accent)

    def create() -> SchoolClass:
        settings = ClassSettings(accent=accent.value, band=band.value, time_zone=usual.time_zone)
        return classes.create(session.store, session.teacher.id, name.value, settings)

    preview = Preview(session, None, create)
    form = stack(
        section("1. The class", "", row(name, band, accent)),
        _list_section(preview, "2. Who is in it"),
    )
    if session.class_id is None:
        return subpage(session, "Start with your class", None, columns(form, preview.panel))
    return subpage(session, "A new class", to_class(session), columns(form, preview.panel))
