"""Invented classes with a school year's record, of any length, for the benchmarks."""

import math
import time
import uuid
from itertools import islice
from random import Random
from typing import Any

from sqlalchemy import Connection

from trainer.drills.skills import SKILLS
from trainer.store import Store
from trainer.store.people import classes, pupils, teachers
from trainer.store.record.attempts import overrule
from trainer.store.tables.record import sittings
from trainer.store.teaching import assignments

YEAR = 280 * 24 * 3600
ALL_SKILLS = list(SKILLS.values())
PHONES = [
    "S", "T", "K", "B", "P", "M", "D", "F", "L", "R", "N", "G", "W", "HH", "SH",
    "CH", "JH", "V", "TH", "Z", "Y", "NG", "AE", "EH", "IH", "AA", "AH", "EY", "IY", "OW",
]  # fmt: skip
SITTING = 12  # questions
# A few sounds are common and most are rare, so a rare one's latest answers lie far back.
SOUNDS = [sound for rank, sound in enumerate(PHONES, 1) for _ in range(80 // rank)]


def add_class(store: Store, total: int, size: int = 30) -> int:
    """A new class of the first teacher's, with `total` attempts between them. Gives its id."""
    return add_classes(store, [size], math.ceil(total / size))


def fill_class(store: Store, class_id: int, total: int) -> None:
    """Give the pupils who are already in a class `total` attempts between them."""
    ids = [pupil.id for pupil in pupils.of_class(store, class_id)]
    each = math.ceil(total / len(ids))
    add_attempts(store, ids, each)
    add_set_work(store, class_id, ids, each)


def add_classes(store: Store, sizes: list[int], each: int) -> int:
    """Classes whose pupils have `each` attempts. Gives the first one's id."""
    teacher = teachers.first(store)
    with store.write():
        made = [classes.create(store, teacher.id, f"Bench {uuid.uuid4().hex[:8]}") for _ in sizes]
        ids = [
            pupils.add(store, one.id, f"Pupil{number}", "Invented").id
            for one, size in zip(made, sizes, strict=True)
            for number in range(size)
        ]
    add_attempts(store, ids, each)
    add_set_work(store, made[0].id, ids[: sizes[0]], each)
    return made[0].id


def add_attempts(store: Store, pupil_ids: list[int], each: int) -> None:
    """Pupils answer at the same time, as in a lesson, so one pupil's rows lie far apart."""
    chance, now = Random(1), time.time()
    rows = (
        invent(chance, pupil_id, turn, now - YEAR * (1 - turn / each))
        for turn in range(each)
        for pupil_id in pupil_ids
    )
    while batch := list(islice(rows, 50_000)):
        with store.write() as connection:
            insert_quickly(connection, batch)
            for row in batch[::2000]:
                overrule(store, row["id"], not row["correct"])


def invent(chance: Random, pupil_id: int, turn: int, at: float) -> dict[str, Any]:
    first = turn - turn % SITTING
    skill, luck, word = chance.choice(ALL_SKILLS), chance.random(), f"word{turn % 2000}"
    tapping = (first // SITTING + pupil_id) % 50 == 0
    usual = 0.33 if tapping else 0.5 if pupil_id % 45 == len(skill.key) else 0.85
    right = None if luck < 0.02 else chance.random() < usual
    return {
        "id": f"{turn:016}{pupil_id:016}", "pupil_id": pupil_id, "at": at,
        "activity": skill.drill, "form": "pick_match", "skill": skill.key,
        "focus": chance.choice(SOUNDS), "level": chance.randint(1, 3), "choices": 3,
        "word": f"word{chance.randrange(2000)}", "answer": word, "correct": right,
        "error": "voicing" if right is False else "", "heard": "Z" if right is False else "",
        "seconds": 0.5 if tapping else 0.8 + 10 * chance.random(), "judged_by": "program",
        "in_team": False, "hinted": 0.02 < luck < 0.05, "by_ear": False, "retry": luck > 0.92,
        "at_home": False, "sitting_id": f"{first:016}{pupil_id:016}", "match_id": None,
        "question": f"Which one ends with the same sound? “{word}”",
        "options": f"{word} | word{turn % 1999} | word{turn % 1997}",
    }  # fmt: skip


def insert_quickly(connection: Connection, rows: list[dict[str, Any]]) -> None:
    """Straight through the driver, in a third of the time."""
    names, values = ", ".join(rows[0]), [tuple(row.values()) for row in rows]
    if connection.dialect.name == "sqlite":
        marks = ", ".join("?" * len(rows[0]))
        connection.exec_driver_sql(f"INSERT INTO attempts ({names}) VALUES ({marks})", values)
        return
    with connection.connection.cursor().copy(f"COPY attempts ({names}) FROM STDIN") as copy:
        for row in values:
            copy.write_row(row)


def add_set_work(store: Store, class_id: int, pupil_ids: list[int], each: int) -> None:
    """Eighty pieces of work, two a week, which every pupil has done and which are still listed."""
    firsts = range(0, each, SITTING)
    for first in firsts[:: max(len(firsts) // 80, 1)][:80]:
        work = assignments.assign(store, class_id, "drill", "sounds", f"Work {first}")
        sat = {"kind": "drill", "subject": "", "assignment_id": work.id, "state": {}, "step": 0}
        sat |= {"started_at": work.created_at, "finished_at": work.created_at, "sticker": ""}
        rows = [sat | {"id": f"{first:016}{one:016}", "pupil_id": one} for one in pupil_ids]
        store.insert_new(sittings, rows)
