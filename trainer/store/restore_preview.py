"""What a restore would change, for the teacher to see first."""

from dataclasses import dataclass
from pathlib import Path

from sqlalchemy import func, select

from trainer.store import backup_file, erased, restoring
from trainer.store.database import Store
from trainer.store.tables.decks import decks
from trainer.store.tables.people import classes, pupils
from trainer.store.tables.record import attempts


@dataclass(frozen=True)
class Contents:
    classes: dict[str, tuple[int, int]]  # each one's pupils and answers, by its name
    decks: int
    last_answer_at: float | None


@dataclass(frozen=True)
class Preview:
    now: Contents
    after: Contents
    answers_lost: int
    erased: int  # pupils in the backup who have been deleted since, and are not in `after`
    plans_replaced: list[str]


def preview(store: Store, teacher_id: int, backup: Path | bytes, name: str) -> Preview:
    with backup_file.opened(backup, store.folder, name) as copy:
        restoring.check_right(store, teacher_id, copy, uploaded=not isinstance(backup, Path))
        gone = erased.in_copy(copy, store)
        plans = store.folder / backup_file.PLANS
        replaced = [
            plan.name
            for plan in sorted((copy.folder / backup_file.PLANS).iterdir())
            if (ours := plans / plan.name).is_file() and ours.read_bytes() != plan.read_bytes()
        ]
        lost = len(_answer_ids(store) - _answer_ids(copy))
        return Preview(_contents(store, []), _contents(copy, gone), lost, len(gone), replaced)


def answers_of(store: Store, teacher_id: int) -> int:
    query = select(func.count()).select_from(attempts.join(pupils).join(classes))
    with store.read() as connection:
        return connection.execute(query.where(classes.c.teacher_id == teacher_id)).scalar_one()


def _answer_ids(store: Store) -> set[str]:
    with store.read() as connection:
        return set(connection.scalars(select(attempts.c.id)))


def _contents(store: Store, without: list[int]) -> Contents:
    members = (
        (pupils.c.class_id == classes.c.id)
        & (pupils.c.kind == "pupil")
        & pupils.c.id.not_in(without)
    )
    sizes = (
        select(classes.c.name, func.count(pupils.c.id.distinct()), func.count(attempts.c.pupil_id))
        .select_from(classes.outerjoin(pupils, members).outerjoin(attempts))
        .group_by(classes.c.name)
    )
    with store.read() as connection:
        return Contents(
            {name: (listed, answers) for name, listed, answers in connection.execute(sizes)},
            connection.execute(select(func.count()).select_from(decks)).scalar_one(),
            connection.scalar(select(func.max(attempts.c.at))),
        )
