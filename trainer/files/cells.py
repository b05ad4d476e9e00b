"""What a spreadsheet's cell may hold."""

import math
import re
from collections.abc import Iterable
from datetime import date, datetime
from numbers import Integral, Real

Rows = Iterable[Iterable[object]]
Value = str | int | float | bool | date | None

FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]|[\t\r]")
_NOT_IN_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def plain(value: object) -> Value:
    """One of Python's own types, also for the scalars and missing values of numpy and pandas."""
    if isinstance(value, str):
        return _NOT_IN_XML.sub("", value)
    if value is None or type(value).__name__ in ("NAType", "NaTType"):
        return None
    if type(value).__name__ in ("bool", "bool_"):
        return bool(value)
    if isinstance(value, Integral):
        return int(value)
    if isinstance(value, Real):
        return float(value) if math.isfinite(value) else None
    if isinstance(value, datetime):  # Excel knows no time zones: write the time on the wall
        return datetime.combine(value.date(), value.time().replace(microsecond=0))
    return value if isinstance(value, date) else plain(str(value))
