"""Resetting a pupil's sign-in, which spoils their printed card."""

from ipywidgets import Widget

from trainer.store.people import pupils
from trainer.ui.teacher.forms import section, subpage, then
from trainer.ui.teacher.pupils.ways import to_pupil
from trainer.ui.teacher.session import TeacherSession, row


def page(session: TeacherSession, pupil_id: int) -> Widget:
    pupil = session.own_pupil(pupil_id)
    back = to_pupil(session, pupil)

    def reset() -> None:
        pupils.reset_sign_in(session.store, session.own_pupil(pupil_id).id)
        said = "There are new pictures, and every device has signed this pupil out. Print the card."
        then(session, said, "pupils", view="pupil", pupil_id=pupil_id)

    form = section(
        "Their printed card will stop working",
        "They get three new pictures and are signed out everywhere. Their record stays. "
        "If they have only forgotten their pictures, print the card again instead.",
        row(
            session.button("Give new pictures", reset, primary=True),
            session.button("Keep them", back[1]),
        ),
    )
    form.add_class("narrow")
    return subpage(session, f"Reset {pupil.name}’s sign-in?", back, form)
