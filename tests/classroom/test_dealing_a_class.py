from random import Random
from statistics import mean
from types import SimpleNamespace

import pytest

from trainer.games.registry import GAME_KEYS, game_named
from trainer.play.match import seating


def class_of(size):
    return [SimpleNamespace(id=number) for number in range(size)]


def deal(game, size, way="random", pawns=None, sharing=1):
    count = seating.table_count(game, size, pawns or game_named(game).usual_pawns, sharing)
    return seating.split(class_of(size), count, way, {n: n for n in range(size)}, Random(size))


@pytest.mark.parametrize("game", GAME_KEYS)
@pytest.mark.parametrize("way", seating.WAYS)
def test_any_class_gets_legal_even_tables_with_everyone_seated_once(game, way):
    counts = game_named(game).seat_counts
    for size in range(1, 41):
        for pawns in range(seating.FEWEST_PAWNS, counts.stop):
            for sharing in (1, 2, 3):
                groups = deal(game, size, way, pawns, sharing)
                tables = [seating.players_for(game, group, sharing) for group in groups]
                players = [player for table in tables for player in table]
                assert all(len(table) in counts and table[0].pupils for table in tables)
                assert sorted(p.id for one in players for p in one.pupils) == list(range(size))
                assert all(len(one.pupils) <= sharing for one in players)
                assert max(map(len, groups)) - min(map(len, groups)) <= 1


def test_thirty_play_backwords_at_six_tables_of_five():
    assert [len(group) for group in deal("backwords", 30)] == [5] * 6


def test_computers_fill_a_small_table_and_a_crowded_one_forms_teams():
    alone = seating.players_for("backwords", class_of(1))
    assert [bool(player.computer) for player in alone] == [False, True, True]
    crowd = seating.players_for("whew", class_of(14))
    assert sorted(len(player.pupils) for player in crowd) == [2, 2, 2, 2, 3, 3]


def test_similar_levels_sit_together_but_a_tables_number_gives_nothing_away():
    levels = [sorted(pupil.id for pupil in group) for group in deal("backwords", 30, "similar")]
    ranked = [list(range(first, first + 5)) for first in range(0, 30, 5)]
    assert sorted(levels) == ranked
    assert levels not in (ranked, ranked[::-1])


def test_mixed_tables_are_as_strong_as_each_other():
    strengths = [mean(pupil.id for pupil in group) for group in deal("backwords", 30, "mixed")]
    assert max(strengths) - min(strengths) <= 1
