"""The teacher's whole page, in this process."""

import base64

from bs4 import BeautifulSoup
from ipywidgets import HTML, Button, Checkbox, Text

from tests.support.reading import Readable
from tests.teacher.test_only_their_own import within
from trainer.store.people import teachers
from trainer.ui.stage import Stage
from trainer.ui.teacher.page import _page
from trainer.ui.teacher.session import TeacherSession
from trainer.ui.trouble import UNEXPECTED


class TeacherPage(Readable):
    def __init__(self, store, teacher=None, tab="backups", demo=False, **details):
        self.widget = _page(TeacherSession(store, teacher or teachers.first(store)), demo)
        self.bar = self.widget.children[0]
        self.teacher_session = self.bar.screen.session
        self.said = []
        self.teacher_session.show = lambda effect: effect and self.said.append(effect)
        self.teacher_session.open_tab(tab, **details)

    def widgets(self, kind):
        return [one for one in within(self.widget.children[1]) if isinstance(one, kind)]

    @property
    def html(self):
        parts = self.widgets((Stage, HTML))
        return "".join(one.html if isinstance(one, Stage) else one.value for one in parts)

    @property
    def tabs(self):
        return [
            one.text for one in BeautifulSoup(self.bar.html, "html.parser").select("nav button")
        ]

    def do(self, action, /, **arguments):
        effect = self.widgets(Stage)[-1].act(action, **arguments)
        assert getattr(effect, "text", "") != UNEXPECTED
        return effect

    def upload(self, content, piece=200_000):
        """Gives the refusal, if there is one."""
        for start in range(0, len(content) or 1, piece):
            sent = base64.b64encode(content[start : start + piece]).decode()
            about = {"name": "mine", "size": len(content), "start": start}
            if refusal := self.do("take_piece", content=sent, **about):
                return refusal
        return None

    def press(self, label, typed=""):
        """With every box ticked."""
        for box in self.widgets(Checkbox):
            box.value = True
        for field in self.widgets(Text):
            field.value = typed
        next(one for one in self.widgets(Button) if label in one.description).click()
