"""What a restore would change, for the teacher to see first."""

from dataclasses import dataclass
from pathlib import Path

from sqlalchemy import Subquery, func, select

from trainer.store.backup import backup_file
from trainer.store.database import Store
from trainer.store.erasing import erased
from trainer.store.record import attempts
from trainer.store.restore import restoring
from trainer.store.tables import record
from trainer.store.tables.decks import decks
from trainer.store.tables.people import classes, pupils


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
        lost = _count_lost(store, copy)
        return Preview(_contents(store, []), _contents(copy, gone), lost, len(gone), replaced)


def answers_of(store: Store, teacher_id: int) -> int:
    """Skips too: this measures how big a backup would be."""
    query = select(func.count()).select_from(record.attempts.join(pupils).join(classes))
    with store.read() as connection:
        return connection.execute(query.where(classes.c.teacher_id == teacher_id)).scalar_one()


def _answers(store: Store) -> Subquery:
    """Everyone's, as corrected. A skip is not one."""
    with store.read() as connection:
        made = attempts.record(connection.scalars(select(pupils.c.id)).all())
    return (
        select(made.c.id, made.c.pupil_id, made.c.at).where(made.c.correct.is_not(None)).subquery()
    )


def _count_lost(store: Store, copy: Store) -> int:
    answers = _answers(store)
    with store.read() as now, copy.read() as then:
        kept = set(then.scalars(select(record.attempts.c.id)))
        return sum(one not in kept for one in now.scalars(select(answers.c.id)))


def _contents(store: Store, without: list[int]) -> Contents:
    members = (
        (pupils.c.class_id == classes.c.id)
        & (pupils.c.kind == "pupil")
        & pupils.c.id.not_in(without)
    )
    answers = _answers(store)
    by_pupil = select(answers.c.pupil_id, func.count(), func.max(answers.c.at))
    listed = select(classes.c.name, pupils.c.id).select_from(classes.outerjoin(pupils, members))
    with store.read() as connection:
        rows = connection.execute(by_pupil.group_by(answers.c.pupil_id)).all()
        given = {pupil_id: count for pupil_id, count, _ in rows}
        sizes: dict[str, tuple[int, int]] = {}
        for name, pupil_id in connection.execute(listed):
            heads, total = sizes.get(name, (0, 0))
            sizes[name] = heads + (pupil_id is not None), total + given.get(pupil_id, 0)
        return Contents(
            sizes,
            connection.execute(select(func.count()).select_from(decks)).scalar_one(),
            max((at for _, _, at in rows), default=None),
        )
