"""Every page, sheet and file that a teacher can get about a class."""

import csv
import io

import openpyxl
from bs4 import BeautifulSoup

from trainer.store.people import teachers
from trainer.ui.teacher import assign, progress, reports, today
from trainer.ui.teacher.pupils import answers
from trainer.ui.teacher.session import TeacherSession
from trainer.ui.trouble import UNEXPECTED


def words_of(html):
    return " ".join(BeautifulSoup(html, "html.parser").get_text(" ").split())


def panel(tab, store, **details):
    return tab.build(TeacherSession(store, teachers.first(store)), **details).children[1]


def act(page, action, **arguments):
    effect = page.act(action, **arguments)
    assert not getattr(effect, "refused", False), effect
    return effect


def html_in(widget):
    own = getattr(widget, "html", "") or getattr(widget, "description", "")
    return " ".join([own, *map(html_in, getattr(widget, "children", ()))])


def every_report(store, pupil):
    """Each as text, by its name; the CSV files as rows."""
    session, printing = TeacherSession(store, teachers.first(store)), panel(reports, store)
    pages = {view: panel(progress, store, view=view).html for view in progress.VIEWS}
    pages |= {
        "today": panel(today, store).html,
        "pupil": panel(progress, store, pupil_id=pupil.id).html,
        "assign": html_in(assign.build(session)),
        "moving": html_in(answers.page(session, pupil.id)),
        "class": act(printing, "print_class_report").html,
        "family": act(printing, "print_family_sheets").html,
    }
    found = {name: words_of(html) for name, html in pages.items()}
    assert [name for name, text in found.items() if not text or UNEXPECTED in text] == []
    for which in ("attempts", "summary"):
        content = act(printing, "download", which=which).content.decode("utf-8-sig")
        found[which] = list(csv.DictReader(io.StringIO(content)))
    book = openpyxl.load_workbook(io.BytesIO(act(printing, "download", which="workbook").content))
    found["workbook"] = {cell for sheet in book for row in sheet.values for cell in row}
    return found
