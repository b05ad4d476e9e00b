"""A lesson's drill step on the teacher's own deck."""

import pytest

from tests.classroom.pages import choose, press, start
from tests.practice.page import LocalPage
from tests.practice.test_word_lists_set import BUILT, TWENTY, words_of
from trainer.curriculum.decks import Entry
from trainer.store.people import pupils
from trainer.store.teaching import decks, lessons


@pytest.fixture
def address():
    """SQLite alone: nothing here turns on the database."""
    return ""


def save(room, words):
    return decks.save(room.store, room.school_class.teacher_id, "Week 3", map(Entry, words))


def play(room):
    return LocalPage.of(room.store, pupils.get(room.store, room.pupils[0].id)).finish()


@pytest.mark.parametrize(("drill", "asked"), [("Sound Match", TWENTY), ("Word Parts", BUILT)])
def test_it_asks_each_word_that_it_can_and_no_other(room, drill, asked):
    save(room, TWENTY)
    start(room.teacher, drill, deck="Week 3")
    assert words_of(play(room)) == sorted(asked)


def test_the_teacher_sees_what_one_kind_of_question_leaves_out(room):
    save(room, ["cat", "orange", "moon"])
    press(room.teacher, "Sound Match", "[data-do=set_up_activity]")
    choose(room.teacher, deck="Week 3", form="Rhyme time")
    assert "will ask 2 of your 3 words" in room.teacher.text
    assert "Only in other kinds of question: orange" in room.teacher.text
    assert "One minute" not in room.teacher.text
    press(room.teacher, "Start", "[data-do=start]")
    assert sorted((q.word, q.form) for q in play(room)) == [("cat", "rhyme"), ("moon", "rhyme")]


def test_it_does_not_start_with_nothing_to_ask(room):
    save(room, ["friend", "school"])
    press(room.teacher, "Word Parts", "[data-do=set_up_activity]")
    choose(room.teacher, deck="Week 3")
    assert "can use none of the words" in room.teacher.do("start").text
    assert lessons.running(room.store, room.school_class.id) is None


def test_the_class_goes_on_if_the_deck_is_deleted(room):
    deck = save(room, BUILT)
    start(room.teacher, "Word Parts", deck="Week 3")
    decks.remove(room.store, deck.id)
    late = LocalPage.of(room.store, room.pupils[-1])
    assert late.answer().drill == "affixes"
