from random import Random

import pytest

from trainer import words
from trainer.drills import bank, judges


@pytest.mark.parametrize(
    ("word", "answer", "edge", "home", "other", "note"),
    [
        ("edge", "spinach", "end", "uk", "us", "in a British accent"),
        ("chair", "tune", "begin", "uk", "us", "in a British accent"),
        ("sofa", "teacher", "end", "uk", "us", "in a British accent"),
        ("early", "herb", "begin", "us", "uk", "in an American accent"),
        ("car", "teacher", "end", "us", "uk", "in an American accent"),
        ("otter", "author", "begin", "us", "uk", "in an American accent"),
    ],
)
def test_an_answer_in_the_other_accent_counts_and_says_so(word, answer, edge, home, other, note):
    at_home, abroad = (bank.same_sound(word, answer, edge, one, "sound") for one in (home, other))
    assert at_home
    assert "accent" not in at_home.reason
    assert abroad
    assert abroad.reason.endswith(f"{note}.")
    assert note in words.same_sound(word, answer, edge).reason
    assert not words.same_sound(word, answer, edge, other)
    assert not bank.surely_matches(word, answer, edge, other)
    assert not bank.surely_matches(word, answer, edge, "any")


def test_a_wrong_answer_is_explained_in_the_accent_of_the_class():
    assert "/r/" in bank.same_sound("car", "cat", "end", "us", "sound").reason
    assert "/ah/" in bank.same_sound("car", "cat", "end", "uk", "sound").reason


@pytest.mark.parametrize(
    ("word", "other", "edge", "accent", "sure"),
    [
        ("fish", "phone", "begin", "any", True),
        ("car", "star", "end", "any", True),
        ("edge", "spinach", "end", "uk", True),
        ("chair", "tune", "begin", "uk", False),
        ("go", "bow", "end", "us", False),
        ("bus", "close", "end", "us", False),
        ("top", "tear", "begin", "us", True),
        ("nose", "house", "end", "us", False),
        ("arm", "otter", "begin", "uk", False),
        ("cat", "zzqk", "begin", "us", False),
    ],
)
def test_only_the_usual_reading_surely_matches(word, other, edge, accent, sure):
    assert bank.surely_matches(word, other, edge, accent) is sure


@pytest.mark.parametrize("accent", ["us", "uk", "any"])
@pytest.mark.parametrize(
    ("word", "edge"),
    [("edge", "end"), ("chair", "begin"), ("jam", "begin"), ("sofa", "end"), ("door", "end")],
)
def test_options_are_right_in_the_accent_and_wrong_in_both(word, edge, accent):
    for seed in range(12):
        options, right = judges.match_options(word, edge, Random(seed), accent=accent)
        assert bank.surely_matches(word, options[right], edge, accent)
        assert [one for one in options if words.same_sound(word, one, edge)] == [options[right]]


def test_no_built_in_word_has_two_readings():
    assert not {"tear", "wind", "live", "bow", "use", "close", "read"} & set(bank.known(5))


@pytest.mark.parametrize("word", ["airline", "earache", "area"])
def test_air_and_ear_are_not_offered_as_a_short_vowel(word):
    assert not any(bank.surely_matches(word, one, "begin", "us") for one in ("egg", "ink", "eat"))
    assert bank.surely_matches("airline", "area", "begin", "uk")
