import pytest

from trainer import words
from trainer.words import fitness, lexicon, proper
from trainer.words.proper import proper_name
from trainer.words.spelling import Understanding, understand


@pytest.mark.parametrize(
    "name", ["Monday", "April", "Kenya", "Ohio", "Wigan", "Priya", "Sam", "Sonya"]
)
def test_a_name_is_taken_and_has_its_capital_but_is_no_word(name):
    assert proper_name(f" {name.upper()}!") == name
    assert understand(name) == Understanding(name.lower())
    assert not understand(name, names=False).word
    assert not words.is_word(name)


@pytest.mark.parametrize("text", ["", "cat", "may", "turkey", "wat", "ther", "hav", "cud"])
def test_everyday_words_and_misspellings_are_not_names(text):
    assert proper_name(text) == ""


def test_every_name_can_be_said_and_none_is_rude():
    assert [n for n in proper.listed() if fitness.is_rude(n) or not lexicon.pronunciations(n)] == []


@pytest.mark.parametrize(
    ("name", "edge", "word"),
    [
        ("illinois", "end", "boy"),
        ("niamh", "end", "wave"),
        ("edinburgh", "end", "sofa"),
        ("isla", "begin", "ice"),
        ("aoife", "begin", "eat"),
        ("thomas", "begin", "top"),
    ],
)
def test_a_name_is_judged_as_it_is_said(name, edge, word):
    assert words.same_sound(name, word, edge)


def test_a_misspelt_name_is_understood_only_where_names_count():
    assert understand("wensday") == Understanding("wednesday")
    word, choices = understand("wensday", names=False)
    assert not word
    assert "wednesday" not in (*choices, *words.suggest("wensday"))


def test_a_misspelt_first_name_is_never_guessed():
    assert understand("jesica") == Understanding(choices=("jessica",))


@pytest.mark.parametrize(("name", "word"), [("tim", "time"), ("sid", "said"), ("hans", "hands")])
def test_a_name_that_is_more_often_a_misspelling_is_asked_about(name, word):
    assert {name, word} <= set(understand(name).choices)
