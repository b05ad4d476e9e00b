"""What goes with answers that are moved to another pupil: their sittings, and their cards."""

from collections import Counter
from collections.abc import Collection

from sqlalchemy import Connection, func, select, update

from trainer.store.tables.lessons import card_answers
from trainer.store.tables.record import sittings


def hand_over_sitting(connection: Connection, sitting_id: str, answered: Counter[int]) -> None:
    """A sitting, with its tick and sticker, belongs to whoever `answered` most of it."""
    owner = connection.scalar(select(sittings.c.pupil_id).filter_by(id=sitting_id))
    most = max(answered, key=lambda one: (answered[one], one == owner, -one))
    if most != owner:
        # A new step, so that a page which still has it open cannot save to it.
        changes = {"pupil_id": most, "step": sittings.c.step + 1}
        connection.execute(update(sittings).filter_by(id=sitting_id).values(changes))


def hand_over_cards(connection: Connection, attempt_ids: Collection[str], pupil_id: int) -> None:
    """Each goes after any tries that the pupil has made at the same card."""
    moved = select(card_answers).where(card_answers.c.attempt_id.in_(list(attempt_ids)))
    for row in connection.execute(moved.order_by(card_answers.c.number)).all():
        card = {"step": row.step, "card": row.card}
        after = select(func.max(card_answers.c.number) + 1).filter_by(**card, pupil_id=pupil_id)
        this = update(card_answers).filter_by(**card, attempt_id=row.attempt_id)
        connection.execute(this.values(pupil_id=pupil_id, number=connection.scalar(after) or 0))
