"""From an empty data folder to the teacher's export, through the browser alone."""

import csv
import time

import pytest
from playwright.sync_api import expect

from tests.backwords import player as backwords
from tests.drills import player as drills
from tests.support.browser import PATIENCE_MS, Tabs, wait_until_drawn
from tests.support.server import PASSWORD
from tests.whew import player as whew
from trainer.store.people import classes, pupils
from trainer.store.record import matches

DRILLS = {"sounds": "Sound Match", "affixes": "Word Parts", "reversal": "Back to Front"}
ROSTER = b"First name,Last name,Born\r\nAda,Lane,2018-03-07\r\nBen,Moss,2018-05-01\r\n"
NOTE_TYPING = """() => {
  window.typed = [];
  addEventListener("submit", ({ target }) => target.text && typed.push(target.text.value), true);
}"""
# Widgets load their code from blobs too, so every blob must still get its real address.
NOTE_DOWNLOAD = """() => {
  const addressOf = URL.createObjectURL;
  URL.createObjectURL = (blob) => {
    if (blob.type === "application/octet-stream") window.handed = blob;
    return addressOf(blob);
  };
}"""


def press(page, name):
    page.get_by_role("button", name=name, exact=True).first.click()


def import_the_class(tabs, server):
    page = tabs.open(server.setup_link)
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_label("Type it again").fill(PASSWORD)
    press(page, "Save and sign in")
    page.get_by_label("Class name").fill("Oak")
    file = {"name": "oak.csv", "mimeType": "text/csv", "buffer": ROSTER}
    page.locator("input[type=file]").set_input_files(file)
    press(page, "Add 2 pupils")
    page.locator(".tile-card", has_text="Ada Lane").click()
    return page


def sign_in(tabs, server, pupil):
    page = tabs.open(server.url)
    page.get_by_role("link", name="Oak").click()
    page.get_by_role("link", name=pupil.given, exact=True).click()
    for picture in pupil.pictures:
        press(page, picture)
    expect(page.get_by_role("heading", name=f"Hello, {pupil.given}!")).to_be_visible()
    return wait_until_drawn(page)


def do_drill(page, store, drill):
    """A wrong answer, a refresh, the right one at the same question, and one more."""
    page.get_by_role("button", name=DRILLS[drill]).click()
    first = drills.answer(page, store, right=False)
    another_go = drills.phase_of(page) == "open"
    page.reload()
    wait_until_drawn(page)
    assert drills.state_of(page, store).question == first
    given = [(drill, first.word, "wrong")]
    for _ in range(2 if another_go else 1):
        given.append((drill, drills.answer(page, store).word, "right"))
    press(page, "Home")
    return given


def play(page, title, step):
    """To the end against the computer, with a refresh. Gives the words that were typed."""
    page.get_by_role("button", name=title).click()
    press(page, "Play")
    match = page.locator(".table").get_attribute("data-match")
    page.reload()
    expect(wait_until_drawn(page).locator(".table")).to_have_attribute("data-match", match)
    page.evaluate(NOTE_TYPING)
    deadline = time.monotonic() + 400
    while not page.query_selector("[data-over]"):
        assert time.monotonic() < deadline, page.inner_text(".table")
        if not step(page):
            page.wait_for_timeout(40)
    expect(page.get_by_role("list", name="Standings").get_by_role("listitem")).to_have_count(3)
    page.locator(".result").get_by_role("button", name="Home").click()
    return int(match), page.evaluate("typed")


def download(page, button):
    if page.context.browser.browser_type.name == "chromium":
        with page.expect_download() as saved:
            press(page, button)
        return saved.value.path().read_text(encoding="utf-8-sig")
    # Playwright hears of no download in Firefox's own builds, so read what the page hands over.
    page.evaluate(NOTE_DOWNLOAD)
    press(page, button)
    page.wait_for_function("() => window.handed")
    return page.evaluate("() => handed.text()")


@pytest.fixture
def any_tabs(request, playwright):
    name = request.config.getoption("lesson_browser")
    if name == "chromium":
        yield request.getfixturevalue("tabs")
    else:
        expect.set_options(timeout=PATIENCE_MS)
        browser = playwright.firefox.launch(channel="moz-firefox", executable_path=name)
        with Tabs(browser) as tabs:
            yield tabs
        browser.close()


@pytest.mark.timeout(900)
def test_the_teacher_sees_exactly_the_answers_that_a_pupil_gave(serve, any_tabs):
    server = serve(env={"TRAINER_CLOCK_SPEED": 15})
    teacher, store = import_the_class(any_tabs, server), server.store
    ada, _ = pupils.of_class(store, classes.every_class(store)[0].id)
    teacher.get_by_label("Timers").select_option(label="None")
    expect(teacher.locator("#notices")).to_contain_text("Saved")

    page = sign_in(any_tabs, server, ada)
    drilled = [answer for drill in DRILLS for answer in do_drill(page, store, drill)]
    played = {"whew": play(page, "WHEW!", whew.step)}
    played["backwords"] = play(page, "BACKWORDS", backwords.step)

    press(teacher, "Reports")
    exported = download(teacher, "Attempts CSV").splitlines()
    assert exported == server.run("export", "attempts", "--class", "Oak").stdout.splitlines()
    rows = list(csv.DictReader(exported))
    assert {row["pupil"] for row in rows} == {"Ada Lane"}
    in_drills = [row for row in rows if row["activity"] in DRILLS]
    assert [
        (row["activity"], row["word"].lstrip("'"), row["result"]) for row in in_drills
    ] == drilled
    for game, (match, typed) in played.items():
        in_game = [row for row in rows if row["activity"] == game]
        assert len(in_game) == sum(len(line.attempt_ids) for line in matches.log_of(store, match))
        written = [row["answer"] for row in in_game if row["answer"] in typed]
        unread = iter(typed)  # a word that a computer beat her to is not an answer
        assert written and all(answer in unread for answer in written)

    results = [row["result"] for row in rows]
    right, wrong = results.count("right"), results.count("wrong")
    press(teacher, "Progress")
    press(teacher, "Ada Lane")
    expect(teacher.locator(".headline")).to_contain_text(f"{right + wrong} answers, {right} right")
    expect(teacher.locator(".recent tbody th").first).to_contain_text(rows[-1]["question"])
    assert rows[-1]["question"]
