"""A word that we hold back reaches a class once its teacher allows it, and goes no further."""

from contextlib import closing
from dataclasses import replace
from random import Random

import pytest

from tests.teacher.test_nothing_is_lost import Teacher
from tests.words.rot13 import hidden, plain
from trainer import words
from trainer.curriculum import worksheets
from trainer.curriculum.decks import Entry
from trainer.curriculum.held_back import for_pupils, hold_on
from trainer.curriculum.own_words import work_out
from trainer.drills import catalogue, marking
from trainer.drills.forms import Learner, QuestionRequest
from trainer.errors import Refusal
from trainer.games.registry import game_named
from trainer.play.lesson.lesson_steps import own_words
from trainer.play.sitting.word_list import Asking
from trainer.play.work import hand_out, progress_file, saving
from trainer.store import opening
from trainer.store.backup import backups
from trainer.store.people import classes, pupils
from trainer.store.restore.restoring import restore
from trainer.store.teaching import decks
from trainer.store.teaching.lessons import LessonStep
from trainer.words import blocked, lexicon, maturity

CELL = Entry("sperm", "A cell that the testes make")
NEVER = hidden("shpx,fuvg,avttre,snttbg,f3k,nff ubyr,oybbql uryy,frk shpx,encr snpr", ",")


def words_for(oak, deck, class_id):
    return [entry.word for entry in decks.entries(oak.store, deck.id, class_id=class_id)]


@pytest.fixture
def science(oak):
    deck = oak.save(CELL, Entry("genocide"), Entry("cell"))
    for word in ("sperm", "genocide"):
        decks.allow(oak.store, deck.id, oak.id, word)
    return deck


def test_a_word_is_allowed_for_one_class_and_one_deck_until_that_is_undone(oak, science):
    elm = classes.create(oak.store, oak.teacher_id, "Elm")
    assert words_for(oak, science, oak.id) == ["sperm", "genocide", "cell"]
    assert words_for(oak, science, elm.id) == ["cell"]
    assert words_for(oak, oak.save(CELL, name="Other"), oak.id) == []
    decks.hold_back(oak.store, science.id, oak.id, "sperm")
    assert words_for(oak, science, oak.id) == ["genocide", "cell"]


def test_an_older_class_needs_no_permission_for_a_mature_word(oak):
    deck = oak.save(CELL, Entry("genocide"))
    classes.change_settings(oak.store, oak.id, band="11-14")
    assert words_for(oak, deck, oak.id) == ["genocide"]


def test_a_clue_with_a_school_word_waits_to_be_allowed():
    egg = Entry("egg", "The cell that a sperm joins")
    assert for_pupils(egg) == Entry("egg") and hold_on(egg).may_allow
    assert for_pupils(replace(egg, allowed=True)).clue == egg.clue


@pytest.mark.parametrize("text", NEVER)
def test_a_slur_or_an_oath_is_never_allowed_as_a_word_a_clue_or_in_a_hand_out(oak, text):
    deck = oak.save(Entry(text))
    with pytest.raises(Refusal, match="never"):
        decks.allow(oak.store, deck.id, oak.id, text)
    assert not hold_on(Entry(text)).may_allow
    forged = (Entry(text, allowed=True), Entry("sperm", f"A {text} cell", allowed=True))
    work = hand_out.Work("0" * 12, "deck", "1", "Week 3", words=forged)
    assert hand_out.from_code(hand_out.as_code(work)).words == (Entry("sperm", allowed=True),)


def test_it_is_asked_with_its_clue_in_class_and_at_home_and_the_answer_comes_back(oak, science):
    work = oak.assign(science)
    for page in (oak.in_class(work), oak.at_home(work)):
        asked = {question.word: question for question in page.finish()}
        assert set(asked) == {"sperm", "genocide", "cell"}
        assert CELL.clue in asked["sperm"].ending.meaning
        assert asked["sperm"].ending.phones == lexicon.pronunciations("sperm")[0]
    progress = saving.progress_of(page.store, pupils.solo_learner(page.store))
    read = progress_file.read(progress_file.as_file(progress))
    assert {one.word for one in read.answers} == set(asked) and not read.left_out

    slur = [one._replace(word=plain("avttre")) for one in progress.answers]
    oath = [one._replace(word="sperm", answer=plain("shpx")) for one in progress.answers]
    forged = progress_file.as_file(replace(progress, answers=slur + oath))
    assert progress_file.read(forged).answers == []


def test_every_school_word_can_be_asked_and_judged_and_is_never_reversed():
    school = sorted(filter(maturity.teacher_may_allow, blocked.section("school")))
    known = [word for word in school if lexicon.pronunciations(word)]
    assert len(known) > 100
    for word in [*known, "genocide", "torture"]:
        entry = Entry(word, allowed=True)
        assert Asking("sounds").can_use(entry), word
        assert not Asking("reversal").can_use(entry)
        assert work_out(entry).places.isdisjoint({"reversal", "backwords"})
        for drill in ("sounds", "affixes"):
            if Asking(drill).can_use(entry):
                request = QuestionRequest(word=word, entries=[entry], only_word=True)
                question = catalogue.make_question(drill, Learner(4), Random(word), request)
                assert question.word == word and not catalogue.FORMS[question.form].reverses
                assert marking.judge(question, question.right_answer).correct, word


def test_without_permission_no_drill_takes_it():
    assert not any(Asking(drill).can_use(CELL) for drill in catalogue.DRILLS)


def test_whew_plays_it_in_a_lesson_and_backwords_does_not(oak, science):
    own = own_words(oak.store, LessonStep("everyone", 5, "whew", {"deck": science.id}), oak.id)
    way = game_named("whew").everyone
    card = next(
        c for c in way.cards({"card_choice": "green"}, own, Random(1)) if c["word"] == "sperm"
    )
    assert way.judge(card, "sun", False).correct and not way.judge(card, "moon", False).correct
    assert "sperm" in way.judge(card, "sun", False).reason
    backwords = game_named("backwords")
    sheet = worksheets.make(catalogue.DRILLS["reversal"].worksheet, own, Random(1))
    shown = str((backwords.cards_for({}, own), backwords.paper(own, "", False, Random(1)), sheet))
    assert "llec" in shown and "sperm" not in shown and "genocide" not in shown


def test_it_is_on_a_forward_worksheet_with_a_true_key():
    allowed = replace(CELL, allowed=True)
    sheet = worksheets.make(catalogue.DRILLS["sounds"].worksheet, [allowed], Random(1))
    (item,) = (one for part in sheet.exercises for one in part.items if one.prompt == "sperm")
    assert [one for one in item.options if words.same_sound("sun", one)] == [item.answer]


def test_it_outlasts_a_copy_an_undone_removal_and_a_restore(oak, science, tmp_path, address):
    whole = decks.entries(oak.store, science.id, class_id=oak.id)
    decks.remove_word(oak.store, science.id, "sperm")
    decks.put_back_word(oak.store, science.id, CELL, 0)
    copy = decks.copy(oak.store, science, "Science again")
    backups.save_as(oak.store, tmp_path / "backup")
    restore(tmp_path / "backup", tmp_path / "restored", address)
    with closing(opening.open_at(tmp_path / "restored", address)) as restored:
        for deck in (science, copy):
            assert decks.entries(restored, deck.id, class_id=oak.id) == whole


def test_the_teacher_is_told_why_and_can_allow_and_undo_from_the_preview_on(oak):
    teacher = Teacher(oak.store, oak.id)
    teacher.open("words", view="add")
    teacher.type("Deck name", "Science")
    teacher.type("Paste", f"sperm, genocide, {plain('shpx')}")
    for why in ("has a use in school", "for ages 11 and up", "Never shown to pupils"):
        assert why in teacher.html
    assert teacher.html.count('aria-label="Allow ') == 2
    teacher.act("allow", word="sperm")
    teacher.act("save_words")
    (deck,) = decks.of_teacher(oak.store, oak.teacher_id)
    assert (deck.size, words_for(oak, deck, oak.id)) == (3, ["sperm"])
    teacher.act("allow", word="genocide")
    teacher.act("hold_back", word="sperm")
    assert words_for(oak, deck, oak.id) == ["genocide"]
    assert "Undo allowing genocide" in teacher.html and "Allow sperm" in teacher.html
