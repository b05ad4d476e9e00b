"""What tells apart pieces of set work that have one title."""

from collections.abc import Sequence

from trainer.drills.catalogue import FORMS
from trainer.play.work import set_work
from trainer.play.work.hand_out import Work
from trainer.progress.phrases import activity_title
from trainer.store.teaching.assignments import Assignment


def _asked_as(work: Work) -> str:
    asking = set_work.asking_of(work.details)
    return FORMS[asking.form].title if asking.form else activity_title(asking.drill)


def captions(works: Sequence[Work]) -> list[str]:
    """For each, how it is asked if it is a list, and a number if another still looks the same."""
    drills = [_asked_as(one) if one.kind == "deck" else "" for one in works]
    looks = [(one.title, one.due, drill) for one, drill in zip(works, drills, strict=True)]
    found = []
    for place, (look, drill) in enumerate(zip(looks, drills, strict=True)):
        number = f"Number {looks[: place + 1].count(look)}" if looks.count(look) > 1 else ""
        found.append(" · ".join(filter(None, (drill, number))))
    return found


def class_captions(assigned: Sequence[Assignment]) -> dict[int, str]:
    """By id. Work for different pupils is told apart by whom it is for."""
    by_audience: dict[tuple[int | None, int | None], list[Assignment]] = {}
    for one in assigned:
        by_audience.setdefault((one.group_id, one.pupil_id), []).append(one)
    return {
        one.id: caption
        for theirs in by_audience.values()
        for one, caption in zip(theirs, captions(list(map(set_work.as_work, theirs))), strict=True)
    }
