"""How pupils' devices find the trainer."""

from dataclasses import dataclass
from functools import cache

import segno
from markupsafe import Markup


@dataclass(frozen=True)
class WayIn:
    address: str  # as short as it can be typed
    qr_code: Markup


def way_in(address: str, path: str, *, typed: str = "") -> WayIn | None:
    """The code opens `path`, and the address `typed`. None if no other device can reach us."""
    if not address:
        return None
    return WayIn((address + typed).removeprefix("http://").rstrip("/"), _qr_code(address + path))


@cache
def _qr_code(link: str) -> Markup:
    code = segno.make(link, error="m")
    return Markup(code.svg_inline(omitsize=True, border=2, svgclass="qr-code", lineclass=None))
