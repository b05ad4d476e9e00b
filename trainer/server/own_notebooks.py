"""A teacher's own notebook as a page: for a pupil who was set it, or for the teacher."""

import asyncio
from dataclasses import replace

from tornado import web

from trainer.play.work import notebooks, set_work
from trainer.server.notebook_pages import NotebookPage
from trainer.server.visitors import Visitor
from trainer.store.people import pupils
from trainer.store.teaching import assignments, owned
from trainer.ui.notebook import permission
from trainer.ui.request import PageRequest


class OwnNotebookPage(NotebookPage):
    async def run_own(self, visitor: Visitor, request: PageRequest) -> None:
        permission.check_may_run(self.site.store, request)
        notebook = await asyncio.to_thread(notebooks.read, request.notebook)
        await self.run_notebook(request.notebook, visitor, replace(request, query=""), notebook)


class WorkPage(OwnNotebookPage):
    async def get(self, key: str) -> None:
        """Work that is done still opens, so a refresh stays put."""
        visitor = self.visitor("pupil")
        pupil = pupils.get(self.site.store, visitor.id) if visitor else None
        if not (visitor and pupil):
            self.go("sign-in")
            return
        for work in assignments.set_for(self.site.store, pupil):
            if work.kind == "notebook" and set_work.key_of(work) == key:
                request = replace(
                    self.request_of(visitor), notebook=work.subject, assignment_id=work.id
                )
                if not permission.may_run(self.site.store, request):
                    self.notice(403, "This work cannot open", "Please tell your teacher.")
                else:
                    await self.run_own(visitor, request)
                return
        self.go()


class TrialPage(OwnNotebookPage):
    """With a class, it runs as a guest of that class. Without one, it runs as the teacher."""

    async def get(self) -> None:
        visitor = self.teacher()
        if visitor is None:
            self.go("teacher/sign-in")
            return
        # A link on another site must not be able to run a notebook.
        if self.request.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site"):
            raise web.HTTPError(403)
        name, class_id = self.get_argument("name", strip=False), self.get_argument("class", "")
        request = replace(self.request_of(visitor), sign_in="", notebook=name)
        if class_id:
            if not class_id.isdecimal() or len(class_id) > 9:
                raise web.HTTPError(404)
            school_class = owned.school_class(self.site.store, visitor.id, int(class_id))
            guest = pupils.add_guest(self.site.store, school_class.id)
            request = replace(request, role="pupil", id=guest.id, epoch=guest.epoch)
        await self.run_own(visitor, request)
