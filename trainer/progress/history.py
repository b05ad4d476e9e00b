"""One pupil's attempts in full."""

from collections import namedtuple
from collections.abc import Iterator
from dataclasses import dataclass, fields
from functools import partial
from itertools import compress
from operator import attrgetter
from typing import cast

from sqlalchemy import select

from trainer.progress.counting import why_left_out
from trainer.store import Store
from trainer.store.record import attempts
from trainer.store.record.attempts import Attempt

# An Attempt's fields as a tuple, which is ten times quicker to make.
_Row = namedtuple("_Row", [one.name for one in fields(Attempt)])  # type: ignore[misc]
_as_row = partial(tuple.__new__, _Row)


@dataclass(frozen=True)
class History:
    """One pupil's attempts, oldest first, and beside each why it does not count."""

    made: list[Attempt]
    left_out: list[str]

    def narrowed(self, since: float, activity: str = "") -> "History":
        if not since and not activity:
            return self
        kept = [a.at >= since and activity in ("", a.activity) for a in self.made]
        return History(list(compress(self.made, kept)), list(compress(self.left_out, kept)))

    def latest_first(self) -> Iterator[tuple[Attempt, str]]:
        return zip(reversed(self.made), reversed(self.left_out), strict=True)


def of_pupil(store: Store, pupil_id: int) -> History:
    query = select(attempts.record([pupil_id]))
    with store.read() as connection, connection.execute(query) as result:
        # Straight from the driver, which is much quicker. SQLite's truth values are 0 and 1.
        made = cast(list[Attempt], list(map(_as_row, result.cursor.fetchall())))
    made.sort(key=attrgetter("at", "id"))
    return History(made, why_left_out(made))
