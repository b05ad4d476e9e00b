"""Rude words are written in ROT13 here, to keep them out of plain sight."""

import pytest

from tests.words.rot13 import hidden
from trainer import words
from trainer.words import blocked, familiar, maturity
from trainer.words.rudeness import is_rude


@pytest.mark.parametrize(
    ("age", "listed"),
    [
        (0, "dead fight gun war blood kill die poison sword pregnant gay ginger stably bet rummy"),
        (7, "beer wines cigarettes slave stabbed kidnapper"),
        (9, "murder murderer's massacred vodka gambling casinos puberty terrorism antifascist"),
        (11, "torture Tortured torturers lynching genocidal self-harm overdosed opium atrocities"),
    ],
)
def test_a_word_and_its_forms_have_an_age(age, listed):
    assert {word: maturity.youngest_age(word) for word in listed.split()} == dict.fromkeys(
        listed.split(), age
    )


def test_an_age_does_not_change_what_is_a_word():
    assert words.is_word("torture")


def test_no_word_is_kept_from_the_children_who_know_it():
    ages = {word: familiar.AGE_BY_LEVEL[familiar.level(word)] for word in familiar.known()}
    assert [word for word, age in ages.items() if maturity.youngest_age(word) > age] == []


@pytest.mark.parametrize("text", ["", "42", "two words", "x" * 500])
def test_what_is_no_word_has_no_age_and_needs_no_allowing(text):
    assert maturity.youngest_age(text) == 0
    assert not maturity.teacher_may_allow(text)


@pytest.mark.parametrize("word", hidden("fcrez frkhny grfgrf cravfrf anmv uryy gvgf"))
def test_a_teacher_may_allow_a_school_word(word):
    assert maturity.teacher_may_allow(word)
    assert not words.is_word(word)
    assert maturity.youngest_age(word) == 11


@pytest.mark.parametrize(
    "word", hidden("shpx fuvg ovgpu avttre cnxv ergneq qnza chffvrf frkl fc3ez fcrezvpvqrshpx png")
)
def test_a_teacher_may_not_allow_a_slur_an_oath_or_a_disguise(word):
    assert not maturity.teacher_may_allow(word)


def test_every_school_word_is_one_that_is_refused():
    plain = [word for word in blocked.section("school") if not word.endswith("*")]
    assert [word for word in plain if not is_rude(word)] == []
