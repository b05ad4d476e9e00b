"""The goal that a class fills together. It is a count of its own, which spending never touches."""

from typing import NamedTuple

from sqlalchemy import bindparam, func, select, update

from trainer.store.changes import room_topic
from trainer.store.database import Store
from trainer.store.tables.people import pupils
from trainer.store.tables.rewards import class_goals

TOKENS_EACH = 80  # about forty minutes' work from every pupil


class Goal(NamedTuple):
    class_id: int
    number: int = 0
    filled: float = 0.0
    treat: str = ""

    @property
    def share(self) -> float:
        """From 0 to 1."""
        return min(round(self.filled / TOKENS_EACH, 9), 1.0)

    @property
    def is_full(self) -> bool:
        return self.share == 1


_ONE = select(class_goals).where(class_goals.c.class_id == bindparam("wanted"))
_CHANGE = update(class_goals).where(class_goals.c.class_id == bindparam("wanted"))
_THEIR_CLASS = select(pupils.c.class_id).where(pupils.c.id == bindparam("pupil")).correlate(None)
_CLASS_AND_SIZE = (
    select(pupils.c.class_id, func.count())
    .where(pupils.c.class_id == _THEIR_CLASS.scalar_subquery())
    .where(~pupils.c.archived, pupils.c.kind != "guest")
    .group_by(pupils.c.class_id)
)


def of_class(store: Store, class_id: int) -> Goal:
    with store.read() as connection:
        row = connection.execute(_ONE, {"wanted": class_id}).first()
    return Goal(*row) if row else Goal(class_id)


def add(store: Store, pupil_id: int, tokens: int) -> None:
    """Shared out over the class as it is now, so a pupil who joins or leaves changes nothing."""
    if not tokens:
        return
    with store.write() as connection:
        if found := connection.execute(_CLASS_AND_SIZE, {"pupil": pupil_id}).first():
            class_id, size = found
            goal = of_class(store, class_id)
            least = TOKENS_EACH if goal.is_full else 0
            # A full goal waits for the teacher, and what comes in meanwhile starts the next.
            filled = min(max(goal.filled + tokens / size, least), 1.5 * TOKENS_EACH)
            _save(store, goal._replace(filled=filled))


def name_treat(store: Store, class_id: int, treat: str) -> None:
    with store.write():
        _save(store, of_class(store, class_id)._replace(treat=treat))


def begin_next(store: Store, class_id: int, number: int) -> None:
    """Only if goal `number` is full, so that a second press skips nothing."""
    with store.write():
        goal = of_class(store, class_id)
        if goal.number == number and goal.is_full:
            _save(store, Goal(class_id, number + 1, max(goal.filled - TOKENS_EACH, 0)))


def _save(store: Store, goal: Goal) -> None:
    with store.write() as connection:
        if not connection.execute(_CHANGE, goal._asdict() | {"wanted": goal.class_id}).rowcount:
            store.insert_new(class_goals, [goal._asdict()])
        store.announce(room_topic(goal.class_id))
