"""Erase a whole class: its pupils, their answers, its lessons and its work."""

from contextlib import suppress

from ipywidgets import Widget

from trainer.errors import Refusal
from trainer.store import backups, erasure, pupils, scrubbing
from trainer.store.pupils import Pupil
from trainer.ui.rendering import plural
from trainer.ui.teacher.desk import Desk, row
from trainer.ui.teacher.forms import field, section, subpage, then, tick


def page(desk: Desk) -> Widget:
    store, school_class = desk.store, desk.school_class
    listed = pupils.of_class(store, school_class.id, archived=True)
    files = backups.holding(store, *listed)
    everywhere = tick(f"Erase the pupils from {plural(len(files), 'backup')} too", True)
    typed = field("Type the class’s name, if you are sure", hint=school_class.name)

    def delete() -> None:
        hers = desk.her_class(school_class.id)
        if typed.value.casefold().split() != hers.name.casefold().split():
            raise Refusal(f"Type “{hers.name}” in the box first, if you are sure.")
        everyone = pupils.of_class(store, hers.id, archived=True, guests=True)
        # Backups first: if this is cut short, the class is still here to try again.
        clean_backups(everyone)
        try:
            erasure.erase_class(store, hers.id)
        finally:
            desk.class_id = next((one.id for one in desk.classes()), None)
        clean_backups(everyone)  # one may have been made meanwhile
        left = backups.survey(store, *everyone)
        in_backups = left.unchecked or (left.holding and everywhere.value)
        if everyone and (in_backups or scrubbing.is_due(store)):
            desk.open_tab("pupils", view="erased", title=f"{hers.name} is deleted", gone=everyone)
        else:
            then(desk, f"{hers.name} is deleted.", "pupils")

    def clean_backups(everyone: list[Pupil]) -> None:
        if everywhere.value:
            with suppress(Refusal):  # the next page lists what is left
                backups.purge(store, *everyone)

    def keep() -> None:
        desk.open_tab("pupils", view="settings")

    button = desk.button("Delete for ever", delete)
    button.button_style = "danger"
    form = section(
        f"{plural(len(listed), 'pupil')} and all their answers will be erased",
        "So will the class’s groups, lessons and assigned work. Your decks stay. This cannot be "
        "undone: first download the workbook under Reports, and move any pupil who is staying "
        "with you to another class. This class’s code stops working, also on the cards of pupils "
        "who have moved.",
        *([everywhere] if files else []),
        typed,
        row(button, desk.button("Keep the class", keep)),
    )
    form.add_class("narrow")
    return subpage(desk, f"Delete {school_class.name}?", ("Class settings", keep), form)
