"""What signing pupils in keeps, beside their pictures."""

from sqlalchemy import Boolean, Column, Double, Integer, Table, Text

from trainer.store.tables import belongs_to, metadata, numbered_table

sign_ins = Table(
    "sign_ins",
    metadata,
    Column("sign_in", Text, primary_key=True),  # as in the browser's cookie
    belongs_to("pupil_id", "pupils"),
    Column("confirmed_at", Double, nullable=False),
    Column("used_at", Double, nullable=False),
)

wrong_pictures = numbered_table(
    "wrong_pictures",
    belongs_to("pupil_id", "pupils"),
    Column("epoch", Integer, nullable=False),
    Column("at", Double, nullable=False),
    Column("known_browser", Boolean, nullable=False),
    Column("origin", Text, nullable=False),  # this and the next are keyed hashes
    Column("browser", Text, nullable=False),
)

card_numbers = Table(
    "card_numbers",
    metadata,
    belongs_to("pupil_id", "pupils", key=True),
    Column("card_number", Text, nullable=False, unique=True),
    Column("checksum", Text, nullable=False),
)
