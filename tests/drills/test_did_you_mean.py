"""A typed word is never marked on a guess, and a class's rules decide which words count."""

from random import Random

import pytest

from tests.drills.test_sitting import teacher_session as teacher_session  # a fixture
from tests.support.unsure_spellings import unsure
from trainer.drills import judges
from trainer.drills.catalogue import make_question
from trainer.drills.forms import Learner, QuestionRequest
from trainer.drills.marking import judge
from trainer.drills.meant import DidYouMean
from trainer.drills.word_rules import WordRules
from trainer.errors import Refusal
from trainer.play.sitting.sources import Fixed, Order
from trainer.words import is_word


def begins_like(word, form="name_match"):
    return QuestionRequest([form], "begin_sound", word=word)


def question_on(word, **rules):
    learner = Learner(3, "us", word_rules=WordRules(**rules))
    return make_question("sounds", learner, Random(1), begins_like(word))


def sit(session, form="name_match"):
    sitting = session.sit(Fixed([Order("sounds", 4, begins_like("phone", form))]))
    if sitting.state.phase == "ready":
        sitting.go_on(sitting.turn)
    return sitting


@pytest.mark.parametrize(
    ("asked", "typed", "meant"),
    [("goat", "geting", "getting"), ("cat", "comeing", "coming"), ("bus", "bulet", "bullet")],
)
def test_a_childs_spelling_is_understood_or_asked_about(asked, typed, meant):
    try:
        verdict = judge(question_on(asked), typed)
    except DidYouMean as doubt:
        verdict = judge(question_on(asked), doubt.word, meant)
    assert (verdict.correct, verdict.answer, verdict.spelling) == (True, typed, meant)
    assert f"It is spelt **{meant}**." in verdict.reason


def test_the_choices_are_the_same_whatever_was_asked():
    typed, choices = unsure()
    for asked in ("phone", "goat"):
        with pytest.raises(DidYouMean, match=f"Did you mean {choices[0]}") as raised:
            judge(question_on(asked), typed)
        assert raised.value.choices == choices


def test_only_one_of_the_choices_settles_it():
    with pytest.raises(DidYouMean):
        judge(question_on("zoo"), unsure()[0], "zip")


def test_nothing_is_recorded_until_the_pupil_has_chosen(teacher_session):
    typed, choices = unsure()
    sitting = sit(teacher_session)
    turn = sitting.turn
    teacher_session.now += 5
    sitting.answer(turn, typed)
    assert teacher_session.record == []
    teacher_session.now += 100
    reloaded = sit(teacher_session)
    assert reloaded.state.doubt.choices == list(choices)
    for page in (reloaded, reloaded, sitting):
        page.choose(turn, choices[1])
    (attempt,) = teacher_session.record
    assert (attempt.correct, attempt.answer, attempt.seconds) == (True, typed, 5)
    assert choices[1] in reloaded.state.tries[0].reason


def test_none_of_these_costs_nothing(teacher_session):
    sitting = sit(teacher_session)
    sitting.answer(sitting.turn, unsure()[0])
    sitting.choose(sitting.turn, "")
    assert (sitting.state.doubt, sitting.state.tries, teacher_session.record) == (None, [], [])
    sitting.answer(sitting.turn, "fish")
    assert [(one.correct, one.retry) for one in teacher_session.record] == [(True, False)]


def test_a_timed_runs_clock_stops_meanwhile(teacher_session):
    typed, choices = unsure()
    sitting = sit(teacher_session, "minute")
    teacher_session.now += 20
    sitting.answer(sitting.turn, typed)
    teacher_session.now += 500
    sitting.answer(sitting.turn, typed)  # a second press
    assert (sitting.ring_if_due(), sitting.seconds_left) == (False, 40)
    sitting.choose(sitting.turn, choices[0])
    teacher_session.now += 1
    assert (sitting.state.run.score, sitting.seconds_left) == (1, 39)


def test_choosing_a_word_already_used_gives_the_box_back(teacher_session):
    typed, choices = unsure()
    sitting = sit(teacher_session, "minute")
    sitting.answer(sitting.turn, choices[0])
    sitting.answer(sitting.turn, typed)
    with pytest.raises(Refusal, match="already"):
        sitting.choose(sitting.turn, choices[0])
    assert (sitting.state.doubt, len(teacher_session.record)) == (None, 1)


@pytest.mark.parametrize(
    ("asked", "name"),
    [("moon", "Monday"), ("jam", "July"), ("leg", "London"), ("phone", "France"), ("sun", "Sam")],
)
def test_a_name_counts_with_its_capital_unless_the_teacher_says_not(asked, name):
    verdict = judge(question_on(asked), name.lower())
    plain = verdict.reason.replace("**", "")
    assert verdict.correct
    assert name in plain
    assert name.lower() not in plain
    assert not is_word(name)
    with pytest.raises(Refusal, match="names don't count"):
        judge(question_on(asked, names=False), name)


@pytest.mark.parametrize(("asked", "word"), [("top", "torture"), ("jam", "genocide")])
def test_age_decides_what_is_accepted(asked, word):
    assert judge(question_on(asked, age=11), word).correct
    with pytest.raises(Refusal, match="real word") as raised:
        judge(question_on(asked, age=5), word)
    assert word not in str(raised.value)
    with pytest.raises(Refusal) as raised:  # nor is it offered as a correction
        judge(question_on(asked, age=5), word[:-1])
    assert word not in str(raised.value)


def test_a_rude_word_spelt_by_ear_is_not_repeated():
    with pytest.raises(Refusal) as raised:
        judges.match_sound("sun", "begin", "secks")
    assert "secks" not in str(raised.value)


@pytest.mark.parametrize(("accent", "spelling"), [("us", "favorite"), ("uk", "favourite")])
def test_a_correction_is_spelt_as_the_class_spells(accent, spelling):
    assert judges.match_sound("fish", "begin", "favrit", accent).spelling == spelling


def test_a_learners_band_is_enough_to_give_the_age():
    question = make_question("sounds", Learner(3, band="5-7"), Random(1), begins_like("leg"))
    with pytest.raises(Refusal, match="real word"):
        judge(question, "lynch")


@pytest.mark.parametrize(("asked", "name"), [("orb", "August"), ("chip", "China"), ("jam", "Jack")])
def test_a_name_that_is_also_a_rare_word_gets_its_capital(asked, name):
    assert f"**{name}** has a capital" in judges.match_sound(asked, "begin", name).reason


def test_a_correction_is_not_marked_wrong_for_its_last_sound_until_the_pupil_agrees():
    request = QuestionRequest(["name_match"], "end_sound", word="nose")
    question = make_question("sounds", Learner(3, "us"), Random(1), request)
    assert judges.match_sound("bed", "end", "frend").spelling == "friend"  # it fits, so counts
    with pytest.raises(DidYouMean) as in_a_drill:
        judge(question, "frend")
    with pytest.raises(DidYouMean) as in_a_game:
        judges.match_sound("cat", "end", "frend")
    assert in_a_drill.value.choices == in_a_game.value.choices
    verdicts = [judge(question, "frend", meant).correct for meant in ("friend", "friends")]
    assert verdicts == [False, True]
