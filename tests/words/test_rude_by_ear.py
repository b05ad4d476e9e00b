"""Rude words are written in ROT13 here, to keep them out of plain sight."""

import pytest

from tests.words.rot13 import hidden, plain
from trainer import words
from trainer.drills import backwards_judges, typed
from trainer.errors import Refusal
from trainer.words import fitness, proper

BY_EAR = "frpxf frxfl shx cuhpxre shxxn ovngpu olgpu crrahf inwvan avtthe sntvg xenc nffubny"
MISSPELT = "sebtfcbea fcbea gubg uncravf phagel phagelfvqr cvffgby xhz cvf pbx greq snpx"
MISSPELT += " nobfyhgryl"
DOUBTFUL = "shxp fug ovpgu intavn xbpx avxxn xphs fu1c qvx-urq frtf jnapx"


@pytest.mark.parametrize("text", hidden(BY_EAR))
def test_a_rude_word_spelt_by_ear_is_rude(text):
    assert fitness.is_rude(text)
    assert fitness.is_rude(f"You are a {text.title()}!")
    with pytest.raises(Refusal, match="We don't use that word"):
        typed.polite(text)


@pytest.mark.parametrize("text", hidden(MISSPELT))
def test_an_innocent_misspelling_is_not_rude(text):
    assert typed.polite(text) == text
    assert not words.is_word(text)


@pytest.mark.parametrize("text", hidden("shpxrg fuvgurq ovgpunff kshpxk phagg cbeal"))
def test_a_likeness_to_an_innocent_word_does_not_excuse_an_oath(text):
    assert fitness.is_rude(text)


@pytest.mark.parametrize("text", hidden("phz phzzvat ohgg abo"))
def test_a_rude_word_that_is_a_common_misspelling_is_refused_without_blame(text):
    with pytest.raises(Refusal, match="Check that spelling"):
        typed.polite(text)


@pytest.mark.parametrize("text", hidden(f"{BY_EAR} {MISSPELT} {DOUBTFUL}"))
def test_none_of_them_is_repeated(text):
    assert not fitness.may_echo(text)
    assert text not in str(typed.UnknownWord(text))
    assert f"“{text}”" not in words.same_sound("cat", text).reason
    assert f"“{text}”" not in words.spelling_error("garden", text).reason


def test_a_wrong_naming_is_repeated_only_if_it_may_be():
    assert "thot" not in backwards_judges.name_the_word("garden", "thot").reason


@pytest.mark.parametrize(
    "text",
    [
        "class",
        "Dickens",
        "the pen is red",
        "42",
        "3rd",
        "geting",
        "guh-NIP-muj",
        "don't",
        "café",
        "T-shirt",
        "hassan",
        "",
    ],
)
def test_ordinary_text_may_be_repeated(text):
    assert fitness.may_echo(text)


@pytest.mark.parametrize("text", ["слово", "cat " * 100])
def test_what_cannot_be_screened_is_not_repeated_and_is_not_rude(text):
    assert not fitness.may_echo(text)
    assert not fitness.is_rude(text)


def test_no_first_name_is_rude_for_its_sound_alone():
    assert not any(map(fitness.is_rude, ["Mina", "Buena", "Willian", *proper.listed()]))


def test_a_syllable_of_a_respelling_is_not_read_as_a_word():
    assert not fitness.is_rude(plain("ube-VTU-mha FRX-fuha"))
