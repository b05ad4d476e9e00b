"""After a pupil or a class is deleted: which copies of the record may still hold them."""

from collections.abc import Sequence

from ipywidgets import Widget

from trainer.store.erasing import backup_purge, scrubbing
from trainer.store.people.pupils import Pupil
from trainer.ui.teacher.forms import section, subpage
from trainer.ui.teacher.pupils.ways import to_class
from trainer.ui.teacher.session import TeacherSession, text

_TRACES = (
    "The database is busy, so stray traces may be left in its files. The trainer clears them by "
    "itself, when it is running and no pupil is working. "
)


def pupil_page(session: TeacherSession, pupil: Pupil) -> Widget:
    return page(session, "The pupil is deleted", [pupil])


def page(session: TeacherSession, title: str, gone: Sequence[Pupil]) -> Widget:
    found = backup_purge.survey(session.store, *gone)

    def purge() -> None:
        try:
            backup_purge.purge(session.store, *gone)
        finally:
            session.open_tab("pupils", view="erased", title=title, gone=gone)

    parts: list[Widget] = []
    if found.holding:
        parts.append(text("teacher/pupils/backups.html", files=found.holding))
    if found.unchecked:
        parts.append(text("teacher/pupils/unchecked.html", unchecked=found.unchecked))
    if parts:
        label = "Erase them from these backups" if found.holding else "Try again"
        parts.append(session.button(label, purge, primary=True))
    form = section(
        "They are gone from the database" + ("" if parts else " and its backups"),
        (_TRACES if scrubbing.is_due(session.store) else "")
        + "The trainer cannot reach printouts, downloads, or backups that were moved or copied.",
        *parts,
    )
    form.add_class("narrow")
    return subpage(session, title, to_class(session), form)
