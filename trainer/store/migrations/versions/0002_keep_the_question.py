"""Attempts keep their question, and sittings follow the answers that were moved out of them."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

_CORRECTED = """
    SELECT a.id, a.sitting_id, a.retry, a.correct, COALESCE(c.pupil_id, a.pupil_id) AS pupil_id
    FROM attempts a LEFT JOIN corrections c
    ON c.id = (SELECT MAX(id) FROM corrections WHERE attempt_id = a.id)
"""
_MOVED = "SELECT attempt_id FROM corrections WHERE reason = 'moved'"


def upgrade() -> None:
    for name in ("question", "options"):
        op.add_column("attempts", sa.Column(name, sa.Text(), nullable=False, server_default=""))
    op.create_index(op.f("ix_attempts_sitting_id"), "attempts", ["sitting_id"])
    _hand_over_sittings()
    _hand_over_card_answers()


def _hand_over_sittings() -> None:
    op.execute(f"""
        UPDATE sittings SET pupil_id = (
            SELECT pupil_id FROM (
                SELECT r.pupil_id,
                    SUM(CASE WHEN r.retry OR r.correct IS NULL THEN 0 ELSE 1 END) AS answered,
                    MAX(CASE WHEN r.pupil_id = s.pupil_id THEN 1 ELSE 0 END) AS has_it
                FROM ({_CORRECTED}) r JOIN sittings s ON s.id = r.sitting_id
                WHERE r.sitting_id = sittings.id GROUP BY r.pupil_id
            ) shares ORDER BY answered DESC, has_it DESC, pupil_id LIMIT 1
        )
        WHERE id IN (SELECT sitting_id FROM attempts WHERE id IN ({_MOVED}))
    """)


def _hand_over_card_answers() -> None:
    connection = op.get_bind()
    astray = sa.text(f"""
        SELECT k.attempt_id, k.step, k.card, r.pupil_id
        FROM card_answers k JOIN ({_CORRECTED}) r ON r.id = k.attempt_id
        WHERE k.attempt_id IN ({_MOVED}) AND r.pupil_id != k.pupil_id ORDER BY k.number
    """)
    hand_over = sa.text("""
        UPDATE card_answers SET pupil_id = :pupil_id, number = (
            SELECT COALESCE(MAX(number) + 1, 0) FROM card_answers
            WHERE step = :step AND card = :card AND pupil_id = :pupil_id
        ) WHERE attempt_id = :attempt_id
    """)
    for row in connection.execute(astray).mappings().all():
        connection.execute(hand_over, dict(row))
