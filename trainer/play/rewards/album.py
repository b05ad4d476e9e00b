"""What a pupil has collected, and what one sitting or match added to it."""

from dataclasses import dataclass

from sqlalchemy import bindparam, select, union_all

from trainer.play.rewards import discoveries
from trainer.play.rewards.discoveries import Discovery
from trainer.store import Store
from trainer.store.record.matches import SavedMatch
from trainer.store.record.sittings import SavedSitting
from trainer.store.rewards import earnings
from trainer.store.tables import record, rewards

_STICKERS = union_all(
    *(
        select(table.c.sticker, when.label("earned_at")).where(
            table.c.pupil_id == bindparam("pupil"), table.c.sticker != ""
        )
        for table, when in (
            (record.sittings, record.sittings.c.finished_at),
            (rewards.earnings, rewards.earnings.c.at),
        )
    )
).order_by("earned_at")


@dataclass(frozen=True)
class Haul:
    tokens: int
    sticker: str
    found: list[Discovery]


def stickers(store: Store, pupil_id: int) -> list[str]:
    """From sittings and matches, oldest first."""
    with store.read() as connection:
        return list(connection.scalars(_STICKERS, {"pupil": pupil_id}))


def from_sitting(store: Store, sitting: SavedSitting) -> Haul:
    return _haul(store, sitting.pupil_id, earnings.sitting_tag(sitting.id), sitting.sticker)


def from_match(store: Store, pupil_id: int, match: SavedMatch) -> Haul:
    return _haul(store, pupil_id, earnings.match_tag(match.id, match.created_at))


def _haul(store: Store, pupil_id: int, tag: str, sticker: str = "") -> Haul:
    if stint := earnings.get(store, pupil_id, tag):
        return Haul(stint.tokens, sticker or stint.sticker, discoveries.found(store, pupil_id, tag))
    return Haul(0, sticker, [])
