"""Starts the recording process whenever there is work for it. It ends by itself when idle."""

import os
import subprocess
import sys
import threading
import time
from contextlib import suppress
from functools import cache

from trainer.errors import Refusal
from trainer.recorder import status
from trainer.recorder.status import Status
from trainer.speech import natural
from trainer.store import Store, open_store
from trainer.store.changes import WORDS_TOPIC

IN_TROUBLE, BUSY = 10, 11  # the process's exit codes
MOST_DEATHS = 3  # in a row, with nothing recorded
_LOOK_SECONDS = 1
_AFTER_TROUBLE_SECONDS = 600
_AFTER_BUSY_SECONDS = 15


class Watcher:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._caught_up: dict[str, int] | None = None  # the lists' version at the last whole run
        self._rests_until = 0.0
        self._deaths = 0

    def look(self) -> None:
        """Waits for the process, if it starts one."""
        if status.order() is None and not self._has_work():
            return
        version, before = self._store.changes.versions([WORDS_TOPIC]), _last_recorded()
        code = _run_process()
        has_died = code not in (0, IN_TROUBLE, BUSY)
        self._deaths = self._deaths + 1 if has_died and _last_recorded() == before else 0
        self._caught_up = version if code == 0 else None
        self._rests_until = 0
        if self._deaths >= MOST_DEATHS:
            self._deaths, code = 0, IN_TROUBLE
            status.write(Status(trouble=_KEEPS_STOPPING))
            status.close_order()
        if code == IN_TROUBLE:
            self._rests_until = time.monotonic() + _AFTER_TROUBLE_SECONDS
        elif code == BUSY:  # another of a school's servers, or `trainer voice`
            time.sleep(_AFTER_BUSY_SECONDS)

    def _has_work(self) -> bool:
        if not natural.is_installed() or time.monotonic() < self._rests_until:
            return False
        self._store.poll_changes(_LOOK_SECONDS)
        is_asked = any(natural.waiting_folder(self._store.folder).glob("*"))
        return is_asked or self._store.changes.versions([WORDS_TOPIC]) != self._caught_up


_KEEPS_STOPPING = "Recording keeps stopping as it starts. The computer may be short of memory."


@cache
def start() -> None:
    """For as long as this process lives: the server, or a kernel that has none of ours."""
    threading.Thread(target=_watch, args=[Watcher(open_store())], daemon=True).start()


def _watch(watcher: Watcher) -> None:
    natural.remove_older_voice()
    while True:
        time.sleep(_LOOK_SECONDS)
        with suppress(Refusal, OSError):  # the pages report a database in trouble
            watcher.look()


def _run_process() -> int:
    # What the libraries print may quote the text in hand, so only a programmer sees it.
    output = None if os.environ.get("TRAINER_DEBUG") == "1" else subprocess.DEVNULL
    command = [sys.executable, "-P", "-m", "trainer.recorder", str(os.getpid())]
    return subprocess.call(command, stdin=subprocess.DEVNULL, stdout=output, stderr=output)


def _last_recorded() -> int:
    folder = natural.recordings_folder()
    return folder.stat().st_mtime_ns if folder.exists() else 0
