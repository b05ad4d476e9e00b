"""A sitting is one pupil's run of questions, saved at every step so that a refresh resumes it."""

import time
import uuid
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import Any

from sqlalchemy import bindparam, select, text, update

from trainer.store.changes import pupil_topic, sitting_topic
from trainer.store.database import Store
from trainer.store.people import pupils
from trainer.store.record import attempts
from trainer.store.record.attempts import Attempt
from trainer.store.tables.record import sittings

# Built once, because every answer runs them.
_ONE = select(sittings).where(sittings.c.id == bindparam("sitting"))
_ADVANCE = (
    update(sittings)
    .where(sittings.c.id == bindparam("sitting"), sittings.c.step == bindparam("from_step"))
    .returning(text("(SELECT class_id FROM pupils WHERE pupils.id = sittings.pupil_id)"))
)


@dataclass(frozen=True)
class SavedSitting:
    id: str
    pupil_id: int
    kind: str  # "drill", "practice", "check", "lesson"...
    subject: str  # which drill, check or step
    assignment_id: int | None
    state: dict[str, Any]
    step: int
    started_at: float
    finished_at: float | None
    sticker: str


def _where(store: Store, *conditions: Any) -> list[SavedSitting]:
    query = select(sittings).where(*conditions).order_by(sittings.c.started_at)
    with store.read() as connection:
        return [SavedSitting(*row) for row in connection.execute(query)]


def get(store: Store, sitting_id: str) -> SavedSitting | None:
    with store.read() as connection:
        row = connection.execute(_ONE, {"sitting": sitting_id}).first()
    return SavedSitting(*row) if row else None


def unfinished(store: Store, pupil_id: int, kind: str, subject: str) -> SavedSitting | None:
    found = _where(
        store,
        sittings.c.pupil_id == pupil_id,
        sittings.c.kind == kind,
        sittings.c.subject == subject,
        sittings.c.finished_at.is_(None),
    )
    return found[-1] if found else None


def finished(store: Store, pupil_ids: Collection[int]) -> list[SavedSitting]:
    mine = sittings.c.pupil_id.in_(list(pupil_ids))
    return _where(store, mine, sittings.c.finished_at.is_not(None))


def begin(
    store: Store,
    pupil_id: int,
    kind: str,
    subject: str,
    state: dict[str, Any],
    assignment_id: int | None = None,
) -> SavedSitting:
    """A new sitting, or the unfinished one of the same kind and subject."""
    with store.write():
        if begun := unfinished(store, pupil_id, kind, subject):
            return begun
        sitting = SavedSitting(
            uuid.uuid4().hex,
            pupil_id,
            kind,
            subject,
            assignment_id,
            state,
            0,
            time.time(),
            None,
            "",
        )
        store.insert_new(sittings, [vars(sitting)])
    return sitting


def save(
    store: Store,
    sitting: SavedSitting,
    state: dict[str, Any],
    made: Sequence[Attempt] = (),
    *,
    finish: bool = False,
    sticker: str = "",
) -> SavedSitting | None:
    """Save the next step with its attempts. None, and nothing saved, if another tab was first."""
    changes: dict[str, Any] = {"state": state, "step": sitting.step + 1}
    if finish:
        changes |= {"finished_at": time.time(), "sticker": sticker}
    with store.write() as connection:
        which = {"sitting": sitting.id, "from_step": sitting.step}
        advanced = connection.execute(_ADVANCE, which | changes).first()
        if advanced is None:
            return None
        store.announce(sitting_topic(sitting.id))
        pupils.tell_room(store, class_id=advanced[0])
        if finish:
            store.announce(pupil_topic(sitting.pupil_id))
        attempts.add(store, made)
    return replace(sitting, **changes)
