"""What Sound Match tells a pupil, and the unfair questions that it does not ask."""

import re
from itertools import islice
from random import Random

import pytest

from scripts.bench.read_questions import described, questions
from trainer import words
from trainer.activities.sounds.reasons import compare, rhyme_parts
from trainer.activities.sounds.target import families
from trainer.drills import bank, catalogue, pieces
from trainer.drills.forms import Learner, QuestionRequest
from trainer.drills.marking import judge
from trainer.drills.options import Rivals
from trainer.drills.question import starred
from trainer.words import lexicon, sounds


def made(form, word, skill, learner=None, seed=0):
    request = QuestionRequest([form], skill, word=word)
    return catalogue.make_question("sounds", learner or Learner(3, "us"), Random(seed), request)


@pytest.fixture(scope="module")
def asked():
    return list(islice(questions("sounds", Random(0)), 210))


def test_a_reason_starts_from_the_tap_and_ends_on_what_to_do(asked):
    for _, question in asked:
        for place, option in enumerate(question.options if question.kind == "pick" else ()):
            if (place,) != question.right:
                reason = judge(question, [place]).reason.replace("**", "")
                assert reason.startswith((f"{option.text} ", f"You chose “{option.text}”."))
                assert re.search(r"\. (Find the one|Say) [^.]*\.$", reason)


def test_a_question_in_pictures_never_speaks_of_letters(asked):
    pictured = [question for _, question in asked if question.by_ear]
    assert len(pictured) > 30
    for question in pictured:
        said = [question.why, *(one.text for one in question.hints)]
        said += [one.reason for one in question.options]
        assert not re.search("letter|look|silent|spelt", " ".join(said))


@pytest.mark.parametrize(
    ("word", "skill", "answer", "reason"),
    [
        ("cat", "begin_sound", "city",
         "city begins with /s/, but cat begins with /k/. Go by the sound, not the letter. "
         "Try a word that begins with /k/."),
        ("pig", "begin_sound", "tap",
         "tap begins with /t/, but pig begins with /p/. "
         "The /p/ is at the end of tap, not the start. Try a word that begins with /p/."),
        ("ship", "begin_sound", "chip",
         "chip begins with /ch/, but ship begins with /sh/. Try a word that begins with /sh/."),
        ("chase", "end_sound", "poodle",
         "poodle ends with /l/, but chase ends with /s/. The last e of poodle is silent. "
         "Try a word that ends with /s/."),
    ],
)  # fmt: skip
def test_a_typed_word_is_told_what_is_true_of_it(word, skill, answer, reason):
    assert judge(made("name_match", word, skill), answer).reason.replace("**", "") == reason


@pytest.mark.parametrize(
    ("rival", "why"),
    [("clutch", "They start the same"), ("dip", "very last sound"), ("wasp", "They look alike")],
)
def test_a_word_that_does_not_rhyme_is_told_why_it_seemed_to(rival, why):
    assert why in compare("clasp", "", rival, "end", "us", "rhyme", printed=True).reason


def test_a_sort_names_the_box_that_was_chosen_and_the_right_one():
    question = made("sort", "cat", "begin_sound")
    first, *rest = question.right
    chosen, home = question.bins[1 - first].note, question.bins[first].note
    reason = judge(question, [1 - first, *rest]).reason
    assert reason.startswith(f"You put **{question.options[0].text}** in the {chosen} box.")
    assert reason.endswith(f"Put it in the {home} box.")


def test_two_sounds_with_one_name_are_never_set_against_each_other():
    for seed in range(15):
        bins = made("sort", "thumb", "begin_sound", Learner(5, "us"), seed).bins
        assert len({one.note for one in bins}) == len(bins)
        why = made("odd_one_out", "thumb", "begin_sound", Learner(5, "us"), seed).why
        assert why.count("/th/") == 1


@pytest.mark.parametrize(
    ("word", "edge"), [("queen", "begin"), ("uniform", "begin"), ("eerie", "begin"), ("box", "end")]
)
def test_a_sound_that_phonics_teaches_otherwise_is_not_asked_for(word, edge):
    assert word in bank.known(5)
    assert all(word not in found for found in families(edge, "sound", 5, False).values())


@pytest.mark.parametrize(
    ("word", "doubtful", "edge", "unit"),
    [
        ("chair", "train", "begin", "sound"),
        ("drum", "jam", "begin", "sound"),
        ("frog", "ring", "end", "sound"),
        ("shin", "dolphin", "end", "rhyme"),
        ("grand", "island", "end", "rhyme"),
    ],
)
def test_an_answer_that_a_child_could_defend_is_not_a_wrong_option(word, doubtful, edge, unit):
    rivals = Rivals(word, edge, unit, Random(0), frozenset([doubtful, "fish"]), "uk")
    assert rivals.misses(2) == ["fish"]


@pytest.mark.parametrize("pair", ["gone/horn", "cross/force", "bought/cot", "class/gas"])
def test_a_british_class_is_not_offered_a_false_rhyme(pair):
    assert not bank.surely_matches(*pair.split("/"), "end", "uk", "rhyme")


@pytest.mark.parametrize("pair", ["dog/frog", "half/scarf", "bought/sort", "class/grass"])
def test_british_rhymes(pair):
    assert bank.surely_matches(*pair.split("/"), "end", "uk", "rhyme")
    assert words.same_sound(*pair.split("/"), "end", "uk", "rhyme")


@pytest.mark.parametrize(
    ("word", "said"),
    [("cross", "/k/ /r/ /o/ /s/"), ("arm", "/ah/ /m/"), ("canoe", "/k/ /uh/ /n/ /oo/")],
)
def test_a_word_is_sounded_out_as_phonics_teaches(word, said):
    assert pieces.sounded_out(lexicon.pronunciations(word, "uk")[0], word) == said


def test_vowels_are_named_by_how_they_sound():
    names = [sounds.name_in(word, "begin", "AH") for word in ("up", "oven", "about")]
    assert names == ["/u/", "/u/", "/uh/"]
    assert starred(rhyme_parts("lonely")) == "l**onely**"


@pytest.mark.parametrize("drill", catalogue.DRILLS)
def test_every_drill_can_be_printed_for_reading(drill):
    for learner, question in islice(questions(drill, Random(0)), 16):
        assert f"\n = {question.solution}" in described(learner, question, Random(0))
