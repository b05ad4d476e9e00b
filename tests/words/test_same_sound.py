import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.quick import examples
from trainer import words
from trainer.words import lexicon, word_edges


def pairs(text):
    return [tuple(pair.split("/")) for pair in text.split()]


@pytest.mark.parametrize(
    ("a", "b"),
    pairs(
        "photo/fox circle/sock gem/jug knot/nut wrap/red pterodactyl/top chute/shop chemist/cat "
        "once/win use/yak honest/otter whose/hen wheel/wet thyme/ten arrive/ago heir/air "
        "Quick/KING éclair/ape favourite/fish lunchbox/leg unkindly/up dragonfruit/dog "
        "explain/egg onesie/win aeroplane/egg "
        "author/otter enable/egg enable/ink electric/eat admire/about jalapeno/hat iguana/ink"
    ),
)
def test_words_that_begin_alike(a, b):
    assert words.same_sound(a, b)
    assert words.same_sound(b, a)


@pytest.mark.parametrize(
    ("a", "b"),
    pairs("photo/pig circle/cup wheel/hen us/yak that/thin ant/ape jet/den honest/hen cod/see"),
)
def test_words_that_begin_differently(a, b):
    assert not words.same_sound(a, b)


@pytest.mark.parametrize(
    ("a", "b"),
    pairs(
        "cough/roof comb/jam hopped/hat fox/mess sow/how sow/go use/mess use/fizz won’t/hat "
        "theatre/butter maths/mess pyjamas/fizz sandcastle/bell tubers/fizz jar/butter "
        "dog's/fizz ice-cream/jam recognised/mud tern/pin meringue/sing simile/bee "
        "faux/go penne/day spinach/badge hair/teacher"
    ),
)
def test_words_that_end_alike(a, b):
    assert words.same_sound(a, b, "end")


@pytest.mark.parametrize(
    ("a", "b"), pairs("next/mess thousand/pin don't/pin piano/pizza sing/pin rich/fish comb/web")
)
def test_words_that_end_differently(a, b):
    assert not words.same_sound(a, b, "end")


@pytest.mark.parametrize(
    ("a", "b", "edge", "accent"),
    [
        ("herbs", "early", "begin", "us"),
        ("scheduled", "shop", "begin", "uk"),
        ("arm", "otter", "begin", "us"),
        ("of", "otter", "begin", "uk"),
        ("tube", "chip", "begin", "uk"),
        ("butter", "pizza", "end", "uk"),
        ("more", "paw", "end", "uk"),
        ("more", "jar", "end", "us"),
    ],
)
def test_a_match_in_one_accent_only(a, b, edge, accent):
    matches = {each for each in ("us", "uk", "any") if words.same_sound(a, b, edge, each)}
    assert matches == {accent, "any"}


@pytest.mark.parametrize(("a", "b"), pairs("dog/frog wash/posh what/hot calm/farm fire/higher"))
def test_words_that_rhyme(a, b):
    assert words.same_sound(a, b, unit="rhyme")


@pytest.mark.parametrize(("a", "b"), pairs("heart/hot shark/sock card/cod barn/spawn"))
def test_a_dropped_r_makes_no_false_rhyme(a, b):
    assert not words.same_sound(a, b, unit="rhyme")


def test_any_accent_does_not_mix_two_accents():
    assert "AA" in word_edges.edge_sounds("author", "begin", "any")
    assert "AA" in word_edges.edge_sounds("answer", "begin", "uk")
    assert not words.same_sound("author", "answer")


@pytest.mark.parametrize(
    ("a", "b", "edge", "unit", "reason"),
    [
        ("phone", "fish", "begin", "sound", "**ph**one and **f**ish both begin with /f/."),
        ("badge", "page", "end", "sound", "ba**dge** and pa**ge** both end with /j/."),
        ("red", "rained", "end", "sound", "re**d** and rain**ed** both end with /d/."),
        (
            "jar",
            "spa",
            "end",
            "sound",
            "j**ar** and sp**a** both end with /ah/ in a British accent.",
        ),
        ("school", "skip", "begin", "onset", "**sch**ool and **sk**ip both begin with /sk/."),
        ("knight", "bite", "end", "rhyme", "kn**ight** and b**ite** rhyme."),
    ],
)
def test_the_reason_marks_the_letters(a, b, edge, unit, reason):
    assert words.same_sound(a, b, edge, unit=unit).reason == reason


@pytest.mark.parametrize(
    ("a", "b", "edge", "kind"),
    [
        ("circle", "cup", "begin", "letter_for_sound"),
        ("cup", "knot", "begin", "letter_for_sound"),
        ("fox", "roof", "begin", "wrong_end"),
        ("fox", "van", "begin", "voicing"),
        ("pigs", "hats", "end", "voicing"),
        ("fox", "moon", "begin", "other"),
        ("ship", "chip", "begin", "other"),
        ("dog", "bog", "begin", "other"),
        ("cat", "cap", "end", "other"),
        ("chase", "poodle", "end", "other"),  # one word in six ends in e
        ("top", "cat", "begin", "other"),  # and one in eight in /t/
        ("phone", "pen", "begin", "letter_for_sound"),
        ("fox", "fzzqk", "begin", "unknown"),
    ],
)
def test_a_wrong_answer_has_a_kind(a, b, edge, kind):
    verdict = words.same_sound(a, b, edge)
    assert (bool(verdict), verdict.kind) == (False, kind)


def test_the_two_th_sounds_are_told_apart():
    reason = words.same_sound("that", "thin").reason
    assert "buzzing /th/" in reason
    assert "quiet /th/" in reason


def test_a_misspelling_is_not_a_wrong_sound():
    right, wrong = words.same_sound("egg", "elefant"), words.same_sound("fox", "elefant")
    assert (bool(right), right.spelling) == (True, "elephant")
    assert (bool(wrong), wrong.spelling, wrong.heard) == (False, "elephant", "EH")


@pytest.mark.parametrize("bad", [{"edge": "middle"}, {"accent": "au"}, {"unit": "letter"}])
def test_a_bad_option_is_named(bad):
    with pytest.raises(ValueError, match=next(iter(bad))):
        words.same_sound("", "", **bad)


def test_a_stray_comment_is_no_sound():
    assert lexicon.pronunciations("fine") == (("F", "AY1", "N"),)


@settings(derandomize=True, deadline=None, max_examples=examples(150))
@given(st.text() | st.text("aeiostrn'- *", max_size=9) | st.just("word " * 5000))
def test_any_text_gets_an_answer(text):
    assert 0 < len(words.same_sound("cat", text, "end").reason) < 250
    assert words.is_word(text) in (True, False)
    assert words.is_reversible(text) in (True, False)
    assert words.backwards(text).respelling.isascii()
