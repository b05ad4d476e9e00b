import time
from itertools import pairwise
from random import Random
from statistics import fmean, pstdev

import pytest

from tests.figures.steps import words_of
from trainer.drills import catalogue
from trainer.drills.forms import Learner
from trainer.drills.word_rules import WordRules
from trainer.play.sitting.parallel import CheckQuestions, difficulty
from trainer.play.sitting.sitting import Sitting
from trainer.play.sitting.sources import Fixed, Order
from trainer.play.work import hand_out, handing_out, set_work
from trainer.progress import homework
from trainer.progress.days import Days
from trainer.store.teaching import assignments
from trainer.ui.teacher.assign import AssignForm, Tasks
from trainer.ui.teacher.home_work import HandingOut

LEARNER = Learner(band="9-11")


def answer(sitting, most=10):
    asked = []
    while not sitting.finished and len(asked) < most:
        asked.append(sitting.state.question)
        if sitting.state.is_studying:
            sitting.go_on(sitting.turn)
        sitting.answer(sitting.turn, sitting.state.question.right_answer)
        sitting.go_on(sitting.turn)
    return asked


def begin(oak, source=None):
    [waiting] = set_work.waiting_for(oak.store, oak.ada)
    source = source or set_work.source_for(oak.store, oak.ada.id, "9-11", waiting)
    what = (oak.ada.id, "check", set_work.sitting_subject(waiting.work), source, LEARNER)
    return Sitting(oak.store, *what, assignment_id=waiting.assignment_id)


@pytest.mark.parametrize("skill", ["end_sound", "suffix", "spelling"])
def test_repeats_have_one_shape_and_difficulty_and_new_words(oak, skill):
    checks = []
    for _ in range(3):
        assignments.assign(oak.store, oak.id, "check", skill, "Check", details={"level": 3})
        checks.append(answer(begin(oak)))
    for one, after in pairwise(checks):
        assert [(q.form, q.level) for q in one] == [(q.form, q.level) for q in after]
        assert sum(a.focus == b.focus for a, b in zip(one, after, strict=True)) >= 6
        assert not {q.word for q in one} & {q.word for q in after}
    assert pstdev(fmean(difficulty(q.word) for q in check) for check in checks) < 0.15


def test_a_check_that_was_begun_on_other_questions_is_finished(oak):
    assignments.assign(oak.store, oak.id, "check", "rhyme", "Check", details={"level": 3})
    answer(begin(oak, Fixed([Order("sounds", 3)] * 10, helps=False)), 4)
    assert len(answer(begin(oak))) == 6
    assert set_work.waiting_for(oak.store, oak.ada) == []


def test_a_search_that_fails_for_want_of_taught_words_is_made_once(monkeypatch):
    learner = Learner(pictures=True, word_rules=WordRules(taught="first-letters"))
    source, make, avoided = (
        CheckQuestions("rhyme", 1, 10, lambda: {"pin": 1}),
        catalogue.make_question,
        [],
    )

    def noted(drill, who, chance, request):
        if who.word_rules.taught:
            avoided.append(set(request.avoid))
        return make(drill, who, chance, request)

    monkeypatch.setattr(catalogue, "make_question", noted)
    assert source.next_order([], learner, Random(0)).question
    assert avoided == [set()]


@pytest.fixture
def waiting_on(desk, monkeypatch):
    """The due days, counted from today, of what Ada sees on a later day."""

    def look(ahead):
        monkeypatch.setattr(set_work, "Days", lambda own: Days(own, time.time() + ahead * 86400))
        waiting = set_work.waiting_for(desk.store, desk.oak.ada)
        return [(one.work.due - desk.day(0)).days for one in waiting]

    return look


def schedule(desk, every=7, first=0, until=21):
    session = desk.oak.teacher_session
    tasks = session.panel(Tasks(session))
    form = AssignForm(session, tasks)
    form.kind.value = "check"
    form.subject.value, form.every.value = "rhyme", every
    form.first.value, form.until.value = desk.day(first), desk.day(until)
    session.run(form.assign)
    return tasks


def test_each_date_comes_alone_and_a_missed_one_goes(desk, waiting_on):
    schedule(desk, first=2)
    assert [waiting_on(day) for day in (0, 3, 10, 17, 24)] == [[], [8], [15], [22], []]


def test_a_schedule_is_set_once_listed_once_and_sent_home_as_a_plain_check(desk, waiting_on):
    oak, school_class = desk.oak, desk.oak.teacher_session.school_class
    single = assignments.assign(oak.store, oak.id, "check", "rhyme", "R", details={"level": 2})
    schedule(desk)
    tasks = schedule(desk)
    assert len(assignments.of_class(oak.store, oak.id)) == 4
    [task] = homework.tasks(oak.store, school_class)
    assert task.assignment.id == single.id and "Repeats every week" in words_of(tasks.html)
    assert HandingOut(oak.teacher_session).context()["offered"] == [task.assignment]
    work = handing_out.hand_out_of(oak.store, school_class, task.assignment)
    assert hand_out.from_document(hand_out.as_document(work)).details.keys() == {
        "level",
        "questions",
    }
    desk.check(0, 5, assignment_id=single.id)
    schedule(desk, every=14)
    assert [waiting_on(day) for day in (0, 8, 15)] == [[], [], [27]]


def test_a_schedule_can_be_removed_put_back_and_stopped(desk, waiting_on):
    tasks = schedule(desk)
    which = {"assignment_id": assignments.of_class(desk.store, desk.oak.id)[0].id}
    tasks.act("withdraw", **which)
    assert assignments.of_class(desk.store, desk.oak.id) == []
    tasks.act("put_back", **which)
    assert waiting_on(8) == [13]
    tasks.act("stop_repeating", **which)
    assert (waiting_on(0), waiting_on(8)) == ([6], [])


@pytest.mark.parametrize(("first", "until"), [(9, 2), (0, 400), (-1, 9)])
def test_impossible_dates_schedule_nothing(desk, first, until):
    schedule(desk, first=first, until=until)
    assert assignments.of_class(desk.store, desk.oak.id) == []


def test_a_goal_sets_its_checks_after_the_classes_and_takes_them_when_it_goes(desk, waiting_on):
    schedule(desk, until=7)
    page = desk.open()
    desk.set_goal(due=45, every=14)
    assert [waiting_on(day) for day in (0, 8, 15, 29, 43)] == [[6], [13], [27], [41], []]
    page.act("remove", kind="goal", which=page.screen.goals[0].id)
    assert (waiting_on(8), waiting_on(15)) == ([13], [])
