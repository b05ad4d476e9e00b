"""A sitting of adaptive practice, and the computers' strength that fits a pupil."""

import time
from collections.abc import Mapping, Sequence
from random import Random

from trainer.curriculum.decks import Entry
from trainer.curriculum.plans import Unit
from trainer.drills.forms import Learner
from trainer.games.core import STRENGTHS, Strength
from trainer.games.registry import game_named
from trainer.play.practice import picker
from trainer.play.sitting.sitting_state import Asked
from trainer.play.sitting.sources import Order
from trainer.progress import journey, ratings
from trainer.progress.profile import Profile
from trainer.store import Store
from trainer.store.people.settings import BANDS
from trainer.store.record import attempts

# About five minutes, at twenty-five seconds a question; the youngest take longer over each.
LENGTH, LENGTH_FOR_YOUNGEST = 12, 10

_STRONGER_FROM = (1.75, 3.75)  # the ratings at which the next strength takes over
_ATTEMPTS_FOR_STRENGTH = 300
_CLOCK_SLACK = 3600


class Practice:
    """Reads the pupil's record once, and after that only what is new in it."""

    helps = True

    def __init__(
        self, store: Store, pupil_id: int, learner: Learner, own: Mapping[str, Entry] | None = None
    ) -> None:
        """`own` are the words of the teacher's lists."""
        band, self._own = learner.band, own
        self.length = LENGTH_FOR_YOUNGEST if band == BANDS[0] else LENGTH
        self._store = store
        self._since = time.time() - _CLOCK_SLACK
        made = attempts.of_pupils(store, [pupil_id], latest=ratings.REMEMBERED, in_skills=True)
        self.profile = Profile(pupil_id, band, made)
        self._seen = {attempt.id for attempt in made if attempt.at >= self._since}
        here = journey.where(journey.stops(store, pupil_id, learner), band)
        self._unit: Unit | None = here.unit if here else None

    def next_order(self, asked: Sequence[Asked], learner: Learner, chance: Random) -> Order:
        recent = attempts.of_pupils(self._store, [self.profile.pupil_id], since=self._since)
        new = [attempt for attempt in recent if attempt.id not in self._seen]
        self._seen.update(attempt.id for attempt in new)
        self.profile.learn(new)
        return picker.pick(self.profile, asked, learner, chance, time.time(), self._unit, self._own)


def fitting_strength(store: Store, pupil_id: int, band: str, game: str) -> Strength:
    rated = ratings.of_pupils(store, [pupil_id], band, latest=_ATTEMPTS_FOR_STRENGTH)
    ability = rated.ability_in(pupil_id, game_named(game).skills)
    # Age alone never earns the sharpest.
    if rated.answers(pupil_id) < picker.PLACEMENT:
        ability = min(ability, _STRONGER_FROM[0])
    return STRENGTHS[sum(ability >= step for step in _STRONGER_FROM)]
