from datetime import datetime, time, timedelta

import pytest
from bs4 import BeautifulSoup

from tests.progress.conftest import oak  # noqa: F401
from trainer.progress.days import Days
from trainer.store.record import sittings
from trainer.ui.teacher.meeting.screen import Meeting


class Desk:
    """The teacher at Ada's page. Days count from today."""

    def __init__(self, school):
        self.oak, self.store = school, school.store

    @property
    def days(self):
        return Days(self.oak.teacher_session.school_class.settings)

    def day(self, ahead):
        return self.days.today + timedelta(ahead)

    def check(self, ahead, right, hour=10, assignment_id=None, **how):
        at = datetime.combine(self.day(ahead), time(hour), self.days.zone).timestamp()
        sitting = sittings.begin(self.store, self.oak.ada.id, "check", "rhyme/x", {}, assignment_id)
        marks = "+" * right + "-" * (10 - right)
        how = {"skill": "rhyme", "at": at, "sitting_id": sitting.id} | how
        given = self.oak.answer(self.oak.ada, marks, **how)
        sittings.save(self.store, sitting, {}, finish=True)
        return given

    def open(self, skill=""):
        session = self.oak.teacher_session
        self.page = session.panel(Meeting(session, self.oak.ada.id, False, skill))
        return self.page

    def set_goal(self, began=-42, due=28, **changes):
        dates = {"due": str(self.day(due)), "began": str(self.day(began))}
        usual = {"which": 0, "measure": "check:rhyme:2", "target": "80", "what": "Small group"}
        return self.page.act("save_goal", **usual | dates | changes)

    def note(self, text, ahead=0, which=0):
        return self.page.act("save_note", which=which, day=str(self.day(ahead)), text=text)

    def score(self, test, score, ahead=0):
        return self.page.act(
            "save_score", which=0, day=str(self.day(ahead)), test=test, score=score
        )

    @property
    def printed(self):
        made = self.page.act("print_page")
        return " ".join(
            [made.title, *BeautifulSoup(made.html, "html.parser").get_text(" ").split()]
        )


@pytest.fixture
def desk(oak):  # noqa: F811
    return Desk(oak)
