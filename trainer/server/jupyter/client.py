"""The server's end of a kernel. Voilà runs the notebook through it, then the page takes over."""

import asyncio
import json
import uuid
from collections import deque
from collections.abc import Awaitable, Callable
from typing import Any

from trainer.server.jupyter import frames
from trainer.server.jupyter.kernel import Listener, Message

_KEPT_WHILE_AWAY = 100


class _Channel(asyncio.Queue[Message]):
    async def get_msg(self, timeout: float | None) -> Message:
        return await asyncio.wait_for(self.get(), timeout)


class KernelClient:
    """To Voilà's executor, it is as much of Jupyter's kernel client as that uses."""

    send: Callable[[Message], Awaitable[None]]  # it waits while the kernel is far behind
    shows_print = False  # whether what its cells print may reach the browser

    def __init__(self) -> None:
        self.id = str(uuid.uuid4())
        self.alive = True
        self.shell_channel, self.iopub_channel = _Channel(), _Channel()
        self._listener: Listener | None = self._to_voila
        self._missed: deque[tuple[str, list[bytes]]] = deque(maxlen=0)

    async def for_executor(self) -> Any:
        """What Voilà runs the cells through, once the kernel is up; None if it never will be."""
        return self

    def is_alive(self) -> bool:
        return self.alive

    async def execute(self, code: str, **_options: object) -> str:
        message = frames.from_server("execute_request", {"code": code})
        await self.send(message)
        return str(message["header"]["msg_id"])

    def receive(self, channel: str, parts: list[bytes]) -> None:
        if self._listener:
            self._listener(channel, parts)
        else:
            self._missed.append((channel, parts))

    def end_rendering(self) -> None:
        """Nothing is kept for the browser until it first connects: it will ask for it all."""
        self._listener = None

    def listen(self, listener: Listener | None) -> None:
        """A page that comes back is sent the last of what it missed; it asks for the rest."""
        self._listener = listener
        missed, self._missed = self._missed, deque(maxlen=_KEPT_WHILE_AWAY)
        for channel, parts in missed:
            self.receive(channel, parts)

    def _to_voila(self, channel: str, parts: list[bytes]) -> None:
        if not json.loads(parts[0])["msg_type"].startswith("comm"):
            queue = self.shell_channel if channel == "shell" else self.iopub_channel
            queue.put_nowait(frames.unpack(channel, parts))
