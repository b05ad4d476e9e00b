"""The open pages: whose each kernel is, and when one is closed."""

import asyncio
import math
import time
from collections.abc import Callable
from dataclasses import dataclass, field

from trainer.server.jupyter import frames
from trainer.server.jupyter.client import KernelClient
from trainer.server.jupyter.kernel import Message
from trainer.server.jupyter.manager import KernelManager
from trainer.server.visitors import Visitor
from trainer.ui.request import PageRequest

PAGES_EACH = 8
MOST_NOTEBOOKS = 40  # pages of teachers' notebooks, each of which is a process
_NOTEBOOKS_EACH = 2
_WAITING_EACH = 2  # pages of one visitor that no browser is connected to
_YIELD_SECONDS = 15  # after which a page with no connection gives way to a newcomer
_REFRESH_SECONDS = 2  # a pupil who is back this soon never left
_SILENT_SECONDS = 10  # a page that has missed two pings vouches for nobody
_SWEEP_SECONDS = 1.0


class Full(Exception):
    pass


class TooManyTabs(Exception):
    pass


@dataclass(eq=False)
class Page:
    visitor: Visitor
    kernel: KernelClient
    own_notebook: bool = False
    rendering: bool = True
    browser: str | None = None  # the one that last connected
    hang_up: Callable[[], None] | None = None  # set while a browser is connected
    alone_since: float = field(default_factory=time.monotonic)
    heard_at: float = field(default_factory=time.monotonic)
    stage: str | None = None  # the widget of a pupil's page, once the browser has spoken to it

    def hear(self, message: Message) -> None:
        self.heard_at = time.monotonic()
        if self.visitor.role == "pupil":
            self.stage = frames.widget_told(message) or self.stage

    async def report_gone(self) -> None:
        """Only the server sees a connection close. The kernel would wait for missed pings."""
        if stage := self.stage:
            self.stage, self.heard_at = None, -math.inf
            await self.kernel.send(frames.telling(stage, {"gone": True}))

    @property
    def watched(self) -> bool:
        return self.rendering or time.monotonic() - self.heard_at < _SILENT_SECONDS

    @property
    def waiting(self) -> bool:
        return not self.rendering and self.hang_up is None

    def alone_for(self, seconds: float) -> bool:
        return self.waiting and time.monotonic() - self.alone_since > seconds


class OpenPages:
    def __init__(self, *, limit: int, patience: float, pupil_left: Callable[[int], None]) -> None:
        """A page may be away for `patience` seconds."""
        self._kernels = KernelManager(linger=patience)
        self._limit, self._patience = limit, patience
        self._pupil_left = pupil_left
        self._leaving: dict[int, float] = {}  # when each pupil last closed a page
        self._pages: dict[str, Page] = {}

    def get(self, kernel_id: str) -> Page | None:
        return self._pages.get(kernel_id)

    def open(self, visitor: Visitor, request: PageRequest, *, apart: bool) -> Page:
        if request.notebook:
            self._make_room_for_notebook(visitor)
        self._make_room(visitor)
        page = Page(
            visitor, self._kernels.start_kernel(request, apart=apart), bool(request.notebook)
        )
        self._pages[page.kernel.id] = page
        return page

    def close(self, page: Page) -> None:
        if self._pages.pop(page.kernel.id, None):
            if page.hang_up:
                page.hang_up()
            self._kernels.shutdown_kernel(page.kernel)
            if page.visitor.role == "pupil":
                self._leaving[page.visitor.id] = time.monotonic()

    def close_all_of(self, visitor: Visitor) -> None:
        for page in [page for page in self._pages.values() if page.visitor == visitor]:
            self.close(page)

    def close_all_in(self, browser: str) -> None:
        for page in [page for page in self._pages.values() if page.browser == browser]:
            self.close(page)

    def _make_room_for_notebook(self, visitor: Visitor) -> None:
        """Refreshing a slow page must not pile kernels up, so only a tab in use keeps its own."""
        for page in [one for one in self._pages.values() if one.own_notebook]:
            if page.alone_for(_YIELD_SECONDS) or (page.visitor == visitor and not page.hang_up):
                self.close(page)
        running = [page.visitor for page in self._pages.values() if page.own_notebook]
        if running.count(visitor) >= _NOTEBOOKS_EACH:
            raise TooManyTabs
        if len(running) >= MOST_NOTEBOOKS:
            raise Full

    def _make_room(self, visitor: Visitor) -> None:
        own = [page for page in self._pages.values() if page.visitor == visitor]
        abandoned = [page for page in own if page.waiting][:-_WAITING_EACH]
        for page in abandoned:
            self.close(page)
        if len(own) - len(abandoned) >= PAGES_EACH:
            raise TooManyTabs
        if visitor.role == "teacher" or len(self._pages) < self._limit:
            return
        yielding = [
            page
            for page in self._pages.values()
            if page.alone_for(0 if page.visitor == visitor else _YIELD_SECONDS)
        ]
        if not yielding:
            raise Full
        self.close(min(yielding, key=lambda page: page.alone_since))

    async def look_after(self) -> None:
        """Runs until cancelled, and then closes everything."""
        try:
            while True:
                await asyncio.sleep(_SWEEP_SECONDS)
                await self._sweep()
                self._report_leavers()
        finally:
            for page in list(self._pages.values()):
                self.close(page)
            await self._kernels.shutdown_all()

    async def _sweep(self) -> None:
        for page in list(self._pages.values()):
            if not (page.rendering or page.kernel.alive) or page.alone_for(self._patience):
                self.close(page)
            elif page.stage and page.alone_for(_REFRESH_SECONDS):
                await page.report_gone()

    def _report_leavers(self) -> None:
        for pupil_id, since in list(self._leaving.items()):
            if time.monotonic() - since > _REFRESH_SECONDS:
                del self._leaving[pupil_id]
                watching = [page.visitor for page in self._pages.values() if page.watched]
                if not any((one.role, one.id) == ("pupil", pupil_id) for one in watching):
                    self._pupil_left(pupil_id)
