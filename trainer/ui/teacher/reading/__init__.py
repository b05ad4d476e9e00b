"""The Reading tab: hearing one pupil at a time, and what their reading shows."""

from ipywidgets import Widget

from trainer.play import hearing
from trainer.store.people import pupils
from trainer.store.record import heard
from trainer.ui.teacher.reading.listening import Listening
from trainer.ui.teacher.reading.overview import Overview
from trainer.ui.teacher.reading.result import PupilResult
from trainer.ui.teacher.session import TeacherSession


def build(
    session: TeacherSession,
    series: str = "",
    form: int = 0,
    hear: str = "",
    pupil_id: int = 0,
    check_id: str = "",
) -> Widget:
    """`hear` is a check to put on the screen. With no details, one that was on it comes back."""
    if pupil_id:
        return session.panel(PupilResult(session, pupil_id, check_id, form))
    if not (hear or series):
        members = pupils.of_class(session.store, session.school_class.id)
        checks = heard.of_pupils(session.store, [one.id for one in members])
        hear = next((one.saved.id for one in reversed(checks) if hearing.is_open(one)), "")
    return session.panel(
        Listening(session, hear, form) if hear else Overview(session, series, form)
    )
