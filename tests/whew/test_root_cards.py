"""Purple cards that are about a root."""

from random import Random

import pytest

from tests.whew.tabletop import computers_play
from tests.whew.test_other_kinds import asked, faces
from trainer.activities.whew import GAME
from trainer.curriculum.decks import Entry
from trainer.errors import Refusal
from trainer.words.root_list import roots


@pytest.mark.parametrize(
    ("root", "card", "word"),
    [
        ("struct", "construct", "restructuring"),
        ("struct", "construct", "instructors"),
        ("scrib", "describe", "prescription"),
        ("form", "reform", "form"),
        ("graph", "autograph", "biographies"),
    ],
)
def test_any_word_built_on_the_root_is_right(root, card, word):
    verdict = asked("root", card, root).judge(word)
    assert (verdict.correct, verdict.skill, verdict.focus) == (True, "roots", root)


def test_a_word_without_the_root_is_wrong():
    assert asked("root", "construct", "struct").judge("conduct").correct is False


@pytest.mark.parametrize(
    ("root", "card", "word"),
    [("port", "export", "portion"), ("mit", "emit", "limit"), ("vis", "vision", "divide")],
)
def test_its_letters_alone_are_never_called_right(root, card, word):
    with pytest.raises(Refusal, match="can't tell"):
        asked("root", card, root).judge(word)


def test_every_root_marks_its_words_and_offers_one_right_word():
    for root in roots().values():
        kind = asked("root", root.family[0].word, root.name)
        assert all("**" in kind.marked(member.word) for member in root.family), root.name
        offer, right = kind.options(Random(root.name))
        assert [one for one in offer if kind.judge_tap(one).correct] == [offer[right]]


@pytest.mark.parametrize(
    ("options", "choice"),
    [
        ({"focus": ["struct"]}, "root"),
        ({"focus": ["struct"], "card_choice": "affix"}, "root"),
        ({"focus": ["struct", "re-"], "card_choice": "affix"}, "affix"),
        ({"focus": ["struct"], "card_choice": "list"}, "list"),
        ({"focus": ["-ing"]}, None),
    ],
)
def test_a_unit_on_a_root_has_root_cards_unless_it_chooses(options, choice):
    assert GAME.for_a_unit(options).get("card_choice") == choice


def test_computers_play_a_whole_match_on_a_teachers_root():
    options = {"card_choice": "root", "board": "short", "focus": ["struct"]}
    deck = GAME.cards_for(options, [Entry("superstructure"), Entry("rain")])
    assert faces(deck["own"])[0] == ("superstructure", "struct")
    assert {about for _, about in faces(deck["own"] + deck["deck"])} == {"struct"}
    log, last = computers_play(["gentle", "sharp"], options, deck, seed=3)
    played = [action.data["word"] for _, action in log if action.kind == "word"]
    assert GAME.outcome(last) and len(played) > 5 and all("struct" in one for one in played)
