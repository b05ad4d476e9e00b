"""Ratings for pupils and questions: Elo, with steps that shrink as the evidence grows.

Both are on the scale of levels. A pupil rated 3 knows four in five questions of level 3.
"""

import math
from collections.abc import Collection, Iterable
from dataclasses import dataclass

from trainer.drills.skills import SKILLS
from trainer.drills.verdict import LEVELS
from trainer.progress.counting import counted, guess_chance
from trainer.store import Store
from trainer.store.people.settings import BANDS
from trainer.store.record import attempts
from trainer.store.record.attempts import Attempt

AIM = 0.8
LOWEST, HIGHEST = -2.0, 8.0
REMEMBERED = 1500  # attempts a pupil; older ones no longer move a rating

# Variances, in levels squared: how unsure a rating starts, and what each answer adds for learning.
_PUPIL, _PUPIL_DRIFT = 1.6, 0.001
_SKILL, _SKILL_DRIFT = 0.8, 0.008
_WORD = 0.15


def class_level(band: str) -> int:
    """The level of question that a class of that age band is expected to manage."""
    return BANDS.index(band) + 1


def shifted(share: float, levels_easier: float) -> float:
    """The share known of easier questions. One level multiplies the odds by e."""
    return share / (share + (1 - share) * math.exp(-levels_easier))


def with_luck(known: float, choices: int) -> float:
    return known + (1 - known) * guess_chance(choices)


@dataclass(slots=True)
class _Estimate:
    value: float
    variance: float
    answers: int = 0


class Ratings:
    """A pupil's rating in a skill is their general one plus that skill's own difference from it."""

    def __init__(self, start: float = 2, made: Iterable[Attempt] = ()) -> None:
        """`start` is the class's level; `made` are any pupils' attempts, oldest first."""
        self.start = start
        self._pupils: dict[int, _Estimate] = {}
        self._skills: dict[tuple[int, str], _Estimate] = {}
        self._words: dict[tuple[str, str], _Estimate] = {}
        for attempt in counted(made):
            self.learn(attempt)

    def ability(self, pupil_id: int, skill: str = "") -> float:
        """With no skill, or one not yet tried, the pupil's general rating."""
        general, own = self._pupils.get(pupil_id), self._skills.get((pupil_id, skill))
        return (general.value if general else self.start) + (own.value if own else 0)

    def ability_in(self, pupil_id: int, skills: Iterable[str] = SKILLS) -> float:
        found = [self.ability(pupil_id, skill) for skill in skills]
        return sum(found) / len(found)

    def answers(self, pupil_id: int, skill: str = "") -> int:
        found = self._skills.get((pupil_id, skill)) if skill else self._pupils.get(pupil_id)
        return found.answers if found else 0

    def difficulty(self, skill: str, level: float, word: str = "") -> float:
        found = self._words.get((skill, word))
        return level + (found.value if found else 0)

    def chance(
        self, pupil_id: int, skill: str, level: float, choices: int = 0, word: str = ""
    ) -> float:
        """Of a right answer, lucky guesses included."""
        lead = self.ability(pupil_id, skill) - self.difficulty(skill, level, word)
        return with_luck(shifted(AIM, lead), choices)

    def level_for(self, pupil_id: int, skill: str, choices: int = 0, aim: float = AIM) -> int:
        return min(LEVELS, key=lambda at: abs(self.chance(pupil_id, skill, at, choices) - aim))

    def learn(self, attempt: Attempt) -> None:
        """Take in one attempt that counts: a step of a Kalman filter, shared out by uncertainty."""
        pupil = self._pupils.setdefault(attempt.pupil_id, _Estimate(self.start, _PUPIL))
        skill = self._skills.setdefault((attempt.pupil_id, attempt.skill), _Estimate(0, _SKILL))
        word = self._words.setdefault((attempt.skill, attempt.word), _Estimate(0, _WORD))
        known = shifted(AIM, pupil.value + skill.value - attempt.level - word.value)
        expected = with_luck(known, attempt.choices)
        not_luck = known / expected
        information = not_luck * known * (1 - expected)
        # A surprise says more than `information` expects; the floor keeps one from flinging far.
        damping = 1 + max(information, 0.1) * (pupil.variance + skill.variance + word.variance)
        surprise = (bool(attempt.correct) - expected) * not_luck / damping
        for part, sign, drift in (
            (pupil, 1, _PUPIL_DRIFT),
            (skill, 1, _SKILL_DRIFT),
            (word, -1, 0),
        ):
            part.value += sign * part.variance * surprise
            part.variance += drift - part.variance**2 * information / damping
            part.answers += 1
        pupil.variance, skill.variance = min(pupil.variance, _PUPIL), min(skill.variance, _SKILL)
        skill.value = min(max(skill.value, LOWEST - pupil.value), HIGHEST - pupil.value)


def of_pupils(
    store: Store, pupil_ids: Collection[int], band: str, latest: int = REMEMBERED
) -> Ratings:
    """From each pupil's `latest` attempts. The more pupils, the better the words are rated."""
    each = (attempts.of_pupils(store, [one], latest=latest, in_skills=True) for one in pupil_ids)
    made = [attempt for own in each for attempt in own]
    return Ratings(class_level(band), sorted(made, key=lambda attempt: attempt.at))
