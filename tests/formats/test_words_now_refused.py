"""What an older release stored still opens, but says no word that is now kept from reversal."""

from dataclasses import replace
from random import Random

from trainer import words
from trainer.activities.backwords import GAME, exam
from trainer.activities.backwords.cards import printed, section
from trainer.curriculum import held_back
from trainer.curriculum.decks import Entry
from trainer.drills import catalogue
from trainer.drills.forms import Learner, QuestionRequest
from trainer.drills.question import Piece
from trainer.games.autoplay import play_out
from trainer.games.core import Seat
from trainer.games.match import Match

REFUSED = Entry("watch", "It tells the time")


def with_refused_words(setup):
    """Every seat's first EXAM card, and most of the word cards."""
    cards = setup.cards
    old = section(REFUSED) | {"options": ["watch", "clock", "timer", "bell"]}
    kept = 5
    changed = [
        [part if part["word"] == part["spelling"] else old for part in card]
        for card in cards["words"][:-kept]
    ]
    exams = [printed(REFUSED)] * 30 + cards["exams"][30:]
    return replace(setup, cards=cards | {"words": changed + cards["words"][-kept:], "exams": exams})


def test_a_match_replays_to_the_same_result_on_other_words():
    setup = GAME.deal([Seat(computer="sharp")] * 3, {}, GAME.cards_for({}), 4)
    *_, played = play_out(setup)
    log, step = [], played.last
    while step:
        log.insert(0, step.action)
        step = step.earlier
    match, readings = Match.replay(with_refused_words(setup)), 0
    for action in log:
        if action.kind == "answer":
            card = match.state.word_on(exam.current(match.state))
            assert [one.phones for one in exam.readings(match.state)].count(card.phones) == 1
            readings += 1
        match = match.after(action)
    decks = match.state.decks
    assert readings
    assert all(words.is_reversible(one.word) for one in (*sum(decks.words, ()), *decks.exams))
    assert (match.outcome.standings, match.state.pawns) == (
        played.outcome.standings,
        played.state.pawns,
    )


def test_a_saved_question_on_one_is_asked_anew():
    learner = Learner(3)
    request = QuestionRequest(["name_by_ear"])
    question = catalogue.make_question("reversal", learner, Random(1), request)
    back = words.backwards(REFUSED.word)
    saved = replace(question, shown=(Piece(back.spelling, back.phones, backwards=True),))
    assert catalogue.suits(question, learner)
    assert not catalogue.suits(saved, learner)


def test_a_teachers_saved_reading_gives_way():
    entry = Entry("cat", reading=words.backwards(REFUSED.word).phones)
    assert held_back.for_pupils(entry) == Entry("cat")
