"""Pupils' whole names, as a teacher needs them in lists, menus and reports."""

from collections import Counter
from collections.abc import Iterable, Sequence

from trainer.store.people.pawns import pawn_name
from trainer.store.people.pupils import Pupil


def in_order(classmates: Iterable[Pupil]) -> list[Pupil]:
    return sorted(classmates, key=lambda pupil: pupil.name.casefold())


def labels(classmates: Sequence[Pupil], plain: bool = False) -> dict[int, str]:
    """Whole names in order, with the pawn and id of those who share one."""
    counts = Counter(pupil.name for pupil in classmates)

    def told_apart(pupil: Pupil) -> str:
        marks = filter(None, (pawn_name(pupil.animal, plain), pupil.school_id))
        return f"{pupil.name} ({', '.join(marks)})"

    return {
        pupil.id: pupil.name if counts[pupil.name] == 1 else told_apart(pupil)
        for pupil in in_order(classmates)
    }
