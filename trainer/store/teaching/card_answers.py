"""What each pupil has answered to a card that everyone is asked."""

from dataclasses import dataclass, replace

from sqlalchemy import select

from trainer.store.changes import pupil_topic, room_topic
from trainer.store.database import Store
from trainer.store.record import attempts
from trainer.store.record.attempts import Attempt
from trainer.store.tables.lessons import card_answers
from trainer.store.tables.record import corrections
from trainer.store.teaching.lessons import Lesson, LessonStep


@dataclass(frozen=True)
class CardAnswer:
    step: str
    card: int
    pupil_id: int
    number: int  # counts this pupil's tries at the card
    lesson_id: int
    word: str
    correct: bool | None  # None for a pass
    attempt_id: str


def of_step(store: Store, step: LessonStep, pupil_id: int | None = None) -> list[CardAnswer]:
    """As corrected."""
    query = select(card_answers).filter_by(step=step.key)
    if pupil_id is not None:
        query = query.filter_by(pupil_id=pupil_id)
    with store.read() as connection:
        rows = connection.execute(query.order_by(card_answers.c.card, card_answers.c.number))
        found = [CardAnswer(*row) for row in rows]
        theirs = corrections.c.attempt_id.in_(query.with_only_columns(card_answers.c.attempt_id))
        touched = connection.scalars(select(corrections.c.attempt_id).where(theirs)).all()
    verdicts = {one.id: one.correct for one in attempts.several(store, touched)}
    return [replace(one, correct=verdicts.get(one.attempt_id, one.correct)) for one in found]


def add(store: Store, lesson: Lesson, number: int, word: str, attempt: Attempt) -> bool:
    """False, and nothing stored, if the pupil has already made that try."""
    step, pupil_id = lesson.step, attempt.pupil_id
    answer = CardAnswer(
        step.key, step.page, pupil_id, number, lesson.id, word, attempt.correct, attempt.id
    )
    with store.write():
        if not store.insert_new(card_answers, [vars(answer)]):
            return False
        attempts.add(store, [attempt])
        store.announce(pupil_topic(pupil_id), room_topic(lesson.class_id))
    return True
