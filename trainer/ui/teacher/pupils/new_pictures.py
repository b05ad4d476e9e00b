"""Resetting a pupil's sign-in, which spoils their printed card."""

from ipywidgets import Widget

from trainer.store import pupils
from trainer.ui.teacher.desk import Desk, row
from trainer.ui.teacher.forms import section, subpage, then
from trainer.ui.teacher.pupils.ways import to_pupil


def page(desk: Desk, pupil_id: int) -> Widget:
    pupil = desk.her_pupil(pupil_id)
    back = to_pupil(desk, pupil)

    def reset() -> None:
        pupils.reset_sign_in(desk.store, desk.her_pupil(pupil_id).id)
        said = "There are new pictures, and every device has signed this pupil out. Print the card."
        then(desk, said, "pupils", view="pupil", pupil_id=pupil_id)

    form = section(
        "Their printed card will stop working",
        "They get three new pictures and are signed out everywhere. Their record stays. "
        "If they have only forgotten their pictures, print the card again instead.",
        row(
            desk.button("Give new pictures", reset, primary=True), desk.button("Keep them", back[1])
        ),
    )
    form.add_class("narrow")
    return subpage(desk, f"Reset {pupil.name}’s sign-in?", back, form)
