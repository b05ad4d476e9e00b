from collections import Counter

import pytest

from tests.backwords.table import EXAMS, Table, cards
from trainer.activities.backwords import GAME
from trainer.activities.backwords.board import SPECIAL_DIE
from trainer.activities.backwords.settings import BOARDS, settle
from trainer.errors import Refusal
from trainer.games.core import IllegalMove, Move, Seat

TEAMS = [Seat(team=0), Seat(team=1), Seat(team=0), Seat(team=1)]


@pytest.mark.parametrize("count", [0, 2, 9])
def test_a_table_needs_three_to_eight_seats(count):
    with pytest.raises(Refusal, match="3 to 8 seats"):
        Table(count)


@pytest.mark.parametrize(
    "options",
    [{"level": "x"}, {"first": 3}, {"timer_factor": 0.5}, {"tap_only": [9]}, {"spaces": "long"}],
)
def test_a_bad_option_is_refused(options):
    with pytest.raises(Refusal):
        Table(**options)


def test_one_team_cannot_play_alone():
    with pytest.raises(Refusal, match="two teams"):
        Table([Seat(team=1)] * 3)


@pytest.mark.parametrize(("clockwise", "second"), [(True, 2), (False, 0)])
def test_the_table_picks_who_starts_and_which_way_turns_go(clockwise, second):
    table = Table(first=1, clockwise=clockwise)
    assert table.waiting == ("roll", (1,))
    assert table.roll(1, "exam").go().waiting == ("roll", (second,))


def test_every_seat_begins_on_start_with_one_unseen_exam_card():
    table = Table(8)
    assert table.state.pawns == (0,) * 8
    assert table.held == [1] * 8
    assert not any(f"'{word}'" in str(table.view(0)) for word in EXAMS)


def test_the_seed_decides_the_deal_and_the_dice():
    setups = [GAME.deal([Seat()] * 3, {}, cards(), seed) for seed in (1, 1, 2)]
    assert setups[0] == setups[1]
    assert setups[0].cards != setups[2].cards
    assert Table().do("roll", 0).state.dice == Table().do("roll", 0, after=9).state.dice


def test_the_special_die_is_a_colour_four_times_in_six():
    assert Counter(SPECIAL_DIE) == {"red": 4, "green": 4, "blue": 4, "exam": 3, "backwords": 3}


@pytest.mark.parametrize(("direction", "space"), [("forward", 14), ("back", 6)])
def test_a_colour_moves_either_way_and_then_draws_a_word(direction, space):
    table = Table().set(pawns=(10, 0, 0)).roll(4, "red").go(direction)
    assert table.state.pawns[0] == space
    assert table.waiting == ("read", (0,))


@pytest.mark.parametrize(("direction", "space"), [("forward", 14), ("back", 6)])
def test_exam_moves_either_way_and_then_takes_a_card(direction, space):
    table = Table().set(pawns=(10, 0, 0)).roll(4, "exam")
    assert table.held == [1, 1, 1]
    assert (table.go(direction).state.pawns[0], table.held) == (space, [2, 1, 1])


def test_backwords_must_move_back_and_draws_nothing():
    table = Table().set(pawns=(10, 0, 0)).roll(4, "backwords")
    with pytest.raises(IllegalMove):
        table.go("forward")
    assert (table.go("back").state.pawns[0], table.held) == (6, [1, 1, 1])
    assert table.waiting == ("roll", (1,))


def test_yellow_gives_a_card_from_the_deck_to_a_chosen_seat():
    table = Table().set(pawns=(7, 0, 0)).roll(2, "exam").go()
    with pytest.raises(IllegalMove):
        table.do("give", 0, to=0)
    assert table.do("give", 0, to=2).held == [2, 1, 2]


def test_landing_on_opponents_gives_each_one_of_your_cards():
    table = Table().hold(3, 1, 1).set(pawns=(1, 4, 4)).roll(3, "red").go()
    assert table.held == [1, 2, 2]


def test_landing_on_an_opponent_with_no_cards_gives_nothing():
    assert Table().hold(0, 1, 1).set(pawns=(1, 4, 0)).roll(3, "red").go().held == [0, 1, 1]


def test_with_too_few_cards_the_giver_picks_who_gets_them():
    table = Table(4).hold(2, 1, 1, 1).set(pawns=(1, 4, 4, 4)).roll(3, "red").go()
    table.do("give", 0, to=3)
    assert table.view(0)["choices"] == [1, 2]
    assert table.do("give", 0, to=1).held == [0, 2, 1, 2]
    assert table.waiting == ("read", (0,))


def test_teammates_are_not_bumped():
    assert Table(TEAMS).set(pawns=(1, 0, 4, 0)).roll(3, "red").go().held == [1, 1, 1, 1]


def test_an_occupied_yellow_space_does_both():
    table = Table().set(pawns=(7, 9, 0)).roll(2, "red").go().do("give", 0, to=2)
    assert table.held == [0, 2, 2]


def test_a_forced_landing_has_its_effects():
    table = Table().set(pawns=(11, 9, 0)).roll(2, "backwords").go("back")
    assert (table.held, table.waiting) == ([0, 2, 1], ("gift", (0,)))


def test_a_guessers_landing_has_its_effects():
    table = Table().read(2).do("guess", 1, text="tiger").ring().go()
    assert table.held == [2, 0, 1]


def test_moving_back_past_start_stops_there_and_bumps_nobody():
    table = Table().set(pawns=(2, 0, 0)).roll(6, "backwords").go("back")
    assert (table.state.pawns, table.held) == ((0, 0, 0), [1, 1, 1])


def test_the_university_needs_no_exact_count_and_nobody_is_bumped_there():
    table = Table().set(pawns=(38, 40, 0)).roll(6, "red").go()
    assert (table.state.pawns, table.held) == ((40, 40, 0), [1, 1, 1])


def test_nobody_leaves_the_university():
    assert Table().graduate(1, 1, 1).view(1)["moves"] == ["choose_tester"]


def test_arriving_with_no_cards_wins_before_an_exam_card_is_taken():
    table = Table().hold(0, 1, 1).set(pawns=(38, 0, 0)).roll(3, "exam").go()
    assert GAME.outcome(table.state).winners == (0,)
    assert table.held[0] == 0
    with pytest.raises(IllegalMove, match="over"):
        table.do("roll", 1)


def test_a_team_wins_only_when_every_member_has_finished():
    table = Table(TEAMS).hold(0, 1, 0, 1).set(pawns=(38, 0, 38, 0)).roll(3, "red").go()
    assert GAME.outcome(table.state) is None
    table.do("present", 0).do("guess", 2, text="tiger").ring().go()
    assert GAME.outcome(table.state).winners == (0, 2)


def test_a_finished_member_skips_its_turn_until_it_is_handed_a_card():
    table = Table(TEAMS).hold(1, 0, 1, 1).set(pawns=(3, 40, 0, 0))
    assert table.roll(1, "exam").go().waiting == ("roll", (2,))
    table = Table(TEAMS).hold(1, 0, 1, 1).set(pawns=(8, 40, 0, 0))
    assert table.roll(1, "exam").go().do("give", 0, to=1).waiting == ("tester", (1,))


def test_an_empty_exam_deck_is_refilled_from_the_discards():
    table = Table()
    table.set(discards=table.state.exam_deck, exam_deck=()).roll(1, "exam").go()
    assert (table.held[0], len(table.state.exam_deck), table.state.discards) == (2, 6, ())


def test_with_no_exam_cards_anywhere_the_draw_is_skipped():
    table = Table(exams=EXAMS[:3]).set(pawns=(8, 0, 0)).roll(1, "exam").go()
    assert (table.held, table.waiting) == ([1, 1, 1], ("roll", (1,)))


@pytest.mark.parametrize(("spread", "choices"), [(True, [0]), (False, [0, 2])])
def test_nobody_gets_two_gifts_in_a_row(spread, choices):
    table = Table(spread_gifts=spread).set(pawns=(8, 17, 0))
    table.roll(1, "exam").go().do("give", 0, to=2).roll(1, "exam").go()
    assert table.view(1)["choices"] == choices


def test_a_gift_is_never_forced_on_a_teammate():
    table = Table(TEAMS[:3]).set(pawns=(8, 0, 0), last_gift=1).roll(1, "exam").go()
    assert 1 in table.view(0)["choices"]


def test_boards_shrink_with_more_seats_and_every_ninth_space_is_yellow():
    lengths = [settle([Seat()] * count, {}).spaces for count in range(3, 9)]
    assert lengths == sorted(BOARDS.values(), reverse=True)
    assert Table().view(None)["yellow"] == [9, 18, 27, 36]


def test_a_quick_board_is_half_as_long():
    assert settle([Seat()] * 4, {"board": "quick"}).spaces == (BOARDS[4] + 1) // 2


def test_fewer_minutes_pick_a_shorter_board():
    lengths = [settle([Seat()] * 4, {"minutes": minutes}).spaces for minutes in (1, 10, 15, 25)]
    assert lengths == sorted(set(lengths))


def test_a_stopped_game_ranks_by_university_then_cards_then_distance():
    table = Table(4).hold(1, 1, 0, 3).set(pawns=(20, 30, 5, 40))
    result = GAME.standings(table.state)
    assert (result.standings, result.winners) == ((3, 2, 1, 0), (3,))


def test_a_game_that_goes_nowhere_ends_on_the_standings():
    table = Table()
    while GAME.outcome(table.state) is None:
        table.roll(1, "backwords").go("back")
    assert table.state.turns == table.state.settings.turn_limit + 1


@pytest.mark.parametrize(
    "move", [Move("roll", 1), Move("move", 0), Move("roll", 9), Move("roll", 0, 2), Move("fly", 0)]
)
def test_a_move_out_of_turn_is_refused(move):
    with pytest.raises(IllegalMove):
        GAME.judge(Table().state, move, 0)


def test_level_players_share_a_place():
    table = Table(4).hold(1, 1, 0, 1).set(pawns=(20, 20, 5, 3))
    assert GAME.standings(table.state).places == (1, 2, 2, 4)
