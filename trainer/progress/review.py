"""Spaced review: a missed word, sound or affix comes back when FSRS says that it is due."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from fsrs import Card, Rating, Scheduler

from trainer.store.record.attempts import Attempt

LEARNT_DAYS = 60  # a miss that is now remembered this long leaves the schedule

_SOON = (timedelta(minutes=2),)
_SCHEDULER = Scheduler(learning_steps=_SOON, relearning_steps=_SOON, enable_fuzzing=False)


@dataclass(frozen=True, slots=True)
class Missed:
    """Either a word, or a pattern (a sound or an affix) to meet again in other words."""

    skill: str
    word: str = ""
    focus: str = ""


@dataclass(slots=True)
class Review:
    missed: Missed
    level: int  # of the question that was last missed
    card: Card

    @property
    def due(self) -> float:
        return self.card.due.timestamp()


class Schedule:
    """One pupil's reviews. It is worked out from their attempts, so nothing of it is stored."""

    def __init__(self) -> None:
        self._reviews: dict[Missed, Review] = {}

    def learn(self, attempt: Attempt) -> None:
        """Take in an attempt that counts, oldest first."""
        if attempt.word:
            self._note(Missed(attempt.skill, word=attempt.word), attempt)
        if attempt.focus:
            self._note(Missed(attempt.skill, focus=attempt.focus), attempt)

    def due(self, now: float) -> list[Review]:
        """The latest to fall due comes first, so that a long holiday buries no fresh miss."""
        waiting = [review for review in self._reviews.values() if review.due <= now]
        return sorted(waiting, key=lambda review: -review.due)

    def _note(self, missed: Missed, attempt: Attempt) -> None:
        review = self._reviews.get(missed)
        if attempt.correct and (review is None or attempt.at < review.due):
            return  # being right again before it could be forgotten shows little
        when = datetime.fromtimestamp(attempt.at, UTC)
        card = review.card if review else Card(card_id=0, due=when)
        rating = Rating.Good if attempt.correct else Rating.Again
        card, _ = _SCHEDULER.review_card(card, rating, max(when, card.last_review or when))
        if attempt.correct and (card.stability or 0) > LEARNT_DAYS:
            del self._reviews[missed]
        else:
            level = review.level if review and attempt.correct else attempt.level
            self._reviews[missed] = Review(missed, level, card)
