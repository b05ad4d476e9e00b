"""Word sums: what counts, what is asked to go further, and what a slip is told."""

from collections import Counter
from random import Random

import pytest

from trainer.curriculum.decks import Entry
from trainer.drills.catalogue import DRILLS, can_ask, forms_for, make_question
from trainer.drills.forms import Learner, QuestionRequest
from trainer.drills.marking import judge
from trainer.drills.word_rules import WordRules
from trainer.errors import Refusal
from trainer.play.practice import picker
from trainer.progress.profile import Profile
from trainer.store.record.attempts import Attempt
from trainer.words import sequence
from trainer.words.root_list import members, roots

OLDER = Learner(4, band="11-14")
NEW_FORMS = {"word_sum", "matrix", "work_out"}


def ways_to_ask(entry, form, learner=OLDER):
    request = QuestionRequest([form], word=entry.word, entries=[entry], only_word=True)
    return (make_question("affixes", learner, Random(seed), request) for seed in range(30))


def asked(word, joining=False, parts=""):
    questions = ways_to_ask(Entry(word, parts=parts), "word_sum")
    return next(one for one in questions if bool(one.sum) == joining)


@pytest.mark.parametrize(
    ("word", "sums"),
    [
        ("construction", "con+struct+ion;CON STRUCT ION;con- + struct + -ion;con+struc+tion"),
        ("construction", "con + struct + ion = construction;construction → con-struct-ion"),
        ("hoping", "hope + ing;hop(e) + ing"),
        ("hopping", "hop + ing;hop + p + ing;hop(p) + ing"),
        ("babies", "baby + es;baby + s"),
        ("biology", "bio + logy;bio + log + y;bi + ology"),
        ("biologist", "bio + logy + ist;bio + log + ist"),
        ("photograph", "photo + graph;phot + o + graph"),
        ("revision", "re + vise + ion;re + vis + ion"),
        ("location", "loc + ate + ion;loc + ation;loc + a + tion"),
        ("import", "im + port;in + port"),
    ],
)
def test_every_fair_way_to_write_a_sum_counts(word, sums):
    assert [one for one in sums.split(";") if not judge(asked(word), one).correct] == []


@pytest.mark.parametrize(
    ("word", "given", "said"),
    [
        ("unhelpfulness", "unhelpful + ness", "True so far.*unhelpful"),
        ("construction", "construc + tion", "True so far.*construct"),
        ("description", "describe + tion", "the root is “scribe”"),
        ("construction", "construction", "Take the word apart"),
        ("construction", " + ", "Take the word apart"),
        ("construction", "<b>con</b>", "Use letters"),
        ("construction", "con + shit", "We don't use that word"),
    ],
)
def test_what_is_unfinished_or_no_sum_is_not_marked(word, given, said):
    with pytest.raises(Refusal, match=said):
        judge(asked(word), given)


@pytest.mark.parametrize(
    ("word", "given", "error", "said"),
    [
        ("hoping", "hop + ing", "spelling_change", "makes **hopping**"),
        ("hopping", "hop + ping", "spelling_change", "added at the join"),
        ("happiness", "happi + ness", "spelling_change", "another letter"),
        ("unhelpfulness", "un + help + full + ness", "misspelt_affix", "third part"),
        ("construction", "cons + truct + ion", "other", "Move a plus"),
        ("construction", "con + struct", "other", "left some out"),
        ("cornered", "corn + er + ed", "other", "**corner**"),
    ],
)
def test_a_wrong_sum_is_told_why(word, given, error, said):
    verdict = judge(asked(word), given)
    assert (verdict.correct, verdict.error) == (False, error)
    assert said in verdict.reason


@pytest.mark.parametrize(
    ("word", "given", "said"),
    [
        ("hoping", "hopeing", "**e** of hope goes"),
        ("hoping", "hopping", "does not double"),
        ("hopeful", "hopful", "Keep the **e**"),
        ("unhappiness", "unhappyness", "**y** of unhappy changes"),
        ("transmitter", "transmiter", "**t** of transmit doubles"),
        ("finally", "finaly", "Keep the two"),
    ],
)
def test_a_wrong_join_is_named_without_spelling_the_word(word, given, said):
    verdict = judge(asked(word, joining=True), given)
    assert (verdict.correct, verdict.error) == (False, "spelling_change")
    assert said in verdict.reason
    assert word not in verdict.reason


def test_a_family_word_takes_its_own_sum_and_no_sum_with_a_cut_moved_into_its_root():
    for member in Random(1).sample(sorted(members().values(), key=lambda one: one.word), 60):
        question, texts = asked(member.word), [part.text for part in member.parts]
        assert judge(question, " ".join(texts)).correct
        if member.parts[0].kind == "prefix" and len(texts[1]) > 3 and texts[1][0] != "l":
            moved = " + ".join([texts[0] + texts[1][:2], texts[1][2:], *texts[2:]])
            try:
                assert not judge(question, moved).correct, moved
            except Refusal as refusal:
                assert "True so far" not in str(refusal), moved


def test_the_teachers_parts_win_and_ours_still_count():
    question = asked("construction", parts="construct + ion")
    assert question.solution == "construct + ion"
    assert judge(question, "construct + ion").correct
    assert judge(question, "con + struct + ion").correct


def test_a_word_that_the_teacher_keeps_whole_is_not_taken_apart():
    for word in ("construct", "unkind"):
        assert DRILLS["affixes"].can_use(Entry(word))
        assert not DRILLS["affixes"].can_use(Entry(word, parts=word))
        assert not can_ask("affixes", "", Entry(word, parts=word), OLDER)


def test_a_pupil_who_taps_gets_tiles_with_the_changed_spelling_among_them():
    question = next(ways_to_ask(Entry("hoping"), "word_sum", Learner(4, tap_only=True)))
    tiles = [tile.text for tile in question.options]
    assert judge(question, [tiles.index("hope"), tiles.index("ing")]).correct
    assert not judge(question, [tiles.index("hop"), tiles.index("ing")]).correct


@pytest.mark.parametrize("form", sorted(NEW_FORMS))
def test_a_root_can_be_the_focus(form):
    for seed in range(6):
        request = QuestionRequest([form], "roots", "struct")
        question = make_question("affixes", OLDER, Random(seed), request)
        assert (question.form, question.skill, question.focus) == (form, "roots", "struct")
        assert question.word in {member.word for member in roots()["struct"].family}


def test_roots_wait_for_the_older_pupils():
    def skills(band):
        request = QuestionRequest(["word_sum", "matrix"])
        made = (
            make_question("affixes", Learner(4, band=band), Random(n), request) for n in range(20)
        )
        return Counter(question.skill for question in made)

    assert skills("7-9")["roots"] == 0
    assert skills("11-14")["roots"] > 10
    for youngest in (Learner(band="5-7", pictures=True, can_hear=False), Learner(band="5-7")):
        assert NEW_FORMS.isdisjoint(form.key for form in forms_for("affixes", youngest))


@pytest.mark.parametrize("word", ["reconstruct", "unhelpfulness", "construction", "reporter"])
def test_a_snip_is_asked_only_where_one_cut_on_that_side_is_true(word):
    if not can_ask("affixes", "split", Entry(word), OLDER):
        return
    for question in ways_to_ask(Entry(word), "split"):
        kinds = [part.marked for part in question.ending.sum]
        before, after = kinds.index(True), kinds[::-1].index(True)
        assert (before if question.skill == "prefix" else after) == 1


def test_practise_asks_roots_only_of_a_pupil_who_has_met_them():
    learner = Learner(band="9-11", word_rules=WordRules(taught=list(sequence.steps())[-1]))

    def skills(profile):
        orders = (picker.pick(profile, [], learner, Random(seed), 0.0) for seed in range(200))
        return {order.request.skill for order in orders}

    profile = Profile(1, "9-11")
    assert "roots" not in skills(profile)
    verdict = judge(asked("construct"), "con + struct")
    profile.learn([Attempt.of(verdict, f"a{n}", 1, "affixes", seconds=9) for n in range(8)])
    assert "roots" in skills(profile)
