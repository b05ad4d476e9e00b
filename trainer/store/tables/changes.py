"""The latest changes, for screens to follow. They are no part of the record."""

from sqlalchemy import BigInteger, Column, Integer, Table, Text

from trainer.store.tables import metadata

changes = Table(
    "changes",
    metadata,
    Column(
        "id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True, autoincrement=False
    ),
    Column("topics", Text, nullable=False),  # with spaces between
)
