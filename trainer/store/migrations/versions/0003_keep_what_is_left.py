"""A removed group is kept for its set work, and a moved pupil's card goes on working."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column(
        "pupil_groups",
        sa.Column("removed", sa.Boolean(), nullable=False, server_default=sa.false()),
    )
    op.create_table(
        "old_cards",
        sa.Column("class_id", sa.Integer(), nullable=False),
        sa.Column("pupil_id", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["class_id"], ["classes.id"], op.f("fk_old_cards_class_id"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["pupil_id"], ["pupils.id"], op.f("fk_old_cards_pupil_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("class_id", "pupil_id", name=op.f("pk_old_cards")),
    )
