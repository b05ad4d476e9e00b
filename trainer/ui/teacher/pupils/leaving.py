"""The two things that cannot be undone: merging a pupil into another, and deleting one."""

from ipywidgets import Widget

from trainer.errors import Refusal
from trainer.store.erasing import backup_purge, erasure
from trainer.store.people.merging import merge_pupils
from trainer.store.teaching import owned
from trainer.ui.rendering import plural
from trainer.ui.teacher.forms import menu, section, subpage, then, tick
from trainer.ui.teacher.pupils.ways import classmates_of, to_pupil
from trainer.ui.teacher.session import TeacherSession, row, text


def merge_page(session: TeacherSession, pupil_id: int) -> Widget:
    pupil = owned.pupil(session.store, session.teacher.id, pupil_id)
    other = menu("The same child is also listed as", classmates_of(session, pupil))

    def merge() -> None:
        if not other.value:
            raise Refusal("Choose the other entry for this child.")
        keep, spare = (
            owned.pupil(session.store, session.teacher.id, p) for p in (pupil_id, other.value)
        )
        merge_pupils(session.store, keep, spare)
        then(session, f"{spare.name} is merged into {keep.name}.", "pupils")

    form = section(
        f"Keep {pupil.name}",
        "This name, its pictures and its settings stay. The other entry's answers, stickers and "
        "groups are added to it. That entry goes, with its settings and its sign-in card, and any "
        "sitting that it has half done starts again. This cannot be undone.",
        row(other, session.button("Merge them", merge, primary=True)),
    )
    form.add_class("narrow")
    return subpage(session, "Merge two entries for one child", to_pupil(session, pupil), form)


def delete_page(session: TeacherSession, pupil_id: int) -> Widget:
    pupil = owned.pupil(session.store, session.teacher.id, pupil_id)
    files = backup_purge.holding(session.store, pupil)
    everywhere = tick(f"Erase them from {plural(len(files), 'backup')} too", True)
    sure = tick("I understand that this cannot be undone")

    def delete() -> None:
        if not sure.value:
            raise Refusal("Tick the box first, if you are sure.")
        erasure.erase_pupil(
            session.store, owned.pupil(session.store, session.teacher.id, pupil_id).id
        )
        try:
            if everywhere.value:
                backup_purge.purge(session.store, pupil)
        finally:
            session.open_tab("pupils", view="deleted", pupil=pupil)

    button = session.button("Delete for ever", delete)
    button.button_style = "danger"
    form = section(
        "Their name and every answer will be erased",
        "Classmates' matches stay whole. If the child has only left, archive them instead. "
        "If the family wants a copy, download the record first.",
        *([text("teacher/pupils/backups.html", files=files), everywhere] if files else []),
        sure,
        row(button, session.button("Keep them", to_pupil(session, pupil)[1])),
    )
    form.add_class("narrow")
    return subpage(session, f"Delete {pupil.name}?", to_pupil(session, pupil), form)
