"""Rude words are written in ROT13 here, to keep them out of plain sight."""

from random import Random

import pytest

from tests.words.rot13 import hidden
from trainer import words
from trainer.curriculum.decks import Entry
from trainer.curriculum.own_words import edited
from trainer.drills import backwards_judges, judges
from trainer.errors import Refusal
from trainer.words import familiar, fitness, rude_sounds
from trainer.words.respelling import read_respelling


@pytest.mark.parametrize(
    "word",
    [
        "reign",
        "sign",
        "foreign",
        "agenda",
        "legend",
        "region",
        "watch",
        "hutch",
        "bond",
        "bone",
        "dragon",
        "backbone",
        "coffer",
        "chef",
        "graceful",
        "distant",
        "lane",
    ],
)
def test_a_reading_near_a_slur_or_an_oath_is_never_said(word):
    assert words.is_word(word)
    assert fitness.sounds_rude(words.backwards(word).phones)
    assert not words.is_reversible(word)
    assert not fitness.is_clean(word[::-1])


@pytest.mark.parametrize("word", ["again", "cougar", "dish", "barn"])
def test_nor_is_a_word_whose_sounds_turn_round_near_one_in_either_accent(word):
    assert fitness.is_clean(word[::-1])
    assert not words.is_reversible(word)


@pytest.mark.parametrize(
    "said",
    hidden(
        "ARRT-he AVX-hu ahu-TUHE fhu-SHT IHX shu-XHE THAG FUVQ CVPU"
        " CNJA ONX-rr CNX-vu GJHG JRAX-hu err-GNUQ XHHAG qhu-ABO SNU-thg"
    ),
)
def test_near_vowels_twins_stress_an_added_uh_and_a_lost_r_hide_nothing(said):
    assert fitness.sounds_rude(read_respelling(said))


@pytest.mark.parametrize("name", ["gravest", "grave", "strong", "mild", "alone"])
def test_every_listed_sound_is_heard_alone_and_after_a_plural(name):
    for said in rude_sounds.listed(name):
        assert fitness.says_rude_word(said)
        assert fitness.sounds_rude(said)
        assert fitness.sounds_rude(("S", "AH0", *said))


@pytest.mark.parametrize(
    "word", ["king", "gentle", "upset", "decade", "tightly", "milestone", "catch"]
)
def test_a_far_likeness_costs_no_word(word):
    assert words.is_reversible(word)


def test_the_screen_costs_few_familiar_words():
    known = familiar.known()
    assert sum(not words.is_reversible(word) for word in known) < 0.042 * len(known)


@pytest.mark.parametrize("word", ["rein", "ring", "grin", "band", "offer", "witch", "danger"])
def test_no_wrong_option_is_near_one(word):
    for seed in range(20):
        readings, right = judges.reading_options(word, Random(seed))
        wrong = readings[:right] + readings[right + 1 :]
        assert not any(fitness.sounds_rude(each.phones) for each in wrong)


@pytest.mark.parametrize("tried", ["duh-NOB", "KRAB", "WONK", "SHEET", "nuh-GHIS"])
def test_a_child_is_not_accused_of_what_we_would_only_not_say(tried):
    phones = read_respelling(tried)
    assert fitness.sounds_rude(phones)
    assert backwards_judges.say_backwards("melt", phones).correct is False


@pytest.mark.parametrize("tried", hidden("SHX ohu-FUVG QVXF"))
def test_a_childs_plainly_rude_sounds_are_refused(tried):
    with pytest.raises(Refusal, match="don't use"):
        backwards_judges.say_backwards("band", read_respelling(tried))


def test_a_teachers_own_reading_is_screened_backwards_but_not_forwards():
    assert edited(Entry("crab"), "crab", "", "KRAB", "").phones
    with pytest.raises(Refusal, match="sound rude"):
        edited(Entry("band"), "band", "", "", "duh-NOB")
