"""Back to Front's verdicts are true of what the pupil saw, heard and did."""

import re
from random import Random

import pytest

from trainer import words
from trainer.activities.reversal.sound_pairs import pairs
from trainer.drills import bank, judges
from trainer.drills.backwards_judges import without_the_reading
from trainer.drills.catalogue import make_question
from trainer.drills.forms import Learner, QuestionRequest
from trainer.drills.marking import judge
from trainer.words import fitness, flipping


def by_ear(word, typed):
    return judges.name_the_word(word, typed, words.backwards(word).phones)


def asked(form, word="", seed=0, **learner):
    request = QuestionRequest([form], word=word)
    return make_question("reversal", Learner(**{"level": 5} | learner), Random(seed), request)


@pytest.mark.parametrize(
    ("word", "typed", "error", "told"),
    [
        ("broom", "moorb", "not_reversed", "still backwards"),
        ("broom", "rboom", "order", "**r** and **b** have changed places"),
        ("planet", "penalt", "order", "not the middle"),
        ("pencil", "penil", "missing_sound", "left out a letter after **n**"),
        ("late", "lat", "other", "left out a letter after **t**"),
        ("robot", "robort", "other", "one **r** too many"),
        ("bird", "dird", "other", "**d** in place of **b**"),
        ("five", "fire", "other", "your **r**"),
        ("scarf", "flash", "other", "**f**, the first letter that you see"),
        ("sandwich", "sand", "other", "stopped too soon"),
        ("garden", "gardening", "other", "added more"),
        ("duck", "clock", "other", "ending, **ck**, is right"),
    ],
)
def test_by_eye_the_reason_starts_from_the_pupils_letters(word, typed, error, told):
    verdict = judges.name_the_word(word, typed)
    assert (verdict.correct, verdict.error) == (False, error)
    assert told in verdict.reason
    assert word not in verdict.reason


@pytest.mark.parametrize(
    ("word", "typed", "told"),
    [
        ("steal", "shelf", "first sound, /sh/, is not the right one"),
        ("steal", "sock", "starts with the right sound, /s/"),
        ("phone", "fish", "starts with the right sound, /f/"),
        ("duck", "rock", "ends with the right sound, /k/"),
        ("ten", "town", "starts and ends with the right sounds"),
        ("soap", "piano", "first sound that you heard"),
        ("shoe", "sun", "starts with /sh/"),
        ("star", "rats", "still backwards"),
        ("snail", "sail", "one more sound"),
        ("late", "lat", "very close"),
    ],
)
def test_by_ear_the_reason_starts_from_the_pupils_sounds(word, typed, told):
    verdict = by_ear(word, typed)
    assert verdict.correct is False
    assert told in verdict.reason


def test_by_ear_another_word_that_fits_what_was_heard_is_right():
    assert by_ear("hoping", "hopping").correct
    assert not by_ear("hoping", "hopping").spelling
    assert not judges.name_the_word("hoping", "hopping").correct


@pytest.mark.parametrize("heard", [False, True])
def test_random_names_are_seldom_given_a_kind_and_no_reason_tells_too_much(heard):
    chance, name = Random(5), by_ear if heard else judges.name_the_word
    pool = [word for word in chance.sample(bank.known(3), 300) if bank.reversible(word)]
    wrong = [one for word in pool if not (one := name(word, chance.choice(pool))).correct]
    assert sum(one.error != "other" for one in wrong) < 0.03 * len(wrong)
    for one in wrong:
        assert f"**{one.word}**" not in one.reason
        assert not fitness.is_rude(one.reason.replace("**", ""))
        assert not (heard and re.search(r"letter|\*\*", one.reason))


def test_a_right_start_is_not_repeated_if_it_is_rude():
    assert "Your start is right" in judges.name_the_word("assume", "assist").reason


@pytest.mark.parametrize(
    ("word", "reading", "error", "told"),
    [
        ("pretzel", "L EH Z ER P", "missing_sound", "leaves out /t/ after /z/"),
        ("pretzel", "L EH T Z ER P", "order", "/t/ before /z/"),
        ("pretzel", "L EH Z T ER M", "other", "/m/ in place of /p/"),
        ("pretzel", "T ER P L EH Z", "other", "/t/ too soon"),
        ("pretzel", "P R EH T Z AH L", "not_reversed", "forwards"),
        ("secret", "T EH R EH K S", "other", "a vowel is"),
        ("toast", "EY OW T S", "other", "starts with a vowel"),
        ("camel", "EH L M AE K", "order", "vowel is in the wrong place"),
        ("pencil", "L IH S EH P", "other", "leaves out /n/ after /s/"),
        ("fountain", "N IY AE T N UW AA", "missing_sound", "leaves out /f/ at the end"),
        ("octopus", "S AH P AA K OW", "missing_sound", "leaves out /t/ before /k/"),
        ("giraffe", "F EH F AE R IH G", "other", "one /f/ too many"),
        ("battery", "R AE L IY B V", "other", "/l/ where it does not belong"),
        ("zebra", "AE B EH Z", "other", "leaves out the r of /ar/"),
        ("umbrella", "AE L ER M UW", "missing_sound", "leaves out /b/ after /er/"),
        ("fountain", "N IY T AE N UW AA F", "order", "after each /n/"),
    ],
)
def test_a_wrong_reading_is_told_where_it_went_wrong(word, reading, error, told):
    verdict = judges.say_backwards(word, tuple(reading.split()))
    assert (verdict.correct, verdict.error) == (False, error)
    assert told in without_the_reading(verdict.reason)
    assert word[::-1] in verdict.reason
    assert word[::-1] not in without_the_reading(verdict.reason)


@pytest.mark.parametrize(
    ("word", "typed", "told"),
    [
        ("nose", "neat", "The word that you need ends with /z/"),
        ("ring", "rice", "The word that you need ends with /ng/"),
        ("turkey", "trunk", "The word that you need ends with /ee/"),
        ("foot", "frog", "the start of what you hear"),
        ("apple", "stale", "The word that you need starts with /a/"),
        ("road", "dock", "The word that you need starts with /r/"),
    ],
)
def test_by_ear_a_pupil_is_sent_to_an_edge_only_if_it_can_be_heard(word, typed, told):
    assert told in by_ear(word, typed).reason


def test_a_pupil_who_only_listens_is_not_told_that_turkey_ends_with_a_y():
    question = asked("say_it", "turkey", level=3, pictures=True)
    assert question.hints[0].text == "Turn the word round, and start with /y/."


@pytest.mark.parametrize("typed", ["panel", "burrow"])
def test_a_wrong_flip_of_two_syllables_is_not_sounded_out(typed):
    reason = judge(asked("sound_reversal", "tick", accent="uk"), typed).reason
    assert reason.startswith(f"**{typed}** starts with another sound.")


@pytest.mark.parametrize(
    ("word", "unfair"), [("mushroom", "MOO-huh-sum"), ("zebra", "AB-ez"), ("zebra", "RAB-ez")]
)
def test_no_wrong_reading_differs_only_by_an_r_that_britain_does_not_sound(word, unfair):
    for seed in range(15):
        assert unfair not in {
            one.respelling for one in judges.reading_options(word, Random(seed))[0]
        }


def test_no_wrong_reading_differs_only_by_an_h_or_a_w():
    for seed in range(10):
        offered = {one.respelling for one in judges.reading_options("wave", Random(seed))[0]}
        assert not offered & {"EV-wuh", "EEV-wuh"}


@pytest.mark.parametrize("form", ["name_by_ear", "sound_reversal", "pick_reading", "say_it"])
def test_a_pupil_who_does_not_read_hears_nothing_of_letters(form):
    for seed in range(8):
        question = asked(form, seed=seed, level=2, pictures=True)
        said = [question.why, *(one.text for one in question.hints)]
        said += [one.reason for one in question.options]
        assert not re.search(r"letter|spelt|\bRead\b", " ".join(said))


@pytest.mark.parametrize(
    ("word", "other", "sure", "possible"),
    [
        ("knife", "fine", ["us", "uk"], ["us", "uk"]),
        ("gas", "sag", ["us", "uk"], ["us", "uk"]),
        ("pass", "sap", ["us"], ["us", "uk"]),
        ("boss", "sob", ["uk"], ["us", "uk"]),
        ("tot", "taught", [], ["us"]),
        ("tune", "newt", ["us"], ["us"]),
        ("bark", "cob", [], []),
        ("car", "rock", [], ["us"]),
        ("ought", "tore", ["uk"], ["uk"]),
        ("duck", "could", [], ["uk"]),
    ],
)
def test_whether_sounds_flip_depends_on_the_accent(word, other, sure, possible):
    assert [one for one in ("us", "uk") if flipping.surely_flips(word, other, one)] == sure
    assert flipping.accents_that_flip(word, other) == possible


def test_a_pair_is_asked_only_where_it_works():
    assert not {"pass", "sap", "boss", "sob"} & {word for word, _ in pairs()}
    assert asked("sound_reversal", "pass", accent="us").solution == "sap"
    assert asked("sound_reversal", "pass", accent="uk").word != "pass"


@pytest.mark.parametrize(
    ("word", "typed", "where"),
    [("all", "lore", "a British accent"), ("cut", "took", "some accents")],
)
def test_a_flip_that_works_in_another_accent_counts_and_says_so(word, typed, where):
    verdict = judge(asked("sound_reversal", word, accent="us"), typed)
    assert verdict.correct
    assert verdict.reason.endswith(f"in {where}.")


@pytest.mark.parametrize(
    ("word", "by_sound", "slip"), [("tail", "layt", "lat"), ("peak", "keap", "kep")]
)
def test_a_flip_is_not_accepted_on_a_spelling_that_says_something_else(word, by_sound, slip):
    question = asked("sound_reversal", word)
    assert judge(question, by_sound).correct
    with pytest.raises(judges.DidYouMean):
        judge(question, slip)
