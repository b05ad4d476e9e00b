"""Whole games of WHEW! in Chromium, against a real server."""

import time

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.whew import player
from trainer.play.match.dealing import Player, open_table
from trainer.play.match.table import Table
from trainer.store.people import pupils
from trainer.store.people.settings import Access
from trainer.store.record import attempts

SPILL = """() => {
  const scene = document.querySelector(".scene");
  return [scene.scrollWidth - scene.clientWidth, scene.scrollHeight - scene.clientHeight];
}"""


@pytest.fixture(scope="module")
def server(serve_for_module):
    return serve_for_module(env={"TRAINER_CLOCK_SPEED": 30})


def seat(server, players, **options):
    match = open_table(server.store, "whew", players, {"board": "short"} | options, seed=11)
    place = {"screen": "table", "match": match, "game": "whew"}
    pupils.send_to(server.store, [players[0].pupils[0].id], place)
    return match


def play_to_the_end(page, by):
    deadline = time.monotonic() + 120
    while not player.is_over(page):
        assert time.monotonic() < deadline, "the game did not end"
        assert page.evaluate(SPILL) == [0, 0]
        if not player.step(page, by):
            page.wait_for_timeout(40)


def test_a_pupil_plays_the_computer_to_the_end_by_keyboard_alone(server, tabs):
    _, (ada,) = server.add_class("Alone", ["Ada Lane"])
    match = seat(server, [Player((ada,)), Player(computer="gentle")], timer_factor=2)
    page = tabs.pupil(server, ada)
    play_to_the_end(page, "keyboard")
    expect(page.locator(".result h2")).to_contain_text("win")
    log = [line.action for line in Table(server.store, match).log]
    written = [action.data["word"] for action in log if (action.kind, action.seat) == ("word", 0)]
    record = attempts.of_pupils(server.store, [ada.id])
    assert written and written == [attempt.answer for attempt in record if attempt.correct]
    assert not any(attempt.correct is False for attempt in record)


def test_a_group_finishes_round_one_phone_by_touch_alone(server, tabs):
    _, group = server.add_class("Together", ["Ada Lane", "Ben Moss"])
    options = {"one_screen": True, "answer_by": "pick", "timer_factor": 0}
    match = seat(server, [Player((p,)) for p in group], **options)
    phone = {"viewport": {"width": 360, "height": 640}, "has_touch": True}
    page = tabs.pupil(server, group[0], reduced_motion="reduce", **phone)
    play_to_the_end(page, "touch")
    (winner,) = Table(server.store, match).match.outcome.winners
    expect(page.locator(".result h2")).to_have_text(f"{group[winner].given} wins!")
    assert all(attempts.of_pupils(server.store, [pupil.id]) for pupil in group)


def test_a_full_table_in_large_text_fits_survives_a_refresh_and_passes_axe(server, tabs):
    _, group = server.add_class("Six", 6)
    pupils.set_access(server.store, group[0].id, Access(large_text=True))
    seat(server, [Player((p,)) for p in group], one_screen=True, timer_factor=0, board="long")
    page = tabs.pupil(server, group[0], reduced_motion="reduce")
    page.wait_for_selector(".whew")
    assert player.step(page) and player.step(page)
    word = page.locator(".whew-pad li").first.inner_text()
    page.reload()
    expect(page.locator(".whew-pad li").first).to_have_text(word)
    for width, height in ((1366, 768), (768, 1024)):
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate(SPILL) == [0, 0]
    faults = Axe().run(page).response["violations"]
    assert [f["id"] for f in faults if f["impact"] in ("serious", "critical")] == []
