"""What must hold of every game, however it is played."""

import copy
import json
from dataclasses import asdict, replace
from importlib import import_module
from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.support.quick import examples
from trainer.errors import Refusal
from trainer.games.core import Action
from trainer.games.match import Match
from trainer.games.registry import GAME_KEYS
from trainer.play.match.dealing import deal

MOST_MOVES = 20_000


def through_json(value):
    return json.loads(json.dumps(value))


def next_action(match, player, chance):
    """A random move's action, or what the clock does first; None if the move is refused."""
    at = match.at + chance.uniform(0, 4)
    due = match.game.due(match.state)
    if due and due.at <= at:
        return match.for_log(due), at
    move = player.random_move(match.state, chance)
    before = copy.deepcopy(match.state) if chance.random() < 0.02 else None
    try:
        return match.game.judge(match.state, move, at).action, at
    except Refusal:
        assert before is None or match.state == before
        return None, at


@pytest.mark.parametrize("key", GAME_KEYS)
@settings(
    max_examples=examples(12),
    derandomize=True,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
@given(seed=st.integers(0, 2**32))
def test_any_game_ends_keeps_its_cards_and_secrets_and_replays(key, seed):
    player = import_module(f"tests.{key}.random_play")
    chance = Random(seed)
    seats, options = player.random_table(chance)
    setup = deal(key, seats, options, chance.getrandbits(50))
    frozen = copy.deepcopy(setup)
    match, log = Match.replay(setup), []
    cards = player.all_cards(match.state)

    for _ in range(MOST_MOVES):
        if match.outcome:
            break
        action, at = next_action(match, player, chance)
        if action is None:
            match = replace(match, at=at)
            continue
        match = match.after(action)
        log.append(action)
        assert player.all_cards(match.state) == cards
        seat = chance.choice([None, *range(len(seats))])
        seen = json.dumps(match.game.view(match.state, seat))
        assert [secret for secret in player.secrets(match.state, seat) if secret in seen] == []

    assert sorted(match.outcome.standings) == list(range(len(seats)))
    assert setup == frozen
    stored = replace(setup, settings=through_json(setup.settings), cards=through_json(setup.cards))
    again = Match.replay(stored, [Action(**through_json(asdict(action))) for action in log])
    assert again.state == match.state


@pytest.mark.parametrize("key", GAME_KEYS)
@pytest.mark.parametrize("version", [99, 0, -1, "1", None])
def test_every_game_refuses_rules_that_it_does_not_know(key, version):
    seats, options = import_module(f"tests.{key}.random_play").random_table(Random(0))
    setup = replace(deal(key, seats, options, 0), rules_version=version)
    with pytest.raises(Refusal, match=f"version {version!r} of the rules"):
        Match.replay(setup)
