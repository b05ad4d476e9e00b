"""What a teacher writes down about helping one pupil. Dates are the class's own days."""

from sqlalchemy import Column, Date, Double, Integer, Text

from trainer.store.tables import belongs_to, numbered_table

goals = numbered_table(
    "goals",
    belongs_to("pupil_id", "pupils"),
    Column("measure", Text, nullable=False),  # a key of progress/meeting/measures.py
    Column("target", Double, nullable=False),
    Column("due", Date, nullable=False),
    Column("help_began", Date, nullable=False),
    Column("help", Text, nullable=False),
    Column("days_between_checks", Integer, nullable=False),  # 0 if they are not to repeat
)

notes = numbered_table(
    "notes",
    belongs_to("pupil_id", "pupils"),
    Column("day", Date, nullable=False),
    Column("text", Text, nullable=False),
)

other_scores = numbered_table(
    "other_scores",
    belongs_to("pupil_id", "pupils"),
    Column("day", Date, nullable=False),
    Column("test", Text, nullable=False),
    Column("score", Text, nullable=False),  # as typed: 87, 18/20 or 7y 6m
)
