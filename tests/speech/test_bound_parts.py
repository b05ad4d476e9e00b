"""A root is said from its sounds: it is neither spelt out nor left for the voice to guess."""

import pytest

from trainer.speech import bound_parts, script
from trainer.speech.clips import Utterance
from trainer.words.phones import SOUNDS, bare


def said(text):
    return [piece.content for piece in script.pieces(Utterance("text", text))]


@pytest.mark.parametrize(
    ("text", "sounds"),
    [
        ("**con** + struct", "S T R AH1 K T"),
        ("**tele** means far.", "T EH1 L IY0"),
        ("bio + logy", "L AH0 JH IY0"),
        ("Use the roots spect and vis.", "V IH1 Z"),
        ("It is built on **scrib**.", "S K R AY1 B"),
    ],
)
def test_a_root_is_said_from_its_sounds(text, sounds):
    assert sounds in said(text)


def test_a_spelling_that_is_also_an_affix_is_still_spelt_out():
    assert said("Look at **ar**.")[1:] == ["EY1", "AA1 R"]


def test_each_listed_reading_is_of_a_listed_part_and_of_real_sounds():
    assert bound_parts.SAID.keys() <= bound_parts.spellings()
    assert {one for phones in bound_parts.SAID.values() for one in bare(phones)} <= SOUNDS
