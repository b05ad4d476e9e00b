"""Turning any failure into a sentence, so that nobody is shown a traceback."""

import os
import traceback
from collections.abc import Callable
from contextlib import suppress

from trainer.errors import Refusal
from trainer.ui.effects import Effect, Notice

UNEXPECTED = "Something went wrong. Your answers so far are safe. Please try again."


def notice_on_error(work: Callable[[], Effect | None]) -> Effect | None:
    try:
        return work()
    except Refusal as refusal:
        return Notice(str(refusal), refused=True)
    except Exception as error:
        log_fault(error)
        return Notice(UNEXPECTED, refused=True)


def log_fault(error: BaseException) -> None:
    """Where it happened and its type. Its message stays out of the log: it may hold a name."""
    frames = "".join(traceback.format_tb(error.__traceback__))
    detail = f": {error}" if os.environ.get("TRAINER_DEBUG") else ""
    with suppress(OSError):  # a full disk
        # Straight to the descriptor: a kernel's sys.stderr goes to the browser.
        os.write(2, f"Trainer fault\n{frames}{type(error).__name__}{detail}\n".encode())
