"""Asking for a skill, a focus, a word or a teacher's own list."""

from random import Random

import pytest

from trainer.curriculum.decks import Entry
from trainer.drills.catalogue import make_question
from trainer.drills.forms import Learner, QuestionRequest
from trainer.drills.marking import judge
from trainer.drills.options import Rivals
from trainer.drills.skills import SKILLS
from trainer.errors import Refusal
from trainer.words import affixes, slips, word_edges


def made(drill, level=3, seed=0, accent="us", **request):
    return make_question(drill, Learner(level, accent), Random(seed), QuestionRequest(**request))


@pytest.mark.parametrize("skill", SKILLS.values(), ids=SKILLS)
@pytest.mark.parametrize("level", [1, 3, 5])
def test_every_skill_can_be_asked_for_at_any_step(skill, level):
    assert {made(skill.drill, level, seed, skill=skill.key).skill for seed in range(4)} == {
        skill.key
    }


@pytest.mark.parametrize(
    ("drill", "focus"), [("sounds", "SH"), ("sounds", "F"), ("affixes", "-ible")]
)
@pytest.mark.parametrize("level", [1, 4])
def test_a_focus_is_kept_even_above_the_learners_step(drill, focus, level):
    assert {made(drill, level, seed, focus=focus).focus for seed in range(6)} == {focus}


@pytest.mark.parametrize(
    ("drill", "word"), [("sounds", "phone"), ("affixes", "helpful"), ("reversal", "garden")]
)
def test_a_missed_word_can_come_back(drill, word):
    assert {made(drill, seed=seed, word=word).word for seed in range(6)} == {word}


@pytest.mark.parametrize(("word", "tiles"), [("ant", "t uh n ah"), ("dog", "g o d")])
def test_sound_tiles_are_written_as_the_respelling_is(word, tiles):
    question = made("reversal", forms=["build_reading"], word=word)
    assert [question.options[place].text for place in question.right] == tiles.split()


def test_a_word_that_turns_rude_is_never_reversed_however_it_is_asked_for():
    for drill, forms in [("reversal", []), ("affixes", ["spot_by_eye", "flash"])]:
        for word in ("gossip", "digging"):
            assert made(drill, forms=forms, word=word, entries=[Entry(word)]).word != word


@pytest.mark.parametrize(
    ("word", "doubtful"), [("yak", "kayak"), ("cup", "hiccup"), ("clock", "talk"), ("bunny", "bee")]
)
def test_a_half_rhyme_is_never_a_wrong_option(word, doubtful):
    rivals = Rivals(word, "end", "rhyme", Random(0), frozenset([doubtful, "fish"]))
    assert rivals.misses(2) == ["fish"]


def test_a_rhyme_that_is_only_american_is_not_offered_to_a_british_class():
    assert Rivals("gone", "end", "rhyme", Random(0), frozenset(["dawn"]), "uk").match() is None


def test_clean_words_that_meet_badly_in_a_sentence_are_worded_another_way():
    question = made("sounds", forms=["pick_match"], skill="end_sound", word="bell")
    said = " ".join([question.why, *(option.reason for option in question.options)])
    assert question.word == "bell"
    assert "be**ll** finishes with /l/" in said
    assert "be**ll** ends" not in said


def test_a_teachers_words_come_first_and_are_then_padded():
    entries, asked = [Entry("volcano", "It erupts"), Entry("magma", "Hot rock")], []
    for seed in range(4):
        asked.append(made("reversal", seed=seed, entries=entries, avoid=asked).word)
    assert set(asked[:2]) == {"volcano", "magma"}
    assert len(set(asked)) == 4


def test_a_teachers_clue_is_shown_and_closes_the_question():
    question = made("reversal", forms=["name_by_eye"], entries=[Entry("magma", "Hot rock")])
    assert (question.clue, question.ending.meaning) == ("Hot rock", "Hot rock")


def test_a_teachers_backwards_reading_is_the_one_that_is_heard():
    reading = ("AE1", "M", "G", "EY0", "M")
    question = made("reversal", forms=["name_by_ear"], entries=[Entry("magma", reading=reading)])
    assert question.shown[0].phones == reading


def test_a_teachers_pronunciation_decides_what_matches():
    entries = [Entry("chiton", phones=("K", "AY1", "T", "AH0", "N"))]
    question = made("sounds", forms=["name_match"], skill="begin_sound", entries=entries)
    assert (question.word, question.focus) == ("chiton", "K")
    assert judge(question, "kite").correct
    assert judge(question, "chair").correct is False


def test_wrong_options_tempt_each_kind_of_error():
    question = made("sounds", forms=["pick_match"], skill="begin_sound", word="cat")
    wrong = [judge(question, [place]) for place in range(4) if (place,) != question.right]
    asked = slips.Asked("cat", "begin", "K")
    assert {kind for one in wrong for kind in asked.fitted_by(one.answer)} == set(slips.KINDS)
    assert {verdict.error for verdict in wrong} == {"other"}  # one tap could be luck
    assert all(
        {verdict.heard} == word_edges.edge_sounds(verdict.answer, "begin") for verdict in wrong
    )


@pytest.mark.parametrize(
    ("affix", "shown"), [("-ing", "gni…"), ("-ible", "elbi…"), ("-ful", "luf…"), ("un-", "…nu")]
)
def test_a_pattern_is_flashed_at_the_end_where_it_turns_up(affix, shown):
    question = made("affixes", forms=["flash"], focus=affix)
    assert (question.shown[0].text, question.solution) == (shown, affix)
    assert [part.letters for part in question.ending.parts if part.marked] == [affix.strip("-")]


def test_full_is_accepted_for_ful_and_the_suffix_is_taught():
    verdict = judge(made("affixes", 5, forms=["flash"], focus="-ful"), "full")
    assert (verdict.correct, verdict.spelling) == (True, "-ful")


def test_a_missed_spelling_change_is_named():
    question = made("affixes", 5, forms=["build"], word="hoping")
    assert judge(question, "Hoping ").correct
    assert {judge(question, slip).error for slip in ("hopeing", "hopping")} == {"spelling_change"}


def test_one_tap_on_a_false_friend_is_wrong_but_could_be_a_guess():
    word = affixes.affixes()["-ing"].false_friends[0]
    verdict = judge(made("affixes", forms=["real_or_false"], word=word), [0])
    assert (verdict.word, verdict.correct, verdict.error) == (word, False, "other")


def test_reversing_sounds_is_not_reversing_letters():
    question = made("reversal", 5, forms=["sound_reversal"], word="knife")
    assert judge(question, "fine").correct
    assert judge(question, "efink").error == "letter_for_sound"


def test_the_sound_ladder_starts_with_pairs_that_work_in_letters_too():
    def both_ways(level):
        questions = [made("reversal", level, seed, forms=["sound_reversal"]) for seed in range(8)]
        return {question.word[::-1] == question.solution for question in questions}

    assert (both_ways(1), both_ways(5)) == ({True}, {False})


@pytest.mark.parametrize("answer", [[], [9], [-1], [0, 1], [True], "cat"])
def test_what_is_no_option_is_refused(answer):
    with pytest.raises(Refusal, match="Tap one"):
        judge(made("sounds", forms=["pick_match"]), answer)


def test_an_unknown_form_is_refused_by_name():
    with pytest.raises(Refusal, match="no form “flash”"):
        made("sounds", forms=["flash"])
