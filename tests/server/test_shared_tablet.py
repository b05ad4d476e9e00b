"""Real cookies and "Is it you?". tests/ui/test_is_it_you.py has the rules."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect
from tornado.web import create_signed_value

from tests.support.device import Device
from trainer.play import lesson
from trainer.store import teachers
from trainer.store.lessons import Step


def begin_lesson(server, pupil):
    lesson.begin(server.store, pupil.class_id, "Sounds", [Step("arrive", 2)])


def test_a_cookie_from_the_release_is_asked_once_and_a_restart_does_not_ask(server, ada, scripted):
    device = Device(server).as_pupil(ada)
    cookie = next(c for c in device.cookies if c.name.startswith("trainer-pupil"))
    key, claim = teachers.signing_key(server.store), f'["pupil", {ada.id}, 0, "0123456789abcdef"]'
    cookie.value = create_signed_value(key, cookie.name, claim).decode()
    begin_lesson(server, ada)
    page = scripted(device)
    assert "Is it you?" in page.text and "Ada" in page.text
    page.click("Yes")
    page.wait_for("You’re in!")
    server.restart()
    page.refresh()
    assert "You’re in!" in page.text


def test_a_page_left_open_asks_at_the_next_lesson_and_changes_hands(server, ada, tabs):
    begin_lesson(server, ada)
    page = tabs.pupil(server, ada, viewport={"width": 390, "height": 844})
    expect(page.get_by_role("heading", name="You’re in!")).to_be_visible()
    lesson.end(server.store, ada.class_id)
    begin_lesson(server, ada)
    expect(page.get_by_role("button", name="Yes, it’s me")).to_be_focused()
    expect(page.get_by_role("button", name="Not me")).to_be_in_viewport(ratio=1)
    assert Axe().run(page).response["violations"] == []
    page.get_by_role("button", name="Not me").click()
    expect(page.get_by_role("heading")).to_have_text("Tap your name")
