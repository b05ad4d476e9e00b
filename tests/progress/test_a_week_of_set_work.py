"""What the teacher and the pupils are told about set work is true, and tells it apart."""

from datetime import date

import pytest
from bs4 import BeautifulSoup

from tests.figures.steps import words_of
from tests.practice.page import LocalPage, upload
from tests.progress.test_assignments import assign, finish
from trainer.curriculum import plans
from trainer.curriculum.decks import Entry
from trainer.play.lesson import lesson, lesson_steps
from trainer.play.work import hand_out
from trainer.play.work.handing_out import hand_out_of
from trainer.store.opening import open_at
from trainer.store.people import classes, pupils
from trainer.store.teaching import assignments, decks
from trainer.ui.teacher.assign import AssignForm, Tasks
from trainer.ui.teacher.home_work import HandingOut
from trainer.ui.teacher.today import Today


def shown(html, selector):
    found = BeautifulSoup(html, "html.parser").select(selector)
    return [" ".join(one.get_text(" ").split()) for one in found]


def set_list(oak, *drills):
    deck = decks.save(oak.store, oak.teacher.id, "Week 3", [Entry("unkind")])
    what = (oak.store, oak.id, "deck", str(deck.id), deck.name)
    return [assignments.assign(*what, details={"drill": drill}) for drill in drills]


def move_to_elm(oak, pupil):
    pupils.move(oak.store, pupil.id, classes.create(oak.store, oak.teacher.id, "Elm").id)


def test_work_that_is_held_already_is_not_called_new(oak):
    tasks = oak.teacher_session.panel(Tasks(oak.teacher_session))
    form = AssignForm(oak.teacher_session, tasks)
    assert "is now on their home pages" in form.assign().text
    assert "is already set" in form.assign().text
    [work] = assignments.of_class(oak.store, oak.id)
    finish(oak, oak.ada, work)
    assert "is set again" in tasks.act("repeat", assignment_id=work.id).text
    assert "is already set" in tasks.act("repeat", assignment_id=work.id).text
    assert len(assignments.of_class(oak.store, oak.id)) == 2


def test_work_done_only_by_a_pupil_who_has_moved_can_be_set_again(oak):
    work = assign(oak)
    finish(oak, oak.ada, work)
    move_to_elm(oak, oak.ada)
    assert assign(oak) != work


def test_one_list_in_two_drills_is_told_apart_everywhere(oak, tmp_path):
    works = set_list(oak, "sounds", "affixes")
    oak.answer(oak.ada, "+")
    tiles = ["Week 3 Sound Match", "Week 3 Word Parts"]
    assert shown(LocalPage.of(oak.store, oak.ada).html, ".task") == tiles
    for screen in (Today, HandingOut):
        said = words_of(screen(oak.teacher_session).render())
        assert "Week 3 · Sound Match" in said and "Week 3 · Word Parts" in said
    home = LocalPage.solo(open_at(tmp_path / "home"))
    for work in works:
        file = hand_out.as_file(hand_out_of(oak.store, oak.teacher_session.school_class, work))
        home.do("open_file", **upload(file))
    home.do("go_home")
    assert sorted(shown(home.html, ".task")) == tiles
    home.store.close()


def test_a_repeated_check_is_numbered(oak):
    check = (oak.store, oak.id, "check", "rhyme", "Rhymes")
    finish(oak, oak.ada, assignments.assign(*check))
    assignments.assign(*check)
    assert shown(LocalPage.of(oak.store, oak.ada).html, ".task") == ["Rhymes From your teacher"]
    tiles = shown(LocalPage.of(oak.store, oak.ben).html, ".task")
    assert tiles == ["Rhymes Number 1", "Rhymes Number 2"]
    for screen in (Today, Tasks, HandingOut):
        said = words_of(screen(oak.teacher_session).render())
        assert "Number 1" in said and "Number 2" in said


def test_today_says_whom_work_is_for_and_how_much_more_there_is(oak):
    oak.answer(oak.ada, "+")
    assign(oak, group_id=classes.add_to_group(oak.store, oak.id, "Owls", [oak.ada.id]))
    assign(oak, pupil_id=oak.ben.id)
    assign(oak)
    assert "more" not in shown(Today(oak.teacher_session).render(), ".side")[0]
    for day in (1, 2):
        assign(oak, due=date(2099, 1, day))
    said = words_of(Today(oak.teacher_session).render())
    assert all(f"For {who}" in said for who in ("Owls", "Ben Lane", "the whole class"))
    assert "and 2 more" in said and "Number" not in said

    steps = lesson_steps.of_unit(plans.unit("gni-and-friends"))[-1:]
    lesson.begin(oak.store, oak.id, "Lesson", steps, "")
    on_the_projector = words_of(Today(oak.teacher_session).render())
    assert "For one pupil" in on_the_projector and "Ben" not in on_the_projector


def test_undo_says_that_the_work_is_back(oak):
    work, tasks = assign(oak), oak.teacher_session.panel(Tasks(oak.teacher_session))
    tasks.act("withdraw", assignment_id=work.id)
    assert "“Sounds” is back" in tasks.act("put_back", assignment_id=work.id).text


def test_work_on_a_deleted_deck_is_offered_neither_again_nor_for_home(oak):
    assign(oak)
    [work] = set_list(oak, "sounds")
    finish(oak, oak.ada, work)
    assert "Repeat" in shown(Tasks(oak.teacher_session).render(), "button")
    decks.remove(oak.store, int(work.subject))
    assert "Repeat" not in shown(Tasks(oak.teacher_session).render(), "button")
    sending = HandingOut(oak.teacher_session).render()
    assert "Week 3" not in sending and shown(sending, "[selected]") == ["Sounds"]


@pytest.mark.parametrize("where", ["now in Elm", "archived"])
def test_a_finisher_who_has_left_is_labelled(oak, where):
    work = assign(oak)
    for pupil in (oak.ada, oak.ben):
        finish(oak, pupil, work)
    if where == "archived":
        pupils.change(oak.store, oak.ada.id, archived=True)
    else:
        move_to_elm(oak, oak.ada)
    said = words_of(Tasks(oak.teacher_session).render())
    assert f"✓ Ada ({where}) 1 of 1" in said and "✓ Ben 1 of 1" in said
    assert "counts 1 pupil who has left" in said
    assert "2 of 3 done (1 has left)" in words_of(Today(oak.teacher_session).render())
