"""Three devices and a projector finish each game, through a refresh and a dropped connection."""

import time

import pytest
from playwright.sync_api import expect

from tests.backwords import player as backwords
from tests.classroom.backwords_script import is_settling
from tests.classroom.pages import open_lesson_tab, press, step_now
from tests.support.browser import wait_until_drawn
from tests.support.device import Device
from tests.whew import player as whew
from trainer.play.lesson import lesson
from trainer.play.match.table import Table
from trainer.store.record import attempts
from trainer.store.teaching.lessons import LessonStep
from trainer.ui.games.names import seat_names

GAMES = {
    "backwords": (backwords.step, {"timer_factor": 0, "show_letters": True}),
    "whew": (whew.step, {"timer_factor": 0}),
}
PATIENCE_SECONDS = 600


def play_until(done, step, pages):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not done():
        assert time.monotonic() < deadline, "the table stalled"
        if not any(step(page) for page in pages()):
            time.sleep(0.05)


@pytest.mark.timeout(900)
@pytest.mark.parametrize("game", GAMES)
def test_three_devices_and_a_projector_finish_the_game(server, tabs, scripted, game):
    step, options = GAMES[game]
    hers = server.teacher(f"Ms {game}")
    school_class, class_list = server.add_class(game, teacher=hers, band="9-11")
    store, calm = server.store, {"reduced_motion": "reduce"}
    pages = {pupil.id: tabs.pupil(server, pupil, **calm) for pupil in class_list}
    projector = tabs.teacher(server, "projector", hers, **calm)
    expect(projector.locator(".arrivals li")).to_have_count(3)
    # One minute picks the shortest board.
    lesson.begin(
        store, school_class.id, "Game", [LessonStep("tables", 1, game, {"options": options})]
    )
    teacher = open_lesson_tab(scripted(Device(server).as_teacher(hers), "teacher"))
    press(teacher, "Start", "[data-do=start]")
    table = Table(store, step_now(store, school_class).matches[0])
    for page in (*pages.values(), projector):
        expect(page.locator(f"[data-match='{table.saved.id}']")).to_be_visible()

    def waited_for():
        table.catch_up()
        # Two quick guessers would tie on every word, for ever.
        seats = () if is_settling(table) else table.match.game.waiting_on(table.match.state)
        return [pages[table.pupils[seat, 0].id] for seat in seats]

    def answering_after(moves):
        table.catch_up()
        answering = table.match.state.phase in ("guess", "write") and not is_settling(table)
        return len(table.log) >= moves and answering

    play_until(lambda: answering_after(1), step, waited_for)
    refreshed = waited_for()[0]
    refreshed.reload()
    wait_until_drawn(refreshed)
    expect(refreshed.locator(".table")).to_have_attribute("data-moves", str(len(table.log)))

    play_until(lambda: answering_after(6), step, waited_for)
    dropped = waited_for()[-1]
    tabs.allow()
    dropped.locator(".answer-box input").fill("half")
    dropped.context.set_offline(True)
    expect(dropped.locator("#connection-banner")).to_be_visible()
    dropped.context.set_offline(False)
    expect(dropped.locator("#connection-banner")).to_have_count(0)
    expect(dropped.locator(".answer-box input")).to_have_value("half")

    play_until(lambda: table.catch_up() or table.match.outcome, step, waited_for)
    assert not table.match.ended
    winner = seat_names(table)[table.match.outcome.winners[0]]
    for page in (*pages.values(), projector):
        expect(page.locator(".standings li").first).to_contain_text(winner)
    stored = [one for line in table.log for one in line.attempt_ids]
    recorded = attempts.of_pupils(store, list(pages))
    assert stored
    assert sorted(one.id for one in recorded) == sorted(stored)
    assert "Trainer fault" not in server.log
