"""Which rows are not current pupils, going by their role and status columns."""

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, date, datetime

from trainer.files.roster.columns import Columns
from trainer.files.roster.headings import squash
from trainer.files.roster.names import ADULT, DATE, PUPIL
from trainer.files.sheet import Row

_GONE = re.compile(
    "(?:inactive|withdr[ae]w|left|leaver|tobedeleted|deleted|archived|suspended|transfer+ed(?!in)"
    "|graduated|dropped|disabled|deactivated|former|past|offroll|unenrol|notenrol|notactive|exited"
    "|removed|moved|alumn|noshow|inacti[fv]|inaktiv|baja).*|[iw]"
)
_CURRENT = ("active", "enrolled", "current", "onroll")
_NO = ("false", "no", "n", "f", "0", "non", "nein", "falsch", "faux", "falso")
_YES = ("true", "yes", "y", "t", "1", "x", "oui", "ja", "si", "wahr", "vrai")
_DATE_FORMS = ("%Y %m %d", "%d %m %Y", "%m %d %Y", "%d %m %y", "%m %d %y", "%d %b %Y", "%d %B %Y",
               "%d %b %y", "%b %d %Y", "%B %d %Y")  # fmt: skip
AN_ADULT = "an adult, not a pupil"
NOT_CURRENT = "marked as left or not active"


def is_status(cell: str) -> bool:
    return len(cell) > 1 and (squash(cell) in _CURRENT or bool(_GONE.fullmatch(squash(cell))))


def reasons_to_skip(rows: Sequence[Row], columns: Columns) -> dict[Row, str]:
    reasons: dict[Row, str] = {}
    for kind in ("left_on", "active", "inactive", "enrolment", "status", "role"):
        for at in columns.get(kind, ()):
            values = Counter(row.at(at) for row in rows)
            judged = {value: _reason(kind, value, values) for value in values if value}
            if kind == "left_on" and all(judged.get(value) for value in values):
                continue  # last year's list, in which the year's end is everyone's exit date
            reasons |= {row: why for row in rows if (why := judged.get(row.at(at)))}
    for at in columns.get("guest", ()):  # a meeting's one attendee who is no guest is its host
        signed_in = [row for row in rows if row.at(at) == "No"]
        if len({row.filled[0] for row in signed_in}) == 1 and len(signed_in) * 2 < len(rows):
            reasons |= dict.fromkeys(signed_in, AN_ADULT)
    return reasons


def _reason(kind: str, cell: str, column: Counter[str]) -> str:
    value = squash(cell.removesuffix(".0"))
    if kind in ("role", "status") and ADULT.search(cell) and not PUPIL.search(cell):
        return AN_ADULT
    if kind == "role":
        # Everyone is a presenter unless the teacher has made the pupils attendees.
        hosts = value == "presenter" and column["Attendee"] > column[cell]
        return AN_ADULT if hosts else ""
    if kind == "left_on":
        gone = _is_past(cell)
    elif kind == "inactive":
        gone = value in _YES or bool(_GONE.fullmatch(value)) or _is_past(cell)
    elif value.isdecimal() and kind != "active":
        # Some systems write 0 for enrolled and some write 1, so go by what most rows have.
        usual = "0" if kind == "enrolment" and "0" in column else column.most_common(1)[0][0]
        gone = cell != usual and len(value) == 1
    else:
        gone = value in _NO or bool(_GONE.fullmatch(value))
    return NOT_CURRENT if gone else ""


def _is_past(cell: str) -> bool:
    """Whether the date has gone by, whichever way round its day and month are."""
    found = DATE.search(cell[:60].replace("T", " T"))
    readings: list[date] = []
    for form in _DATE_FORMS if found else ():
        with suppress(ValueError):
            spaced = " ".join(re.findall(r"\w+", found[0] if found else ""))
            readings.append(datetime.strptime(spaced, form).replace(tzinfo=UTC).date())
    return bool(readings) and max(readings) < datetime.now(UTC).date()
