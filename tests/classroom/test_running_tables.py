"""What the teacher does to tables in a lesson, and pupils' own tables."""

import time
from contextlib import suppress
from random import Random

import pytest

from tests.classroom.pages import LocalPage, control, press, start
from tests.classroom.tables import holder, write
from tests.support.stores import attempt
from trainer.games.core import IllegalMove
from trainer.play.match.table import Table
from trainer.store.erasing import erasure
from trainer.store.people import classes, pupils
from trainer.store.record import attempts, matches
from trainer.store.teaching import lessons


def test_undo_takes_the_move_and_its_answer_back_once(whew):
    first = whew.table().pupils[0, 0]
    write(whew)
    assert (holder(whew), len(whew.record(first))) == (1, 1)
    action, arguments = control(whew.teacher, "[data-do=undo_move]")
    for _ in range(2):
        whew.teacher.do(action, **arguments)
    assert (holder(whew), whew.record(first)) == (0, [])
    assert whew.table().view(None)["phase"] == "write"


def test_an_overruled_verdict_moves_the_game_and_the_record(whew):
    first = whew.table().pupils[0, 0]
    press(whew.teacher, "Project the code")
    press(whew.teacher, "Hide the code")
    wrong = write(whew, right=False)
    assert all(wrong not in page.html for page in (whew.teacher, whew.projector, whew.page_at(1)))
    press(whew.teacher, "Answers")
    assert "both changed" in press(whew.teacher, "Mark right").text
    assert holder(whew) == 1
    assert [one.correct for one in whew.record(first)] == [True]


def test_the_teacher_accepts_a_word_that_the_dictionary_lacks(whew):
    write(whew, "zorblaxian")
    press(whew.page_at(0), selector="[data-move=appeal]")
    assert "zorblaxian" not in whew.teacher.html + whew.projector.html
    press(whew.teacher, "Accept it")
    whew.page_at(0).catch_up()
    assert holder(whew) == 1


def test_a_latecomer_warms_up_until_seated_and_an_absent_pupil_is_replaced(whew):
    gone, elif_ = whew.table().pupils[2, 0], whew.pupils[-1]
    pupils.change(whew.store, gone.id, online_until=0)
    assert f"{gone.given} is offline" in whew.teacher.text
    press(whew.teacher, "Hand to computer")
    assert whew.table().match.seats[2].computer
    late = LocalPage.pupil(whew.store, elif_)
    assert late.soup.select_one("[data-sitting]")
    press(whew.teacher, "Seat Elif")
    assert whew.table().places_of(elif_.id) == [(2, 0)]
    assert late.soup.select_one("[data-game=whew]")
    assert whew.teacher.do("seat_pupil", pupil_id=elif_.id).refused
    whew.teacher.do("seat_pupil", pupil_id=gone.id)
    assert sorted(seat.members for seat in whew.table().match.seats) == [1, 1, 1, 2]


def test_pause_all_stops_the_tables_and_refuses_moves(whew):
    action, arguments = control(whew.page_at(0), "[data-move=word]")
    press(whew.teacher, "Pause all")
    assert whew.page_at(0).do(action, **arguments, text="fish").refused
    assert whew.table().match.paused
    press(whew.projector, "Carry on")
    write(whew)
    assert holder(whew) == 1


def test_a_match_is_finished_next_week(whew, monkeypatch):
    word, match = write(whew), whew.table().saved.id
    press(whew.teacher, "Finish another day")
    assert "Hello, Ada" in whew.ada.text
    real = time.time
    monkeypatch.setattr(time, "time", lambda: real() + 7 * 24 * 3600)
    whew.teacher = LocalPage.teacher(whew.store)
    press(whew.teacher, "Finish it now")
    press(whew.teacher, "Carry on")
    assert (whew.step.matches, holder(whew)) == ([match], 1)
    assert word in whew.page_at(1).text
    press(whew.teacher, "End with standings")
    press(whew.teacher, "Yes, end it")
    assert whew.ada.soup.select(".standings li")
    press(whew.ada, "Practise while you wait")
    assert whew.ada.soup.select_one("[data-sitting]")
    press(whew.teacher, "Again")
    assert whew.ada.soup.select_one("[data-game=whew]:not([data-over])")
    press(whew.teacher, "Finish another day")
    press(whew.teacher, "Put it away")
    press(whew.teacher, "Yes, put it away")
    assert matches.unfinished_of_class(whew.store, whew.school_class.id) == []


def test_a_lessons_table_runs_until_she_ends_it(whew):
    table = whew.table()
    table.clock.now += 3600
    table.advance(present=True)
    assert not table.match.ended


def test_erasing_a_seated_pupil_leaves_the_lesson_running(whew):
    erasure.erase_pupil(whew.store, whew.table().pupils[3, 0].id)
    write(whew)
    assert "Table 1" in whew.teacher.text
    assert "Table 1" in whew.projector.text


def test_the_teacher_deals_by_hand(room):
    press(room.teacher, "WHEW!", "[data-do=set_up_activity]")
    press(room.teacher, "Ada", ".dealt button")
    press(room.teacher, "New table")
    press(room.teacher, "Ben", ".dealt button")
    press(room.teacher, "Leave out")
    press(room.teacher, "Elif", ".left-out button")
    room.teacher.do("put_down", table=1)
    press(room.teacher, "Start", "[data-do=start]")
    seated = [sorted(p.given for p in room.table(n).pupils.values()) for n in range(2)]
    assert seated == [["Cleo", "Dev"], ["Ada", "Elif"]]
    assert len(room.projector.soup.select(".glance")) == 2
    press(room.projector, "Table 2")
    assert room.projector.soup.select_one(f"[data-match='{room.step.matches[1]}']")


def test_similar_levels_come_from_the_record(room):
    more = [pupils.add(room.store, room.school_class.id, name) for name in ("Fay", "Gus")]
    everyone = room.pupils[:4] + more
    for pupil in more:
        LocalPage.pupil(room.store, pupil)
    strong = {pupil.id for pupil in everyone[::2]}
    made = [attempt(f"{p.id}-{n}", p, p.id in strong) for p in everyone for n in range(12)]
    attempts.add(room.store, made)
    start(room.teacher, "WHEW!", pawns="3", way="Similar")
    assert strong in [{p.id for p in room.table(n).pupils.values()} for n in range(2)]


def test_a_table_can_share_one_device(room):
    start(room.teacher, "WHEW!", play="One device")
    assert len(room.table().pupils) == 5
    press(room.ada, selector="[data-move=roll]")
    assert room.table().view(None)["phase"] == "write"


@pytest.mark.parametrize("game", ["BACKWORDS", "WHEW!"])
def test_the_class_plays_in_teams_on_the_projector_alone(room, game):
    start(room.teacher, game, play="Teams", teams="3")
    assert "Eyes on the board" in room.ada.text
    press(room.projector, selector="[data-move=roll]")
    assert len(room.table().log) == 1
    assert "Team Fox" in room.projector.text
    press(room.projector, "Teams")
    sheets = [sheet.get_text() for sheet in room.projector.soup.select(".team-sheets bdi")]
    assert sorted(sheets) == [pupil.given for pupil in room.pupils]


def test_with_no_devices_the_projector_starts_a_plans_game_in_teams(room):
    room.teacher.do("teach", unit="gni-and-friends")
    press(room.teacher, "BACKWORDS", ".step-name")
    for pupil in room.pupils:
        pupils.change(room.store, pupil.id, online_until=0)
    press(room.projector, "Start the game")
    assert room.projector.soup.select_one("[data-move=roll]")


def test_no_card_goes_to_a_team_on_the_projector(room):
    start(room.teacher, "BACKWORDS", play="Teams", teams="3", timer_factor="None")
    table, seen = room.table(), set()
    while not table.match.outcome:
        if (phase := table.view(None)["phase"]) not in seen:
            seen.add(phase)
            assert "data-hold" not in room.projector.html
        assert not any("card" in (v["race"] or v["exam"] or {}) for v in map(table.view, range(3)))
        if {"guess", "test"} <= seen:
            break
        table.clock.now += 1
        if not table.advance(present=True):
            with suppress(IllegalMove):  # a team that has just missed must wait
                table.play(planned_move(table))
    assert "guess" in seen


def planned_move(table):
    views = [view for seat in range(3) if (view := table.view(seat))["moves"]]
    plans = (table.match.game.plan(view, "sharp", 4, Random(4)) for view in views)
    return min(filter(None, plans), key=lambda plan: plan.seconds).move


def test_pupils_open_their_own_table_only_while_she_allows_it(room):
    room.ada.do("open_lobby")
    assert "Hello, Ada" in room.ada.text
    press(room.teacher, "Open the tables")
    for page in room.pages.values():
        press(page, "Play with classmates")
    press(room.ada, "WHEW!")
    press(room.ben, "Ada’s table")
    assert room.ben.do("start_table").refused
    press(room.ada, "Start the game")
    (match,) = matches.unfinished_of_class(room.store, room.school_class.id)
    assert [p.given for p in Table(room.store, match.id).pupils.values()] == ["Ada", "Ben"]
    assert "Round 1" in room.teacher.soup.select_one(f"[data-table='{match.id}']").get_text()
    room.ben.do("go_home")
    press(room.ben, "Back to my table")
    assert room.ben.soup.select_one(f"[data-match='{match.id}']")
    cleo = room.pages[room.pupils[2].id]
    assert cleo.do("join_table", host=room.pupils[0].id).refused
    classes.change_settings(room.store, room.school_class.id, own_tables=False)
    assert "Hello, Cleo" in cleo.text
    assert lessons.running(room.store, room.school_class.id) is None
