"""What was answered, right and done in a sitting. Every tick and score is derived here.

They come from its pupil's attempts as corrected, so an overrule or a move changes them all.
"""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from sqlalchemy import and_, bindparam, case, func, select

from trainer.store.database import Store
from trainer.store.record import attempts
from trainer.store.tables.people import pupils
from trainer.store.tables.record import sittings

NOTEBOOK = "notebook"  # the kind of each sitting in a notebook that is set as work
HANDED_IN = "handed-in"  # the subject of the empty one that says that all of it is done


@dataclass(frozen=True)
class Score:
    """It counts first tries, so each question once."""

    sitting_id: str
    pupil_id: int
    kind: str
    subject: str
    assignment_id: int | None
    finished_at: float | None
    asked: int
    answered: int
    right: int

    @property
    def skipped(self) -> int:
        return self.asked - self.answered

    @property
    def answered_enough(self) -> bool:
        return self.answered > 0 and self.answered >= self.skipped

    @property
    def done(self) -> bool:
        """Skipping to the end finishes a sitting, but leaves the work to do."""
        return self.finished_at is not None and (self.answered_enough or self.subject == HANDED_IN)


_THEIRS = and_(
    sittings.c.pupil_id.in_(bindparam("ids", expanding=True)), sittings.c.finished_at.is_not(None)
)
_WHICH = {
    "sittings": sittings.c.id.in_(bindparam("ids", expanding=True)),
    "kind": and_(_THEIRS, sittings.c.kind == bindparam("kind")),
    "begun": and_(
        sittings.c.pupil_id.in_(bindparam("ids", expanding=True)),
        sittings.c.finished_at.is_(None),
        sittings.c.kind == bindparam("kind"),
    ),
    "set work": and_(_THEIRS, sittings.c.assignment_id.in_(bindparam("work", expanding=True))),
}


def of_sittings(store: Store, sitting_ids: Collection[str]) -> list[Score]:
    """Finished or not, the oldest first."""
    guests = select(sittings.c.id, sittings.c.state).join(pupils).where(pupils.c.kind == "guest")
    found = _read(store, "sittings", ids=list(sitting_ids))
    if not (unrecorded := [one.sitting_id for one in found if not one.asked]):
        return found
    with store.read() as connection:
        rows = connection.execute(guests.where(sittings.c.id.in_(unrecorded)))
        steps = {row.id: row.state["asked"] for row in rows}
    return [_of_guest(s, steps[s.sitting_id]) if s.sitting_id in steps else s for s in found]


def of_kind(store: Store, pupil_ids: Collection[int], kind: str) -> list[Score]:
    """Their finished sittings of one kind, the oldest first."""
    return _read(store, "kind", ids=list(pupil_ids), kind=kind)


def unfinished(store: Store, pupil_ids: Collection[int], kind: str) -> list[Score]:
    """So far, in the sittings of one kind that they have begun and left."""
    return _read(store, "begun", ids=list(pupil_ids), kind=kind)


def of_set_work(
    store: Store, pupil_ids: Collection[int], assignment_ids: Collection[int]
) -> dict[int, dict[int, Score]]:
    """By assignment and pupil: the sitting that did it, or else the latest that was finished."""
    found: dict[int, dict[int, Score]] = {one: {} for one in assignment_ids}
    finished = _read(store, "set work", ids=list(pupil_ids), work=list(assignment_ids))
    for score in [*(one for one in finished if one.kind != NOTEBOOK), *_of_notebooks(finished)]:
        own = found[score.assignment_id or 0]
        if score.pupil_id not in own or not own[score.pupil_id].done:
            own[score.pupil_id] = score
    return found


def _of_notebooks(finished: list[Score]) -> list[Score]:
    """One score for each pupil who has handed a notebook in, which adds up its drills."""
    parts: dict[tuple[int | None, int], dict[str, Score]] = {}
    for score in finished:
        if score.kind == NOTEBOOK and score.done:
            own = parts.setdefault((score.assignment_id, score.pupil_id), {})
            own.setdefault(score.subject, score)
    return [
        replace(
            own[HANDED_IN],
            asked=sum(part.asked for part in own.values()),
            answered=sum(part.answered for part in own.values()),
            right=sum(part.right for part in own.values()),
        )
        for own in parts.values()
        if HANDED_IN in own
    ]


def subjects_done(store: Store, pupil_id: int, kinds: Iterable[str]) -> list[str]:
    """Once for each sitting of these kinds that the pupil has done."""
    return [one.subject for kind in kinds for one in of_kind(store, [pupil_id], kind) if one.done]


def _read(store: Store, which: str, **values: Any) -> list[Score]:
    with store.read() as connection:
        return [Score(*row) for row in connection.execute(_query(which), values)]


@cache
def _query(which: str) -> Any:
    """Building one takes longer than running it."""
    record = attempts.in_sittings(select(sittings.c.id).where(_WHICH[which]))
    first_tries = (
        select(
            record.c.sitting_id,
            record.c.pupil_id,
            func.count().label("asked"),
            func.count(record.c.correct).label("answered"),
            func.count(case((record.c.correct, 1))).label("correct"),
        )
        .where(~record.c.retry)
        .group_by(record.c.sitting_id, record.c.pupil_id)
        .subquery()
    )
    about = ("id", "pupil_id", "kind", "subject", "assignment_id", "finished_at")
    counts = (func.coalesce(first_tries.c[name], 0) for name in ("asked", "answered", "correct"))
    own = and_(
        first_tries.c.sitting_id == sittings.c.id, first_tries.c.pupil_id == sittings.c.pupil_id
    )
    return (
        select(*(sittings.c[name] for name in about), *counts)
        .outerjoin_from(sittings, first_tries, own)
        .where(_WHICH[which])
        .order_by(sittings.c.started_at, sittings.c.id)
    )


def _of_guest(score: Score, steps: list[dict[str, Any]]) -> Score:
    """A guest has no attempts, and so nothing to correct: the sitting's own notes serve."""
    return replace(
        score,
        asked=len(steps),
        answered=sum(step["answered"] for step in steps),
        right=sum(step["solved"] and step["correct"] is not False for step in steps),
    )
