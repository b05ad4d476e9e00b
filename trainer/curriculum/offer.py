"""Every activity, games first, and those that a pupil or a class is offered."""

from trainer.drills.activity import Activity
from trainer.drills.catalogue import DRILLS
from trainer.drills.forms import Learner
from trainer.games.registry import games


def activities() -> dict[str, Activity]:
    return {**games(), **DRILLS}


def offered_to(learner: Learner) -> dict[str, Activity]:
    return {key: one for key, one in activities().items() if one.is_for(learner)}
