"""Where each page's kernel runs: here, in its teacher's own process, or in an ipykernel.

A teacher's page loads pandas and plotly and may work for seconds, which would stall a class.
A teacher's notebook may do anything at all, so each of its pages has a process to itself.
"""

import asyncio
import os
from collections.abc import Callable
from functools import partial
from typing import Any

from trainer.server.jupyter.client import KernelClient
from trainer.server.jupyter.ipykernel_client import IPyKernelClient
from trainer.server.jupyter.kernel import Kernel, Message, host_kernels_here
from trainer.server.worker import Worker
from trainer.ui.request import PageRequest


class KernelManager:
    """Its methods are named as Jupyter's own manager's are."""

    def __init__(self, linger: float) -> None:
        """A teacher's process outlives its last page by `linger` seconds, so a refresh is quick."""
        host_kernels_here()
        self._linger = linger
        self._shutdowns: dict[str, Callable[[], None]] = {}
        self._processes: dict[int, _TeachersProcess] = {}
        self._turns_to_start = asyncio.Semaphore(os.cpu_count() or 1)
        self._ipykernels: set[asyncio.Task[None]] = set()

    def start_kernel(self, request: PageRequest, *, apart: bool) -> KernelClient:
        if request.notebook:
            return self._start_ipykernel(request)
        client = KernelClient()
        if apart:
            process = self._processes.get(request.id)
            if process is None or not process.worker.running:
                process = self._processes[request.id] = _TeachersProcess(self._linger)
            process.add(client, request)
            self._shutdowns[client.id] = partial(process.remove, client)
        else:
            kernel = Kernel(request, client.receive)

            async def send(message: Message) -> None:
                if client.alive:
                    kernel.receive(message)

            client.send, self._shutdowns[client.id] = send, kernel.close
        return client

    def _start_ipykernel(self, request: PageRequest) -> KernelClient:
        client = IPyKernelClient(request, self._turns_to_start)
        self._shutdowns[client.id] = client.close
        self._ipykernels.add(client.life)
        client.life.add_done_callback(self._ipykernels.discard)
        return client

    def shutdown_kernel(self, client: KernelClient) -> None:
        client.alive = False
        self._shutdowns.pop(client.id)()

    async def shutdown_all(self) -> None:
        for process in self._processes.values():
            process.worker.stop()
        await asyncio.gather(*self._ipykernels)


class _TeachersProcess:
    def __init__(self, linger: float) -> None:
        self._linger = linger
        self._clients: dict[str, KernelClient] = {}
        self._ending: asyncio.TimerHandle | None = None
        self.worker = Worker("trainer.server.jupyter.host", self._receive, self._ended)

    def add(self, client: KernelClient, request: PageRequest) -> None:
        if self._ending:
            self._ending.cancel()
        self._clients[client.id] = client
        client.send = lambda message: self.worker.send((client.id, message))
        self.worker.send((client.id, request))

    def remove(self, client: KernelClient) -> None:
        del self._clients[client.id]
        self.worker.send((client.id, None))
        if not self._clients:
            self._ending = asyncio.get_running_loop().call_later(self._linger, self.worker.stop)

    def _receive(self, sent: Any) -> None:
        kernel_id, channel, parts = sent
        if client := self._clients.get(kernel_id):
            client.receive(channel, parts)

    def _ended(self) -> None:
        for client in self._clients.values():
            client.alive = False
