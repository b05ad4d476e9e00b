"""When each signed-in browser was last used, and so whether another child may have it by now."""

import time
from dataclasses import dataclass

from sqlalchemy import bindparam, delete, insert, select, update

from trainer.store.changes import pupil_topic
from trainer.store.database import Store
from trainer.store.tables.lessons import lessons
from trainer.store.tables.signing_in import sign_ins
from trainer.store.teaching.lessons import FORGOTTEN_SECONDS

LONG_GAP_SECONDS = 30 * 60
SETTLING_SECONDS = 10 * 60  # a class signs in, and then the teacher starts the lesson
_KEPT_SECONDS = 24 * 3600

# Built once, because every tap runs them.
_ONE = select(sign_ins).where(sign_ins.c.sign_in == bindparam("name"))
_USE = update(sign_ins).where(sign_ins.c.sign_in == bindparam("name"))
_LATEST_LESSONS = (
    select(lessons.c.started_at, lessons.c.touched_at, lessons.c.ended_at)
    .where(lessons.c.class_id == bindparam("class"))
    .order_by(lessons.c.id.desc())
    .limit(2)
)


@dataclass(frozen=True)
class Standing:
    """A sign-in of which nothing is stored has the defaults, and so is in doubt."""

    used_at: float = 0
    lesson_until: float = 0  # when the class's lesson is forgotten; 0 with none running
    confirmed_for_lesson: bool = False

    @property
    def in_lesson(self) -> bool:
        return time.time() < self.lesson_until

    @property
    def in_doubt(self) -> bool:
        if self.in_lesson:  # however long the class has had its eyes on the board
            return not self.confirmed_for_lesson
        return time.time() - self.used_at > LONG_GAP_SECONDS


def standing(store: Store, sign_in: str, class_id: int | None) -> Standing:
    with store.read() as connection:
        row = connection.execute(_ONE, {"name": sign_in}).first()
        taught = connection.execute(_LATEST_LESSONS, {"class": class_id}).all()
    used_at, confirmed_at = (row.used_at, row.confirmed_at) if row else (0, 0)
    if not taught or taught[0].ended_at is not None:
        return Standing(used_at)
    lesson, *before = taught
    # One answer is good for one lesson.
    since = max([lesson.started_at - SETTLING_SECONDS, *(one.touched_at for one in before)])
    return Standing(used_at, lesson.touched_at + FORGOTTEN_SECONDS, confirmed_at >= since)


def confirm(store: Store, sign_in: str, pupil_id: int) -> None:
    """The pupil has just signed in, or has said that it is still them."""
    now = time.time()
    with store.write() as connection:
        stale = sign_ins.c.used_at < now - _KEPT_SECONDS
        connection.execute(delete(sign_ins).where(stale | (sign_ins.c.sign_in == sign_in)))
        values = {"sign_in": sign_in, "pupil_id": pupil_id, "confirmed_at": now, "used_at": now}
        connection.execute(insert(sign_ins), values)
        store.announce(pupil_topic(pupil_id))


def note_use(store: Store, sign_in: str) -> None:
    with store.write() as connection:
        connection.execute(_USE, {"name": sign_in, "used_at": time.time()})
