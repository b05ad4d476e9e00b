"""The marks that a teacher enters for a test on paper. Each is saved as it is made."""

import uuid
from dataclasses import replace
from random import Random

from trainer.curriculum.decks import Entry
from trainer.drills import catalogue, marking
from trainer.drills.forms import Learner, QuestionRequest
from trainer.drills.question import Question
from trainer.errors import Refusal
from trainer.play.rewards import earning
from trainer.play.week import lists, testing
from trainer.store import Store
from trainer.store.people import classes
from trainer.store.people.pupils import Pupil
from trainer.store.record import attempts, marks, scores, sittings
from trainer.store.record.attempts import Attempt
from trainer.store.record.marks import Marks
from trainer.store.teaching.assignments import Assignment
from trainer.words import fitness, spelling_error
from trainer.words.text import LONGEST_WORD

_SUBJECT = "on-paper"


def _held(store: Store, paper: Assignment, pupil: Pupil) -> Marks:
    return marks.of_tests(store, [paper.id], pupil.id)[paper.id].get(pupil.id, {})


def mark(store: Store, paper: Assignment, pupil: Pupil, word: str, correct: bool) -> None:
    """A pupil's first mark says that they sat the test, so their other words count as right."""
    with store.write():
        sat(store, paper, pupil)
        if word not in (held := _held(store, paper, pupil)):
            _save(store, paper, pupil, [_attempt(store, paper, pupil, word, correct)])
        elif held[word].correct is not correct:
            attempts.overrule(store, held[word].id, correct)


def sat(store: Store, paper: Assignment, pupil: Pupil) -> None:
    """Every word of the list is right, unless the pupil has marks already."""
    with store.write():
        if not _held(store, paper, pupil):
            marks.forget_place(store, paper.id, pupil.id)
            words = (entry.word for entry in lists.words_of(store, paper))
            _save(store, paper, pupil, [_attempt(store, paper, pupil, one, True) for one in words])


def wrote(store: Store, paper: Assignment, pupil: Pupil, word: str, written: str) -> None:
    """What the pupil wrote for a missed word, which gives the kind of error."""
    if len(written := " ".join(written.split())) > LONGEST_WORD:
        raise Refusal(f"A spelling can have at most {LONGEST_WORD} letters.")
    with store.write():
        made = _attempt(store, paper, pupil, word, False, written)
        sat(store, paper, pupil)
        if held := _held(store, paper, pupil).get(word):
            attempts.void(store, [held.id])
        _save(store, paper, pupil, [made])


def clear(store: Store, paper: Assignment, pupil: Pupil) -> None:
    """As if they had been away, so that they can sit it again."""
    with store.write():
        while held := _held(store, paper, pupil):
            attempts.void(store, [one.id for one in held.values()])
        marks.forget_place(store, paper.id, pupil.id)
        _pay(store, paper, pupil)


def _pay(store: Store, paper: Assignment, pupil: Pupil) -> None:
    for one in scores.of_kind(store, [pupil.id], marks.TEST):
        if one.assignment_id == paper.id and (sitting := sittings.get(store, one.sitting_id)):
            earning.for_sitting(store, sitting)


def _question(store: Store, paper: Assignment, pupil: Pupil, word: str) -> Question:
    entries: list[Entry] = lists.words_of(store, paper)
    if all(entry.word != word for entry in entries):
        entries += lists.carried(store, pupil, paper)
    place = next((at for at, entry in enumerate(entries) if entry.word == word), None)
    if place is None or not (school_class := classes.get(store, paper.class_id)):
        raise Refusal("That word is no longer on the list.")
    learner = Learner(testing.level_of(paper, school_class.settings.band, place))
    request = QuestionRequest([lists.TESTING.form], word=word, entries=entries, only_word=True)
    return catalogue.make_question(lists.TESTING.drill, learner, Random(0), request)


def _attempt(
    store: Store, paper: Assignment, pupil: Pupil, word: str, correct: bool, written: str = ""
) -> Attempt:
    question, kind = _question(store, paper, pupil, word), "other"
    if written:
        error = spelling_error(question.solution, written)
        correct, kind = error is None, error.kind if error else ""
    verdict = replace(
        marking.skipped(question),
        correct=correct,
        answer="" if fitness.is_rude(written) else written,  # the record goes home in reports
        error="" if correct else kind,
    )
    return Attempt.of(
        verdict, uuid.uuid4().hex, pupil.id, question.drill, judged_by="teacher", by_ear=True
    )


def _save(store: Store, paper: Assignment, pupil: Pupil, made: list[Attempt]) -> None:
    """In a sitting of their own, since a device's counts its attempts."""
    theirs = scores.of_kind(store, [pupil.id], marks.TEST)
    on_paper = {one.assignment_id: one.sitting_id for one in theirs if one.subject == _SUBJECT}
    if paper.id in on_paper:
        attempts.add(store, [replace(one, sitting_id=on_paper[paper.id]) for one in made])
    else:
        sitting = sittings.begin(store, pupil.id, marks.TEST, _SUBJECT, {}, paper.id)
        in_it = [replace(one, sitting_id=sitting.id) for one in made]
        sittings.save(store, sitting, {}, in_it, finish=True)
    _pay(store, paper, pupil)
