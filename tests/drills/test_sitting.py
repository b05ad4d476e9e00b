from dataclasses import replace

import pytest

from tests.drills.answers import wrong_answer
from tests.support.stores import empty_store
from trainer.curriculum.decks import Entry
from trainer.drills.forms import Learner, QuestionRequest
from trainer.errors import Refusal
from trainer.play.rewards import album
from trainer.play.sitting.sitting import UNTIMED_RUN, Sitting
from trainer.play.sitting.sources import Fixed, Ladder, Order, steps_reached
from trainer.store.people import pupils
from trainer.store.record import attempts


class TeacherSession:
    """One pupil, a store and a clock that the test moves."""

    def __init__(self, folder):
        self.store, self.now = empty_store(folder), 1000.0
        self.pupil = pupils.solo_learner(self.store)

    def sit(self, source, subject="test", learner=None, **options):
        learner = learner or Learner(accent="us")
        who = (self.store, self.pupil.id, "drill", subject)
        return Sitting(*who, source, learner, clock=lambda: self.now, **options)

    @property
    def record(self):
        return attempts.of_pupils(self.store, [self.pupil.id])


@pytest.fixture
def teacher_session(tmp_path):
    teacher_session = TeacherSession(tmp_path)
    yield teacher_session
    teacher_session.store.close()


def of_form(drill, form, level=3, count=2, **options):
    return Fixed([Order(drill, level, QuestionRequest([form]))] * count, **options)


PICKS = of_form("sounds", "pick_match")


def answer(sitting, right=True):
    while sitting.state.phase != "open":
        sitting.go_on(sitting.turn)
    question, tried = sitting.state.question, [one.given for one in sitting.state.tries]
    if question.kind == "self":
        sitting.go_on(sitting.turn)
    sitting.answer(sitting.turn, question.right_answer if right else wrong_answer(question, tried))
    return question


def test_a_second_press_or_a_second_tab_stores_nothing_more(teacher_session):
    first, second = teacher_session.sit(PICKS), teacher_session.sit(PICKS)
    turn, wrong = first.turn, wrong_answer(first.state.question)
    first.answer(turn, wrong)
    first.answer(turn, wrong)
    second.answer(turn, second.state.question.right_answer)
    assert [attempt.correct for attempt in teacher_session.record] == [False]
    assert second.state == first.state


def test_a_refresh_returns_to_the_same_question_with_its_hint(teacher_session):
    sitting = teacher_session.sit(PICKS)
    answer(sitting, right=False)
    sitting.hint(sitting.turn, 0)
    assert teacher_session.sit(PICKS).state == sitting.state


def test_another_go_is_marked_as_a_retry_and_a_hint_as_a_hint(teacher_session):
    sitting = teacher_session.sit(PICKS)
    answer(sitting, right=False)
    sitting.hint(sitting.turn, 0)
    sitting.hint(sitting.turn, 0)
    assert sitting.state.hints == 1
    answer(sitting)
    marks = [(one.correct, one.retry, one.hinted) for one in teacher_session.record]
    assert marks == [(False, False, False), (True, True, True)]


def test_two_wrong_answers_close_the_question(teacher_session):
    sitting = teacher_session.sit(PICKS)
    answer(sitting, right=False)
    answer(sitting, right=False)
    assert sitting.state.phase == "closed"


def test_a_check_gives_no_hint_and_no_second_go(teacher_session):
    sitting = teacher_session.sit(replace(PICKS, helps=False))
    sitting.hint(sitting.turn, 0)
    answer(sitting, right=False)
    assert (sitting.state.hints, sitting.state.phase) == (0, "closed")


def test_a_skip_is_no_answer_and_show_me_adds_nothing(teacher_session):
    sitting = teacher_session.sit(PICKS)
    sitting.skip(sitting.turn)
    answer(sitting, right=False)
    sitting.skip(sitting.turn)
    assert [attempt.correct for attempt in teacher_session.record] == [None, False]


def test_a_refused_answer_loses_nothing(teacher_session):
    sitting = teacher_session.sit(of_form("sounds", "name_match"))
    before = sitting.state
    with pytest.raises(Refusal):
        sitting.answer(sitting.turn, "🙂")
    assert (sitting.state, teacher_session.record) == (before, [])


def test_no_feedback_is_given_for_an_answer_that_could_not_be_stored(teacher_session, monkeypatch):
    def full_disk(*_):
        raise Refusal("The disk is full.")

    sitting = teacher_session.sit(PICKS)
    before = sitting.state
    monkeypatch.setattr(attempts, "add", full_disk)
    with pytest.raises(Refusal):
        answer(sitting)
    assert sitting.state == teacher_session.sit(PICKS).state == before


def test_a_self_check_is_recorded_as_the_pupils_own_judgement(teacher_session):
    sitting = teacher_session.sit(of_form("reversal", "say_it"))
    sitting.answer(sitting.turn, [0])
    assert teacher_session.record == []  # the model has not been heard yet
    answer(sitting)
    assert [attempt.judged_by for attempt in teacher_session.record] == ["pupil"]


@pytest.mark.parametrize(("factor", "seconds"), [(1, 30), (2, 60)])
def test_the_exam_lasts_as_long_as_the_pupils_timer(teacher_session, factor, seconds):
    sitting = teacher_session.sit(of_form("reversal", "exam"), timer_factor=factor)
    teacher_session.now += 500  # the sand waits for Start
    answer(sitting)
    teacher_session.now += seconds - 1
    assert not sitting.ring_if_due()
    answer(sitting, right=False)
    teacher_session.now += 3
    answer(sitting)
    assert [attempt.correct for attempt in teacher_session.record] == [True, False]
    assert (sitting.state.phase, sitting.state.asked[0].score) == ("closed", 1)


def test_a_clock_that_jumps_back_ends_the_run_rather_than_stretching_it(teacher_session):
    sitting = teacher_session.sit(of_form("reversal", "exam"))
    answer(sitting)
    teacher_session.now -= 3600
    assert sitting.ring_if_due()


def test_with_no_timer_a_run_is_a_few_questions(teacher_session):
    sitting = teacher_session.sit(of_form("sounds", "minute"), timer_factor=0)
    for _ in range(UNTIMED_RUN):
        teacher_session.now += 900
        answer(sitting)
    assert sitting.state.asked[0].score == UNTIMED_RUN
    assert len({attempt.word for attempt in teacher_session.record}) == 1


def test_a_word_counts_once_in_a_minute(teacher_session):
    sitting = teacher_session.sit(of_form("sounds", "minute"))
    question = answer(sitting)
    with pytest.raises(Refusal, match="already"):
        sitting.answer(sitting.turn, question.solution)


def test_losing_the_sound_puts_the_question_in_print(teacher_session):
    sitting = teacher_session.sit(of_form("sounds", "pick_match", level=1))
    word = sitting.state.question.word
    sitting.suit(Learner(can_hear=False), 1)
    answer(sitting)
    assert [(attempt.word, attempt.by_ear) for attempt in teacher_session.record] == [(word, False)]


def test_turning_off_reversed_print_takes_it_off_the_screen(teacher_session):
    sitting = teacher_session.sit(of_form("reversal", "name_by_eye"))
    sitting.suit(Learner(no_reversed_print=True), 1)
    assert not any(piece.backwards and piece.printed for piece in sitting.state.question.shown)


def test_a_seeded_order_is_the_same_question_for_everyone(teacher_session):
    check = Fixed([Order("affixes", 2, seed="week 1")])
    assert (
        teacher_session.sit(check, "a").state.question
        == teacher_session.sit(check, "b").state.question
    )


def test_effort_earns_a_sticker_and_skipping_does_not(teacher_session):
    tried, skipped = (
        teacher_session.sit(replace(PICKS, helps=False), "a"),
        teacher_session.sit(PICKS, "b"),
    )
    for number in range(PICKS.length):
        answer(tried, right=number % 2 == 0)
        tried.go_on(tried.turn)
        skipped.skip(skipped.turn)
        skipped.go_on(skipped.turn)
    assert (tried.finished, skipped.finished) == (True, True)
    assert album.stickers(teacher_session.store, teacher_session.pupil.id) == [tried.saved.sticker]


def test_the_ladder_climbs_from_patterns_to_words_and_is_remembered(teacher_session):
    sitting = teacher_session.sit(Ladder("affixes", {"affixes": 2}))
    asked = [answer(sitting) for _ in range(10)]
    assert [question.level for question in asked] == [2] * 4 + [3] * 4 + [4] * 2
    assert [question.form for question in asked[:3]] == ["flash", "flash", "spot_by_eye"]
    assert len({question.word for question in asked}) == 10
    assert steps_reached(teacher_session.store, teacher_session.pupil.id, "affixes", "7-9") == {
        "affixes": 4
    }


def test_the_ladder_steps_down_after_two_misses(teacher_session):
    sitting = teacher_session.sit(Ladder("sounds", {"sounds": 3}, ["pick_match"], helps=False))
    assert [answer(sitting, right=False).level for _ in range(6)] == [3, 3, 2, 2, 1, 1]


def test_sound_reversal_climbs_a_ladder_of_its_own(teacher_session):
    sitting = teacher_session.sit(Ladder("reversal", {"reversal": 2}, ["sound_reversal"]))
    for _ in range(4):
        answer(sitting)
    reached = steps_reached(teacher_session.store, teacher_session.pupil.id, "reversal", "7-9")
    assert reached == {"reversal": 2, "sound_reversal": 3}


def test_a_ladder_uses_all_of_a_teachers_words_first(teacher_session):
    own = [Entry("volcano"), Entry("magma"), Entry("crater")]
    sitting = teacher_session.sit(Ladder("reversal", {"reversal": 2}, entries=own))
    assert {answer(sitting).word for _ in own} == {entry.word for entry in own}
