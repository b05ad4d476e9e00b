"""The two things that cannot be undone: merging a pupil into another, and deleting one."""

from ipywidgets import Widget

from trainer.errors import Refusal
from trainer.store import backups, erasure, owned
from trainer.store.merging import merge_pupils
from trainer.ui.rendering import plural
from trainer.ui.teacher.desk import Desk, row, text
from trainer.ui.teacher.forms import menu, section, subpage, then, tick
from trainer.ui.teacher.pupils.ways import classmates_of, to_pupil


def merge_page(desk: Desk, pupil_id: int) -> Widget:
    pupil = owned.pupil(desk.store, desk.teacher.id, pupil_id)
    other = menu("The same child is also listed as", classmates_of(desk, pupil))

    def merge() -> None:
        if not other.value:
            raise Refusal("Choose the other entry for this child.")
        keep, spare = (owned.pupil(desk.store, desk.teacher.id, p) for p in (pupil_id, other.value))
        merge_pupils(desk.store, keep, spare)
        then(desk, f"{spare.name} is merged into {keep.name}.", "pupils")

    form = section(
        f"Keep {pupil.name}",
        "This name, its pictures and its settings stay. The other entry's answers, stickers and "
        "groups are added to it. That entry goes, with its settings and its sign-in card, and any "
        "sitting that it has half done starts again. This cannot be undone.",
        row(other, desk.button("Merge them", merge, primary=True)),
    )
    form.add_class("narrow")
    return subpage(desk, "Merge two entries for one child", to_pupil(desk, pupil), form)


def delete_page(desk: Desk, pupil_id: int) -> Widget:
    pupil = owned.pupil(desk.store, desk.teacher.id, pupil_id)
    files = backups.holding(desk.store, pupil)
    everywhere = tick(f"Erase them from {plural(len(files), 'backup')} too", True)
    sure = tick("I understand that this cannot be undone")

    def delete() -> None:
        if not sure.value:
            raise Refusal("Tick the box first, if you are sure.")
        erasure.erase_pupil(desk.store, owned.pupil(desk.store, desk.teacher.id, pupil_id).id)
        try:
            if everywhere.value:
                backups.purge(desk.store, pupil)
        finally:
            desk.open_tab("pupils", view="deleted", pupil=pupil)

    button = desk.button("Delete for ever", delete)
    button.button_style = "danger"
    form = section(
        "Their name and every answer will be erased",
        "Classmates' matches stay whole. If the child has only left, archive them instead. "
        "If the family wants a copy, download the record first.",
        *([text("teacher/pupils/backups.html", files=files), everywhere] if files else []),
        sure,
        row(button, desk.button("Keep them", to_pupil(desk, pupil)[1])),
    )
    form.add_class("narrow")
    return subpage(desk, f"Delete {pupil.name}?", to_pupil(desk, pupil), form)
