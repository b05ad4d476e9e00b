"""Sign-ins in use, wrong pictures, and the numbers on sign-in cards."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "sign_ins",
        sa.Column("sign_in", sa.Text(), nullable=False),
        *_of_a_pupil("sign_ins"),
        sa.Column("confirmed_at", sa.Double(), nullable=False),
        sa.Column("used_at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("sign_in", name=op.f("pk_sign_ins")),
    )
    op.create_table(
        "wrong_pictures",
        sa.Column("id", sa.Integer(), nullable=False),
        *_of_a_pupil("wrong_pictures"),
        sa.Column("epoch", sa.Integer(), nullable=False),
        sa.Column("at", sa.Double(), nullable=False),
        sa.Column("known_browser", sa.Boolean(), nullable=False),
        sa.Column("origin", sa.Text(), nullable=False),
        sa.Column("browser", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_wrong_pictures")),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "card_numbers",
        *_of_a_pupil("card_numbers"),
        sa.Column("card_number", sa.Text(), nullable=False),
        sa.Column("checksum", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("pupil_id", name=op.f("pk_card_numbers")),
        sa.UniqueConstraint("card_number", name=op.f("uq_card_numbers_card_number")),
    )
    for table in ("sign_ins", "wrong_pictures"):
        op.create_index(op.f(f"ix_{table}_pupil_id"), table, ["pupil_id"])


def _of_a_pupil(table: str) -> tuple[sa.Column[int], sa.ForeignKeyConstraint]:
    return sa.Column("pupil_id", sa.Integer(), nullable=False), sa.ForeignKeyConstraint(
        ["pupil_id"], ["pupils.id"], name=op.f(f"fk_{table}_pupil_id"), ondelete="CASCADE"
    )
