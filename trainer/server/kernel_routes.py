"""What a page may do with a kernel: only with its own, and only what widgets need."""

import asyncio
import time
from contextlib import suppress
from functools import partial

from tornado import web, websocket

from trainer.server.handler import Handler
from trainer.server.jupyter import frames
from trainer.server.open_pages import Page

LARGEST_MESSAGE = {"pupil": 128 * 1024, "teacher": 25 * 1024 * 1024 + 64 * 1024}
_MOST_UNSENT = {"pupil": 4 * 1024 * 1024, "teacher": 512 * 1024 * 1024}
_LONGEST_PAUSE = 0.25
_UNPAUSED_SECONDS = 0.1  # of work that a quiet page may have at once


class KernelRoute(Handler):
    def own_page(self, kernel_id: str) -> Page | None:
        page = self.site.pages.get(kernel_id)
        return page if page and page.visitor == self.visitor(page.visitor.role) else None

    def require_own_page(self, kernel_id: str) -> Page:
        """Another's kernel looks the same as none."""
        page = self.own_page(kernel_id)
        if page is None:
            raise web.HTTPError(404)
        return page


class KernelModel(KernelRoute):
    def get(self, kernel_id: str) -> None:
        self.require_own_page(kernel_id)
        state = {"execution_state": "idle", "last_activity": "", "connections": 1}
        self.finish({"id": kernel_id, "name": "python3", **state})


class KernelAlive(KernelRoute):
    def get(self, kernel_id: str) -> None:
        self.finish({"kernel": self.own_page(kernel_id) is not None})


class KernelShutdown(KernelRoute):
    def post(self, kernel_id: str) -> None:
        if self.site.pages.get(kernel_id):  # a second goodbye is no error
            self.site.pages.close(self.require_own_page(kernel_id))
        self.set_status(204)


class KernelSocket(KernelRoute, websocket.WebSocketHandler):
    _page: Page
    _unsent = 0  # bytes
    _even_at = 0.0  # when the other pages will have had as long as this one

    async def get(self, kernel_id: str) -> None:
        self._page = self.require_own_page(kernel_id)
        if self._page.rendering:
            raise web.HTTPError(404)
        await super().get()

    @property
    def max_message_size(self) -> int:
        return LARGEST_MESSAGE[self._page.visitor.role]

    def check_origin(self, origin: str) -> bool:
        return self.is_own_origin(origin)

    def select_subprotocol(self, subprotocols: list[str]) -> str | None:
        return frames.BINARY_PROTOCOL if frames.BINARY_PROTOCOL in subprotocols else None

    def open(self, *args: str, **kwargs: str) -> None:
        self.set_nodelay(True)  # or a quick second message waits 40 ms for the first's receipt
        if not self._page_is_open():
            self.close()
            return
        if self._page.hang_up:
            self._page.hang_up()  # the page has noticed a dead connection before we did
        self._page.hang_up, self._page.browser = self._hang_up, self.browser or None
        self._page.kernel.listen(self._from_kernel)

    async def on_message(self, message: str | bytes) -> None:
        if self.ws_connection is None:  # it was on its way as we hung up
            return
        began = time.perf_counter()
        checked = frames.from_browser(message, self.selected_subprotocol)
        if checked and self._page_is_open():
            self._page.hear(checked)
            await self._page.kernel.send(checked)
        # Pages share one thread. However much this one sends, the others get as long again.
        now = time.perf_counter()
        owed = max(self._even_at - began, 0) + now - began
        self._even_at = now + min(owed, _UNPAUSED_SECONDS + _LONGEST_PAUSE)
        await asyncio.sleep(self._even_at - now - _UNPAUSED_SECONDS)

    def on_close(self) -> None:
        if hasattr(self, "_page") and self._page.hang_up == self._hang_up:
            self._page.hang_up, self._page.alone_since = None, time.monotonic()
            self._page.kernel.listen(None)

    def _page_is_open(self) -> bool:
        return self.site.pages.get(self._page.kernel.id) is self._page

    def _hang_up(self) -> None:
        self.close(1000)

    def _from_kernel(self, channel: str, parts: list[bytes]) -> None:
        if self.ws_connection is None:
            return
        if self._unsent > _MOST_UNSENT[self._page.visitor.role]:
            self._hang_up()  # it is not reading, and would fill the memory
        elif frame := frames.to_browser(
            channel, parts, self.selected_subprotocol, shows_print=self._page.kernel.shows_print
        ):
            with suppress(websocket.WebSocketClosedError):
                sending = self.write_message(frame, binary=isinstance(frame, bytes))
                self._unsent += len(frame)
                sending.add_done_callback(partial(self._sent, len(frame)))

    def _sent(self, size: int, sending: asyncio.Future[None]) -> None:
        self._unsent -= size
        _ = sending.cancelled() or sending.exception()  # or asyncio would log a closed socket
