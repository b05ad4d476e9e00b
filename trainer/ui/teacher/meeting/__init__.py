"""One pupil's page for a meeting, which opens within the Progress tab."""

import ipywidgets

from trainer.ui.teacher.meeting.screen import Meeting
from trainer.ui.teacher.session import TeacherSession, stack


def build(session: TeacherSession, pupil_id: int, names: bool, skill: str) -> ipywidgets.Widget:
    return stack(session.panel(Meeting(session, pupil_id, names, skill)), look="dashboard")
