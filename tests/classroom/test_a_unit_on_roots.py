"""A teacher's plan on a root, as a lesson and on paper."""

import pytest
from bs4 import BeautifulSoup

from tests.classroom.pages import press
from tests.classroom.test_teaching import onward
from tests.curriculum.test_root_plans import STRUCT
from tests.drills import player
from trainer.curriculum import plans
from trainer.store.people import classes
from trainer.store.people.settings import ClassSettings
from trainer.ui.room import unit_sheets


@pytest.fixture
def mine(tmp_path, monkeypatch):
    monkeypatch.setenv("TRAINER_DATA", str(tmp_path))
    plans.own_folder().mkdir()
    (plans.own_folder() / "mine.toml").write_text(STRUCT, encoding="utf-8")
    return plans.unit("mine")


def test_every_step_of_the_lesson_is_on_the_root(mine, room):
    room.teacher.do("teach", unit="mine")
    onward(room)
    columns = room.projector.soup.select(".big-matrix ul")
    assert [one.get_text(" ") for one in columns] == ["con de", "struct", "ion ive"]
    onward(room)
    assert player.answer(room.ada, room.store).word in mine.words
    onward(room)
    onward(room)
    assert room.table().saved.options["focus"] == ["struct"]
    press(room.page_at(0), selector="[data-move=roll]")
    assert "Same root" in room.ada.text and room.table().match.state.round.word in mine.words
    onward(room)
    press(room.teacher, "Yes, end it")
    onward(room)
    assert len(player.finish(room.ada, room.store)) == 5
    assert {(one.skill, one.focus) for one in room.record(room.pupils[0])} == {("roots", "struct")}


@pytest.mark.parametrize("root", ["struct", "port"])
def test_a_unit_named_for_one_root_asks_about_no_other(root):
    unit = plans.unit(f"root-{root}")
    assert list(unit.focus) == [root] and all(root in word for word in unit.words)


def test_the_lesson_tab_lists_the_plans_for_the_classs_ages_first(room):
    classes.change_settings(room.store, room.pupils[0].class_id, band="11-14")
    room.teacher.do("choose_unit", unit="root-struct")
    groups = [one["label"] for one in room.teacher.soup.select("select[name=unit] optgroup")]
    assert groups[:4] == ["Ages 11-14", "Ages 5-7", "Ages 7-9", "Ages 9-11"]


def test_it_is_printed_with_a_worksheet_on_its_family(mine):
    soup = BeautifulSoup(
        unit_sheets.on_paper(mine, ClassSettings(band="11-14")).html, "html.parser"
    )
    script, sheet, answers = soup.select(".sheet")
    assert "Struct means build." in script.get_text()
    assert "Word sums" in sheet.h1.get_text() and "answers" in answers.h1.get_text()
    assert all("struct" in one.get_text() for one in sheet.select("ol")[0].select("li"))


@pytest.mark.parametrize("key", ["first-sounds", "ai-and-ay", "false-friends", "sounds-in-reverse"])
def test_any_unit_is_printed_with_its_script(key):
    unit = plans.unit(key)
    soup = BeautifulSoup(
        unit_sheets.on_paper(unit, ClassSettings(band=unit.band)).html, "html.parser"
    )
    assert len(soup.select(".unit-script tbody tr")) == len(unit.script)
    assert soup.select(".worksheet")
