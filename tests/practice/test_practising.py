import time
from dataclasses import replace
from datetime import date, timedelta

import pytest

from tests.practice.page import LocalPage
from tests.progress.simulated import attempt
from tests.support.stores import add_class
from trainer.curriculum import plans
from trainer.curriculum.decks import Entry
from trainer.drills.skills import SKILLS
from trainer.play.practice.practice import LENGTH, fitting_strength
from trainer.play.rewards import album
from trainer.progress import homework, journey
from trainer.progress.days import Days
from trainer.store.people import classes
from trainer.store.people.settings import ClassSettings
from trainer.store.record import attempts, scores
from trainer.store.teaching import assignments, decks

WORDS = ["ship", "moon", "lamp", "drum", "fish", "sock", "nest", "goat"]


@pytest.fixture
def room(store):
    school_class, (ada, ben, _) = add_class(store)
    return school_class, ada, ben, LocalPage.of(store, ada)


def test_a_sitting_crosses_the_drills_and_closes_on_what_was_learnt(room):
    *_, page = room
    page.press("Practise")
    assert "find your level" in page.text
    asked = page.finish()
    assert len(asked) == LENGTH
    assert {question.drill for question in asked} == {"sounds", "affixes", "reversal"}
    assert "Words to take with you" in page.text and "You earned a sticker" in page.text
    page.press("Practise more")
    assert not page.sitting.finished and "find your level" not in page.text


def test_yesterday_s_missed_words_and_patterns_are_asked_again(store, room):
    _, ada, _, page = room
    day_ago = time.time() - 24 * 3600
    made = [attempt(True, skill=skill, focus="", level=3) for skill in SKILLS for _ in range(3)]
    made += [
        attempt(False, word="moon", focus=""),
        attempt(False, word="", skill="suffix", focus="-less"),
    ]
    yesterday = [replace(one, pupil_id=ada.id, at=day_ago + n) for n, one in enumerate(made)]
    attempts.add(store, yesterday)
    page.press("Practise")
    asked = page.finish()
    page.press("Practise more")
    asked += page.finish()
    assert "moon" in [question.word for question in asked]
    assert "-less" in [question.focus for question in asked]


def test_a_refresh_returns_to_the_same_question(store, room):
    _, ada, _, page = room
    page.press("Practise")
    page.answer()
    page.do("go_on", turn=page.sitting.turn)
    assert LocalPage.of(store, ada).sitting.state == page.sitting.state


@pytest.mark.parametrize("kind", ["unit", "drill", "deck", "check"])
def test_set_work_is_on_the_home_page_until_done_and_the_teacher_sees_who(store, room, kind):
    school_class, ada, _, page = room
    deck = decks.save(store, school_class.teacher_id, "Week 3", map(Entry, WORDS))
    subject, details = {
        "unit": ("full-and-without", {}),
        "drill": ("affixes", {}),
        "deck": (str(deck.id), {"drill": "sounds"}),
        "check": ("end_sound", {"level": 3, "questions": 10, "goal": 80}),
    }[kind]
    due = Days(school_class.settings).today + timedelta(1)
    assignments.assign(store, school_class.id, kind, subject, "<b>Mine", due=due, details=details)
    page.do("go_home")
    caption = "Sound Match" if kind == "deck" else "From your teacher"
    assert f"<b>Mine {caption} · due tomorrow" in page.text
    page.press("Mine")
    helps = page.sitting.source.helps
    asked = page.finish()
    if kind == "unit":
        assert {question.focus for question in asked} <= {"-ful", "-less"}
    elif kind == "drill":
        assert {question.drill for question in asked} == {"affixes"}
    elif kind == "deck":
        assert len({question.word for question in asked} & set(WORDS)) >= len(WORDS) - 1
    else:
        assert {(question.skill, question.level) for question in asked} == {("end_sound", 3)}
        assert not helps and len(asked) == 10
        assert [one.assignment_id for one in scores.of_kind(store, [ada.id], "check")] == [1]
    page.do("go_home")
    assert "Mine" not in page.text
    (task,) = homework.tasks(store, school_class)
    assert [pupil.id for pupil, _ in task.done] == [ada.id]


def test_practise_begins_with_the_work_due_soonest(store, room):
    school_class, *_, page = room
    for title, day in (("Later", 9), ("Sooner", 2)):
        assignments.assign(store, school_class.id, "drill", "sounds", title, due=date(2099, 1, day))
    page.press("Practise")
    assert page.soup.h1.text == "Sooner"


def test_a_long_list_of_work_opens_out(store, room):
    school_class, *_, page = room
    for number in range(5):
        assignments.assign(store, school_class.id, "drill", "sounds", f"Task {number}")
    page.do("go_home")
    page.press("2 more")
    assert len(page.soup.select(".task")) == 5


def test_a_classmate_s_work_and_a_vanished_unit_cannot_be_opened(store, room):
    school_class, _, ben, page = room
    assignments.assign(store, school_class.id, "unit", "no-such-unit", "Vanished")
    assignments.assign(store, school_class.id, "drill", "sounds", "For Ben", pupil_id=ben.id)
    bens = LocalPage.of(store, ben).soup.select_one(".task")["data-key"]
    page.do("open_task", work=bens)
    assert page.session.pupil.place == {"screen": "home"}
    assert page.soup.select(".task") == []


def test_a_unit_wins_a_star_and_a_sticker_for_effort_and_the_pawn_moves_on(store, room):
    _, ada, _, page = room
    first, second = [unit for unit in plans.units() if unit.band == "7-9"][:2]
    page.press("Map and Stickers")
    assert first.title in page.soup.select_one("[aria-current]").text
    page.press(first.title)
    page.press("Win a star")
    page.finish()
    page.press("My map")
    assert second.title in page.soup.select_one("[aria-current]").text
    page.press("Stickers")
    assert [one.text for one in page.soup.select(".stuck .picture")] == album.stickers(
        store, ada.id
    )
    assert len(page.soup.select(".stuck")) == 1


def test_the_youngest_are_shown_no_backwards_unit(store, room):
    school_class, ada, *_ = room
    classes.change_settings(store, school_class.id, band="5-7")
    page = LocalPage.of(store, ada)
    page.press("Map and Stickers")
    page.press("Peaks")
    assert "Peeling long words" in page.text and "Sounds in reverse" not in page.text


def test_personal_bests():
    marks = [True, True, False, True, True, True, False]
    made = [attempt(mark, at=1.8e9 + n) for n, mark in enumerate(marks)]
    made += [attempt(n > 0, at=1.9e9 + n, form="minute", sitting_id="s") for n in range(3)]
    assert journey.bests(made, Days(ClassSettings())) == journey.Bests(3, 7, 2, {"minute": 2})


@pytest.mark.parametrize(("right", "level", "strength"), [(False, 1, "gentle"), (True, 5, "sharp")])
def test_computers_start_at_a_strength_that_fits(store, room, right, level, strength):
    _, ada, _, page = room
    assert fitting_strength(store, ada.id, "11-14", "whew") == "steady"
    attempts.add(store, [attempt(right, pupil_id=ada.id, level=level) for _ in range(20)])
    page.do("open_game", game="whew")
    assert {one["value"] for one in page.soup.select("select[name=who] [selected]")} == {strength}
