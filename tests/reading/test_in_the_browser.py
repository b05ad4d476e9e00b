"""The keys and the clock, which are the browser's."""

from playwright.sync_api import expect

from tests.support.browser import move_away
from tests.support.server import wait_until
from trainer.store.record import heard

KEYS = {"1": "ArrowRight", "0": "ArrowDown", "<": "ArrowLeft"}
A_MINUTE_ON = (
    "{ const now = performance.now.bind(performance); performance.now = () => now() + 6e4; }"
)


def press(page, name):
    move_away(page)
    page.get_by_role("button", name=name).first.click()


def test_quick_keys_a_held_key_a_refresh_and_a_minute(server, tabs):
    _, (ada, *_) = server.add_class()
    tabs.allow()
    page = tabs.teacher(server)
    press(page, "Reading")
    press(page, "Start with Ada")
    expect(page.get_by_text("Hello, Ada")).to_be_visible()
    page.keyboard.press("Enter")
    for key in "1101<0111":
        page.keyboard.press(KEYS[key])
    for _ in range(4):
        page.keyboard.down("ArrowDown")
    page.keyboard.up("ArrowDown")
    page.reload()
    press(page, "Go on")
    for _ in range(20):  # four too many
        page.keyboard.press("ArrowRight")
    press(page, "Back to the class")
    press(page, "A minute’s reading")
    expect(page.get_by_label("Passages")).to_be_visible()
    press(page, "Start with Ada")
    press(page, "Start the minute")
    page.click("[data-place='3']")
    page.evaluate(A_MINUTE_ON)
    expect(page.get_by_role("button", name="Save")).to_be_visible()
    page.evaluate(A_MINUTE_ON)
    page.click("[data-place='9']")
    press(page, "Save")

    def finished():
        return [one for one in heard.of_pupils(server.store, [ada.id]) if one.is_finished]

    wait_until(lambda: len(finished()) == 2)
    assert [(one.marks, one.seconds) for one in finished()] == [
        ("11001110" + "1" * 16, 0),
        ("1110111111", 60),
    ]
