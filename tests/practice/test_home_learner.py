"""Nothing of a home learner's is mixed with another's unasked, and they are told to save."""

from dataclasses import replace

import pytest

from tests.practice.page import upload
from tests.practice.test_progress_files import FIRST_RELEASE, contents
from tests.ui.screens import go, pupil_page, walk
from trainer.play.work import hand_out, progress_file
from trainer.play.work.hand_out import Work


def playing_as(page, animal):
    go(page, "settings").do("choose", animal=animal, band="7-9", accent="us")
    return page


def file_of(animal, code):
    progress = progress_file.read(FIRST_RELEASE)
    settings = replace(progress.settings, animal=animal)
    return upload(progress_file.as_file(replace(progress, code=code, settings=settings)))


@pytest.mark.parametrize(("animal", "answers"), [("cat", False), ("owl", False), ("owl", True)])
def test_another_s_file_changes_nothing_until_a_yes(at_home, animal, answers):
    page = playing_as(at_home(), animal)
    if answers:
        go(page, "practice").answer()
    before = contents(page)
    page.do("open_file", **upload(FIRST_RELEASE))
    assert contents(page) == before
    assert "3 answers" in page.text and "cannot be taken apart" in page.text
    page.press("No, someone else")
    assert contents(page) == before


def test_a_learner_s_own_file_needs_no_yes(at_home):
    page = at_home()
    for _ in range(2):
        page.do("open_file", **upload(FIRST_RELEASE))
        assert not page.soup.select("[role=dialog]") and len(contents(page).answers) == 4


def test_each_of_several_files_is_asked_about_and_a_second_tap_takes_no_second_file(at_home):
    page = playing_as(at_home(), "cat")
    page.do("open_file", **file_of("owl", "1" * 16))
    page.do("open_file", **file_of("frog", "2" * 16))
    assert "That file is Owl’s" in page.text
    shown = page.html
    page.press("Yes, put them together")
    page.html = shown
    page.press("Yes, put them together")
    assert "That file is Frog’s" in page.text
    page.press("No, someone else")
    assert page.session.own.code == "1" * 16


def test_settings_say_that_another_animal_is_not_another_learner(at_home):
    page = go(playing_as(at_home(), "cat"), "settings")
    assert "A new animal keeps your answers" in page.text


def test_the_closing_screen_asks_a_home_learner_to_save_and_hand_in(at_home):
    page = playing_as(at_home(), "cat")
    work = Work("a" * 12, "drill", "sounds", "Week 3")
    page.do("open_file", **upload(hand_out.as_file(work)))
    page.press("Week 3")
    while not page.sitting.finished:
        step = "skip_question" if page.sitting.state.phase == "open" else "go_on"
        page.do(step, turn=page.sitting.turn)
    assert "not done yet" in page.text and "send the file" not in page.text
    page.press("Try again")
    page.finish()
    closing = page.soup.select_one(".closing")
    assert "send the file to your teacher" in closing.get_text()
    assert [one["data-do"] for one in closing.select(".primary")] == ["save_progress"]


def test_a_pupil_in_class_is_not_asked_to_save(new_store):
    page = go(pupil_page(new_store()), "practice")
    page.finish()
    assert "save" not in page.html.lower()


@pytest.mark.parametrize("on_binder", ["1", ""])
def test_no_child_s_screen_says_binder(at_home, monkeypatch, on_binder):
    monkeypatch.setenv("TRAINER_BINDER", on_binder)
    page = go(at_home(), "settings")
    assert "Binder" not in page.html and ("forgets" in page.text) == bool(on_binder)
    for name, _ in walk(playing_as(page, "cat")):
        assert "Binder" not in page.html, name
