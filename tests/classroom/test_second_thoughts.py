"""Ending games and lessons: asked about first, undone, or finished another day."""

import time

import pytest

from tests.classroom.pages import LocalPage, choose, control, press
from tests.classroom.tables import holder, write
from tests.drills import player
from trainer.store.people import classes
from trainer.store.record import matches
from trainer.store.teaching import lessons

UNIT = "gni-and-friends"


def end_with_standings(room):
    room.teacher.do("end_tables", step=room.step.key)


def is_taught(room):
    return "(taught)" in room.teacher.soup.select_one(f"option[value={UNIT}]").get_text()


def teach_until(room, step):
    room.teacher.do("teach", unit=UNIT)
    press(room.teacher, step, ".step-name")


@pytest.mark.parametrize("screen", ["teacher", "projector"])
def test_end_with_standings_asks_first(whew, screen):
    page = getattr(whew, screen)
    for _ in range(2):
        press(page, "End with standings")
    assert "1 game is not over" in page.text
    press(page, "Keep playing")
    assert "not over" not in page.text and not whew.table().match.outcome
    press(page, "End with standings")
    press(page, "Yes, end it")
    assert whew.table().match.outcome


def test_undo_after_an_early_end_takes_back_the_end_alone(whew):
    first = whew.table().pupils[0, 0]
    write(whew)
    end_with_standings(whew)
    action, arguments = control(whew.teacher, "[data-do=undo_move]")
    for _ in range(2):
        whew.teacher.do(action, **arguments)
    assert not whew.table().match.outcome
    assert (holder(whew), len(whew.record(first))) == (1, 1)


def test_undo_calls_back_a_pupil_who_went_to_practise(whew):
    write(whew)
    end_with_standings(whew)
    press(whew.ada, "Practise while you wait")
    assert whew.ada.soup.select_one("[data-sitting]")
    press(whew.teacher, "Undo")
    assert whew.ada.soup.select_one("[data-game=whew]:not([data-over])")
    end_with_standings(whew)
    assert whew.ada.soup.select(".standings li")


def test_an_overrule_does_not_restart_a_game_that_was_ended(whew):
    write(whew, right=False)
    end_with_standings(whew)
    press(whew.teacher, "Answers")
    press(whew.teacher, "Mark right")
    assert whew.table().match.outcome
    assert [one.correct for one in whew.record(whew.table().pupils[0, 0])] == [True]


def test_a_game_that_is_swapped_out_can_be_gone_back_to(whew):
    write(whew)
    old = whew.step
    whew.teacher.do("swap_step", step=old.key)
    choose(whew.teacher, subject="Sound Match")
    press(whew.teacher, selector="[data-do=start]")
    assert whew.ada.soup.select_one("[data-sitting]")
    whew.teacher.do("go_to", step=old.key)
    write(whew)
    assert holder(whew) == 2


def test_a_plan_that_is_finished_another_day_keeps_its_closing_questions(room, monkeypatch):
    teach_until(room, "BACKWORDS")
    press(room.teacher, "Start", "[data-do=start]")
    match = room.table().saved.id
    press(room.teacher, "Finish another day")
    assert not is_taught(room)
    real = time.time
    monkeypatch.setattr(time, "time", lambda: real() + 7 * 24 * 3600)
    room.teacher = LocalPage.teacher(room.store)
    press(room.teacher, "Finish it now")
    assert room.step.matches == [match] and room.table().match.paused
    press(room.teacher, "Carry on")
    end_with_standings(room)
    press(room.teacher, "Next: Five questions")
    assert len(player.finish(room.ada, room.store)) == 5
    press(room.teacher, "Finish the lesson")
    assert is_taught(room) and "not finished" not in room.teacher.text


def test_a_plan_that_was_ended_in_its_drill_goes_on_where_each_pupil_was(room):
    room.teacher.do("teach", unit=UNIT)
    room.teacher.do("go_to", step=room.teacher.stage.screen.lesson.steps[2].key)
    player.answer(room.ada, room.store)
    press(room.teacher, "End lesson")
    assert not is_taught(room)
    press(room.teacher, selector="[data-do=teach]")  # another plan, which does not push it out
    press(room.teacher, "End lesson")
    press(room.teacher, "Finish it now")
    assert len(player.state_of(room.ada, room.store).asked) == 1
    press(room.teacher, "Show answers")
    assert "Mark not right" in room.teacher.text


def test_a_forgotten_plan_is_put_away_only_after_a_question(room, monkeypatch):
    teach_until(room, "BACKWORDS")
    press(room.teacher, "Start", "[data-do=start]")
    later = time.time() + lessons.FORGOTTEN_SECONDS + 1
    monkeypatch.setattr(time, "time", lambda: later)
    room.teacher = LocalPage.teacher(room.store)
    press(room.teacher, "Put it away")
    assert matches.unfinished_of_class(room.store, room.school_class.id)
    press(room.teacher, "Yes, put it away")
    assert "not finished" not in room.teacher.text and not is_taught(room)
    assert lessons.running(room.store, room.school_class.id) is None


def test_a_game_that_a_finished_plan_passed_over_is_kept_by_itself(room):
    teach_until(room, "BACKWORDS")
    press(room.teacher, "Start", "[data-do=start]")
    press(room.teacher, "Five questions", ".step-name")
    player.answer(room.ada, room.store)
    press(room.teacher, "Finish the lesson")
    assert is_taught(room)
    press(room.teacher, "Finish it now")
    assert [step.kind for step in room.teacher.stage.screen.lesson.steps] == ["tables"]
    press(room.teacher, "Carry on")
    assert not room.table().match.paused


def saved_games(room):
    unfinished = matches.unfinished_of_pupil(room.store, room.pupils[0].id)
    return [match.id for match in unfinished if match.recorded]


@pytest.fixture(params=["whew", "backwords"])
def saved(room, request):
    """Ada's game against the computer, which she has left for its set-up screen."""
    room.ada.do("open_game", game=request.param)
    room.ada.do("start")
    room.ada.do("go_home")
    room.ada.do("open_game", game=request.param)
    return saved_games(room)


def test_show_me_how_leaves_a_saved_game_alone(room, saved):
    press(room.ada, selector="[data-do=start_guided]")
    assert "Practice" in room.ada.text or room.ada.soup.select(".hint.guide")
    room.ada.do("play_again")
    press(room.ada, selector="[data-do=carry_on]")
    assert room.ada.soup.select_one(f"[data-match='{saved[0]}']:not([data-over])")


def test_new_game_asks_before_it_ends_a_saved_one(room, saved):
    for _ in range(2):
        room.ada.do("start")
    assert saved_games(room) == saved
    press(room.ada, "Keep my game")
    assert "Your saved game will end" not in room.ada.text and saved_games(room) == saved
    room.ada.do("start")
    press(room.ada, "End it, and start again")
    assert len(saved_games(room)) == 1 and saved_games(room) != saved


def test_play_again_keeps_the_players_and_options_of_one_screen(room):
    room.ada.do("open_game", game="whew")
    room.ada.do("set_chair", chair=1, who=str(room.pupils[1].id))
    room.ada.do("set_chair", chair=2, who="sharp")
    room.ada.do("add_chair")
    room.ada.do("start", board=1, answer_by=1)
    (first,) = saved_games(room)
    room.ada.do("stop_match")
    for _ in range(2):
        room.ada.do("play_again")
    (second,) = saved_games(room)
    setups = [matches.setup_of(room.store, match) for match in (first, second)]
    assert setups[0].seats == setups[1].seats and setups[0].seed != setups[1].seed
    assert matches.seating_of(room.store, first) == matches.seating_of(room.store, second)
    assert matches.get(room.store, first).options == matches.get(room.store, second).options


def test_play_again_gathers_classmates_who_have_a_device_each(room):
    classes.change_settings(room.store, room.school_class.id, own_tables=True)
    for page in (room.ada, room.ben):
        press(page, "Play with classmates")
    press(room.ada, "WHEW!")
    press(room.ben, "Ada’s table")
    press(room.ada, "Start the game")
    press(room.teacher, selector="[data-do=end_table]")
    for page in (room.ben, room.ada):
        press(page, "Play again")
    press(room.ben, "Start the game")
    (again,) = saved_games(room)
    assert set(matches.seating_of(room.store, again).values()) == {p.id for p in room.pupils[:2]}


def test_a_plan_that_waits_to_be_finished_is_not_offered_afresh(room):
    offered = control(room.teacher, "[data-do=teach]")
    press(room.teacher, selector="[data-do=teach]")
    press(room.teacher, selector=".onward")
    press(room.teacher, "End lesson")
    assert control(room.teacher, "[data-do=teach]") != offered


@pytest.mark.parametrize("skips", [0, 2])
def test_closing_questions_that_nobody_answered_are_kept(room, skips):
    teach_until(room, "Five questions")
    assert room.ada.soup.select_one("[data-sitting]")
    for _ in range(skips):
        while player.phase_of(room.ada) != "open":
            player.go_on(room.ada)
        player.skip(room.ada)
    press(room.teacher, "Finish the lesson")
    assert not is_taught(room)
    press(room.teacher, "Finish it now")
    player.answer(room.ada, room.store)
    press(room.teacher, "Finish the lesson")
    assert is_taught(room)


@pytest.mark.parametrize("button", ["Mark right", "Undo"])
def test_a_correction_leaves_the_pupils_screen_when_the_teacher_takes_it_back(whew, button):
    page = whew.page_at(0)
    write(whew, right=False)
    assert page.soup.select_one(".whew-note.shake")
    press(whew.teacher, "Answers")
    press(whew.teacher, button)
    assert not page.soup.select_one(".whew-note.shake")
