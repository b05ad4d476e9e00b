"""The teacher is offered a link only once the trainer knows where it is published."""

import pytest

from tests.practice.test_work_at_home import link_on, set_deck
from tests.support.stores import add_class
from trainer.errors import Refusal
from trainer.files import binder
from trainer.store.people import classes, teachers
from trainer.ui.screen import perform
from trainer.ui.teacher.home_work import HandingOut
from trainer.ui.teacher.session import TeacherSession

LINK = "https://mybinder.org/v2/gh/a-school/words/HEAD?"


@pytest.fixture(autouse=True)
def address_file(tmp_path, monkeypatch):
    monkeypatch.setattr(binder, "ADDRESS_FILE", tmp_path / "repository.txt")
    binder.ADDRESS_FILE.write_text(binder.UNKNOWN)


def panel_of(store):
    set_deck(store, add_class(store)[0])
    return HandingOut(TeacherSession(store, teachers.first(store)))


def test_with_no_address_there_is_a_file_but_no_link_or_sheet(new_store):
    panel = panel_of(new_store())
    assert link_on(panel) is None and "print_family_sheet" not in panel.render()
    assert "download_hand_out" in panel.render()
    with pytest.raises(Refusal, match="address"):
        perform(panel, "print_family_sheet", {})


def test_the_address_is_remembered_for_all_the_teacher_s_classes_and_no_colleague_s(store):
    perform(panel_of(store), "set_repository", {"address": "a-school/words"})
    teacher_session = TeacherSession(store, teachers.first(store))
    teacher_session.class_id = classes.create(store, teacher_session.teacher.id, "Next year").id
    assert link_on(HandingOut(teacher_session)).startswith(LINK)
    assert LINK in perform(HandingOut(teacher_session), "print_family_sheet", {}).html
    colleague = teachers.add(store, "Colleague")
    classes.create(store, colleague.id, "Elm")
    assert link_on(HandingOut(TeacherSession(store, colleague))) is None


def test_the_address_is_understood_however_it_is_pasted(new_store):
    panel = panel_of(new_store())
    for pasted in (
        " a-school/words\n",
        "a-school / words",
        "github.com/a-school/words/",
        "HTTPS://WWW.GitHub.com/a-school/words?tab=readme-ov-file#top",
        "https://github.com/a-school/words/blob/main/README.md",
        "“https://github.com/a-school/words”.",
        "<https://github.com/a-school/words.git>\u200b",
        "git clone git@github.com:a-school/words.git",
        "https://someone:secret@github.com/a-school/words",
        LINK + "urlpath=lab",
    ):
        perform(panel, "set_repository", {"address": "some/other"})
        perform(panel, "set_repository", {"address": pasted})
        assert link_on(panel).startswith(LINK), pasted


def test_what_is_no_address_is_refused_and_the_old_one_stays(new_store):
    panel = panel_of(new_store())
    perform(panel, "set_repository", {"address": "a-school/words"})
    for pasted in (
        "",
        "words",
        "https://github.com/a-school",
        "https://gitlab.com/a-school/other",
        "https://notgithub.com/a-school/other",
        "example.org/other",
        "a-school/..",
        "a-school/two words",
        "a-school/<script>",
        "a/" + "b" * 200,
        binder.UNKNOWN,
    ):
        with pytest.raises(Refusal, match="GitHub"):
            perform(panel, "set_repository", {"address": pasted})
    assert link_on(panel).startswith(LINK)
