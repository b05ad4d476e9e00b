"""The keys of Word Parts, and what it says and records of a wrong answer."""

import re
from itertools import combinations, permutations
from random import Random

import pytest

from trainer.activities.affixes.choosing import by_word
from trainer.curriculum.decks import Entry
from trainer.drills import bank
from trainer.drills.catalogue import DRILLS, make_question
from trainer.drills.forms import Learner, QuestionRequest
from trainer.drills.marking import judge
from trainer.errors import Refusal
from trainer.words import fitness
from trainer.words.affix_list import british_hyphens
from trainer.words.affixes import affixes, has_affix


def asked(form, word, level=3, seed=0, **settings):
    request = QuestionRequest([form], word=word, entries=[Entry(word)], only_word=True)
    return make_question("affixes", Learner(level, **settings), Random(seed), request)


def asked_as(form, word, level, fits):
    questions = (asked(form, word, level, seed) for seed in range(30))
    return next(filter(fits, questions))


def typed(word):
    return asked_as("build", word, 5, lambda question: question.kind == "type")


def some(form, count, **settings):
    for seed in range(count):
        learner = Learner(1 + seed % 5, **settings)
        yield make_question("affixes", learner, Random(seed), QuestionRequest([form]))


def plain(reason):
    return reason.replace("**", "")


def snip(cut, level=3):
    word = cut.replace("|", "")
    cuts = [len(front.replace("|", "")) for front in _fronts(cut)]
    return judge(asked("split", word, level), cuts)


def _fronts(cut):
    return [cut[:at] for at, letter in enumerate(cut) if letter == "|"]


@pytest.mark.parametrize(
    ("cut", "said"),
    [
        ("jumpin|g", "snipped off g. That is only part of the suffix. Move your snip left"),
        ("jum|ping", "some of the smaller word too. Move your snip right"),
        ("j|umping", "near the front of the word. A suffix is at the end"),
        ("d|islike", "only part of the prefix. Move your snip right"),
        ("miss|pell", "Each part needs one s of the two. Move your snip left"),
        ("pain|ted", "leaves pain. That is a word, but look for a longer one"),
        ("boxe|s", "can be a suffix, but this one is longer"),
        ("smi|ling", "has lost its e"),
        ("inven|tion", "the smaller word needs its t"),
        ("en|joyment", "en-, which is a prefix. Now find the suffix"),
        ("j|ump|ing", "two snips, which makes too many pieces"),
    ],
)
def test_a_wrong_snip_is_told_what_it_made_and_where_to_go(cut, said):
    assert said in plain(snip(cut).reason)


@pytest.mark.parametrize(
    ("cut", "said"),
    [
        ("un|breakable", "takes off the prefix. Keep it, and snip off the suffix too"),
        ("unbre|akable", "one snip, and this word needs two"),
        ("un|bre|akable", "takes off the prefix.* move it right"),
        ("unb|reak|able", "takes off the suffix.* move it left"),
        ("u|nbreaka|ble", "first snip right and your second left"),
        ("un|br|eak|able", "three snips.* Keep just two"),
    ],
)
def test_so_is_a_wrong_snip_of_a_word_in_three_parts(cut, said):
    assert re.search(said, plain(snip(cut, level=5).reason))


@pytest.mark.parametrize("word", ["classes", "nightmarish", "punishment"])
def test_a_word_that_a_wrong_snip_would_make_rude_is_asked_another_way(word):
    with pytest.raises(Refusal):
        asked("split", word)
    assert asked("build", word).word == word


def test_every_wrong_snip_points_the_right_way_and_says_nothing_rude():
    for question in some("split", 60):
        right = question.right
        for cuts in combinations(range(1, len(question.word)), len(right)):
            verdict = judge(question, cuts)
            if verdict.correct:
                continue
            assert verdict.error == "other" and not fitness.is_rude(plain(verdict.reason))
            assert question.solution not in verdict.reason
            assert len(plain(verdict.reason)) <= 110  # or it may cover the Snip button
            if len(right) == 1 and "Move your snip" in verdict.reason:
                assert ("**right**" in verdict.reason) == (cuts < right)


def test_a_rude_scrap_is_counted_and_not_shown():
    reason = snip("antit|oxin").reason
    assert "You snipped off five letters." in reason


@pytest.mark.parametrize("word", ["babies", "furious", "celebration", "leadership", "running"])
def test_a_word_with_two_fair_cuts_is_not_snipped(word):
    with pytest.raises(Refusal):
        asked("split", word)


@pytest.mark.parametrize(
    ("word", "given", "error", "said"),
    [
        ("careful", "carefull", "misspelt_affix", "ending full, but it is ful"),
        ("jumped", "jumpt", "misspelt_affix", "ending t, but it is ed"),
        ("sensible", "sensable", "misspelt_affix", "ending able, but it is ible"),
        ("hoping", "hopeing", "spelling_change", "You kept the e of hope"),
        ("hopping", "hoping", "spelling_change", "You did not double the p"),
        ("carried", "carryed", "spelling_change", "You kept the y of carry"),
        ("leaves", "leafes", "spelling_change", "Change the end of leaf first"),
        ("helped", "hlped", "other", "You have -ed right, but not help"),
        ("helped", "help", "other", "That is just help"),
        ("penniless", "peniless", "other", "but not penny. Copy it letter by letter"),
        ("comedian", "comeedian", "other", "but not comedy. Copy it letter by letter"),
        ("penniless", "pennniless", "other", "too many letters before it"),
        ("penniless", "pennaless", "other", "how the end of penny changes"),
        (
            "resemblance",
            "resembalnce",
            "other",
            "wrong order. Make your word end with the letters ance",
        ),
        ("helped", "table", "other", "does not end with the letters ed"),
    ],
)
def test_a_misspelt_word_is_explained_without_being_given_away(word, given, error, said):
    verdict = judge(typed(word), given)
    assert (verdict.correct, verdict.error) == (False, error)
    assert said in plain(verdict.reason)
    assert not re.search(rf"\b{word}\b", plain(verdict.reason))


def test_a_prefix_may_be_joined_with_a_hyphen():
    assert judge(typed("overdue"), "over-due").correct
    assert not judge(typed("overdue"), "overd-ue").correct


def test_a_random_typed_word_is_seldom_given_a_kind_of_error():
    chance, errors = Random(0), []
    for question in (*some("build", 100), *some("flash", 50)):
        if question.kind == "type":
            verdicts = (judge(question, one) for one in chance.sample(bank.known(3), 15))
            errors += [verdict.error for verdict in verdicts if not verdict.correct]
    assert len(errors) > 500
    assert sum(error != "other" for error in errors) < 0.01 * len(errors)


def test_what_is_said_of_any_tiles_is_true_of_them():
    said = set()
    for question in some("build", 40, tap_only=True):
        needed = [question.options[place].text for place in question.right]
        for size in (1, 2, 3):
            for places in permutations(range(len(question.options)), size):
                try:
                    verdict = judge(question, places)
                except Refusal:  # the tiles made a rude word
                    continue
                used = [question.options[place].text for place in places]
                reason = plain(verdict.reason)
                assert not fitness.is_rude(reason)
                if "the right tiles" in reason:
                    said.add("order")
                    assert sorted(used) == sorted(needed)
                if lost := re.match(r"You left out (\w+)\.", reason):
                    said.add("lost")
                    assert lost[1] in set(needed) - set(used)
                if verdict.heard:
                    said.add("meaning")
                    assert verdict.heard.strip("-") in used and len({*used} & {*needed}) == 1
    assert said == {"order", "lost", "meaning"}


@pytest.mark.parametrize(
    ("given", "kinds"),
    [("carefull", {"misspelt_affix"}), ("carful", {"spelling_change"}), ("dog", set())],
)
def test_a_recorded_misspelling_is_a_sign_of_its_own_kind(given, kinds):
    verdict = judge(typed("careful"), given)
    assert set(DRILLS["affixes"].signs.read(verdict).fits) == kinds


@pytest.mark.parametrize("form", ["flash", "spot_by_eye", "spot_by_ear"])
def test_a_wrong_pattern_is_named_only_when_it_is_the_letters_as_they_stand(form):
    for question in some(form, 25, tap_only=True):
        for option in question.options:
            copied = option.text.strip("-") == question.focus.strip("-")[::-1]
            assert option.error in (("not_reversed",) if copied else ("", "other"))


@pytest.mark.parametrize("word", ["painting", "building", "jumps", "horrible", "recover"])
def test_a_meaning_that_the_word_does_not_have_is_never_the_key_or_a_hint(word):
    with pytest.raises(Refusal):
        asked("meaning", word)
    for seed in range(8):
        question = make_question(
            "affixes", Learner(3), Random(seed), QuestionRequest(word=word, only_word=True)
        )
        said = " ".join([question.why, *(hint.text for hint in question.hints)])
        assert not re.search("(?<!most often )means “", said)
    assert "mean" not in asked("real_or_false", word, pictures=True).ask
    drill = DRILLS["affixes"]
    assert drill.worksheet.exercises[-1][1](Entry(word), Random(0)) is None
    assert "means" not in drill.examples.answer("suffix", word) + drill.examples.answer(
        "prefix", word
    )


def test_no_wrong_meaning_could_be_argued_for_an_action():
    offered = {o.text for seed in range(20) for o in asked("meaning", "jumping", 5, seed).options}
    assert len(offered) > 5 and not [text for text in offered if "the act" in text]


def test_a_base_that_is_no_word_is_never_shown():
    assert "unbelievable" not in by_word()
    assert [parts.base for parts in DRILLS["affixes"].parts_of("unbelievable")] == ["believable"]


@pytest.mark.parametrize(
    ("word", "said"),
    [
        ("king", "no word is left"),
        ("pony", "no word is left"),
        ("corner", "**corn** is left, which does not help with its meaning"),
        ("butter", "what is left does not help with its meaning"),
    ],
)
def test_a_fake_is_explained_by_the_test_that_it_fails(word, said):
    assert said in judge(asked("real_or_false", word), [0]).reason


@pytest.mark.parametrize(
    ("word", "affix"), [("best", "-est"), ("champion", "-ion"), ("body", "-y")]
)
def test_a_word_that_could_be_argued_either_way_is_not_called_a_fake(word, affix):
    assert word not in affixes()[affix].false_friends and not has_affix(word, affix)


@pytest.mark.parametrize("word", ["entertainment", "decoration", "temptation"])
def test_a_thing_that_does_something_is_not_offered_that_as_a_wrong_meaning(word):
    offered = {o.text for seed in range(20) for o in asked("meaning", word, 5, seed).options}
    assert len(offered) > 5 and not [text for text in offered if "does" in text]


def test_the_hint_for_ing_is_about_when():
    assert "when is it happening" in asked("meaning", "playing").hints[1].text


def test_a_british_class_is_shown_the_hyphen():
    assert "**non-slip**" in asked("split", "nonslip", accent="uk").ending.meaning
    assert "-" not in asked("split", "nonslip", accent="us").ending.meaning
    assert "-" not in asked("build", "nonsense", accent="uk").ending.meaning
    for prefix, word in british_hyphens():
        assert [one for one in by_word()[word] if one.affix.name == prefix], word


def test_a_picture_that_starts_alike_is_not_answered_with_listen_to_the_start():
    questions = (asked("little_word", "cloudless", 2, seed, pictures=True) for seed in range(12))
    reasons = [
        judge(question, [place]).reason
        for question in questions
        for place in range(len(question.options))
        if place not in question.right
    ]
    alike = [reason for reason in reasons if reason.startswith("You chose “cl")]
    assert alike and all("same sound, but it is not all there" in reason for reason in alike)


def test_letters_picked_from_the_edge_of_a_backwards_word_are_said_to_be_there():
    def offers_re(question):
        return "re-" in [option.text for option in question.options]

    question = asked_as("spot_by_eye", "undercover", 3, offers_re)
    place = [option.text for option in question.options].index("re-")
    assert "letters are there, but this word is backwards" in judge(question, [place]).reason


@pytest.mark.parametrize(
    ("given", "said"),
    [("mi-s", "not a letter"), ("m", "some letters"), ("ms", "a letter: i"), ("miis", "too long")],
)
def test_a_typed_pattern_is_told_what_is_amiss(given, said):
    assert said in plain(judge(asked("flash", "misspell", 5), given).reason)


def test_a_spare_tile_in_place_of_the_suffix_is_to_be_taken_out():
    question = asked("build", "swimming")
    tiles = [option.text for option in question.options]
    verdict = judge(question, [tiles.index(text) for text in ("swim", "e", "m")])
    assert "Take out e, and add the suffix" in plain(verdict.reason)
