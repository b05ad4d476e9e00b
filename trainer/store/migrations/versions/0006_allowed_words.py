"""The words of a deck that its teacher has allowed for a class."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "allowed_words",
        sa.Column("deck_id", sa.Integer(), nullable=False),
        sa.Column("class_id", sa.Integer(), nullable=False),
        sa.Column("word", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["deck_id"], ["decks.id"], op.f("fk_allowed_words_deck_id"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["class_id"], ["classes.id"], op.f("fk_allowed_words_class_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("deck_id", "class_id", "word", name=op.f("pk_allowed_words")),
    )
