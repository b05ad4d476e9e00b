"""Computer players, random play, and the cards that a match is dealt from."""

import json
from collections import Counter
from functools import reduce
from random import Random

import pytest

from tests.support.quick import examples
from tests.whew import random_play
from tests.whew.tabletop import Tabletop, computers_play
from trainer import words
from trainer.activities.whew import GAME
from trainer.activities.whew.cards import cards_for
from trainer.curriculum.decks import Entry
from trainer.drills import judges
from trainer.errors import Refusal
from trainer.games.core import STRENGTHS, Seat
from trainer.words import familiar


@pytest.fixture(scope="module")
def deck():
    return cards_for({})


def plans(strength, pace=10, table=None):
    table = table or Tabletop([Seat(computer=strength), Seat()]).roll()
    return [GAME.plan(table.view(0), strength, pace, Random(seed)) for seed in range(150)]


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"listen_for_repeats": True, "pass_lock": True},
        {"timer_factor": 0, "card_choice": "choose"},
    ],
)
def test_computer_players_finish_a_match_that_replays_and_narrates(deck, options):
    log, last = computers_play(STRENGTHS, options | {"board": "short"}, deck, seed=4)
    assert reduce(GAME.apply, [action for _, action in log], log[0][0]) == last
    winner = GAME.outcome(last).winners[0]
    told = GAME.narrate(GAME.view(last, None), dict(enumerate("ABC")))
    assert told[-1] == f"{'ABC'[winner]} wins!"


def test_computer_players_use_familiar_fit_words():
    said = {plan.move.data["text"] for plan in plans("gentle") if plan.move.kind == "word"}
    assert len(said) > 20
    assert all(words.is_word(word) and familiar.level(word) <= 2 for word in said)


def test_gentler_computer_players_think_longer_and_miss_and_pass_more():
    def habits(strength):
        made = plans(strength)
        texts = [plan.move.data.get("text") for plan in made]
        kinds = Counter(text and bool(words.same_sound("fish", text)) for text in texts)
        return sum(plan.seconds for plan in made), kinds[None], kinds[False]

    assert all(
        more > less > 0 for more, less in zip(habits("gentle"), habits("sharp"), strict=True)
    )


def test_computer_players_keep_to_the_pupils_pace():
    for pace in (4, 15):
        mean = sum(plan.seconds for plan in plans("steady", pace)) / 150
        assert 0.75 * pace < mean < 1.1 * pace


def test_a_computer_calls_a_word_that_is_on_its_own_list():
    table = Tabletop([Seat(computer="sharp"), Seat(), Seat()], listen_for_repeats=True).roll()
    table.write("fan")
    assert not any(plan and plan.move.kind == "call" for plan in plans("sharp", table=table))
    table.write("fan")
    assert sum(bool(plan) for plan in plans("sharp", table=table)) > 120


@pytest.mark.parametrize("seed", range(examples(8)))
def test_random_play_ends_keeps_every_card_and_shows_no_secret(deck, seed):
    chance = Random(seed)
    seats, options = random_play.random_table(chance)
    state = GAME.start(GAME.deal(seats, options | {"board": "short"}, deck, 987654321 + seed))
    dealt, now = random_play.all_cards(state), 0
    for _ in range(5000):
        now += chance.uniform(0, 8)
        action = GAME.due(state)
        if action is None or now < action.at:
            try:
                action = GAME.judge(state, random_play.random_move(state, chance), now).action
            except Refusal:
                continue
        before, state = state, GAME.apply(state, action)
        assert all(new >= old for new, old in zip(state.spaces, before.spaces, strict=True))
        seat = chance.choice([None, *range(len(seats))])
        seen = json.dumps(GAME.view(state, seat))
        assert not [secret for secret in random_play.secrets(state, seat) if secret in seen]
        if GAME.outcome(state):
            break
    assert GAME.outcome(state)
    assert random_play.all_cards(state) == dealt


def test_a_teachers_short_list_comes_first_and_is_padded():
    theirs = [Entry("Ship"), Entry("bus"), Entry("flibbertog")]
    setup = GAME.deal([Seat()] * 2, {}, cards_for({}, theirs), 5)
    first, second, *rest = setup.cards["deck"]
    assert first["words"][:2] == second["words"][:2] == ["ship", "bus"]
    assert {first["colour"], second["colour"]} == {"green", "red"}
    assert "flibbertog" not in first["words"] and len(set(first["words"])) == 6
    assert rest


def test_a_rhyming_game_is_dealt_only_words_that_have_rhymes():
    red = [card for card in cards_for({"rhyme": True})["deck"] if card["colour"] == "red"]
    assert red
    assert all(len(judges.matches(w, "end", 3, "rhyme")) >= 6 for c in red for w in c["words"])
