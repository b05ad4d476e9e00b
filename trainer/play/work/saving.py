"""A solo learner's record on its way into a progress file."""

import time
from dataclasses import replace
from typing import Any

from trainer.play.work import progress_file, saved_rewards, sealed, set_work
from trainer.play.work.progress_file import (
    LONGEST_TEXT,
    TAG_LENGTH,
    Answer,
    Progress,
    Sat,
    Settings,
)
from trainer.play.work.sealed import milliseconds
from trainer.store import Store
from trainer.store.people import solo
from trainer.store.people.pupils import Pupil
from trainer.store.record import attempts, journeys
from trainer.store.record.attempts import Attempt
from trainer.store.record.journeys import Finished

ANSWERS_KEPT = 20_000  # the latest; a sitting a day takes over three years to give so many
QUESTIONS_KEPT = 2_000  # the latest of those, so that a full file stays within its size limit


def as_answer(attempt: Attempt) -> Answer:
    marks = {
        progress_file.IN_TEAM: attempt.in_team,
        progress_file.HINTED: attempt.hinted,
        progress_file.BY_EAR: attempt.by_ear,
        progress_file.RETRY: attempt.retry,
    }
    return Answer(
        at=milliseconds(attempt.at),
        activity=attempt.activity,
        form=attempt.form,
        skill=attempt.skill,
        focus=attempt.focus,
        level=attempt.level,
        choices=min(attempt.choices, progress_file.MOST_CHOICES),
        word=sealed.fitted(attempt.word, LONGEST_TEXT),
        answer=sealed.fitted(attempt.answer, LONGEST_TEXT),
        correct=None if attempt.correct is None else int(attempt.correct),
        error=attempt.error,
        heard=attempt.heard,
        tenths=min(max(round(attempt.seconds * 10), 0), progress_file.MOST_TENTHS),
        judged_by=attempt.judged_by,
        marks=sum(mark for mark, on in marks.items() if on),
        sitting=(attempt.sitting_id or "")[-TAG_LENGTH:],
        question=sealed.fitted(attempt.question, progress_file.LONGEST_QUESTION),
        options=sealed.fitted(attempt.options, progress_file.LONGEST_QUESTION),
    ).tidied()


def _as_answers(made: list[Attempt]) -> list[Answer]:
    older = [as_answer(one)._replace(question="", options="") for one in made[:-QUESTIONS_KEPT]]
    return older + [as_answer(one) for one in made[-QUESTIONS_KEPT:]]


def as_sat(one: Finished) -> Sat:
    finished = milliseconds(one.finished_at)
    started = min(milliseconds(one.started_at), finished)
    subject = sealed.fitted(one.subject, LONGEST_TEXT)
    return Sat(one.id[-TAG_LENGTH:], finished, started, one.kind, subject, one.sticker)


def without_answers(store: Store, pupil: Pupil) -> Progress:
    own = solo.of_pupil(store, pupil.id)
    sittings = journeys.finished(store, pupil.id)[-progress_file.MAX_SITTINGS :]
    return Progress(
        code=own.code,
        since=milliseconds(own.since),
        saved=milliseconds(time.time()),
        settings=Settings(milliseconds(own.chosen_at), pupil.animal, own.band, pupil.access),
        sittings=[as_sat(one) for one in sittings],
        hand_outs=set_work.to_keep(store, pupil),
        rewards=saved_rewards.of_pupil(store, pupil.id),
    )


def progress_of(store: Store, pupil: Pupil) -> Progress:
    made = attempts.of_pupils(store, [pupil.id], latest=ANSWERS_KEPT)
    return replace(without_answers(store, pupil), answers=_as_answers(made))


class BrowserCopy:
    """Feeds the copy that a page keeps: the whole file once, and then only the new answers."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._sent = self._in_record = self._check = 0
        self._last: Attempt | None = None

    def parcel(self, pupil: Pupil, has: int) -> dict[str, Any]:
        """For a page that `has` so many answers: how many to keep, what to add, and the rest."""
        in_record = journeys.count_attempts(self._store, pupil.id)
        new = self._added(pupil, in_record - self._in_record) if has == self._sent else None
        if new is None or has + len(new) > progress_file.MAX_ANSWERS:
            new = attempts.of_pupils(self._store, [pupil.id], latest=ANSWERS_KEPT)
            has, self._check, self._last = 0, 0, None
        answers = _as_answers(new)
        self._sent, self._in_record = has + len(new), in_record
        self._check = sealed.checksum(answers, self._check)
        self._last = new[-1] if new else self._last
        head = progress_file.head_of(without_answers(self._store, pupil))
        check = sealed.checksum([head], self._check)
        return {"keep": has, "answers": answers, "head": head | {"check": check}}

    def _added(self, pupil: Pupil, count: int) -> list[Attempt] | None:
        """None if the record has done anything but grow at its end."""
        if count < 0 or self._last is None:
            return None
        latest = attempts.of_pupils(self._store, [pupil.id], since=self._last.at, latest=count + 1)
        return latest[1:] if len(latest) > count and latest[0] == self._last else None
