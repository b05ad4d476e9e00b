from random import Random

import pytest

from trainer.curriculum.decks import Entry
from trainer.curriculum.own_words import edited, work_out
from trainer.drills.catalogue import make_question
from trainer.drills.forms import Learner, QuestionRequest
from trainer.errors import Refusal
from trainer.play.work import hand_out

RUDE = "parc"[::-1]


def with_parts(word, typed, before=""):
    return edited(Entry(word, parts=before), word, "", "", "", "", typed)


def shown(entry):
    return [part.text for part in work_out(entry).parts]


@pytest.mark.parametrize(
    ("word", "typed", "stored"),
    [
        ("construction", "con + struct + ion", "con + struct + ion"),
        ("construction", " Con-struct-ion ", "con + struct + ion"),
        ("construction", "construct ion", "construct + ion"),
        ("hoping", "hope + -ing = hoping", "hope + ing"),
        ("decision", "decide+ion", "decide + ion"),
        ("insect", "Insect", "insect"),
        ("insect", "  ", ""),
    ],
)
def test_parts_may_be_typed_in_several_ways(word, typed, stored):
    assert with_parts(word, typed, before="in + sect").parts == stored


@pytest.mark.parametrize(
    ("word", "typed", "reason"),
    [
        ("construction", "con + struct", "con \\+ struct does not make “construction”"),
        ("hoping", "ing + hope", "does not make"),
        ("hoping", "<b>hope</b> + ing", "in letters"),
        ("hoping", "+", "in letters"),
        ("construction", " ".join("construction"), "up to 8 parts"),
        ("scrap", f"s + {RUDE}", "rude"),
    ],
)
def test_parts_that_cannot_be_used_are_refused(word, typed, reason):
    with pytest.raises(Refusal, match=reason):
        with_parts(word, typed)


def test_the_teachers_parts_win_over_ours():
    assert shown(Entry("isotope")) == [] and shown(Entry("insect")) == ["in", "sect"]
    assert shown(with_parts("isotope", "iso tope")) == ["iso", "tope"]
    assert shown(with_parts("insect", "insect")) == []


def test_syllables_and_false_sums_from_a_list_are_kept_but_not_taught():
    assert shown(Entry("rabbit", parts="rab·bit")) == shown(Entry("went", parts="go + ed")) == []
    assert with_parts("rabbit", "rab·bit", before="rab·bit").parts == "rab·bit"


def test_a_new_spelling_drops_the_old_parts():
    before = Entry("hoping", parts="hope + ing")
    assert edited(before, "hoped", "", "", "", "", before.parts).parts == ""


def test_the_parts_go_home_and_reach_the_drill():
    entries = (with_parts("isotope", "iso + tope"), with_parts("insect", "insect"))
    work = hand_out.Work("0" * 12, "deck", "1", "Science", words=entries)
    at_home = hand_out.from_code(hand_out.as_code(work)).words
    assert at_home == entries
    request = QuestionRequest(forms=["word_sum"], word="isotope", entries=at_home, only_word=True)
    question = make_question("affixes", Learner(level=4), Random(1), request)
    assert [part.letters for part in question.ending.sum] == ["iso", "tope"]
    assert "affixes" not in work_out(at_home[1]).places
