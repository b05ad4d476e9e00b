"""An HTTP server that never holds more sockets than the system allows.

A browser keeps six connections open beside its page's websocket, and on Windows the event loop
dies past 512. So in a crowd each reply asks the browser to close its connection. At the limit the
longest idle one is closed, and until there is one, newcomers wait in the system's backlog.
"""

import asyncio
import math
import socket
import sys
import time
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from tornado import httpserver, httputil, iostream, web

from trainer.server.logs import log

_MOST_ON_WINDOWS = 480  # the listeners, the loop and a database have sockets too
_IDLE_SECONDS = 1.0  # any sooner, and a request is probably on its way
_RETRY_SECONDS = 0.02


def most_connections() -> int:
    if sys.platform == "win32":
        return _MOST_ON_WINDOWS
    import resource

    files, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = 8192 if hard == resource.RLIM_INFINITY else min(8192, hard)
    if 0 <= files < wanted:  # macOS starts a process with room for 256
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
    return max(files, wanted) // 2


def pages_that_fit(wanted: int) -> int:
    """Each page holds a websocket. A quarter of the room is kept for requests and teachers."""
    most = most_connections() * 3 // 4
    if wanted > most:
        log.warning("--max-pages is lowered to %d: this system has sockets for no more.", most)
    return min(wanted, most)


class LimitedServer(httpserver.HTTPServer):
    def initialize(self, request_callback: Any, *args: Any, **options: Any) -> None:
        super().initialize(request_callback, *args, **options)
        self._most = most = most_connections()
        self._accepting: list[asyncio.Task[None]] = []
        idle_since: dict[iostream.IOStream, float] = {}  # every connection; infinity while busy

        class Stream(iostream.IOStream):
            def close_fd(self) -> None:
                del idle_since[self]
                super().close_fd()

        class Reply(web.OutputTransform):
            def __init__(self, request: Any) -> None:
                if request.connection.stream in idle_since:
                    idle_since[request.connection.stream] = math.inf

            def transform_first_chunk(
                self, status: int, headers: Any, chunk: bytes, _: bool
            ) -> Any:
                if len(idle_since) > most // 2 and status != 101:  # which opens a websocket
                    headers["Connection"] = "close"
                return status, headers, chunk

        self._idle_since, self._new_stream = idle_since, Stream
        request_callback.add_transform(Reply)

    def add_sockets(self, sockets: Iterable[socket.socket]) -> None:
        self._accepting += [asyncio.create_task(self._accept(listener)) for listener in sockets]

    def stop(self) -> None:
        for task in self._accepting:
            task.cancel()

    def start_request(self, server_conn: Any, request_conn: Any) -> httputil.HTTPMessageDelegate:
        """Tornado calls this as it begins to wait for a request."""
        if server_conn.stream in self._idle_since:
            self._idle_since[server_conn.stream] = time.monotonic()
        return super().start_request(server_conn, request_conn)

    async def _accept(self, listener: socket.socket) -> None:
        with listener:
            while True:
                try:
                    connection, address = await asyncio.get_running_loop().sock_accept(listener)
                    while len(self._idle_since) >= self._most and not self._close_longest_idle():
                        await asyncio.sleep(_RETRY_SECONDS)
                    stream = self._new_stream(connection)
                    self._idle_since[stream] = math.inf
                    self.handle_stream(stream, address)
                except OSError:  # the caller has gone, or files have run out
                    await asyncio.sleep(_RETRY_SECONDS)

    def _close_longest_idle(self) -> bool:
        for stream, since in sorted(self._idle_since.items(), key=lambda item: item[1]):
            if time.monotonic() - since > _IDLE_SECONDS and not _has_request(stream):
                stream.close()
                return True
        return False


def _has_request(stream: iostream.IOStream) -> bool:
    """A busy loop may not have got round to one that has arrived."""
    with suppress(OSError):
        return not stream.reading() or bool(stream.socket.recv(1, socket.MSG_PEEK))
    return False
