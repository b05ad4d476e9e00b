"""A word can be heard sound by sound, and each sound alone."""

import pytest

from tests.ui.screens import go, pupil_page
from trainer.speech import script
from trainer.speech.clips import ClipNames
from trainer.words import lexicon
from trainer.words.phones import SOUNDS


def pieces_of(page, button):
    return script.pieces(ClipNames(page.store.folder).utterance(button["data-say"]))


def test_my_voice_says_its_word_sound_by_sound(store):
    page = go(pupil_page(store), "studio")
    *sounds, whole = pieces_of(page, page.soup.select_one(".blend"))
    word = page.soup.select_one(".word").text
    assert {sound.kind for sound in sounds} == {"pure"}
    assert tuple(whole.content.split()) == lexicon.pronunciations(word, whole.accent)[0]


def test_a_sound_question_is_blended_only_once_it_is_over(store):
    page = go(pupil_page(store), "drill", drill="sounds", form="rhyme", level=1)
    assert not page.soup.select(".blend")
    question = page.answer()
    whole = pieces_of(page, page.soup.select_one(".ending .blend"))[-1]
    assert tuple(whole.content.split()) == question.ending.phones


def test_the_chart_says_every_sound_alone(store):
    page = go(pupil_page(store), "studio")
    page.do("show_sounds")
    said = [pieces_of(page, button) for button in page.soup.select(".chart li button")]
    assert {(len(pieces), pieces[0].kind) for pieces in said} == {(1, "pure")}
    assert {pieces[0].content for pieces in said} > SOUNDS
    assert len(set(map(tuple, said))) == len(said) == 46
    page.do("set_trick", trick=False)
    assert page.soup.select(".word") and not page.soup.select(".chart")


@pytest.mark.parametrize("word", ["encyclopedia", "ice cream", "zzyzzle"])
def test_what_cannot_be_blended_has_no_clip(store, word):
    assert pupil_page(store).session.voice.blend(word) == ""


def test_with_no_sound_there_is_neither(store):
    page = go(pupil_page(store, no_sound=True), "studio")
    assert not page.soup.select(".blend, [data-do=show_sounds]")
