import numpy as np
import pytest
from click.testing import CliRunner

from trainer import cli, simulate
from trainer.errors import Refusal
from trainer.games.drawing import clock
from trainer.games.registry import GAME_KEYS
from trainer.store.people.pupils import ANIMALS


@pytest.mark.parametrize("game", GAME_KEYS)
def test_the_library_and_the_command_play_the_same_match(game):
    match = simulate(game, seats=np.int64(3), seed=np.int64(7))  # as a DataFrame gives them
    told = CliRunner().invoke(cli.trainer, ["simulate", game, "--seats", "3", "--seed", "7"])
    winner = ANIMALS[match.outcome.winners[0]].title()
    assert f"Winner: {winner}, after {clock(match.minutes * 60)}." in told.output
    assert len(match.seats) == 3
    assert simulate(game, seats=3, seed=8).minutes != match.minutes


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ({"game": "chess"}, "'backwords', 'whew'"),
        ({"game": ["whew"]}, "'backwords', 'whew'"),
        ({}, "'backwords', 'whew'"),
        ({"game": "whew", "players": 3}, "'game', 'seats', 'seed'"),
        ({"game": "whew", "seats": 10**9}, "2 to 6 seats"),
        ({"game": "whew", "seats": "3"}, "2 to 6 seats, not '3'"),
        ({"game": "whew", "seed": None}, "whole number"),
    ],
)
def test_a_wrong_argument_is_told_the_right_ones(arguments, said):
    with pytest.raises(Refusal, match=said):
        simulate(**arguments)
