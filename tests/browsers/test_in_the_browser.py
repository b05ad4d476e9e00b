"""Pages in the browsers that schools have, under `trainer serve` and in a Jupyter server."""

import json
import shutil
import sys
from pathlib import Path
from urllib.request import urlopen

import pytest
from playwright.sync_api import expect

from tests.backwords.screens import Room
from tests.binder.launch import ROOT, Image, Launch
from tests.browsers.older import MISPLACED, open_in_older
from tests.drills import player
from tests.support.browser import PATIENCE_MS, Tabs, launch, wait_until_drawn
from tests.support.device import Device
from tests.support.server import wait_until
from trainer.files import binder
from trainer.store.people import pupils

SIZES = [(1366, 768), (768, 1024), (390, 844)]
ELEVEN_MINUTES = "11:00"
BLANK = "data:text/html,<p>"
CALM = {"reduced_motion": "reduce"}
COUNT_PINGS = """window.pings = 0;
const send = WebSocket.prototype.send;
WebSocket.prototype.send = function (data) {
  if ((typeof data === "string" ? data : new TextDecoder().decode(data)).includes('"ping"')) pings++;
  send.call(this, data);
};"""  # noqa: E501


def as_pupil(tabs, server, pupil, **options):
    return open_in_older(tabs, server.url, device=Device(server).as_pupil(pupil), **CALM, **options)


def assert_laid_out_as_written(page):
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate(MISPLACED) == [], width


def test_an_older_browser_plays_and_is_laid_out_like_a_new_one(server, tabs):
    _, (ada,) = server.add_class("Older", ["Ada Lane"])
    page = as_pupil(tabs, server, ada)
    assert page.evaluate("[[].toSorted, navigator.userActivation]") == [None, None]
    assert_laid_out_as_written(page)
    page.click(".box >> text=Practise")
    expect(page.locator("[data-phase=open]")).to_be_visible()
    assert_laid_out_as_written(page)
    player.answer(page, server.store)
    page.get_by_label("Home", exact=True).click()
    page.click(".box >> text=WHEW!")
    page.click("[data-do=start_guided]")
    expect(page.locator("whew-board svg").first).to_be_visible()
    assert_laid_out_as_written(page)


def test_an_older_browser_draws_the_teacher_s_page_and_names_stay_text(server, tabs):
    teacher = server.teacher("Maths")
    names = ["$x^2$ Lane", r"\(y\) Moss", "<b>Cy</b> Nash"]
    server.add_class("$a_1$", names, teacher)
    device = Device(server).as_teacher(teacher)
    page = open_in_older(tabs, server.url + "teacher", device=device)
    page.click("nav >> text=Pupils")
    page.get_by_role("button", name="Groups").click()
    expect(page.locator(".ticks label:has(input)")).to_have_count(3)
    page.evaluate(TYPESET_ALL)
    expect(page.locator("#real-maths mjx-container")).to_have_count(1)
    expect(page.locator("#page mjx-container")).to_have_count(0)
    shown = page.locator(".ticks label:has(input)").all_inner_texts()
    assert sorted(text.split()[0] for text in shown) == sorted(name.split()[0] for name in names)

    # JupyterLab, or an extension of it, may have a MathJax that plotly would find.
    figure = {"data": [{"type": "bar", "x": ["$x^2$"], "y": [1]}], "layout": {"height": 200}}
    page.evaluate(DRAW_CHART, json.dumps(figure))
    expect(page.locator("#chart .xtick")).to_have_text("$x^2$")
    assert page.evaluate("document.querySelector('#chart > div')._context.typesetMath") is False


# Labels are typeset a moment after they are drawn. This waits until MathJax has been through them.
TYPESET_ALL = """async () => {
  document.body.insertAdjacentHTML("beforeend", "<p id='real-maths'>$x^2$</p>");
  const { latexTypesetter } = jupyterapp.widgetManager._rendermime;
  for (const part of document.querySelectorAll(".ticks label > span, #real-maths")) {
    await latexTypesetter.typeset(part);
  }
}"""
DRAW_CHART = """async (figure) => {
  await import(new URL("teacher/chart.js", document.querySelector("link[href$='style.css']").href));
  const chart = Object.assign(document.createElement("teacher-chart"), { id: "chart" });
  chart.style.display = "block";
  chart.setAttribute("figure", figure);
  document.body.append(chart);
}"""


@pytest.mark.parametrize("path", ["", "teacher/sign-in", "signed in"])
def test_a_browser_that_is_too_old_is_told_so(server, tabs, path):
    device = Device(server).as_guest() if path == "signed in" else None
    url = server.url + ("" if device else path)
    page = open_in_older(
        tabs, url, device=device, also="delete AbortSignal.prototype.throwIfAborted"
    )
    expect(page.get_by_role("alert")).to_contain_text("This browser is too old")
    expect(page.locator("form, button")).to_have_count(0)


@pytest.mark.parametrize("tap_only", [False, True])
def test_a_phone_shows_backwords_instruction_with_the_answers(server, tabs, tap_only):
    room = Room(server.store, "ppp", timer_factor=0, tap_only=tap_only).until("guess")
    guesser = room.pupils[min(room.state.race.guessers)]
    place = {"screen": "table", "match": room.match, "game": "backwords"}
    pupils.send_to(server.store, [guesser.id], place)
    page = tabs.pupil(server, guesser, viewport={"width": 390, "height": 844}, **CALM)
    expect(page.locator(".hint")).to_be_visible()
    expect(page.locator(".options" if tap_only else ".answer-box")).to_be_visible()
    for part in page.locator(".hint, .doing button:visible, .doing input").all():
        expect(part).to_be_in_viewport(ratio=0.99)


# As WebKit does, it refuses the microphone to a session that only plays.
SAFARI_SESSION = """navigator.audioSession = { type: "auto" };
const ask = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
navigator.mediaDevices.getUserMedia = (wish) =>
  navigator.audioSession.type === "playback" ? Promise.reject(new Error()) : ask(wish);"""
OLD_IPAD = """Object.defineProperty(navigator, "maxTouchPoints", { value: 5 });
window.Audio = class extends Audio { constructor(file) { super(file); window.silence = this; } };"""


@pytest.fixture(scope="module")
def with_microphone(playwright):
    flags = ("--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream")
    browser = launch(playwright, *flags)
    yield browser
    browser.close()


@pytest.mark.parametrize(
    ("ipad", "plays"),
    [
        (SAFARI_SESSION, "() => navigator.audioSession.type === 'playback'"),
        (OLD_IPAD, "() => window.silence?.paused === false && silence.duration > 0"),
    ],
    ids=["Safari 16.4", "Safari 15.4"],
)
def test_an_ipad_plays_as_media_except_while_it_records(server, with_microphone, ipad, plays):
    _, (ada,) = server.add_class(f"Studio {len(ipad)}", ["Ada Lane"])
    pupils.send_to(server.store, [ada.id], {"screen": "studio"})
    with Tabs(with_microphone) as tabs:
        page = as_pupil(tabs, server, ada, also=ipad, user_agent="Macintosh Safari")
        page.click("h1")
        page.wait_for_function(plays)
        page.get_by_role("button", name="Record me").click()
        expect(page.get_by_text("Listening…")).to_be_visible()
        assert not page.evaluate(plays)
        page.get_by_role("button", name="Stop").click()
        page.wait_for_function(plays)


def pings_after(page, time):
    page.clock.fast_forward(time)
    page.clock.run_for(1000)
    before = page.evaluate("pings")
    page.clock.fast_forward(5000)
    return page.evaluate("pings") - before


def test_a_pupil_who_only_watches_stays_present_in_class(server, tabs):
    page = open_in_older(tabs, BLANK, device=Device(server).as_guest(), also=COUNT_PINGS)
    page.clock.install()
    page.goto(server.url, timeout=3 * PATIENCE_MS)
    assert pings_after(wait_until_drawn(page), ELEVEN_MINUTES) > 0


@pytest.fixture(scope="module")
def jupyter(tmp_path_factory):
    """Binder's launch, on the packages that the tests have, which saves building an image."""
    image = Image(tmp_path_factory.mktemp("image"))
    image.prefix = Path(sys.prefix)
    for folder in ("binder", "notebooks"):
        shutil.copytree(ROOT / folder, image.home / folder)
    shutil.copy(ROOT / "binder/voila.py", image.home)
    with Launch(image, tmp_path_factory.mktemp("launch")) as running:
        yield running


def test_on_binder_an_abandoned_page_goes_quiet_until_it_is_touched(jupyter, tabs):
    tabs.allow(r"WebSocket|[Kk]ernel|Canceled future|status of 404")
    page = open_in_older(tabs, BLANK, also=COUNT_PINGS)
    page.clock.install()
    page.goto(jupyter.follow(binder.launch_link("practice")), timeout=3 * PATIENCE_MS)
    start = wait_until_drawn(page).get_by_role("button", name="Start")
    expect(start).to_be_visible()
    assert pings_after(page, "08:00") > 0  # a child who is thinking
    assert pings_after(page, "03:00") == 0
    page.keyboard.press("Shift")
    assert pings_after(page, "00:01") > 0

    # Binder ends the kernel first. The page must not fetch itself another.
    assert pings_after(page, ELEVEN_MINUTES) == 0
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    (kernel,) = json.load(urlopen(f"{jupyter.url}api/kernels?token={jupyter.token}"))
    page.request.delete(f"{jupyter.url}api/kernels/{kernel['id']}?token={jupyter.token}")
    wait_until(lambda: not jupyter.kernels())
    for _ in range(12):
        page.clock.fast_forward("05:00")
    # Jupyter's own code asks after the kernel a few times, and then gives up.
    by_the_page = [url for url in asked if "icon.svg" not in url]  # Chromium fetches that at will
    assert [url for url in by_the_page if kernel["id"] not in url or "alive" in url] == []
    with page.expect_navigation():
        page.keyboard.press("Shift")
    expect(start).to_be_visible()
