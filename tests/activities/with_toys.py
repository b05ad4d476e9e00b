"""Run by test_adding_one.py, on a copy of the package that has the manual's drill and game."""

import json
import os
from pathlib import Path

import pytest
from bs4 import BeautifulSoup
from click.testing import CliRunner

import trainer
from tests.activities.reports import act, every_report, panel, words_of
from tests.classroom import pages
from tests.classroom.room import Classroom
from tests.practice.page import LocalPage, upload
from tests.support.stores import add_class
from tests.ui.screens import go, pupil_page
from trainer import cli
from trainer.curriculum import plans
from trainer.curriculum.decks import Entry
from trainer.curriculum.own_words import work_out
from trainer.drills.catalogue import DRILLS
from trainer.drills.pieces import hears
from trainer.games.registry import game_named
from trainer.play.demo import demo
from trainer.play.match.table import Table
from trainer.store.opening import open_at
from trainer.store.people import classes, pupils, teachers
from trainer.store.people.settings import Access
from trainer.store.record import attempts
from trainer.store.teaching import assignments
from trainer.ui import assets
from trainer.ui.teacher import progress, today
from trainer.ui.teacher.assign import AssignForm
from trainer.ui.teacher.session import TeacherSession
from trainer.words import same_sound


@pytest.fixture
def store(tmp_path, monkeypatch):
    monkeypatch.setenv("TRAINER_DATA", str(tmp_path))
    return open_at(tmp_path)


def recorded(page):
    return attempts.of_pupils(page.store, [page.session.pupil.id])


def hop(page, table):
    """Taps the right word."""
    word = table.view(None)["word"]
    offered = [json.loads(tag["data-args"]) for tag in page.soup.select("[data-do=move]")]
    page.do("move", **next(one for one in offered if same_sound(word, one["text"], "begin")))


def sit_down_with_a_friend(page):
    page.press("Hopscotch")
    page.do("remove_chair", chair=2)
    page.do("set_chair", chair=1, who="friend")
    page.do("start")
    return Table(page.store, page.session.pupil.place["match"])


def test_the_drill_opens_from_home_and_is_recorded(store):
    page = pupil_page(store, "7-9")
    page.press("Clap It")
    assert "How many beats?" in page.text
    page.finish()
    made = recorded(page)
    assert len(made) == 10
    assert {(one.activity, one.skill, one.correct) for one in made} == {("claps", "beats", True)}


def test_the_game_opens_from_home_and_is_played_to_a_win(store):
    page = pupil_page(store, "7-9")
    table = sit_down_with_a_friend(page)
    assert assets.find("hopscotch/hopscotch.css") and "hopscotch/hopscotch.css" in page.html
    for _ in range(5):
        hop(page, table)
        table.refresh()
    assert table.match.outcome.winners == (0,) and "wins!" in page.text
    assert [(one.activity, one.correct) for one in recorded(page)] == [("hopscotch", True)] * 3


@pytest.mark.parametrize("band", plans.BANDS)
def test_practice_asks_the_drill(store, band):
    page = pupil_page(store, band)
    assert "claps" in {question.drill for question in go(page, "practice").finish()}


def test_a_lesson_runs_the_drill(store):
    room = Classroom(store)
    pages.start(room.teacher, "Clap It")
    assert "How many beats?" in room.ada.text
    pages.press(room.ada, selector=".options [data-do]")
    assert [one.skill for one in room.record(room.pupils[0])] == ["beats"]
    assert "Clap It" in room.projector.text


def test_a_lesson_runs_the_game_in_the_ways_that_it_has(store):
    room = Classroom(store)
    pages.press(room.teacher, "Hopscotch", "[data-do=set_up_activity]")
    assert "Teams on the projector" in room.teacher.text
    assert "Everyone answers" not in room.teacher.text
    pages.choose(room.teacher, squares="Six", way="Similar levels")
    pages.press(room.teacher, "Start", "[data-do=start]")
    hop(room.page_at(0), room.table())
    assert "16% of the way" in room.teacher.text and "which begins like" in room.projector.text
    late = pages.LocalPage.pupil(store, room.pupils[-1])
    assert "Hopscotch" in late.text or "Sound Match" in late.text
    pages.start(room.teacher, "Hopscotch", play="Teams on the projector")
    hop(room.projector, room.table())
    assert room.table().match.state.squares == (1, 0, 0, 0)


def test_a_teachers_plan_may_use_them(store):
    plans.own_folder().mkdir()
    plan = """title = "Beats"\nages = "7-9"\ngoal = "Clap."\nskills = ["beats"]\nwords = ["tiger"]
        [[drill]]\nname = "claps"\n[[step]]\nsay = "Clap."\n[game]\nname = "hopscotch"\n"""
    (plans.own_folder() / "good.toml").write_text(plan + "squares = 6", "utf-8")
    (plans.own_folder() / "bad.toml").write_text(plan + "squares = 7", "utf-8")
    (fault,) = plans.plan_faults()
    assert fault.path.name == "bad.toml" and "Choose from 3, 6" in fault.message
    room = Classroom(store)
    assert not room.teacher.do("teach", unit="good").refused
    assert "Clap It" in room.teacher.text and "Hopscotch" in room.teacher.text
    page = go(pupil_page(store, "7-9"), "practice", unit="good")
    assert page.finish()[0].word == "tiger"


def test_the_library_opens_them_on_a_teachers_words(store):
    assert "tiger" in trainer.drill("claps", words=["tiger"]).html
    game = trainer.game("hopscotch", words=["rain"], computers=1, squares=6)
    act(game, "start")
    assert "which begins like “rain”" in game.html
    assert {"claps", "hopscotch"} <= work_out(Entry("tiger")).places
    assert not {"claps", "hopscotch"} & work_out(Entry("zorblat")).places


def test_computers_play_the_game():
    assert "Winner: " in CliRunner().invoke(cli.trainer, ["simulate", "hopscotch"]).output
    assert "Hopscotch" in trainer.simulate("hopscotch")._repr_html_()


def test_a_progress_file_carries_their_answers(store, tmp_path):
    page = go(LocalPage.solo(store), "home")
    hop(page, sit_down_with_a_friend(page))
    go(page, "drill", drill="claps").answer(right=False)
    elsewhere = go(LocalPage.solo(open_at(tmp_path / "elsewhere")), "home")
    elsewhere.do("open_file", **upload(page.do("save_progress").content))
    carried = [(one.activity, one.error) for one in recorded(elsewhere)]
    assert carried == [("hopscotch", ""), ("claps", "miscounted")]


def test_the_demo_class_has_played_them(tmp_path):
    store = open_at(tmp_path / "demo")
    members = demo.ensure_demo(store)[2]
    assert {"claps", "hopscotch"} <= {
        a.activity for a in attempts.of_pupils(store, [members[0].id])
    }


@pytest.mark.parametrize(
    ("said", "band", "access"),
    [
        ({"ages": ("9-11",)}, "7-9", {}),
        ({"reverses": True}, "9-11", {"no_reversed_print": True}),
        ({"suits": hears}, "9-11", {"no_sound": True}),
    ],
)
def test_they_are_offered_only_to_those_whom_they_suit(store, monkeypatch, said, band, access):
    for toy in (DRILLS["claps"], game_named("hopscotch")):
        for name, value in said.items():
            monkeypatch.setitem(vars(toy), name, value)
    suited, other = pupil_page(store, "9-11"), pupil_page(store, band, **access)
    assert "Clap It" in suited.text and "Hopscotch" in suited.text
    assert "Clap It" not in other.text and "Hopscotch" not in other.text
    assert "claps" not in {question.drill for question in go(other, "practice").finish()}


def test_a_pupil_whom_a_lessons_drill_does_not_suit_gets_the_stand_in(store, monkeypatch):
    monkeypatch.setitem(vars(DRILLS["claps"].forms[0]), "suits", hears)
    room = Classroom(store)
    pupils.set_access(store, room.pupils[0].id, Access(no_sound=True))
    pages.start(room.teacher, "Clap It")
    assert "How many beats?" in room.ben.text
    pages.press(room.ada, selector="[data-do=skip_question]")
    assert [one.activity for one in room.record(room.pupils[0])] == ["sounds"]


def assign(store, kind, subject):
    session = TeacherSession(store, teachers.first(store))
    form = AssignForm(session, panel(today, store))
    form.kind.value = kind
    form.subject.value = subject  # which the menu must offer
    form.assign()


def test_they_are_in_every_report(monkeypatch):
    """It leaves its record, with work and games under way, for toys_removed.py."""
    monkeypatch.setenv("TRAINER_DATA", os.environ["TOYS_RECORD"])
    store = open_at(Path(os.environ["TOYS_RECORD"]))
    _, (ada, *_) = add_class(store)
    page = LocalPage.of(store, ada)
    for kind, subject in (("check", "beats"), ("drill", "claps")):
        assign(store, kind, subject)
        go(page, "home").press("Quick check: beats" if kind == "check" else "Clap It")
        page.finish(right=lambda _: False)
    assert assignments.open_for(store, ada) == []
    hop(page, sit_down_with_a_friend(go(page, "home")))

    found = every_report(store, ada)
    assert "needs help with beats" in found["today"]
    assert "Most often they lost count of the beats" in found["today"]
    assert "Help is most needed with beats" in found["skills"]
    assert "Beats" in found["words"] and "beats, level 2" in found["checks"].lower()
    assert "How many beats?" in found["pupil"] and "Hopscotch" in found["pupil"]
    assert "hearing the beats in a word" in found["family"] and "kitchen" in found["family"]
    assert "Ada : beats" in found["class"] and "Clap It" in found["assign"]
    assert "Clap It" in found["moving"] and "Hopscotch" in found["moving"]
    assert {row["activity"] for row in found["attempts"]} == {"claps", "hopscotch"}
    assert ("beats", "needs help") in {(row["skill"], row["status"]) for row in found["summary"]}
    assert {"beats", "miscounted", "hopscotch"} <= found["workbook"]
    oak = trainer.open_class("Oak")
    assert set(oak.attempts()["activity"]) == {"claps", "hopscotch"}
    assert "Beats" in oak.chart("skills").to_json()
    for details in ({"view": "skills"}, {"pupil_id": ada.id}):
        charts = BeautifulSoup(panel(progress, store, **details).html, "html.parser")(
            "teacher-chart"
        )
        assert any("Beats" in chart["figure"] + chart["aria-label"] for chart in charts)

    lesson = words_of(act(panel(today, store), "make_group", skill="beats").html)
    assert "Every beat has one vowel sound. Put a hand under your chin" in lesson
    assert "Take your word, and clap its beats." in lesson and lesson.count("Clap ") >= 10
    go(page, "home").press("Words for beats")
    assert page.sitting.state.question.drill == "claps"

    yew = classes.create(store, teachers.first(store).id, "Yew")
    for name, answers in (("Di", False), ("Ed", True)):
        left = go(LocalPage.of(store, pupils.add(store, yew.id, name)), "practice")
        while left.sitting.state.question.drill != "claps":
            left.answer()
            left.do("go_on", turn=left.sitting.turn)
        if answers:
            left.answer()
    teacher = pages.LocalPage.teacher(store)
    pages.start(teacher, "Hopscotch")
    pages.press(teacher, selector="[data-do=end_lesson]")
    assert "is not finished" in teacher.text
