from datetime import date

import pytest

from trainer.curriculum.decks import Entry
from trainer.errors import Refusal
from trainer.progress import checks, homework
from trainer.store.people import classes, pupils
from trainer.store.record import sittings
from trainer.store.teaching import assignments, decks
from trainer.ui.teacher.assign import AssignForm, Tasks


def assign(oak, title="Sounds", **details):
    return assignments.assign(oak.store, oak.id, "drill", "sounds", title, **details)


def titles(oak, pupil):
    return [one.title for one in assignments.open_for(oak.store, pupil)]


def finish(oak, pupil, assignment, marks="+"):
    sitting = sittings.begin(oak.store, pupil.id, assignment.kind, "x", {}, assignment.id)
    oak.answer(pupil, marks, sitting_id=sitting.id)
    sittings.save(oak.store, sitting, {}, finish=True)


def test_work_reaches_its_class_group_or_pupil_soonest_first(oak):
    group = classes.add_to_group(oak.store, oak.id, "Red", [oak.ada.id, oak.ben.id])
    assign(oak, "all")
    assign(oak, "red", group_id=group, due=date(2030, 1, 2))
    assign(oak, "ada", pupil_id=oak.ada.id, due=date(2030, 1, 1))
    elm = classes.create(oak.store, oak.teacher.id, "Elm")
    assert titles(oak, oak.ada) == ["ada", "red", "all"]
    assert titles(oak, oak.cy) == ["all"]
    assert titles(oak, pupils.add(oak.store, elm.id, "Di")) == []
    assert titles(oak, pupils.add_guest(oak.store, oak.id)) == []


def test_work_is_done_when_its_sitting_is_answered(oak):
    work = assign(oak, due=date(2020, 1, 1))
    sittings.begin(oak.store, oak.ben.id, "drill", "sounds", {}, work.id)
    finish(oak, oak.ada, work)
    [task] = homework.tasks(oak.store, oak.teacher_session.school_class)
    assert (titles(oak, oak.ada), titles(oak, oak.ben)) == ([], ["Sounds"])
    assert [pupil.given for pupil, _ in task.done] == ["Ada"]
    assert [pupil.given for pupil in task.waiting] == ["Ben", "Cy"]
    assert task.overdue


def test_a_second_click_sets_nothing_but_work_once_done_can_be_set_again(oak):
    first = assign(oak)
    assert assign(oak) == first
    finish(oak, oak.ada, first)
    assert assign(oak) != first
    assert titles(oak, oak.ada) == ["Sounds"]


def test_work_on_a_deleted_deck_goes_with_it(oak):
    deck = decks.save(oak.store, oak.teacher.id, "Week 1", [Entry("cat")])
    assignments.assign(oak.store, oak.id, "deck", str(deck.id), deck.name)
    decks.remove(oak.store, deck.id)
    assert titles(oak, oak.ada) == []


def test_work_cannot_be_set_for_another_classes_pupil(oak):
    elm = classes.create(oak.store, oak.teacher.id, "Elm")
    with pytest.raises(Refusal, match="no longer in this class"):
        assign(oak, pupil_id=pupils.add(oak.store, elm.id, "Di").id)


@pytest.mark.parametrize("kind", ["unit", "drill", "deck", "check"])
def test_the_form_assigns_every_kind_of_work(oak, kind):
    decks.save(oak.store, oak.teacher.id, "Week 1", [Entry("cat")])
    tasks = oak.teacher_session.panel(Tasks(oak.teacher_session))
    form = AssignForm(oak.teacher_session, tasks)
    form.kind.value, form.who.value = kind, (None, oak.ben.id)
    form.assign()
    [work] = assignments.open_for(oak.store, oak.ben)
    assert (work.kind, work.due) == (kind, form.due.value)
    assert "0 of 1 done" in tasks.html


def test_the_form_refuses_a_past_date_and_a_missing_deck(oak):
    form = AssignForm(oak.teacher_session, oak.teacher_session.panel(Tasks(oak.teacher_session)))
    form.due.value = date(2020, 1, 1)
    with pytest.raises(Refusal, match="already passed"):
        form.assign()
    form.kind.value = "deck"
    with pytest.raises(Refusal, match="no deck"):
        form.assign()


def test_the_teacher_can_move_repeat_and_remove_only_her_own_classes_work(oak):
    work = assign(oak)
    elm = classes.create(oak.store, oak.teacher.id, "Pine")
    other = assignments.assign(oak.store, elm.id, "drill", "sounds", "Theirs")
    tasks = oak.teacher_session.panel(Tasks(oak.teacher_session))
    assert tasks.act("withdraw", assignment_id=other.id).refused
    assert tasks.act("move_due", assignment_id=work.id, due="soon").refused
    tasks.act("move_due", assignment_id=work.id, due="2099-01-02")
    assert assignments.get(oak.store, work.id).due == date(2099, 1, 2)
    tasks.act("repeat", assignment_id=work.id)
    tasks.act("withdraw", assignment_id=work.id)
    assert titles(oak, oak.ada) == ["Sounds"]


def test_checks_of_forward_skills_are_listed_first_though_taken_earlier(oak):
    for skill in ("suffix", "backwards_affix"):
        sitting = sittings.begin(oak.store, oak.ada.id, "check", "x", {}, None)
        oak.answer(oak.ada, "++-", skill=skill, sitting_id=sitting.id)
        sittings.save(oak.store, sitting, {}, finish=True)
    assert [one.skill for one in checks.series(oak.record())] == ["suffix", "backwards_affix"]


def test_repeated_checks_make_one_series_that_outlives_their_assignments(oak):
    for ada, ben in (("++-?", "----"), ("++++", "++--")):
        check = assignments.assign(
            oak.store, oak.id, "check", "begin_sound", "Check", details={"level": 2, "goal": 70}
        )
        finish(oak, oak.ada, check, ada)
        finish(oak, oak.ben, check, ben)
    oak.answer(oak.cy, "++++")
    [series] = checks.series(oak.record())
    assert [(one.percent, one.at_goal) for one in series.rounds] == [(25, 0), (75, 1)]
    assert series.goal == 70
    assignments.remove(oak.store, oak.id, check.id)
    [own] = checks.series(oak.record(), oak.ada.id)
    assert [one.percent for one in own.rounds] == [50, 100]
