"""The server's end of a real ipykernel, which runs one teacher's notebook for one pupil."""

import asyncio
import json
import os
import subprocess
import sys
from base64 import b64encode
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from jupyter_client.kernelspec import KernelSpec, KernelSpecManager
from jupyter_client.manager import AsyncKernelManager

from trainer import paths
from trainer.play.work import notebooks
from trainer.server import logs
from trainer.server.jupyter.client import KernelClient
from trainer.server.jupyter.kernel import Message
from trainer.ui.request import PageRequest

_START_SECONDS = 120
_MOST_UNANSWERED = 200  # well short of where a full socket would block the server
_SETTINGS = (
    "--HistoryManager.enabled=False",
    "--IPKernelApp.capture_fd_output=False",
    "--IPKernelApp.log_level=ERROR",
)


class _OurPython(KernelSpecManager):
    """Whatever kernel a notebook names, it gets the one that has the trainer installed."""

    arguments: list[str]

    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        module = "trainer.server.jupyter.ipykernel_main"
        argv = [sys.executable, "-P", "-m", module, *self.arguments, "-f", "{connection_file}"]
        return KernelSpec(argv=[*argv, *_SETTINGS], language="python")


class IPyKernelClient(KernelClient):
    """Voilà drives Jupyter's own client. After that, this relays the page's messages."""

    shows_print = True

    def __init__(self, request: PageRequest, turns: asyncio.Semaphore) -> None:
        super().__init__()
        self.send = self._relay_to_kernel
        self._started: asyncio.Future[Any] = asyncio.Future()  # Jupyter's client, or None
        self._rendered = asyncio.Event()
        self._closing = asyncio.Event()
        self._unanswered = 0
        self.life = asyncio.create_task(self._live(request, turns))

    async def for_executor(self) -> Any:
        return await self._started

    def end_rendering(self) -> None:
        super().end_rendering()
        self._rendered.set()

    def close(self) -> None:
        self._closing.set()

    async def _live(self, request: PageRequest, turns: asyncio.Semaphore) -> None:
        with TemporaryDirectory(prefix="trainer-", ignore_cleanup_errors=True) as private:
            manager, client = _manager(request, Path(private)), None
            try:
                async with turns:
                    if self._closing.is_set():
                        return
                    # The kernel works in another folder, where a relative path would lead astray.
                    folders = {"TRAINER_DATA": paths.data_folder(), "IPYTHONDIR": private}
                    folders["TRAINER_CACHE"] = paths.cache_folder()
                    await manager.start_kernel(
                        cwd=str(notebooks.folder()),
                        env=os.environ | {name: str(path) for name, path in folders.items()},
                        stdout=subprocess.DEVNULL,
                    )
                    client = manager.client()
                    client.allow_stdin = False
                    client.start_channels(stdin=False, hb=False, control=False)
                    await client.wait_for_ready(_START_SECONDS)
                self._started.set_result(client)
                await self._relay_until_closed(manager, client)
            except Exception:
                logs.log.exception("A notebook's kernel went wrong.")
            finally:
                self.alive = False
                if not self._started.done():
                    self._started.set_result(None)
                if manager.has_kernel:  # killing is safe: each answer is one transaction
                    await manager.shutdown_kernel(now=True)
                if client:
                    client.stop_channels()

    async def _relay_until_closed(self, manager: AsyncKernelManager, client: Any) -> None:
        channels = {"iopub": client.iopub_channel, "shell": client.shell_channel}
        relays = [asyncio.create_task(self._relay_from(*one)) for one in channels.items()]
        try:
            while not self._closing.is_set() and await manager.is_alive():
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._closing.wait(), 1)
        finally:
            for relay in relays:
                relay.cancel()

    async def _relay_from(self, name: str, channel: Any) -> None:
        await self._rendered.wait()
        while True:
            message = await channel.get_msg()
            if message["content"].get("execution_state") == "idle":
                self._unanswered = max(self._unanswered - 1, 0)
            named = ("header", "parent_header", "metadata", "content")
            parts = [channel.session.pack(message[part]) for part in named]
            self.receive(name, [*parts, *map(bytes, message["buffers"])])

    async def _relay_to_kernel(self, message: Message) -> None:
        if not self.alive or self._unanswered >= _MOST_UNANSWERED:
            return
        self._unanswered += 1
        client = self._started.result()
        whole = client.session.msg(message["header"]["msg_type"], message["content"])
        whole["header"] |= message["header"]
        whole["metadata"] = message["metadata"]
        with suppress(ValueError):  # text that no encoding has
            client.session.send(client.shell_channel.socket, whole, buffers=message["buffers"])


def _manager(request: PageRequest, private: Path) -> AsyncKernelManager:
    specs = _OurPython()
    specs.arguments = [b64encode(json.dumps(vars(request)).encode()).decode()]
    # Sockets in a private folder keep the machine's other users from listening. Windows has none.
    sockets = {} if sys.platform == "win32" else {"transport": "ipc", "ip": str(private / "kernel")}
    return AsyncKernelManager(
        kernel_spec_manager=specs, connection_file=str(private / "kernel.json"), **sockets
    )
