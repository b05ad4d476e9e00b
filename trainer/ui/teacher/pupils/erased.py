"""After a pupil or a class is deleted: which copies of the record may still hold them."""

from collections.abc import Sequence

from ipywidgets import Widget

from trainer.store import backups, scrubbing
from trainer.store.pupils import Pupil
from trainer.ui.teacher.desk import Desk, text
from trainer.ui.teacher.forms import section, subpage
from trainer.ui.teacher.pupils.ways import to_class

_TRACES = (
    "The database is busy, so stray traces may be left in its files. The trainer clears them by "
    "itself, when it is running and no pupil is working. "
)


def pupil_page(desk: Desk, pupil: Pupil) -> Widget:
    return page(desk, "The pupil is deleted", [pupil])


def page(desk: Desk, title: str, gone: Sequence[Pupil]) -> Widget:
    found = backups.survey(desk.store, *gone)

    def purge() -> None:
        try:
            backups.purge(desk.store, *gone)
        finally:
            desk.open_tab("pupils", view="erased", title=title, gone=gone)

    parts: list[Widget] = []
    if found.holding:
        parts.append(text("teacher/pupils/backups.html", files=found.holding))
    if found.unchecked:
        parts.append(text("teacher/pupils/unchecked.html", unchecked=found.unchecked))
    if parts:
        label = "Erase them from these backups" if found.holding else "Try again"
        parts.append(desk.button(label, purge, primary=True))
    form = section(
        "They are gone from the database" + ("" if parts else " and its backups"),
        (_TRACES if scrubbing.is_due(desk.store) else "")
        + "The trainer cannot reach printouts, downloads, or backups that were moved or copied.",
        *parts,
    )
    form.add_class("narrow")
    return subpage(desk, title, to_class(desk), form)
