"""The teacher drops built-in words for a class, and brings them back."""

from random import Random

import pytest
from ipywidgets import Textarea

from tests.teacher.test_nothing_is_lost import Teacher
from trainer.curriculum import plans
from trainer.curriculum.decks import Entry, built_in
from trainer.curriculum.dropping import MOST_DROPPED, Sorted, sort_out
from trainer.drills.forms import Learner
from trainer.drills.word_rules import WordRules
from trainer.errors import Refusal
from trainer.play.lesson import lesson_steps
from trainer.play.work.set_work import UnitQuestions
from trainer.store.people import classes
from trainer.words import familiar


def dropped(oak):
    return classes.get(oak.store, oak.id).settings.dropped_words


def test_typed_words_are_sorted_into_new_dropped_and_unknown():
    found = sort_out("1. Ghost,\n• zebra; PIGS ghost\tzorblat <b>", ["pig"])
    assert found == Sorted(["ghost", "zebra"], ["pigs"], ["zorblat", "b"])


@pytest.mark.parametrize(
    ("typed", "held", "cause"),
    [
        (" 12 , ", 0, "Type a word"),
        (" ".join(familiar.known(3)[: MOST_DROPPED + 1]), 0, "too many"),
        ("pig " * 20_000, 0, "too many"),
        ("zebra giraffe", MOST_DROPPED - 1, "room for 1 more"),
        ("zebra", MOST_DROPPED, "room for no more"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_nothing_and_too_much_are_refused(typed, held, cause):
    with pytest.raises(Refusal, match=cause):
        sort_out(typed, [w for w in familiar.known(3) if w not in typed[:20]][:held])


def test_the_page_drops_words_names_the_slips_and_brings_one_back(oak):
    elm, teacher = classes.create(oak.store, oak.teacher_id, "Elm"), Teacher(oak.store, oak.id)
    teacher.open("words", view="dropped")
    teacher.type("Type or paste", "pig, gohst, zebra")
    teacher.press("Drop these words")
    assert dropped(oak) == ("pig", "zebra") and "Not among our built-in words" in teacher.html
    assert teacher.find(Textarea).value == "gohst"
    teacher.type("Type or paste", "pig")
    teacher.press("Drop these words")
    assert dropped(oak) == ("pig", "zebra") and "Dropped already" in teacher.html
    teacher.act("bring_back", word="pig")
    assert dropped(oak) == ("zebra",)
    teacher.act("undo")
    assert dropped(oak) == ("pig", "zebra")
    assert classes.get(oak.store, elm.id).settings.dropped_words == ()


def test_a_built_in_deck_has_drop_beside_each_word(oak):
    word, teacher = built_in("whew-green")[0][0].word, Teacher(oak.store, oak.id)
    teacher.open("words", view="deck", which="whew-green")
    teacher.act("drop", word=word)
    assert dropped(oak) == (word,) and f"Bring back {word}" in teacher.html
    teacher.act("bring_back", word=word)
    assert dropped(oak) == () and f"Drop {word}" in teacher.html


def test_a_units_word_is_dropped_too_but_a_teachers_own_is_not(oak):
    unit = plans.units()[0]
    gone, *kept = unit.words
    classes.change_settings(oak.store, oak.id, dropped_words=(gone,))
    step = lesson_steps.of_unit(unit)[2]
    assert [one.word for one in lesson_steps.own_words(oak.store, step, oak.id)] == kept
    learner = Learner(word_rules=WordRules(dropped=(gone,)))
    order = UnitQuestions(unit).next_order([], learner, Random(1))
    assert [one.word for one in order.request.entries] == kept
    assert oak.in_class(oak.assign(oak.save(Entry(gone)))).answer().word == gone


def test_dropped_words_go_home_with_a_hand_out(oak):
    classes.change_settings(oak.store, oak.id, dropped_words=("pig", "zebra"))
    page = oak.at_home(oak.assign(oak.save(Entry("ship"))))
    assert page.sitting.learner.word_rules.dropped == ("pig", "zebra")
