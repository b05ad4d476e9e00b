"""A table's timers, through undos, overrules and pupils who leave."""

import json
import time
from pathlib import Path
from random import Random

import pytest

from tests.play.test_table import answer, record, seated
from tests.support.stopped_clock import StoppedClock
from tests.support.stores import add_class, empty_store
from trainer.games import autoplay
from trainer.games.core import Action, Move, Seat, Setup
from trainer.games.match import UNDO, Match, overruling
from trainer.play.match import dealing, umpire
from trainer.play.match.dealing import Player
from trainer.play.match.table import OFFLINE_SECONDS, STAND_IN_SECONDS, Table
from trainer.store.people import pupils


@pytest.fixture
def store(tmp_path):
    opened = empty_store(tmp_path)
    yield opened
    opened.close()


@pytest.fixture
def everyone(store):
    return [Player((pupil,)) for pupil in add_class(store)[1]]


@pytest.fixture
def watch(monkeypatch):
    """watch(seconds, *tables): the time goes by, with these pages open."""
    clock = StoppedClock(monkeypatch)

    def let_pass(seconds, *tables):
        for _ in range(round(seconds * 2)):
            clock.now += 0.5
            for table in tables:
                table.refresh()
                table.advance(present=True)

    return let_pass


def leaves(table, seat):
    pupils.change(table.store, table.pupils[seat, 0].id, online_until=0)


def comes_back(table, seat):
    pupils.change(table.store, table.pupils[seat, 0].id, online_until=time.time() + 600)
    return Table(table.store, table.saved.id)


@pytest.mark.parametrize("game", ["whew", "backwords"])
@pytest.mark.parametrize("seed", range(6))
def test_a_game_reaches_its_end_after_undos_and_overrules_at_any_time(game, seed):
    chance, log = Random(seed), []
    options = {"board": "short"} if game == "whew" else {"spaces": 14}
    match = Match.replay(dealing.deal(game, [Seat(computer="steady")] * 3, options, seed))
    while not match.outcome:
        action = autoplay.action_for(match, autoplay.upcoming(match)[0])
        if match.last and chance.random() < 0.1:
            at = match.at + chance.uniform(0, 60)
            undo = Action(UNDO, None, at, data={"number": match.last.number})
            action = chance.choice([undo, overruling(match.last, match.last.action, at)])
        log.append(action)
        match = match.after(action)
    assert Match.replay(match.setup, log).state == match.state


def test_a_log_of_the_first_release_replays_as_it_did_and_its_frozen_round_goes_on():
    stored = json.loads((Path(__file__).parent / "frozen-whew.json").read_text(encoding="utf-8"))
    seats = tuple(Seat(**seat) for seat in stored["setup"]["seats"])
    match, seen = Match.replay(Setup(**stored["setup"] | {"seats": seats})), []
    for line in stored["log"]:
        match = match.after(Action(**line))
        seen.append([match.state.phase, match.state.now, list(match.state.spaces), match.ended])
    assert seen == stored["after each line"]
    ring = autoplay.upcoming(match)[0]
    assert ring.event.kind == "ring"
    assert match.after(autoplay.action_for(match, ring)).state.phase != "write"


@pytest.mark.parametrize("away", [3, 20, 44])
def test_time_away_is_not_charged_to_a_pupil_who_plays_alone(store, everyone, monkeypatch, away):
    table = seated(store, [everyone[0], Player(computer="gentle")])
    table.play(Move("roll", 0))
    later = time.time() + away
    monkeypatch.setattr(time, "time", lambda: later)
    assert Table(store, table.saved.id).now == table.match.last_moved


def test_the_timer_waits_for_a_pupil_who_is_reloading_with_the_pencil(store, everyone, watch):
    table = seated(store, everyone)
    table.play(Move("roll", 0))
    watch(table.match.state.round.rings_at - 2, table)
    leaves(table, 0)
    watch(OFFLINE_SECONDS - 2, table)
    back = comes_back(table, 0)
    watch(1, table, back)
    back.play(answer(back))
    watch(2, table, back)
    assert (table.view(None)["phase"], table.view(None)["holder"]) == ("write", 1)
    assert table.now == pytest.approx(back.now, abs=0.5)


@pytest.mark.parametrize("pass_lock", [False, True])
def test_a_timed_round_goes_past_a_pupil_whose_page_has_closed(store, everyone, watch, pass_lock):
    table = seated(store, everyone, pass_lock=pass_lock)
    table.play(Move("roll", 0))
    leaves(table, 0)
    watch(OFFLINE_SECONDS + 1, table)
    for lap in (1, 2):
        assert (table.view(None)["holder"], table.view(None)["seats"][0]["passes"]) == (1, lap)
        table.play(answer(table))
        table.play(answer(table))
        watch(STAND_IN_SECONDS + 0.5, table)
    assert record(store, table.pupils[0, 0]) == []


def test_undo_passes_over_moves_that_were_made_for_an_absent_pupil(store, everyone, watch):
    table = seated(store, everyone)
    table.play(Move("roll", 0))
    table.play(answer(table))
    leaves(table, 1)
    watch(OFFLINE_SECONDS + 1, table)
    assert table.view(None)["holder"] == 2
    umpire.undo(table)
    assert (table.view(None)["holder"], record(store, table.pupils[0, 0])) == (0, [])


def play_backwords_until(table, phase, seat):
    game = table.match.game
    while (table.match.state.phase, table.match.state.turn) != (phase, seat):
        state = table.match.state
        waited_for = game.waiting_on(state)[0]
        if alarm := game.due(state):
            table.append(alarm)
        elif state.phase in ("read", "ready"):
            table.play(Move("present" if state.phase == "read" else "begin", waited_for))
        else:
            table.play(game.stand_in(state, waited_for))


def test_a_timed_word_does_not_wait_for_a_guesser_who_has_gone(store, everyone, watch):
    table = seated(store, everyone, "backwords")
    play_backwords_until(table, "guess", 0)
    leaves(table, 2)
    table.play(Move("give_up", 1))
    watch(OFFLINE_SECONDS + 1, table)
    assert table.match.state.race is None


@pytest.mark.parametrize("who", ["tester", "seat"])
def test_a_timed_exam_does_not_wait_for_a_pupil_who_has_gone(store, everyone, watch, who):
    players = everyone if who == "tester" else [everyone[0], Player(computer="gentle"), everyone[1]]
    table = seated(store, players, "backwords", spaces=10)
    play_backwords_until(table, "test", 0)
    leaves(table, getattr(table.match.state.exam, who))
    watch(OFFLINE_SECONDS + 1, table)
    if who == "tester":
        assert "answer" in table.view(0)["moves"]
    else:
        assert table.match.state.exam is None
