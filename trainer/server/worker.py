"""A process for work that must not hold up a class. Pickles pass over its input and output."""

import asyncio
import os
import pickle
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import IO, Any

from trainer.server import logs


class Worker:
    """The server's end. Threads tend the pipes, which Windows' event loop cannot watch."""

    def __init__(self, module: str, on_message: Callable[[Any], None], on_end: Callable[[], None]):
        self.running = True
        self._loop = asyncio.get_running_loop()
        self._on_message, self._on_end = on_message, on_end
        # -P keeps the working folder off the path, so that no stray file there is imported.
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", module], stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )
        self._writer = ThreadPoolExecutor(1)
        threading.Thread(target=self._read, args=[self._process.stdout], daemon=True).start()

    def send(self, message: Any) -> asyncio.Future[None]:
        """Done once the pipe has taken it."""
        return self._loop.run_in_executor(self._writer, _write, self._process.stdin, message)

    def stop(self) -> None:
        """Killing is safe: whatever a page stores, it stores in one transaction."""
        self.running = False
        self._process.kill()

    def _read(self, pipe: IO[bytes]) -> None:
        with pipe, suppress(EOFError, pickle.UnpicklingError, RuntimeError):
            while True:
                self._loop.call_soon_threadsafe(self._on_message, pickle.load(pipe))
        self.stop()
        self._process.wait()
        with suppress(RuntimeError):  # the server's loop has closed
            self._loop.call_soon_threadsafe(self._on_end)


class Parent:
    """The worker's end. The process ends when the server does, however that ends."""

    def __init__(self) -> None:
        logs.configure()
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        # Copies, so that nothing which prints or is started here touches the pipes.
        self._input, self._output = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)

    def receive(self) -> Any:
        try:
            return pickle.load(self._input)
        except (EOFError, pickle.UnpicklingError):
            os._exit(0)

    def send(self, message: Any) -> None:
        _write(self._output, message)


def _write(pipe: Any, message: Any) -> None:
    with suppress(OSError):  # the other end has gone, as its reader will find
        pipe.write(pickle.dumps(message))
        pipe.flush()
