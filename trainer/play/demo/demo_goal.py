"""What the demo's teacher has written about helping one pupil."""

from collections.abc import Mapping
from datetime import date, timedelta
from typing import Any

from trainer.play.work import goal_checks
from trainer.store import Store
from trainer.store.people.pupils import Pupil
from trainer.store.teaching import interventions
from trainer.store.teaching.interventions import Goal, Note, OtherScore


def write(store: Store, pupil: Pupil, story: Mapping[str, Any], began: date, today: date) -> None:
    check = story["skill"], story["level"]
    measure, due = "check:{}:{}".format(*check), began + timedelta(weeks=story["weeks"])
    goal = Goal(0, pupil.id, measure, story["target"], due, began, story["help"], 7)
    goal_checks.follow(store, pupil, check, interventions.save(store, goal), today)
    for note in story["notes"]:
        interventions.save(store, Note(0, pupil.id, began + timedelta(note["day"]), note["text"]))
    for one in story["scores"]:
        day = began + timedelta(one["day"])
        interventions.save(store, OtherScore(0, pupil.id, day, one["test"], one["score"]))
