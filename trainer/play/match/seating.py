"""Dealing a class into legal tables and teams."""

from collections.abc import Mapping, Sequence
from math import ceil
from random import Random
from typing import TypeVar

from trainer.games.registry import game_named
from trainer.play.match.dealing import Player
from trainer.store.people.pupils import Pupil

Item = TypeVar("Item")

WAYS = {
    "random": "At random",
    "similar": "Similar levels",
    "mixed": "Mixed levels",
    "hand": "By hand",
}
FEWEST_PAWNS = 3  # computers make up the number


def fewest_pawns(game: str) -> int:
    counts = game_named(game).seat_counts
    return min(max(FEWEST_PAWNS, counts[0]), counts[-1])


def table_count(game: str, people: int, pawns: int, sharing: int = 1) -> int:
    """As near to the wanted size as the game's rules allow."""
    needed = ceil(people / sharing)
    return max(int(needed / pawns + 0.5), ceil(needed / game_named(game).seat_counts[-1]), 1)


def split(
    people: Sequence[Pupil], count: int, way: str, levels: Mapping[int, float], chance: Random
) -> list[list[Pupil]]:
    """Groups whose sizes differ by one at most. Neither their order nor a seat shows a level."""
    order = chance.sample(list(people), len(people))
    if way in ("similar", "mixed"):
        order.sort(key=lambda pupil: levels[pupil.id])
    groups = _snake(order, count) if way == "mixed" else _runs(order, count)
    return [chance.sample(group, len(group)) for group in chance.sample(groups, count)]


def players_for(game: str, group: Sequence[Pupil], sharing: int = 1) -> list[Player]:
    """Pupils share a pawn if asked to, or if there are more of them than the game has seats."""
    pawns = min(ceil(len(group) / sharing), game_named(game).seat_counts[-1])
    players = [Player(tuple(team)) for team in _runs(group, pawns)]
    return players + [Player(computer="steady")] * (fewest_pawns(game) - pawns)


def _runs(items: Sequence[Item], count: int) -> list[list[Item]]:
    size = len(items)
    return [list(items[n * size // count : (n + 1) * size // count]) for n in range(count)]


def _snake(items: Sequence[Item], count: int) -> list[list[Item]]:
    """Deal there and back, so that each group gets as many strong players as weak."""
    groups: list[list[Item]] = [[] for _ in range(count)]
    for index, item in enumerate(items):
        lap, place = divmod(index, count)
        groups[count - 1 - place if lap % 2 else place].append(item)
    return groups
