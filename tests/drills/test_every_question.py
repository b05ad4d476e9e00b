"""What must hold of any question that any drill makes, for any learner."""

import json
import re
from dataclasses import replace
from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.drills.answers import possible_answers, wrong_answer
from tests.support.quick import examples
from trainer import words
from trainer.drills.catalogue import DRILLS, FORMS, make_question
from trainer.drills.forms import Learner, QuestionRequest
from trainer.drills.marking import judge
from trainer.drills.question import Question
from trainer.drills.skills import ERRORS, SKILLS
from trainer.words import fitness, reversal

EVERY_FORM = [(drill.key, form.key) for drill in DRILLS.values() for form in drill.forms]
seldom = st.sampled_from([False, False, False, True])
learners = st.builds(
    Learner,
    level=st.integers(1, 5),
    accent=st.sampled_from(["us", "uk", "any"]),
    tap_only=st.booleans(),
    no_reversed_print=seldom,
    pictures=seldom,
    can_hear=seldom.map(lambda deaf: not deaf),
)


@pytest.mark.speech
@pytest.mark.parametrize(("drill", "form"), EVERY_FORM)
@settings(
    max_examples=examples(20),
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
@given(learner=learners, seed=st.integers(0, 10**6))
def test_a_question_has_exactly_one_right_option_and_nothing_unfit(drill, form, learner, seed):
    check(make_question(drill, learner, Random(seed), QuestionRequest([form])), learner, form)


def check(question, learner, form):
    assert question.form == form or not FORMS[form].suits(learner)
    assert SKILLS[question.skill].drill == question.drill
    assert question.hints
    assert question.ending.meaning
    assert "".join(part.letters for part in question.ending.parts) == question.ending.word
    assert Question.from_json(json.loads(json.dumps(question.to_json()))) == question
    _one_right_option(question)
    _right_by_the_word_library(question)
    _nothing_unfit(question)
    _suits(question, learner)


def _one_right_option(question):
    right = judge(question, question.right_answer)
    assert (right.correct, right.error, bool(right.reason)) == (True, "", True)
    wrong = judge(question, wrong_answer(question))
    assert wrong.error in ERRORS
    assert wrong.reason
    if question.kind in ("pick", "split"):
        assert sum(judge(question, one).correct for one in possible_answers(question)) == 1
    if question.kind == "pick":
        assert len({option.text for option in question.options}) == question.choices >= 2
        assert all(hint.strike != question.right[0] for hint in question.hints)


def _right_by_the_word_library(question):
    """Asks trainer.words afresh, without trusting what the question says is right."""
    options = [option.text for option in question.options]
    unit = "rhyme" if question.form == "rhyme" else "sound"

    def alike(first, second):
        return bool(words.same_sound(first, second, question.edge, question.accent, unit))

    if question.form == "sort":
        found = [[alike(head.text, word) for head in question.bins] for word in options]
        assert [row.index(True) for row in found] == list(question.right)
        assert all(sum(row) == 1 for row in found)
        return
    if question.kind != "pick":
        return
    match question.form:
        case "pick_match" | "rhyme" | "name_match" | "minute":
            right = [alike(question.word, word) for word in options]
        case "odd_one_out":
            right = [sum(alike(word, other) for other in options) == 1 for word in options]
        case "same_or_different":
            same = alike(*(piece.text for piece in question.shown))
            right = [same, not same]
        case "spot_by_eye" | "spot_by_ear":
            right = [words.has_affix(question.word, affix) for affix in options]
        case "flash":
            right = [one.strip("-")[::-1] == question.shown[0].text.strip("…") for one in options]
        case "real_or_false" if options in (["real", "fake"], ["yes", "no"]):
            real = words.has_affix(question.word, question.focus)
            right = [real, not real]
        case "real_or_false":
            right = [words.has_affix(word, question.focus) for word in options]
        case "name_by_eye" | "name_by_ear":
            right = [bool(reversal.judge_reading(w, question.shown[0].phones)) for w in options]
        case "pick_reading" | "exam":
            right = [
                bool(reversal.judge_reading(question.word, o.phones)) for o in question.options
            ]
        case "sound_reversal":
            right = [word in reversal.reverse_sounds(question.word) for word in options]
        case _:
            return
    assert [place for place, is_right in enumerate(right) if is_right] == list(question.right)


def _sentences(question):
    hints = (hint.text for hint in question.hints)
    reasons = (option.reason for option in question.options)
    return [question.ask, question.clue, question.why, question.ending.meaning, *hints, *reasons]


def _nothing_unfit(question):
    pieces = (*question.shown, *question.options, *question.bins)
    for text in (*_sentences(question), *(piece.text for piece in pieces)):
        assert not fitness.is_rude(text.replace("**", "")), text
    reverses = question.ending.turns or SKILLS[question.skill].reversal
    if reverses:
        assert words.is_reversible(question.ending.word)
    for piece in pieces:
        letters = re.sub("[^a-z]", "", piece.text.lower())
        if piece.backwards:
            assert not fitness.sounds_rude(piece.phones), piece
        if " " not in piece.text:
            assert not fitness.is_rude(letters), piece
        if " " not in piece.text and (reverses or piece.backwards):  # forwards, quack is fine
            assert not fitness.is_rude(letters[::-1]), piece


def _suits(question, learner):
    pieces = (*question.shown, *question.options)
    assert question.kind != "type" or learner.types
    assert learner.can_hear or not question.by_ear
    if learner.no_reversed_print:
        assert not any(piece.backwards and piece.printed for piece in pieces)
        assert not question.ending.turns
        if not words.is_word(backwards := question.word[::-1]):
            assert not any(re.search(rf"\b{backwards}\b", text) for text in _sentences(question))


@pytest.mark.parametrize(("drill", "form"), EVERY_FORM)
def test_the_seed_decides_the_question(drill, form):
    def made(seed):
        return make_question(drill, Learner(3), Random(seed), QuestionRequest([form]))

    assert made(1) == made(1)
    assert len({made(seed).word for seed in range(5)}) > 1


@pytest.mark.parametrize(
    "form", [form.key for form in DRILLS["sounds"].forms if not form.teaches_print]
)
def test_the_first_step_of_sounds_has_pictures_and_no_print(form):
    for seed in range(5):
        question = make_question("sounds", Learner(1), Random(seed), QuestionRequest([form]))
        pieces = (*question.shown, *question.options, *question.bins)
        assert all(piece.picture for piece in pieces)
        assert not any(piece.printed for piece in pieces if piece.phones)


def test_with_no_sound_the_pictures_have_their_words():
    question = make_question("sounds", replace(Learner(1), can_hear=False), Random(0))
    assert all(piece.printed for piece in (*question.shown, *question.options))
