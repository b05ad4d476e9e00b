"""Files as the browser sends them."""

import base64

from trainer.errors import Refusal
from trainer.play.work import sealed
from trainer.ui.screen import NOT_UNDERSTOOD


def opened(size: float, content: str) -> sealed.Document:
    """A progress file or hand-out. Of one that is past the limit, only the size is sent."""
    sealed.check_size(size)
    return sealed.opened(decoded(content))


def decoded(content: str) -> bytes:
    try:
        return base64.b64decode(content)
    except ValueError:
        raise Refusal(NOT_UNDERSTOOD) from None
