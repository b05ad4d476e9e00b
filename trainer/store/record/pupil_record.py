"""Everything that is stored about one pupil, as sheets of a workbook."""

import json
from collections.abc import Sequence
from dataclasses import asdict
from datetime import datetime, tzinfo
from typing import Any

from sqlalchemy import select

from trainer.store.database import Store
from trainer.store.people import classes
from trainer.store.people.pupils import Pupil
from trainer.store.record import attempts
from trainer.store.tables import whole_schema

Sheets = dict[str, tuple[Sequence[str], list[list[object]]]]

# A sitting's state holds the answer to its open question, and a card's number signs a pupil in.
_LEFT_OUT = ("pupil_id", "state", "card_number", "sign_in")


def whole_record(store: Store, pupil: Pupil, zone: tzinfo) -> Sheets:
    """Goes by the schema, so that a table added later is in it too."""
    school_class = classes.get(store, pupil.class_id) if pupil.class_id else None
    groups = classes.groups_of(store, school_class.id) if school_class else []
    about: dict[str, object] = {
        "first name": pupil.given,
        "last name": pupil.family,
        "id": pupil.school_id,
        "class": school_class.name if school_class else "",
        "groups": ", ".join(group.name for group in groups if pupil.id in group.pupil_ids),
        "animal": pupil.animal,
        "added": datetime.fromtimestamp(pupil.created_at, zone),
        "archived": pupil.archived,
        **{name.replace("_", " "): value for name, value in asdict(pupil.access).items()},
    }
    sheets: Sheets = {"Pupil": (("what", "value"), [list(pair) for pair in about.items()])}
    answers = attempts.record([pupil.id])
    queries = {"attempts": select(answers).order_by(answers.c.at)} | {
        table.name: select(table).filter_by(pupil_id=pupil.id)
        for table in whole_schema().sorted_tables
        if "pupil_id" in table.c and table.name not in ("attempts", "group_members")
    }
    with store.read() as connection:
        for name, query in queries.items():
            result = connection.execute(query).mappings()
            header = [column for column in list(result.keys()) if column not in _LEFT_OUT]
            rows = [[_readable(column, row[column], zone) for column in header] for row in result]
            if rows or name == "attempts":
                sheets[name.replace("_", " ").capitalize()] = (header, rows)
    return sheets


def _readable(column: str, value: Any, zone: tzinfo) -> object:
    if isinstance(value, float) and (column == "at" or column.endswith("_at")):
        return datetime.fromtimestamp(value, zone)
    return json.dumps(value, ensure_ascii=False) if isinstance(value, dict | list) else value
