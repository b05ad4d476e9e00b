"""The timer, the moves and the end of a match."""

from collections import Counter

import pytest

from tests.whew.tabletop import Tabletop, cards
from trainer.activities.whew import GAME
from trainer.activities.whew.board import COLOURS, colour_of
from trainer.activities.whew.dealing import seats_for
from trainer.activities.whew.settings import Settings
from trainer.errors import Refusal
from trainer.games.core import Action, IllegalMove, Seat


@pytest.mark.parametrize("count", [0, 1, 7])
def test_a_table_has_two_to_six_seats(count):
    with pytest.raises(Refusal, match="2 to 6 seats"):
        GAME.deal([Seat()] * count, {}, cards(), 1)


@pytest.mark.parametrize(
    ("people", "teams"), [(6, [1] * 6), (7, [2, 2, 2, 1]), (12, [2] * 6), (29, [5] * 5 + [4])]
)
def test_more_than_six_people_form_teams_and_an_odd_one_plays_alone(people, teams):
    assert [seat.members for seat in seats_for(people)] == teams


@pytest.mark.parametrize(
    "options",
    [
        {"board": "huge"},
        {"timer_factor": -1},
        {"timer_factor": float("nan")},
        {"minutes": "ten"},
        {"first": 3},
        {"tap_only": [5]},
    ],
)
def test_a_bad_option_is_refused_by_name(options):
    with pytest.raises(Refusal, match=next(iter(options))):
        Tabletop(**options)


def test_the_board_cycles_six_colours_from_yellow_and_ends_in_six_white():
    colours = [colour_of(space, Settings()) for space in range(1, 31)]
    assert colours == [*COLOURS * 4, *["white"] * 6]
    assert colours[0] == colours[Settings().short_start - 1] == "yellow"


@pytest.mark.parametrize(("board", "space"), [("long", 1), ("short", 19)])
def test_counting_starts_on_the_games_first_yellow_space(board, space):
    assert Tabletop(board=board).play_round(roll=1).spaces[0] == space


@pytest.mark.parametrize(
    ("options", "board"),
    [
        ({"minutes": 10}, "short"),
        ({"minutes": 20}, "long"),
        ({"minutes": 20, "timer_factor": 2}, "short"),
    ],
)
def test_finish_in_so_many_minutes_picks_the_board(options, board):
    assert Tabletop(4, **options).state.settings.board == board


def test_colours_are_dealt_at_random_and_never_shared():
    deals = [GAME.deal([Seat()] * 4, {}, cards(), seed).settings["colours"] for seed in range(60)]
    assert all(len(set(colours)) == 4 for colours in deals)
    assert {colours[0] for colours in deals} == set(COLOURS)


def test_the_opener_rotates_past_those_who_are_out():
    table = Tabletop(4, spaces=[0, 30, 0, 0])
    openers = [table.play_round(turns).holder for turns in ("w", "", "")]
    assert openers == [2, 3, 0]


@pytest.mark.parametrize("factor", [1, 2])
def test_the_timer_runs_thirty_to_sixty_seconds_unless_lengthened(factor):
    tables = [
        Tabletop(seed=seed, timer_factor=factor, seats=[Seat(computer="steady")] * 2)
        for seed in range(80)
    ]
    lengths = [(GAME.due(table.roll().state).at - table.now) / factor for table in tables]
    assert 30 <= min(lengths) < 33 and 57 < max(lengths) <= 60.001


def test_the_timer_cannot_be_rung_early():
    with pytest.raises(IllegalMove):
        GAME.apply(Tabletop().roll().state, Action("ring", None, 29))


def test_the_timer_stops_play_at_once():
    table = Tabletop().roll()
    with pytest.raises(IllegalMove, match="timer has rung"):
        table.write(after=61)
    with pytest.raises(IllegalMove, match="timer has rung"):
        table.ring().write()


def test_the_seat_with_the_pencil_rolls_and_moves():
    table = Tabletop().roll().go_round("w").ring()
    assert GAME.waiting_on(table.state) == (1,)
    with pytest.raises(IllegalMove):
        table.roll(seat=0)
    assert table.roll(5).spaces == [0, 5, 0]


@pytest.mark.parametrize(("roll", "space"), [(1, 3), (5, 5)])
def test_a_caught_seat_moves_the_greater_of_its_roll_and_its_passes(roll, space):
    assert Tabletop(2).play_round("pwpwpw", roll).spaces == [space, 0]


def handed_over(seconds_before_the_ring):
    table = Tabletop().roll()
    table.write(after=GAME.due(table.state).at - table.now - seconds_before_the_ring)
    return table.ring()


def test_it_is_unclear_only_if_the_pencil_moved_in_the_last_half_second():
    assert GAME.waiting_on(handed_over(0.4).state) == (0, 1)
    assert GAME.waiting_on(handed_over(0.6).state) == (1,)


@pytest.mark.parametrize(("rolls", "spaces"), [((6, 2), [4, 0, 0]), ((2, 6), [0, 4, 0])])
def test_the_higher_roller_loses_a_roll_off_and_rolls_again_to_move(rolls, spaces):
    table = handed_over(0.1).roll(rolls[0], seat=0).roll(rolls[1], seat=1)
    assert table.roll(4).spaces == spaces


def test_equal_rolls_are_rolled_again():
    table = handed_over(0.1).roll(3, seat=1)
    with pytest.raises(IllegalMove):
        table.roll(seat=1)
    assert table.roll(3, seat=0).state.phase == "roll_off"
    assert GAME.waiting_on(table.state) == (0, 1)


def test_the_colour_landed_on_is_pulled_up():
    assert Tabletop(spaces=[6, 0, 0]).play_round(roll=2).spaces == [8, 8, 0]


@pytest.mark.parametrize("red", [8, 12])
def test_a_piece_level_or_ahead_is_not_pulled_and_pays_for_its_passes(red):
    assert Tabletop(spaces=[6, red, 0]).play_round("wpw", 2).spaces == [8, red + 1, 0]


@pytest.mark.parametrize("roll", [1, 4])
def test_landing_on_ones_own_colour_or_one_not_in_play_pulls_nobody(roll):
    assert Tabletop().play_round(roll=roll).spaces == [roll, 0, 0]


def test_a_piece_that_is_out_is_not_pulled():
    table = Tabletop(spaces=[0, 30, 0]).play_round("w", 1).play_round(roll=2)
    assert table.spaces == [0, 31, 2]


@pytest.mark.parametrize("roll", range(1, 7))
def test_white_spaces_pull_nobody(roll):
    assert Tabletop(6, spaces=[24] + [0] * 5).play_round(roll=roll).spaces[1:] == [0] * 5


def test_others_move_a_space_for_each_pass_except_a_piece_that_was_pulled():
    assert Tabletop(spaces=[6, 0, 0]).play_round("wppwpp", 2).spaces == [8, 8, 2]


def test_a_pass_move_pulls_nobody():
    assert Tabletop(spaces=[0, 0, 7]).play_round("wwp", 1).spaces == [1, 0, 8]


def test_a_piece_is_out_only_once_it_passes_space_thirty():
    assert Tabletop(spaces=[29, 0, 0]).play_round(roll=1).state.out == ()
    table = Tabletop(spaces=[29, 0, 0]).play_round(roll=2).roll().go_round("ww")
    assert table.state.out == (0,)
    assert table.holder == 1


def test_the_last_piece_on_the_board_wins():
    table = Tabletop(spaces=[30, 30, 5]).play_round()
    assert GAME.outcome(table.state) is None
    outcome = GAME.outcome(table.play_round().state)
    assert (outcome.winners, outcome.standings) == ((2,), (2, 1, 0))
    with pytest.raises(IllegalMove, match="over"):
        table.roll()


def test_if_the_last_pieces_all_go_out_the_one_that_went_least_far_wins():
    assert GAME.outcome(Tabletop(2, spaces=[30, 30]).play_round("wp", 3).state).winners == (1,)


def test_last_pieces_that_go_equally_far_play_another_round():
    table = Tabletop(spaces=[30, 30, 30]).play_round("wpp", 4)
    assert GAME.outcome(table.state) is None
    assert table.state.playing == (1, 2)
    assert GAME.outcome(table.play_round().state).standings == (2, 1, 0)


def test_a_match_stopped_early_ranks_by_distance_from_the_waterfall():
    outcome = GAME.standings(Tabletop(4, spaces=[30, 4, 9, 4]).play_round().state)
    assert (outcome.winners, outcome.standings) == ((1, 3), (1, 3, 2, 0))


def test_with_no_timer_the_round_ends_after_a_hidden_number_of_turns():
    caught = Counter()
    for seed in range(45):
        table = Tabletop([Seat(computer="steady")] * 3, seed=seed, timer_factor=0).roll()
        while GAME.due(table.state) is None:
            table.move("pass", after=500)
        assert table.state.round.turn >= 3
        assert table.ring().state.phase == "caught"
        caught[table.holder] += 1
    assert min(caught[seat] for seat in range(3)) >= 8


def test_a_silent_seat_never_stalls_the_table():
    table = Tabletop(timer_factor=0, card_choice="choose", pass_lock=True, board="short")
    while not GAME.outcome(table.state):
        if GAME.due(table.state):
            table.ring()
        move = GAME.stand_in(table.state, table.holder)
        assert table.move(move.kind, move.seat, after=9, **move.data).answers == ()
    assert GAME.stand_in(Tabletop().roll().state, 0) is None  # the timer will ring


def test_level_pieces_share_a_place_and_those_who_are_out_do_if_they_fell_together():
    stopped = GAME.standings(Tabletop(4, spaces=[30, 4, 9, 9]).play_round().state)
    assert stopped.places == (1, 2, 2, 4)
    together = Tabletop(4, spaces=[5, 30, 30, 0]).play_round("wppw").state
    assert (set(together.out), GAME.standings(together).places) == ({1, 2}, (1, 2, 3, 3))
    one_by_one = Tabletop(spaces=[30, 30, 5]).play_round().play_round().state
    assert GAME.outcome(one_by_one).places == (1, 2, 3)
