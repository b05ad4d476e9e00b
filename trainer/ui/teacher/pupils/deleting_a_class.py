"""Erase a whole class: its pupils, their answers, its lessons and its work."""

from contextlib import suppress

from ipywidgets import Widget

from trainer.errors import Refusal
from trainer.store.erasing import backup_purge, erasure, scrubbing
from trainer.store.people import pupils
from trainer.store.people.pupils import Pupil
from trainer.ui.rendering import plural
from trainer.ui.teacher.forms import field, section, subpage, then, tick
from trainer.ui.teacher.session import TeacherSession, row


def page(session: TeacherSession) -> Widget:
    store, school_class = session.store, session.school_class
    listed = pupils.of_class(store, school_class.id, archived=True)
    files = backup_purge.holding(store, *listed)
    everywhere = tick(f"Erase the pupils from {plural(len(files), 'backup')} too", True)
    typed = field("Type the class’s name, if you are sure", hint=school_class.name)

    def delete() -> None:
        own_class = session.own_class(school_class.id)
        if typed.value.casefold().split() != own_class.name.casefold().split():
            raise Refusal(f"Type “{own_class.name}” in the box first, if you are sure.")
        everyone = pupils.of_class(store, own_class.id, archived=True, guests=True)
        # Backups first: if this is cut short, the class is still here to try again.
        clean_backups(everyone)
        try:
            erasure.erase_class(store, own_class.id)
        finally:
            session.class_id = next((one.id for one in session.classes()), None)
        clean_backups(everyone)  # one may have been made meanwhile
        left = backup_purge.survey(store, *everyone)
        in_backups = left.unchecked or (left.holding and everywhere.value)
        if everyone and (in_backups or scrubbing.is_due(store)):
            session.open_tab(
                "pupils", view="erased", title=f"{own_class.name} is deleted", gone=everyone
            )
        else:
            then(session, f"{own_class.name} is deleted.", "pupils")

    def clean_backups(everyone: list[Pupil]) -> None:
        if everywhere.value:
            with suppress(Refusal):  # the next page lists what is left
                backup_purge.purge(store, *everyone)

    def keep() -> None:
        session.open_tab("pupils", view="settings")

    button = session.button("Delete for ever", delete)
    button.button_style = "danger"
    form = section(
        f"{plural(len(listed), 'pupil')} and all their answers will be erased",
        "So will the class’s groups, lessons and assigned work. Your decks stay. This cannot be "
        "undone: first download the workbook under Reports, and move any pupil who is staying "
        "with you to another class. This class’s code stops working, also on the cards of pupils "
        "who have moved.",
        *([everywhere] if files else []),
        typed,
        row(button, session.button("Keep the class", keep)),
    )
    form.add_class("narrow")
    return subpage(session, f"Delete {school_class.name}?", ("Class settings", keep), form)
