"""Ages 11 to 14 are dealt easy words that are not babyish, whatever their level."""

import json
import re
from dataclasses import asdict
from itertools import islice
from random import Random

import pytest

from trainer.activities.whew.settings import COLOUR_CHOSEN
from trainer.curriculum.decks import Entry
from trainer.drills import catalogue, judges
from trainer.drills.forms import Learner, QuestionRequest
from trainer.drills.question import Question
from trainer.drills.verdict import LEVELS
from trainer.drills.word_rules import WordRules
from trainer.games.autoplay import play_out
from trainer.games.class_words import ClassWords
from trainer.games.core import Seat
from trainer.play.match.dealing import deal
from trainer.play.sitting.parallel import CheckQuestions
from trainer.store.people.settings import ClassSettings
from trainer.words import dictation, infant

OLDEST = ClassSettings(band="11-14").word_rules
EMOJI = re.compile("[\U0001f000-\U0001faff\u2600-\u27bf\u2b50]")
FORMS = [
    (drill, form.key)
    for drill in catalogue.DRILLS
    for form in catalogue.forms_for(drill, Learner(band="11-14"))
]


def asked(drill, form, level, band, count):
    learner, request = Learner(level, "uk", band=band), QuestionRequest([form])
    return [catalogue.make_question(drill, learner, Random(n), request) for n in range(count)]


def all_that_it_says(question):
    """Besides backwards letters, which may spell anything."""
    fields = asdict(question)
    for name in ("shown", "options"):
        fields[name] = [piece for piece in fields[name] if not piece["backwards"]]
    return json.dumps(fields, ensure_ascii=False)


@pytest.mark.parametrize(
    "word",
    ["bunny", "Teddy", "mummy", "kitty", "tummy", "unicorns", "choo-choo", "babies", "pup's"],
)
def test_an_infant_word_is_held_back_from_the_oldest_alone(word):
    assert not OLDEST.plays(word)
    assert ClassSettings(band="9-11").word_rules.plays(word)
    assert WordRules().plays(word)


@pytest.mark.parametrize(
    "word", ["cat", "sun", "weed", "pupil", "total", "mood", "wander", "shelf"]
)
def test_an_ordinary_word_is_not(word):
    assert OLDEST.plays(word)


@pytest.mark.parametrize(("drill", "form"), FORMS)
def test_every_form_has_words_at_every_level_and_none_is_for_infants(drill, form):
    for level in LEVELS:
        questions = asked(drill, form, level, "11-14", 12 if level <= 2 else 3)
        assert {question.form for question in questions} == {form}
        assert len({question.word for question in questions}) > len(questions) / 3
        for question in questions:
            said = all_that_it_says(question)
            assert not infant.infant_words_in(said), said
            assert not EMOJI.search(said), said
            assert not infant.is_infant_sentence(question.sentence)
            assert not question.dictated or question.sentence


def test_the_same_dealing_gives_younger_pupils_both():
    said = " ".join(map(all_that_it_says, asked("sounds", "pick_match", 1, "9-11", 40)))
    assert infant.infant_words_in(said)
    assert EMOJI.search(said)


@pytest.mark.parametrize("drill", ["sounds", "reversal", "spelling"])
def test_a_teachers_own_word_is_asked(drill):
    request = QuestionRequest(word="kitten", entries=[Entry("kitten", "A baby cat")])
    learner = Learner(1, band="11-14")
    assert catalogue.make_question(drill, learner, Random(1), request).word == "kitten"


def test_an_infant_word_is_still_a_right_answer():
    assert judges.match_sound("bat", "begin", "bunny", rules=OLDEST).correct


def test_a_sentence_that_is_too_young_gives_way_unless_it_is_the_teachers():
    for word, ours in dictation.built_in_sentences().items():
        given = dictation.sentence_for_older(word)
        if not infant.is_infant_sentence(ours):
            assert given == ours
        elif given == ours:
            assert word in dictation.homophones()
        elif given:
            assert f"**{word}**" in given
            assert not infant.is_infant_sentence(given)
        else:
            assert word not in dictation.homophones()
    assert dictation.sentence_for_older("hug", "Hug the teddy.") == "**Hug** the teddy."


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("backwords", {"level": "easy"}),
        ("backwords", {"level": "hard"}),
        ("whew", {}),
        ("whew", {"rhyme": True, "onset": True}),
        *(("whew", {"card_choice": kind}) for kind in COLOUR_CHOSEN if kind != "list"),
    ],
)
def test_neither_the_cards_nor_the_computers_have_any(game, options):
    options = options | ClassWords("uk", OLDEST).to_json()
    setup = deal(game, [Seat(computer="gentle")] * 3, options, seed=4)
    assert not infant.infant_words_in(
        re.sub(r'"(re)?spelling": "[^"]*"', "", json.dumps(setup.cards))
    )
    moves = [match.last.action.data for match in islice(play_out(setup), 120) if match.last]
    assert len(moves) > 20
    assert not infant.infant_words_in(json.dumps(moves))


def test_what_was_saved_before_goes_on_as_it_began():
    before = {"age": 11, "names": True, "dropped": [], "taught": "", "country": "uk"}
    assert WordRules.from_json(before).plays("bunny")
    (question,) = asked("sounds", "name_match", 3, "11-14", 1)
    assert Question.from_json(json.loads(json.dumps(question.to_json()))) == question
    assert WordRules.from_json(OLDEST.to_json()) == OLDEST


@pytest.mark.parametrize("skill", ["begin_sound", "rhyme", "suffix"])
def test_the_easiest_check_has_none(skill):
    learner, check = Learner(band="11-14"), CheckQuestions(skill, 1, 10)
    for seed in range(8):
        said = all_that_it_says(check.next_order([], learner, Random(seed)).question)
        assert not infant.infant_words_in(said)
        assert not EMOJI.search(said)
