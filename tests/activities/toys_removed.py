"""Run by test_adding_one.py, on the record of with_toys.py once the toys' lines are out."""

import os
from pathlib import Path

import pytest

from tests.activities.reports import every_report
from tests.classroom import pages
from tests.practice.page import LocalPage
from tests.ui.screens import walk
from trainer.drills.catalogue import DRILLS
from trainer.store.opening import open_at
from trainer.store.people import classes, pupils, teachers
from trainer.ui.trouble import UNEXPECTED


@pytest.fixture
def store():
    assert "claps" not in DRILLS
    return open_at(Path(os.environ["TOYS_RECORD"]))


@pytest.fixture
def members(store):
    oak, _ = classes.of_teacher(store, teachers.first(store).id)
    return pupils.of_class(store, oak.id)


def test_their_answers_stay_in_the_reports_and_flag_nobody(store, members):
    found = every_report(store, members[0])
    assert "How many beats?" in found["pupil"]
    assert {row["activity"] for row in found["attempts"]} == {"claps", "hopscotch"}
    assert "Its drill is no longer in the trainer." in found["assign"]
    assert "needs help" not in {row["status"] for row in found["summary"]}


def test_the_lesson_tab_and_projector_still_open(store):
    assert "Teach this lesson" in pages.LocalPage.teacher(store).text
    assert "Class code" in pages.LocalPage.projector(store).text


def test_pupils_pages_open_without_the_work_that_was_set(store, members):
    for pupil in members[:2]:
        page = LocalPage.of(store, pupil)
        assert "Practise" in page.text and "beats" not in page.text
        classes.change_settings(store, pupil.class_id, own_tables=True)
        assert [name for name, shown in walk(page) if UNEXPECTED in shown.text] == []


def test_practice_that_was_left_on_one_of_their_questions_goes_on(store):
    _, yew = classes.of_teacher(store, teachers.first(store).id)
    left = [LocalPage.of(store, pupil) for pupil in pupils.of_class(store, yew.id)]
    assert len(left) == 2
    for page in left:
        assert UNEXPECTED not in page.text
        assert {question.drill for question in page.finish()} <= set(DRILLS)
