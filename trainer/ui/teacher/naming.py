"""Pupils' whole names, as a teacher needs them in lists, menus and reports."""

from collections import Counter
from collections.abc import Iterable, Sequence

from trainer.store.people.pupils import Pupil


def in_order(classmates: Iterable[Pupil]) -> list[Pupil]:
    return sorted(classmates, key=lambda pupil: pupil.name.casefold())


def labels(classmates: Sequence[Pupil]) -> dict[int, str]:
    """Whole names in order, with the animal and id of those who share one."""
    counts = Counter(pupil.name for pupil in classmates)
    return {
        pupil.id: pupil.name
        if counts[pupil.name] == 1
        else f"{pupil.name} ({', '.join(filter(None, (pupil.animal, pupil.school_id)))})"
        for pupil in in_order(classmates)
    }
