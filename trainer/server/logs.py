"""The log says what went wrong and where, but never with what: that may be a name or a secret."""

import logging
import os
import traceback

from trainer.errors import Refusal

log = logging.getLogger("trainer")


class _Discreet(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        # Libraries put addresses, headers and messages in their lines, so only the place is kept.
        ours = record.name.partition(".")[0] == "trainer"
        said = record.getMessage() if ours else f"Trouble at {record.filename}:{record.lineno}."
        lines = [f"{self.formatTime(record, '%H:%M:%S')} {said}"]
        if record.exc_info and (error := record.exc_info[1]):
            lines.append(f"  {type(error).__name__}")
            if not isinstance(error, Refusal):
                frames = traceback.extract_tb(error.__traceback__)
                lines += [f"    in {f.name}, {f.filename}:{f.lineno}" for f in frames[-8:]]
        return "\n".join(lines)


def configure() -> None:
    """Send every log through one handler. TRAINER_DEBUG=1 keeps whole tracebacks."""
    handler = logging.StreamHandler()
    if os.environ.get("TRAINER_DEBUG") != "1":
        handler.setFormatter(_Discreet())
    logging.basicConfig(handlers=[handler], level=logging.ERROR, force=True)
    log.setLevel(logging.INFO)
    logging.getLogger("traitlets").setLevel(logging.WARNING)  # how ipywidgets reports a fault
