import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.quick import examples
from trainer import words
from trainer.words import lexicon
from trainer.words.letters import Readings
from trainer.words.phones import bare, is_sayable, is_vowel
from trainer.words.respelling import read_respelling, respell, respell_plainly
from trainer.words.reversal import is_palindrome, judge_reading, reverse_sounds

SAID_AS = {"b": "B", "d": "D", "f": "F", "j": "JH", "k": "K", "l": "L", "m": "M", "v": "V"}


def check_reading(word):
    back = words.backwards(word)
    assert is_sayable(back.phones), word
    assert sum(phone.endswith("1") for phone in back.phones) == 1, word
    assert len(back.syllables) == sum(map(is_vowel, back.phones)), word
    assert bare(read_respelling(back.respelling)) == bare(back.phones), word
    assert {SAID_AS[letter] for letter in word if letter in SAID_AS} <= set(back.phones), word


def test_dictionary_words_are_sayable_backwards():
    # scripts/bench/backwards.py does the same for every word.
    sample = [word for word in lexicon.all_words() if word.isalpha()][::16]
    assert len(sample) > 4000
    for word in sample:
        check_reading(word)
        back = words.backwards(word)
        assert Readings.of_spelling(back.spelling, with_uh=True).allows(back.phones), word


@settings(derandomize=True, deadline=None, max_examples=examples(500))
@given(st.text("abcdefghijklmnopqrstuvwxyz", min_size=1, max_size=30))
def test_any_letters_are_sayable(letters):
    check_reading(letters)


@pytest.mark.parametrize(
    ("word", "spelling", "respelling"),
    [
        ("Jumping", "gnipmuj", "guh-NIP-muj"),
        ("-ing", "gni", "guh-NEE"),
        ("ible", "elbi", "EL-bee"),
        ("un-", "nu", "NOO"),
        ("stop", "pots", "POTS"),
        ("level", "level", "LEV-ul"),
        ("chair", "riahc", "REE-ahk"),
        ("raw", "war", "WAWR"),
        ("legs", "sgel", "suh-GHEL"),
        ("narrate", "etarran", "et-ARR-an"),
        ("rear", "raer", "RAIR"),
        ("", "", ""),
    ],
)
def test_readings(word, spelling, respelling):
    back = words.backwards(word)
    assert (back.spelling, back.respelling) == (spelling, respelling)


@pytest.mark.parametrize(
    ("word", "reading"),
    [
        *(("satan", said) for said in ("NAH-TAHS", "NAY-TAHS", "NAH-TAYZ", "NAY-TAYZ")),
        *(("jumping", said) for said in ("gnipmuj", "guh-nip-mudge", "guh nype mooj", "nip-muj")),
        ("jumping", ("G", "AH0", "N", "AY1", "P", "M", "UW0", "JH")),
        ("table", "el-bat"),
        ("fish", "hiss-if"),
        ("happy", "yip-pah"),
        ("window", "woad-nyoo"),
        ("magic", "sigam"),
        ("magic", "ky-jam"),
        ("level", "level"),
    ],
)
def test_a_fair_reading_passes(word, reading):
    assert judge_reading(word, reading)


@pytest.mark.parametrize(
    ("reading", "kind"),
    [
        ("jumping", "forward"),
        ("JUM-ping", "forward"),
        (("JH", "AH1", "M", "P", "IH0", "NG"), "forward"),
        ("guh-nip", "missing"),
        ("guh-ni-muj", "missing"),
        ("guh-nim-puj", "order"),
        ("guh-nip-mujt", "extra"),
        ("guh-noop-meej", "other"),
        ("banana", "other"),
        (("Q",), "other"),
    ],
)
def test_a_wrong_reading_is_refused_with_its_kind(reading, kind):
    verdict = judge_reading("jumping", reading)
    assert (bool(verdict), verdict.kind) == (False, kind)
    assert "**gnipmuj**" in verdict.reason


def test_only_a_reading_shaped_like_the_word_is_called_the_word_forwards():
    assert judge_reading("ant", ("EH1", "N", "T")).kind == "forward"
    assert judge_reading("ant", ("N", "T", "AH0", "AA1")).kind == "order"


def test_a_reason_never_shows_an_unfit_reversal():
    assert "**" not in judge_reading("digging", "dig").reason


def test_forward_words_respell_and_read_back():
    for word in ("rabbit", "finger", "measure", "father", "ice", "hair", "book", "think", "starry"):
        phones = lexicon.pronunciations(word)[0]
        assert bare(read_respelling(respell(phones))) == bare(phones)


def test_a_child_is_shown_no_dh():
    assert respell_plainly(lexicon.pronunciations("mother")[0]) == "MUTH-ur"


def test_sounds_reverse_into_words():
    assert reverse_sounds("knife") == ("fine",)
    assert "cheap" in reverse_sounds("peach")
    assert reverse_sounds("elephant") == reverse_sounds("cuff") == ()


def test_palindromes():
    assert [is_palindrome(w) for w in ("Level", "noon", "a", "stop")] == [True, True, False, False]
