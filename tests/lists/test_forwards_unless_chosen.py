"""A teacher's word is shown or said backwards only when the teacher has chosen that."""

from dataclasses import replace
from random import Random

import pytest

from tests.support.quick import examples
from tests.support.stores import attempt
from trainer.curriculum import worksheets
from trainer.curriculum.decks import Entry
from trainer.drills import catalogue
from trainer.drills.forms import BANDS, Learner
from trainer.drills.skills import SKILLS
from trainer.play.lesson import lesson_steps
from trainer.play.practice.practice import Practice
from trainer.play.sitting.sitting import Sitting
from trainer.play.sitting.word_list import Asking, ListQuestions
from trainer.play.work import set_work
from trainer.store.people import pupils
from trainer.store.record import attempts
from trainer.store.teaching.lessons import LessonStep
from trainer.words.affixes import affixes

BUILT = sorted({one.word for affix in affixes().values() for one in affix.examples})
FORWARD_DRILLS = [key for key, drill in catalogue.DRILLS.items() if not drill.reverses]
WEEK = [Entry(word) for word in ("jumping", "unkind", "helpful", "rebuild", "painted")]


def is_reversed(question):
    pieces = (*question.shown, *question.options, *question.bins)
    turned = question.ending.turns or any(piece.backwards for piece in pieces)
    return turned or SKILLS[question.skill].reversal


def any_learner(chance):
    band = chance.choice(BANDS)
    return Learner(
        accent=chance.choice(["us", "uk"]),
        tap_only=chance.random() < 0.3,
        no_reversed_print=chance.random() < 0.2,
        pictures=band == BANDS[0],
        can_hear=chance.random() < 0.8,
        band=band,
    )


def questions_of(oak, source, learner, subject):
    sitting, asked = Sitting(oak.store, oak.ada.id, "drill", subject, source, learner), []
    while not sitting.finished:
        if sitting.state.phase == "closed":
            sitting.go_on(sitting.turn)
        else:
            asked.append(sitting.state.question)
            sitting.skip(sitting.turn)
    return asked


@pytest.mark.parametrize("seed", range(examples(12)))
def test_no_list_is_reversed_in_a_forward_drill_however_it_is_set(oak, seed):
    chance = Random(seed)
    words, level, learner = chance.sample(BUILT, 6), chance.randint(1, 5), any_learner(chance)
    deck = oak.save(*map(Entry, words))
    for drill in FORWARD_DRILLS:
        parts = {"drills": [{"drill": drill, "forms": [], "level": level}]}
        planned = parts | {"words": words, "focus": [], "skills": ["prefix", "suffix"]}
        steps = [
            LessonStep("drill", 5, drill, parts | {"deck": deck.id}),
            LessonStep("drill", 5, drill, planned),
            LessonStep("closing", 5, details=planned),
            LessonStep("tables", 5, "whew", {"deck": deck.id}),  # for a pupil with no table
        ]
        sources = [
            lesson_steps.questions_for(oak.store, step, oak.ada.id, learner.band, oak.id)
            for step in steps
        ]
        sources.append(ListQuestions(Asking(drill), level, lambda: list(map(Entry, words))))
        for number, source in enumerate(sources):
            asked = questions_of(oak, source, learner, f"{drill}/{number}")
            theirs = [question for question in asked if question.word in words]
            assert theirs and not any(map(is_reversed, theirs)), (drill, number)


def test_nor_as_set_work_or_a_hand_out(oak):
    work = oak.assign(oak.save(*map(Entry, Random(1).sample(BUILT, 15))), "affixes")
    for page in (oak.in_class(work), oak.at_home(work)):
        asked = page.finish()
        assert len(asked) == 15 and not any(map(is_reversed, asked))


@pytest.mark.parametrize("drill", FORWARD_DRILLS)
def test_nor_on_a_worksheet(drill):
    sheet = str(worksheets.make(catalogue.DRILLS[drill].worksheet, WEEK, Random(1)))
    assert all(one.word in sheet.replace(" + ", "") and one.word[::-1] not in sheet for one in WEEK)


@pytest.mark.parametrize(("drill", "form"), [("reversal", ""), ("affixes", "spot_by_eye")])
def test_a_backwards_drill_or_form_that_is_chosen_does_reverse_it(oak, drill, form):
    source = ListQuestions(Asking(drill, form), 3, lambda: WEEK)
    asked = questions_of(oak, source, Learner(), drill)
    assert len(asked) > 2 and all(map(is_reversed, asked))


def practice_after_missing(oak, entries, skills):
    """The orders that practice gives a pupil who missed these words long ago."""
    missed = [
        replace(
            attempt(f"{skill}{one.word}", oak.ada, False),
            word=one.word,
            skill=skill,
            focus="",
            at=1.8e9 - 9e7,
        )
        for one in entries
        for skill in skills
    ]
    right = [
        replace(attempt(f"{skill}{n}", oak.ada), word="", skill=skill, focus="", at=1.8e9 - 8e7)
        for n in range(12)
        for skill in skills
    ]
    attempts.add(oak.store, missed + right)
    own = set_work.own_words(oak.store, pupils.get(oak.store, oak.ada.id))
    learner = Learner(band="9-11")
    return [
        question
        for number in range(6)
        for question in questions_of(
            oak, Practice(oak.store, oak.ada.id, learner, own), learner, str(number)
        )
    ]


def test_practice_reviews_a_lists_words_forwards_only(oak):
    oak.save(*WEEK)
    asked = practice_after_missing(oak, WEEK, ["suffix", "backwards_affix", "name_backwards"])
    theirs = [question for question in asked if Entry(question.word) in WEEK]
    assert theirs and not any(map(is_reversed, theirs))
    assert any(map(is_reversed, asked))  # built-in words still are


def test_and_a_review_says_the_word_as_the_teacher_does(oak):
    shut = Entry("close", phones=("K", "L", "OW1", "Z"))
    oak.save(shut)
    asked = practice_after_missing(oak, [shut], ["end_sound", "begin_sound"])
    assert {one.ending.phones for one in asked if one.word == "close"} == {shut.phones}
