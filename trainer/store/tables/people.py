"""Teachers, classes, pupils and groups."""

from sqlalchemy import JSON, Boolean, Column, Double, Integer, Table, Text, UniqueConstraint, false

from trainer.store.tables import belongs_to, metadata, numbered_table

teachers = numbered_table(
    "teachers",
    Column("name", Text, nullable=False, unique=True),
    Column("password_hash", Text),  # none until the invitation is followed
    Column("epoch", Integer, nullable=False),  # raised to void their cookies and links
)

classes = numbered_table(
    "classes",
    belongs_to("teacher_id", "teachers"),
    Column("name", Text, nullable=False),
    Column("code", Text, nullable=False, unique=True),
    Column("settings", JSON, nullable=False),
    UniqueConstraint("teacher_id", "name"),
)

pupils = numbered_table(
    "pupils",
    belongs_to("class_id", "classes", optional=True),
    Column("kind", Text, nullable=False),
    Column("given", Text, nullable=False),
    Column("family", Text, nullable=False),
    Column("school_id", Text, nullable=False),
    Column("animal", Text, nullable=False),
    Column("pictures", Text, nullable=False),  # not hashed: the teacher prints them on cards
    Column("epoch", Integer, nullable=False),
    Column("archived", Boolean, nullable=False),
    Column("access", JSON, nullable=False),
    Column("sound_off", Boolean, nullable=False),  # by the pupil's own switch
    Column("place", JSON, nullable=False),  # the screen that a refresh returns to
    Column("online_until", Double, nullable=False),
    Column("created_at", Double, nullable=False),
)

groups = numbered_table(
    "pupil_groups",
    belongs_to("class_id", "classes"),
    Column("name", Text, nullable=False),
    # A removed group is in no menu, but the work set for it stays, and it can be brought back.
    Column("removed", Boolean, nullable=False, server_default=false()),
    UniqueConstraint("class_id", "name"),
)

# A pupil who moves to another class keeps these rows, in case they move back.
group_members = Table(
    "group_members",
    metadata,
    belongs_to("group_id", "pupil_groups", key=True),
    belongs_to("pupil_id", "pupils", key=True),
)

# The classes that a pupil has left since they were given their pictures.
old_cards = Table(
    "old_cards",
    metadata,
    belongs_to("class_id", "classes", key=True),
    belongs_to("pupil_id", "pupils", key=True),
)

secrets = Table(
    "secrets",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", Text, nullable=False),
)
