"""The recording process. It takes only time that nothing else wants, and ends with its parent."""

import os
import signal
import sys
import threading
import time
from contextlib import suppress

import psutil

from trainer.errors import Refusal
from trainer.recorder.watching import BUSY, IN_TROUBLE
from trainer.store import open_store

_LINGER_SECONDS = 20  # a lesson asks for sentence after sentence, and the model is slow to load
_LONGEST_PASS_SECONDS = 600


def give_way() -> None:
    with suppress(psutil.Error, OSError):
        if sys.platform == "win32":
            psutil.Process().nice(psutil.IDLE_PRIORITY_CLASS)
            psutil.Process().ionice(psutil.IOPRIO_LOW)
        else:
            os.nice(19)


def main(parent_id: int) -> int:
    give_way()  # before the heavy imports, whose threads inherit it
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    parent = psutil.Process(parent_id)
    from trainer.recorder.work import Busy, Recorder

    recorder = Recorder(open_store(check=False))

    def watch() -> None:
        with suppress(psutil.Error):
            while parent.is_running() and parent.status() != psutil.STATUS_ZOMBIE:
                began = recorder.pass_began
                if began is not None and time.process_time() - began > _LONGEST_PASS_SECONDS:
                    os._exit(1)  # as a crash does, which counts against the pieces in hand
                time.sleep(0.25)
        os._exit(0)

    threading.Thread(target=watch, daemon=True).start()
    try:
        recorder.run(linger=_LINGER_SECONDS)
    except Busy:
        return BUSY
    except Refusal:
        return IN_TROUBLE
    return 0


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1])))
