import json
from random import Random

import pytest

from tests.backwords import random_play
from tests.backwords.table import Table
from tests.support.quick import examples
from trainer.activities.backwords import GAME
from trainer.activities.backwords.cards import cards_for
from trainer.activities.backwords.computer import ABILITIES
from trainer.curriculum.decks import Entry, built_in
from trainer.errors import Refusal
from trainer.games.core import Seat


def begin(seats, options=None, seed=1, own=()):
    options = options or {}
    return GAME.start(GAME.deal(seats, options, cards_for(options, own), seed))


def computers_play(state, seed):
    """Every seat plays as a computer would. Yields each judged move and the state after it."""
    chance = Random(seed)
    while GAME.outcome(state) is None:
        plans = [
            GAME.plan(GAME.view(state, seat), state.seats[seat].computer or "sharp", 10, chance)
            for seat in GAME.waiting_on(state)
        ]
        plan, action = min(plans, key=lambda plan: plan.seconds), GAME.due(state)
        if action is None or state.now + plan.seconds < action.at:
            action = GAME.judge(state, plan.move, state.now + plan.seconds).action
        state = GAME.apply(state, action)
        yield state


@pytest.mark.parametrize(("count", "factor"), [(3, 1), (5, 0), (8, 1)])
def test_computers_play_to_a_win_that_can_be_told(count, factor):
    seats = [Seat(computer="steady")] * count
    for state in computers_play(begin(seats, {"timer_factor": factor}), seed=count):
        lines = GAME.narrate(GAME.view(state, None), {})
    assert lines[-1] == f"Seat {state.winners[0] + 1} won!"


def test_a_stronger_computer_names_more_words_and_sooner():
    table = Table([Seat(), Seat(), Seat(computer="steady")]).read()
    solved, seconds = [], []
    for strength in ABILITIES:
        plans = [GAME.plan(table.view(2), strength, 10, Random(seed)) for seed in range(100)]
        solved.append(sum(plan.move.data.get("text") == "tiger" for plan in plans))
        seconds.append(sum(plan.seconds for plan in plans))
    assert 0 < solved[0] < solved[1] < solved[2] < 100
    assert seconds == sorted(seconds, reverse=True)


def test_a_computer_thinks_at_the_pupils_pace():
    view = Table([Seat(), Seat(), Seat(computer="steady")]).read().view(2)
    quick, slow = (GAME.plan(view, "steady", pace, Random(1)).seconds for pace in (6, 12))
    assert slow == pytest.approx(2 * quick)


def test_a_sharp_computer_steps_back_to_hand_over_a_card():
    table = Table().set(pawns=(12, 10, 0)).roll(2, "red")
    assert GAME.plan(table.view(0), "sharp", 10, Random(1)).move.data == {"direction": "back"}


def test_a_sharp_computer_gives_cards_to_the_leading_opponent():
    seats = [Seat(team=0), Seat(team=1), Seat(team=0), Seat(team=1)]
    table = Table(seats).set(pawns=(8, 3, 35, 30)).roll(1, "red").go()
    assert GAME.plan(table.view(0), "sharp", 10, Random(1)).move.data == {"to": 3}


@pytest.mark.parametrize("options", [{}, {"timer_factor": 0, "guessing": "call"}])
def test_a_table_of_silent_seats_never_stalls_or_records_anything(options):
    state = begin([Seat()] * 3, {"spaces": 10, **options})
    while GAME.outcome(state) is None:
        action = GAME.due(state)
        if action is None:
            judged = GAME.judge(state, GAME.stand_in(state, GAME.waiting_on(state)[0]), state.now)
            assert judged.answers == ()
            action = judged.action
        state = GAME.apply(state, action)


@pytest.mark.parametrize("seed", range(examples(8)))
def test_random_play_ends_and_keeps_its_cards_and_secrets(seed):
    chance = Random(seed)
    state = begin(*random_play.random_table(chance), seed=10**9 + seed)
    cards, at = random_play.all_cards(state), 0.0
    while GAME.outcome(state) is None:
        at += chance.uniform(0, 4)
        action = GAME.due(state)
        if action is None or action.at > at:
            try:
                action = GAME.judge(state, random_play.random_move(state, chance), at).action
            except Refusal:
                continue
        state = GAME.apply(state, action)
        assert random_play.all_cards(state) == cards
        seat = chance.choice([None, *range(len(state.seats))])
        seen = json.dumps(GAME.view(state, seat))
        assert not [secret for secret in random_play.secrets(state, seat) if secret in seen]


@pytest.mark.parametrize("level", ["easy", "hard"])
def test_the_level_sets_both_decks(level):
    decks = begin([Seat()] * 3, {"level": level}).decks
    for name, dealt in (("backwords", sum(decks.words, ())), ("exam", decks.exams)):
        deck = {entry.word for card in built_in(f"{name}-{level}") for entry in card}
        assert {word.word for word in dealt} <= deck


def test_a_teachers_words_are_read_first_whatever_colour_is_rolled():
    own = [Entry("planet", "in space"), Entry("rocket"), Entry("gossip")]
    state = begin([Seat(computer="gentle")] * 3, own=own)
    read = [s.word_in(s.race).word for s in computers_play(state, 1) if s.phase == "read"]
    assert {"planet", "rocket"} <= set(read[:4])
    assert "gossip" not in read
    assert len(set(read)) > 3


def test_a_guided_round_is_untimed_and_unrecorded():
    table = Table([Seat(), Seat(computer="sharp"), Seat(computer="sharp")], guided=True)
    table.do("roll", 0).go().do("present", 0)
    assert GAME.due(table.state) is None
    assert table.do("pick", 0, option=0).answers == ()


@pytest.mark.parametrize("level", ["easy", "hard"])
def test_a_computer_can_work_out_the_decks_words_by_ear(level):
    view = Table([Seat(), Seat(), Seat(computer="sharp")]).read().view(2)
    for card in cards_for({"level": level})["words"][::10]:
        view["race"]["phones"] = card[0]["phones"]
        moves = [GAME.plan(view, "sharp", 10, Random(seed)).move for seed in range(8)]
        assert card[0]["word"] in [m.data.get("text") for m in moves] or moves[0].kind == "call"
