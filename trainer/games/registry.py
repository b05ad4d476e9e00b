"""The games, each loaded when it is first asked for."""

from functools import cache
from typing import Any

from trainer import registry
from trainer.drills.activity import check_description
from trainer.errors import Refusal
from trainer.games.game import Game

GAME_KEYS = registry.GAME_KEYS


def game_named(key: str) -> Game[Any]:
    if key not in GAME_KEYS:
        raise Refusal(f"There is no such game. The games are {' and '.join(GAME_KEYS)}.")
    return _loaded(key)


def games() -> dict[str, Game[Any]]:
    return {key: _loaded(key) for key in GAME_KEYS}


@cache
def _loaded(key: str) -> Game[Any]:
    game: Game[Any] = registry.load(key, "GAME")
    check_description(key, game, getattr(game, "skills", ()))
    return game
