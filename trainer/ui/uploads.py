"""A progress file or hand-out, as <file-opener> sends it."""

import base64

from trainer.errors import Refusal
from trainer.play.work import sealed
from trainer.ui.screen import NOT_UNDERSTOOD


def opened(size: float, content: str) -> sealed.Document:
    """The browser sends only the size of a file that is past the limit."""
    sealed.check_size(size)
    try:
        return sealed.opened(base64.b64decode(content))
    except ValueError:
        raise Refusal(NOT_UNDERSTOOD) from None
