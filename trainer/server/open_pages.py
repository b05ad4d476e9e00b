"""The open pages: whose each kernel is, the spare ones kept ready, and when one is closed."""

import asyncio
import math
import time
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from dataclasses import dataclass, field

from trainer.server.jupyter import frames
from trainer.server.jupyter.link import Link
from trainer.server.logs import log
from trainer.server.visitors import Visitor

PAGES_EACH = 8
_WAITING_EACH = 2  # pages of one visitor that no browser is connected to
_YIELD_SECONDS = 15  # after which a page with no connection gives way to a newcomer
_QUIET_SECONDS = 1.5  # spares are started only when nobody has arrived for this long
_REFRESH_SECONDS = 2  # a pupil who is back this soon never left
_SILENT_SECONDS = 10  # a page that has missed two pings vouches for nobody
_SWEEP_SECONDS = 1.0
_DASHBOARD = "trainer.ui.teacher.today"  # with pandas, half a second to import


class Full(Exception):
    pass


class TooManyTabs(Exception):
    pass


@dataclass(eq=False)
class Page:
    visitor: Visitor
    link: Link
    rendering: bool = True
    browser: str | None = None  # the one that last connected
    hang_up: Callable[[], None] | None = None  # set while a browser is connected
    alone_since: float = field(default_factory=time.monotonic)
    heard_at: float = field(default_factory=time.monotonic)
    stage: str | None = None  # the widget of a pupil's page, once the browser has spoken to it

    def hear(self, message: frames.Message) -> None:
        self.heard_at = time.monotonic()
        if self.visitor.role == "pupil":
            self.stage = frames.widget_told(message) or self.stage

    async def report_gone(self) -> None:
        """Only the server sees a connection close. The kernel would wait for missed pings."""
        if stage := self.stage:
            self.stage, self.heard_at = None, -math.inf
            await self.link.send(frames.telling(stage, {"gone": True}))

    @property
    def watched(self) -> bool:
        return self.rendering or time.monotonic() - self.heard_at < _SILENT_SECONDS

    @property
    def waiting(self) -> bool:
        return not self.rendering and self.hang_up is None

    def alone_for(self, seconds: float) -> bool:
        return self.waiting and time.monotonic() - self.alone_since > seconds


class OpenPages:
    def __init__(
        self,
        start_kernel: Callable[[], Awaitable[Link]],
        *,
        limit: int,
        expected: int,
        patience: float,
        pupil_left: Callable[[int], None],
    ) -> None:
        """Kernels wait ready for `expected` pages. A page may be away for `patience` seconds."""
        self._start_kernel = start_kernel
        self._limit, self._expected, self._patience = limit, min(expected, limit), patience
        self._pupil_left = pupil_left
        self._leaving: dict[int, float] = {}  # when each pupil last closed a page
        self._pages: dict[str, Page] = {}
        self._spares: list[Link] = []
        self._teachers_spare: Link | None = None
        self._arriving: list[Visitor] = []
        self._last_arrival = -_QUIET_SECONDS
        self._next_spare: asyncio.Task[Link] | None = None
        self._background: set[asyncio.Task[None]] = set()

    def get(self, kernel_id: str) -> Page | None:
        return self._pages.get(kernel_id)

    async def open(self, visitor: Visitor) -> Page:
        self._make_room(visitor)
        self._last_arrival = time.monotonic()
        self._arriving.append(visitor)
        try:
            link = await self._take_kernel(visitor)
        finally:
            self._arriving.remove(visitor)
        page = self._pages[link.id] = Page(visitor, link)
        return page

    def close(self, page: Page) -> None:
        if self._pages.pop(page.link.id, None):
            if page.hang_up:
                page.hang_up()
            self._discard(page.link)
            if page.visitor.role == "pupil":
                self._leaving[page.visitor.id] = time.monotonic()

    def close_all_of(self, visitor: Visitor) -> None:
        for page in [page for page in self._pages.values() if page.visitor == visitor]:
            self.close(page)

    def close_all_in(self, browser: str) -> None:
        for page in [page for page in self._pages.values() if page.browser == browser]:
            self.close(page)

    def _make_room(self, visitor: Visitor) -> None:
        own = [page for page in self._pages.values() if page.visitor == visitor]
        abandoned = [page for page in own if page.waiting][:-_WAITING_EACH]
        for page in abandoned:
            self.close(page)
        if len(own) - len(abandoned) + self._arriving.count(visitor) >= PAGES_EACH:
            raise TooManyTabs
        if visitor.role == "teacher" or len(self._pages) + len(self._arriving) < self._limit:
            return
        yielding = [
            page
            for page in self._pages.values()
            if page.alone_for(0 if page.visitor == visitor else _YIELD_SECONDS)
        ]
        if not yielding:
            raise Full
        self.close(min(yielding, key=lambda page: page.alone_since))

    async def _take_kernel(self, visitor: Visitor) -> Link:
        if visitor.role == "teacher" and self._teachers_spare:
            self._spares.insert(0, self._teachers_spare)
            self._teachers_spare = None
        while self._spares:
            link = self._spares.pop(0)
            if await link.alive():
                return link
            self._discard(link)
        if starting := self._next_spare:
            self._next_spare = None
            return await starting
        return await self._start_kernel()

    def _discard(self, link: Link) -> None:
        self._in_background(link.close())

    def _in_background(self, work: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(work)
        self._background.add(task)
        task.add_done_callback(self._background.discard)

    async def look_after(self) -> None:
        """Runs until cancelled, and then closes everything."""
        try:
            await asyncio.gather(self._sweep(), self._keep_spares())
        finally:
            for page in list(self._pages.values()):
                self.close(page)
            for link in filter(None, [*self._spares, self._teachers_spare]):
                self._discard(link)
            await asyncio.gather(*self._background, return_exceptions=True)

    async def _sweep(self) -> None:
        while True:
            await asyncio.sleep(_SWEEP_SECONDS)
            for page in list(self._pages.values()):
                dead = not page.rendering and not await page.link.alive()
                if dead or page.alone_for(self._patience):
                    self.close(page)
                elif page.stage and page.alone_for(_REFRESH_SECONDS):
                    self._in_background(page.report_gone())
            await self._report_leavers()

    async def _report_leavers(self) -> None:
        watching = [page.visitor for page in self._pages.values() if page.watched]
        here = {one.id for one in (*self._arriving, *watching) if one.role == "pupil"}
        for pupil_id, since in list(self._leaving.items()):
            if time.monotonic() - since > _REFRESH_SECONDS:
                del self._leaving[pupil_id]
                if pupil_id not in here:
                    await asyncio.to_thread(self._pupil_left, pupil_id)

    @property
    def _teacher_needs_a_spare(self) -> bool:
        return self._expected > 1 and self._teachers_spare is None

    def _spares_wanted(self) -> int:
        taken = len(self._pages) + len(self._arriving) + bool(self._teachers_spare)
        least = 1 if self._expected and taken < self._limit else 0
        return max(self._expected - taken, least + self._teacher_needs_a_spare)

    async def _keep_spares(self) -> None:
        while True:
            quiet = time.monotonic() - self._last_arrival > _QUIET_SECONDS
            if not quiet or len(self._spares) >= self._spares_wanted():
                await asyncio.sleep(_SWEEP_SECONDS / 2)
                continue
            starting = self._next_spare = asyncio.ensure_future(self._start_kernel())
            with suppress(Exception):
                await starting
            if self._next_spare is not starting:
                continue  # a pupil took it as it started
            self._next_spare = None
            if starting.exception():
                log.error("A spare kernel could not start.", exc_info=starting.exception())
                await asyncio.sleep(5 * _SWEEP_SECONDS)
            elif self._spares and self._teacher_needs_a_spare:
                self._teachers_spare = starting.result()
                self._teachers_spare.preload(_DASHBOARD)
            else:
                self._spares.append(starting.result())
