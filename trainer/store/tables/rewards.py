"""What pupils have earned, bought and found, and the goal that their class fills."""

from sqlalchemy import Boolean, Column, Double, Integer, Table, Text

from trainer.store.tables import belongs_to, metadata

# `at_home` says that a row came in a progress file, so that a wrong match can be undone.

# What each stint paid. A stint is one pupil's part in a sitting, a match or a lesson's cards.
earnings = Table(
    "earnings",
    metadata,
    belongs_to("pupil_id", "pupils", key=True),
    Column("stint", Text, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("activity", Text, nullable=False),
    Column("began_at", Double, nullable=False),
    Column("at", Double, nullable=False),  # of two copies of a row, the later stands
    Column("answers", Integer, nullable=False),
    Column("mended", Integer, nullable=False),  # mistakes that were put right
    Column("tokens", Integer, nullable=False),
    Column("finished", Boolean, nullable=False),
    Column("sticker", Text, nullable=False),  # a match's; a sitting keeps its own
    Column("at_home", Boolean, nullable=False),
)

purchases = Table(
    "purchases",
    metadata,
    belongs_to("pupil_id", "pupils", key=True),
    Column("thing", Text, primary_key=True),
    Column("price", Integer, nullable=False),
    Column("at", Double, nullable=False),
    Column("at_home", Boolean, nullable=False),
)

outfits = Table(
    "outfits",
    metadata,
    belongs_to("pupil_id", "pupils", key=True),
    Column("slot", Text, primary_key=True),
    Column("thing", Text, nullable=False),  # empty once it is taken off
    Column("at", Double, nullable=False),
    Column("at_home", Boolean, nullable=False),
)

discoveries = Table(
    "discoveries",
    metadata,
    belongs_to("pupil_id", "pupils", key=True),
    Column("discovery", Text, primary_key=True),
    Column("stint", Text, nullable=False),  # the one that found it
    Column("at", Double, nullable=False),
    Column("at_home", Boolean, nullable=False),
)

# It names no pupil, so it stays as it is when one leaves.
class_goals = Table(
    "class_goals",
    metadata,
    belongs_to("class_id", "classes", key=True),
    Column("number", Integer, nullable=False),  # how many the class has filled before this one
    Column("filled", Double, nullable=False),  # tokens for each pupil of the class
    Column("treat", Text, nullable=False),
)
