import csv
import unicodedata

import pytest

from trainer import words
from trainer.paths import CURRICULA
from trainer.words import familiar, lexicon


def test_the_list_is_sorted_with_each_word_once_in_small_letters():
    with (CURRICULA / "words.csv").open(encoding="utf-8", newline="") as file:
        listed = [row["word"] for row in csv.DictReader(file)]
    assert listed == sorted(set(listed)) == list(familiar.known())
    assert all(word.isascii() and word.isalpha() and word.islower() for word in listed)
    assert len(listed) >= 6000


def test_each_level_adds_hundreds_of_words_to_the_one_below():
    for level in familiar.AGE_BY_LEVEL:
        below, here = set(familiar.known(level - 1)), set(familiar.known(level))
        assert below < here
        assert len(here - below) >= 400


@pytest.mark.parametrize(
    ("word", "level"),
    [("cat", 1), (" Cat ", 1), ("island", 2), ("habitat", 3), ("estuary", 4), ("zenith", 5)],
)
def test_a_word_has_the_level_at_which_children_know_it(word, level):
    assert familiar.level(word) == level


def test_an_unlisted_word_has_no_level_and_no_picture():
    assert familiar.level("syzygy") is None
    assert familiar.picture("syzygy") == familiar.picture("because") == ""


def test_every_word_is_fit_for_children_and_has_known_sounds():
    assert [word for word in familiar.known() if not words.is_word(word)] == []
    assert [word for word in familiar.known() if not lexicon.pronunciations(word)] == []


def test_words_that_do_not_belong_on_a_school_projector_are_left_out():
    unwanted = "beer wine drug gun sword knife bomb kill dead grave stupid ugly fat church devil"
    assert [word for word in unwanted.split() if familiar.level(word)] == []


def test_words_spelt_differently_in_the_us_and_the_uk_are_left_out():
    pairs = "color colour gray grey center centre mom mum pajamas pyjamas realize realise tire tyre"
    assert [word for word in pairs.split() if familiar.level(word)] == []


def test_each_picture_is_one_emoji_and_names_one_easy_word():
    pictures = [familiar.picture(word) for word in familiar.pictured()]
    assert len(set(pictures)) == len(pictures) == 225
    assert set(familiar.pictured()) <= set(familiar.known(familiar.EASY_LEVEL))
    for picture in pictures:
        (symbol,) = picture.rstrip("\ufe0f\u20e3")
        assert symbol.isdigit() or unicodedata.category(symbol) == "So"
        assert ord(symbol) < 0x1FA70  # later blocks show as empty boxes on older school computers
    assert familiar.picture("Fox") == "🦊"


def test_a_picture_that_children_call_by_two_names_stands_for_neither():
    doubtful = "rabbit ship cookie truck cap rat rose sofa jeans turtle crocodile sock"
    assert [word for word in doubtful.split() if familiar.picture(word)] == []
