"""Tells answers that were tried for from random taps.

One answer cannot say, and nor can ten: a weak reader's bad run looks like luck. So a pupil is taken
to be either trying or tapping, and seldom to change, and each answer is judged with its neighbours.
"""

from collections.abc import Sequence
from difflib import SequenceMatcher
from itertools import pairwise

from trainer.store.record.attempts import Attempt

RECALLED = 40  # earlier answers that speak for a pupil
_AT_FIRST = 0.6  # the chance that a pupil with no record is trying
_KNOWS = 0.33  # the share of questions that a weak reader knows; the rest are guessed
_CHANGES, _CHANGES_AFRESH = 0.005, 0.05  # within a sitting or match, and between two
_HASTY_SECONDS, _QUICK_SECONDS, _PATIENT_SECONDS = 1.5, 3.5, 12.0
_LUCK_OF_ANY_WORD, _LUCK_WITH_HELP = 0.08, 0.5
# How many times likelier each is from a pupil who is trying than from one who is not.
_HASTY_MISS, _QUICK_MISS, _SKIP, _NEAR_MISS, _SEEN_BY_THE_TEACHER = 0.15, 0.4, 0.7, 4.0, 20.0
_PATIENT_MISS = 0.95  # a child who only taps seldom waits so long first


def tried(made: Sequence[Attempt], earlier: Sequence[Attempt] = ()) -> list[bool]:
    """Whether the pupil was trying as these began, and then at each. Both are oldest first."""
    every = [*earlier, *made]
    signs = [1.0, *map(_sign, every)]
    changes = [_CHANGES] + [
        _CHANGES if (a.sitting_id, a.match_id) == (b.sitting_id, b.match_id) else _CHANGES_AFRESH
        for a, b in pairwise(every)
    ]
    # The odds on trying, from the answers up to each one; then weighed by those after it.
    odds = [_AT_FIRST / (1 - _AT_FIRST)]
    for sign, change in zip(signs[1:], changes, strict=False):
        odds.append(_after(odds[-1], change) * sign)
    later = 1.0
    for place in range(len(every), 0, -1):
        later = _after(later * signs[place], changes[place - 1])
        odds[place - 1] *= later
    return [one > 1 for one in odds[len(earlier) :]]


def _after(odds: float, change: float) -> float:
    return (odds * (1 - change) + change) / (odds * change + 1 - change)


def _sign(one: Attempt) -> float:
    hasty = 0 < one.seconds < _HASTY_SECONDS
    patient = one.seconds >= _PATIENT_SECONDS
    if one.correct is None:
        return _QUICK_MISS if hasty else _PATIENT_MISS if patient else _SKIP
    if one.judged_by == "teacher":
        return _SEEN_BY_THE_TEACHER
    if one.judged_by == "pupil":  # their own verdict shows nothing
        return _HASTY_MISS if hasty else 1.0
    if one.correct:
        return 1 - _KNOWS + _KNOWS / _luck(one)
    if _is_near(one):
        return _NEAR_MISS
    if patient:
        return _PATIENT_MISS
    if one.match_id:  # its seconds run from anyone's last move, and a word may be typed ahead
        return _QUICK_MISS if hasty and one.choices else 1 - _KNOWS
    if hasty:
        return _HASTY_MISS
    return _QUICK_MISS if 0 < one.seconds < _QUICK_SECONDS and not one.retry else 1 - _KNOWS


def _luck(one: Attempt) -> float:
    """The chance that a blind try is right."""
    left = one.choices - one.retry - one.hinted
    if one.choices:
        return max(1 / max(left, 1), _LUCK_OF_ANY_WORD)
    return _LUCK_WITH_HELP if one.hinted else _LUCK_OF_ANY_WORD


def _is_near(one: Attempt) -> bool:
    """A written try with most of the word in it, such as "sed" for "said"."""
    word, answer = one.word.lower(), one.answer.lower()
    if one.choices or answer in (word, word[::-1]):  # tapped, or copied from the screen
        return False
    return SequenceMatcher(None, word, answer).ratio() >= 0.55
