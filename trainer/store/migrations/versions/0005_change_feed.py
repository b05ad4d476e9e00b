"""The change feed, which screens follow, and no names in PostgreSQL's statistics."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"

# PostgreSQL keeps samples of each column for its planner, where an erasure cannot reach them.
_PERSONAL = {
    "pupils": ("given", "family", "school_id"),
    "listings": ("name", "school_id"),
    "attempts": ("answer", "heard"),
    "card_answers": ("word",),
}


def upgrade() -> None:
    number = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
    op.create_table(
        "changes",
        sa.Column("id", number, autoincrement=False, nullable=False),
        sa.Column("topics", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_changes")),
    )
    if op.get_bind().dialect.name == "postgresql":
        for table, columns in _PERSONAL.items():
            for column in columns:
                op.execute(f"ALTER TABLE {table} ALTER {column} SET STATISTICS 0")
                op.execute(f"ALTER TABLE {table} ALTER {column} TYPE text")  # drops old samples
