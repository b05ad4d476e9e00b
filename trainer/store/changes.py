"""The change feed: how a screen learns that what it shows has changed, whoever changed it.

A transaction adds one row to the `changes` table, naming its topics. Each process reads the rows
that are new to it, so this works alike between pages, processes and a school's servers.
"""

import threading
from collections.abc import Callable, Iterable

from sqlalchemy import Connection, bindparam, delete, func, insert, select

from trainer.store.tables.changes import changes

EVERY_TOPIC = "*"
WORDS_TOPIC = "words"  # a teacher's list or an accent, so there may be more to record
Listener = Callable[[set[str]], None]

_ROWS_KEPT = 1000  # a process that falls further behind takes everything to have changed
_MOST_TOPICS = 20_000
_SINCE = select(changes).where(changes.c.id >= bindparam("row")).order_by(changes.c.id)
_ADD = insert(changes)


class ChangeFeed:
    def __init__(self) -> None:
        self.listeners: set[Listener] = set()  # called with each change's topics, on any thread
        self._last_row = 0
        self._count = 0
        self._versions: dict[str, int] = {}
        self._lock = threading.RLock()

    def versions(self, topics: Iterable[str]) -> dict[str, int]:
        """Differs from an earlier result if any of the topics has changed since."""
        least = self._versions.get(EVERY_TOPIC, 0)
        return {topic: self._versions.get(topic, least) for topic in topics}

    def read(self, connection: Connection) -> None:
        with self._lock:
            rows = connection.execute(_SINCE, {"row": self._last_row}).all()
            # The last row read must still be there, or those after it may not all be.
            if self._last_row and (not rows or rows[0].id != self._last_row):
                self._last_row = connection.scalar(select(func.max(changes.c.id))) or 0
                self._note({EVERY_TOPIC})
                return
            if rows and rows[0].id > self._last_row + 1:
                self._note({EVERY_TOPIC})
            for row in rows:
                self.note_row(row.id, set(row.topics.split()))

    def add_row(self, connection: Connection, topics: set[str]) -> int:
        """For the one writer, which has just `read`. Rows are so numbered in order of commit."""
        row = self._last_row + 1
        connection.execute(_ADD, {"id": row, "topics": " ".join(topics)})
        if row % _ROWS_KEPT == 0:
            connection.execute(delete(changes).where(changes.c.id <= row - _ROWS_KEPT))
        return row

    def note_row(self, row: int, topics: set[str]) -> None:
        """Once it is committed."""
        with self._lock:
            if row > self._last_row:
                self._last_row = row
                self._note(topics)

    def _note(self, topics: set[str]) -> None:
        self._count += 1
        if EVERY_TOPIC in topics or len(self._versions) > _MOST_TOPICS:
            self._versions = {EVERY_TOPIC: self._count}
        else:
            self._versions.update(dict.fromkeys(topics, self._count))
        for listener in list(self.listeners):
            listener(topics)


def pupil_topic(pupil_id: int) -> str:
    """Their place, settings or record."""
    return f"pupil:{pupil_id}"


def presence_topic(pupil_id: int) -> str:
    """They are still here. It is announced every minute, and their own pages need not know."""
    return f"presence:{pupil_id}"


def onlooker_topics(pupil_ids: Iterable[int]) -> list[str]:
    """What a screen follows to keep up with other pupils, and with whether they are still here."""
    return [topic(one) for one in pupil_ids for topic in (pupil_topic, presence_topic)]


def sitting_topic(sitting_id: str) -> str:
    """Apart from the pupil's, so that an answer makes their page read nothing else again."""
    return f"sitting:{sitting_id}"


def class_topic(class_id: int) -> str:
    """What every pupil's screen follows: the class's settings and its lesson."""
    return f"class:{class_id}"


def room_topic(class_id: int) -> str:
    """What only the teacher follows: who is here, and how far they have got."""
    return f"room:{class_id}"


def seats_topic(match_id: int) -> str:
    """Announced with the match's topic, when it is more than a move."""
    return f"seats:{match_id}"


def match_topic(match_id: int) -> str:
    return f"match:{match_id}"
