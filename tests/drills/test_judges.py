from random import Random

import pytest

from trainer import words
from trainer.drills import judges
from trainer.errors import Refusal


@pytest.mark.parametrize("typed", ["elephant", " Elephant ", "elefant"])
def test_the_word_or_its_plain_misspelling_names_it(typed):
    verdict = judges.name_the_word("elephant", typed)
    assert verdict.correct
    assert verdict.spelling == ("elephant" if typed == "elefant" else "")


@pytest.mark.parametrize(
    ("typed", "error"),
    [
        ("nedrag", "not_reversed"),
        ("danger", "order"),
        ("garen", "missing_sound"),
        ("grade", "other"),
        ("moon", "other"),
    ],
)
def test_a_wrong_name_has_a_kind_and_keeps_the_secret(typed, error):
    verdict = judges.name_the_word("garden", typed)
    assert (verdict.correct, verdict.error) == (False, error)
    assert "garden" not in verdict.reason


@pytest.mark.parametrize("typed", ["", "  ", "two words", "word " * 100, "🐈", "12", "<b>", "shit"])
def test_no_answer_is_refused_without_being_repeated(typed):
    for ask in (judges.name_the_word, lambda word, text: judges.match_sound(word, "begin", text)):
        with pytest.raises(Refusal) as refusal:
            ask("ship", typed)
        assert not typed.strip() or typed not in str(refusal.value)


def test_a_match_is_judged_by_sound():
    assert judges.match_sound("fish", "begin", "phone").correct
    verdict = judges.match_sound("cat", "begin", "city")
    assert (verdict.error, verdict.focus, verdict.heard) == ("letter_for_sound", "K", "S")


def test_a_misspelt_match_counts_and_is_spelt_out():
    verdict = judges.match_sound("egg", "begin", "elefant")
    assert (verdict.correct, verdict.spelling) == (True, "elephant")
    assert "elephant" in verdict.reason.replace("**", "")


def test_car_and_teacher_end_alike_for_an_american_child():
    assert judges.match_sound("car", "end", "teacher", "us").correct
    assert "in an American accent" in judges.match_sound("car", "end", "teacher", "uk").reason


def test_an_unknown_word_is_left_for_a_person_to_accept():
    with pytest.raises(judges.UnknownWord) as unknown:
        judges.match_sound("zip", "begin", "zorblaxian")
    assert unknown.value.word == "zorblaxian"


def test_the_word_itself_is_no_match():
    with pytest.raises(Refusal, match="started with"):
        judges.match_sound("fish", "begin", "Fish")


def test_a_reading_is_judged_as_sounds_or_as_typed():
    back = words.backwards("jumping")
    assert judges.say_backwards("jumping", back.phones).correct
    assert judges.say_backwards("jumping", back.respelling).correct
    assert judges.say_backwards("jumping", "jumping").error == "not_reversed"


def test_a_pass_is_no_answer_rather_than_a_wrong_one():
    verdict = judges.told("match_sound", "fish", None, edge="end")
    assert (verdict.correct, verdict.error, verdict.skill) == (None, "", "end_sound")


def test_match_options_leave_out_used_words_until_none_is_left():
    every = judges.matches("zip", "begin", 5)
    options, right = judges.match_options("zip", "begin", Random(0), used=every[1:])
    assert options[right] == every[0]
    with pytest.raises(Refusal, match="no more"):
        judges.match_options("zip", "begin", Random(0), used=every)


def test_a_pupil_is_not_marked_wrong_for_a_vowel_of_their_own_accent():
    assert judges.match_sound("otter", "begin", "author", "us").correct
    assert "in an American accent" in judges.match_sound("otter", "begin", "author", "uk").reason
    assert judges.match_sound("eat", "begin", "electric", "uk").correct
    assert not judges.match_sound("apple", "begin", "about", "us").correct
