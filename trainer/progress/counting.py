"""The one rule for which attempts say something about a pupil."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Any, TypeVar

from sqlalchemy import ColumnElement, and_, or_

from trainer.drills.skills import RATED
from trainer.store.record.attempts import Attempt

HASTY_SECONDS = 1.0
HASTY_RUN = 4
_TRUSTED = ("program", "teacher")

SKIPPED = "skipped"  # not "passed", which a teacher would read as a success
RETRY = "second try"
HINTED = "had a hint"
TEAM = "in a team"
UNCHECKED = "judged by a pupil"
RANDOM = "random tapping"
NO_SKILL = "in no rated skill"  # a teacher's own question, or one of a drill that has been removed

Made = TypeVar("Made", bound=Attempt)


def guess_chance(choices: int) -> float:
    return 1 / choices if choices > 1 else 0.0


def counted(attempts: Iterable[Made]) -> list[Made]:
    """Those that count, of any pupils' attempts given oldest first."""
    made = list(attempts)
    return [attempt for attempt, why in zip(made, why_left_out(made), strict=True) if not why]


def why_left_out(attempts: Sequence[Attempt]) -> list[str]:
    """For each attempt, oldest first, why it does not count: "" if it does."""
    reasons = [_by_itself(attempt) for attempt in attempts]
    places: dict[int, list[int]] = {}
    for place, attempt in enumerate(attempts):
        if not reasons[place]:
            places.setdefault(attempt.pupil_id, []).append(place)
    for own in places.values():
        # No seconds at all means that the answer was not timed.
        for hasty, group in groupby(own, lambda at: 0 < attempts[at].seconds < HASTY_SECONDS):
            run = list(group) if hasty else []
            misses = sum(not attempts[at].correct for at in run)
            if len(run) >= HASTY_RUN and like_guessing(misses, (attempts[a].choices for a in run)):
                for place in run:
                    reasons[place] = RANDOM
    return reasons


def _by_itself(attempt: Attempt) -> str:
    if attempt.correct is None:
        return SKIPPED
    if attempt.retry:
        return RETRY
    if attempt.skill not in RATED:
        return NO_SKILL
    if attempt.hinted:
        return HINTED
    if attempt.in_team:
        return TEAM
    return "" if attempt.judged_by in _TRUSTED else UNCHECKED


def says_nothing(columns: Any) -> ColumnElement[bool]:
    """In SQL, that `_by_itself` gives NO_SKILL, HINTED, TEAM or UNCHECKED."""
    return or_(
        columns.skill.not_in(list(RATED)),
        columns.hinted,
        columns.in_team,
        columns.judged_by.not_in(_TRUSTED),
    )


def was_hasty(columns: Any) -> ColumnElement[bool]:
    return and_(columns.seconds < HASTY_SECONDS, columns.seconds > 0)


def like_guessing(misses: int, choices: Iterable[int]) -> bool:
    """Nearer to blind luck than to all right, so that a quick and able pupil still counts."""
    return misses >= sum(1 - guess_chance(offered) for offered in choices) / 2
