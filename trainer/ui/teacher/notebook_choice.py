"""Under Assign: adding a notebook of the teacher's own, and trying it before it is set."""

from collections.abc import Callable
from typing import Any
from urllib.parse import urlencode

from trainer.errors import Refusal
from trainer.play.work import notebooks
from trainer.ui import uploads
from trainer.ui.effects import Effect, Notice
from trainer.ui.notebook import permission
from trainer.ui.screen import action
from trainer.ui.teacher.session import TeacherScreen, TeacherSession


class NotebookChoice(TeacherScreen):
    template = "teacher/assign/notebook.html"

    def __init__(self, session: TeacherSession, added: Callable[[str], None]) -> None:
        super().__init__(session)
        self.name: str | None = None
        self._added = added

    def context(self) -> dict[str, Any]:
        store, request = self.session.store, self.session.request
        fault, address = "", ""
        try:
            permission.check_may_run(store, request)
            if self.name:
                notebooks.read(self.name)
        except Refusal as refusal:
            fault = str(refusal)
        if request and self.name and not fault:
            address = f"{request.own_address}teacher/notebook?{urlencode({'name': self.name})}"
        return {
            "fault": fault,
            "address": address,
            "class_id": self.session.class_id,
            "may_add": permission.may_add(store, request),
            "limit": notebooks.MAX_BYTES,
        }

    @action
    def take_file(self, name: str, size: float, content: str = "") -> Effect:
        permission.check_may_run(self.session.store, self.session.request)
        if not permission.may_add(self.session.store, self.session.request):
            raise Refusal("The demo has no sign-in, so it takes no notebooks.")
        notebooks.check_size(size)
        file = uploads.decoded(content)
        held = notebooks.names()
        added = notebooks.add(name, file)
        self._added(added)
        if added in held:
            return Notice(f"“{added}” is replaced, in any work that is set too.")
        return Notice(f"“{added}” is added. Try it before you assign it.")
