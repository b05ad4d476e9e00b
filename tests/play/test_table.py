"""Several kernels at one match, each with a Table of its own."""

import json
import time

import pytest

from tests.support.stores import add_class
from trainer.activities.whew.state import EDGES
from trainer.drills import judges
from trainer.errors import Refusal
from trainer.games.core import IllegalMove, Move
from trainer.play.match import umpire
from trainer.play.match.dealing import Player, open_table
from trainer.play.match.table import OFFLINE_SECONDS, SILENT_SECONDS, Table
from trainer.store.erasing import erasure
from trainer.store.people import pupils
from trainer.store.people.settings import Access
from trainer.store.record import attempts, matches


@pytest.fixture
def class_list(store):
    return add_class(store)[1]


def seated(store, players, game="whew", **options):
    match = open_table(store, game, players, options, seed=5)
    for pupil in (pupil for player in players for pupil in player.pupils):
        pupils.change(store, pupil.id, online_until=time.time() + 600, place={"match": match})
    return Table(store, match)


@pytest.fixture
def table(store, class_list):
    """WHEW! with the first card up, and the pencil with Ada."""
    table = seated(store, [Player((pupil,)) for pupil in class_list])
    table.play(Move("roll", 0))
    return table


def answer(table, right=True):
    view = table.view(None)
    word, edge = view["card"]["word"], EDGES[view["card"]["colour"]]
    good = [one for one in judges.matches(word, edge, 2) if one not in table.match.state.round.used]
    bad = [one for one in ("umbrella", "zoo") if not judges.match_sound(word, edge, one).correct]
    return Move("word", view["holder"], data={"text": (good if right else bad)[0]})


def record(store, pupil):
    return [(one.correct, one.retry) for one in attempts.of_pupils(store, [pupil.id])]


def wait(table, seconds):
    table.clock.now += seconds
    return table.advance(present=True)


def test_a_kernel_that_is_behind_catches_up_before_it_judges(store, table, class_list):
    other = Table(store, table.saved.id)
    move = answer(table)
    table.play(move)
    with pytest.raises(Refusal):
        other.play(move)
    assert other.match.state == table.match.state
    assert record(store, class_list[0]) == [(True, False)]


def test_of_two_kernels_that_append_at_once_only_one_does(store, table):
    other = Table(store, table.saved.id)
    ring = table.match.game.due(table.match.state)
    assert [one.append(ring) for one in (table, other)] == [True, False]


def test_a_second_go_is_marked_and_the_log_never_holds_the_wrong_word(store, table, class_list):
    wrong = answer(table, right=False)
    table.play(wrong)
    table.play(answer(table))
    assert record(store, class_list[0]) == [(False, False), (True, True)]
    log = json.dumps([vars(line.action) for line in matches.log_of(store, table.saved.id)])
    assert wrong.data["text"] not in log
    assert "Ada" not in log


def test_time_stops_while_paused_or_unwatched(table):
    umpire.pause(table)
    with pytest.raises(IllegalMove, match="paused"):
        table.play(answer(table))
    stopped_at = table.now
    table.advance(present=True)
    umpire.resume(table)
    table.advance(present=False)
    assert table.now == stopped_at


@pytest.mark.parametrize("days", [7, -7])
def test_a_match_resumes_where_it_stopped_whatever_the_date(store, table, monkeypatch, days):
    then = time.time() + days * 86400
    monkeypatch.setattr(time, "time", lambda: then)
    assert Table(store, table.saved.id).now == table.match.at


def test_undo_takes_back_the_move_its_answer_and_its_time(store, table, class_list):
    before = table.match
    wait(table, 20)
    table.play(answer(table))
    umpire.undo(table)
    assert table.match.state == before.state
    assert table.now == pytest.approx(before.last_moved)
    assert table.match.at >= 20
    assert record(store, class_list[0]) == []
    assert Table(store, table.saved.id).match.state == before.state


def test_undoing_a_roll_does_not_roll_again(table):
    rolled = table.view(None)["card"]
    umpire.undo(table)
    table.play(Move("roll", 0))
    assert table.view(None)["card"] == rolled


def test_overruling_the_last_move_changes_the_match_and_the_record(store, table, class_list):
    table.play(answer(table, right=False))
    assert umpire.overrule(table, table.log[-1].attempt_ids[0], True)
    assert Table(store, table.saved.id).view(None)["holder"] == 1
    assert record(store, class_list[0]) == [(True, False)]
    umpire.undo(table)
    assert (table.view(None)["holder"], record(store, class_list[0])) == (0, [])


def test_overruling_an_earlier_move_changes_only_the_record(store, table, class_list):
    table.play(answer(table))
    earlier = table.log[-1].attempt_ids[0]
    table.play(answer(table))
    state = table.match.state
    assert not umpire.overrule(table, earlier, False)
    assert (table.match.state, record(store, class_list[0])) == (state, [(False, False)])


def test_a_silent_seat_is_played_for_and_nothing_is_held_against_it(store, class_list):
    table = seated(store, [Player((pupil,)) for pupil in class_list])
    assert not wait(table, SILENT_SECONDS - 2)
    assert wait(table, 3)
    assert table.view(None)["phase"] == "write"
    assert record(store, class_list[0]) == []


def test_an_offline_seat_is_played_for_sooner(store, class_list):
    table = seated(store, [Player((pupil,)) for pupil in class_list])
    pupils.change(store, class_list[0].id, online_until=0)
    table.refresh()
    assert wait(table, OFFLINE_SECONDS + 1)


def test_a_refresh_in_the_middle_of_a_long_think_costs_nothing(store, class_list):
    table = seated(store, [Player((pupil,)) for pupil in class_list])
    assert not wait(table, 2 * OFFLINE_SECONDS)
    for online_until in (0, time.time() + 60):
        pupils.change(store, class_list[0].id, online_until=online_until)
        table.refresh()
        assert not wait(table, OFFLINE_SECONDS - 2)


def test_a_team_does_not_wait_long_for_the_teammate_who_is_offline(store, class_list):
    ada, ben, cleo = class_list
    table = seated(store, [Player((ada, ben)), Player((cleo,))], timer_factor=0)
    table.play(Move("roll", 0))
    assert not wait(table, OFFLINE_SECONDS + 1)
    pupils.change(store, ada.id, online_until=0)
    table.refresh()
    assert wait(table, OFFLINE_SECONDS + 1)
    umpire.unseat(table, ada.id)
    assert (table.places_of(ben.id), table.match.seats[0].members) == ([(0, 0)], 1)


def test_a_pupil_alone_with_computers_is_never_hurried(store, class_list):
    table = seated(store, [Player((class_list[0],)), Player(computer="sharp")])
    assert not wait(table, 1000)


def test_a_seat_goes_to_the_computer_and_then_to_a_latecomer(store, table, class_list):
    umpire.hand_to_computer(table, 0)
    assert wait(table, 25)
    assert table.log[2].action.seat == 0
    assert record(store, class_list[0]) == []
    late = pupils.add(store, class_list[0].class_id, "Dev")
    umpire.seat_pupil(table, 0, late.id)
    again = Table(store, table.saved.id)
    assert (again.places_of(late.id), again.match.seats[0].computer) == ([(0, 0)], None)


def test_finish_in_n_minutes_ends_on_standings(store, class_list):
    table = seated(store, [Player((class_list[0],)), Player(computer="sharp")], minutes=5)
    wait(table, 301)
    assert sorted(table.match.outcome.standings) == [0, 1]
    assert matches.unfinished_of_pupil(store, class_list[0].id) == []


def test_a_table_uses_the_longest_timer_that_any_pupil_needs(store, class_list):
    for pupil, factor in zip(class_list, (1.5, 2, 1), strict=True):
        pupils.set_access(store, pupil.id, Access(timer_factor=factor))
    players = [Player((pupil,)) for pupil in pupils.several(store, [p.id for p in class_list])]
    assert seated(store, players, "backwords").match.setup.settings["test_seconds"] == 60


def test_a_guided_round_is_not_recorded(store, class_list):
    table = seated(store, [Player((class_list[0],)), Player(computer="gentle")], guided=True)
    table.play(Move("roll", 0))
    table.play(answer(table))
    assert record(store, class_list[0]) == []


def test_erasing_a_pupil_leaves_the_others_match_whole(store, table, class_list):
    table.play(answer(table))
    table.play(answer(table))
    erasure.erase_pupil(store, class_list[0].id)
    assert Table(store, table.saved.id).match.state == table.match.state
    assert record(store, class_list[1]) == [(True, False)]
