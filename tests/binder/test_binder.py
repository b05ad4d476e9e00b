import re
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from tests.backwords import player as backwords
from tests.binder.launch import Image, Launch, free_port
from tests.drills import player
from tests.support.browser import wait_until_drawn
from tests.support.server import wait_until
from tests.whew import player as whew
from trainer.curriculum.decks import Entry
from trainer.files import binder
from trainer.play.work import progress_file
from trainer.store.people import pupils
from trainer.store.record import attempts
from trainer.store.teaching import assignments, decks

pytestmark = [pytest.mark.binder, pytest.mark.timeout(1200)]  # the first test builds the image
WORDS = ["ship", "moon", "lamp", "drum", "fish", "sock", "nest", "goat"]
LOST = r"net::ERR_|WebSocket|[Kk]ernel|Canceled future|Failed to fetch|status of 40[34]"


@pytest.fixture(scope="module")
def image(tmp_path_factory):
    return Image(tmp_path_factory.mktemp("image")).build()


@pytest.fixture(scope="module")
def running(image, tmp_path_factory):
    with Launch(image, tmp_path_factory.mktemp("launch")) as launch:
        yield launch


def save(page, folder):
    with page.expect_download() as download:
        page.click("button.save")
    path = folder / download.value.suggested_filename
    download.value.save_as(path)
    return path


def test_work_goes_home_outlives_its_server_and_comes_back(image, serve, tabs, tmp_path):
    school = serve()
    school_class, (ada, _) = school.add_class("Oak", names=("Ada Lane", "Ben Moss"))
    deck = decks.save(school.store, school_class.teacher_id, "Week 3", map(Entry, WORDS))
    details = {"drill": "sounds"}
    assignments.assign(
        school.store, school_class.id, "deck", str(deck.id), "Week 3", details=details
    )
    teacher = tabs.teacher(school)
    teacher.click("nav >> text=Assign")
    teacher.get_by_label("address on GitHub").fill("https://github.com/a-school/words")
    teacher.click("text=Use this address")
    link = teacher.get_by_label("The link", exact=True).input_value()

    tabs.allow(LOST)
    port = free_port()
    with Launch(image, tmp_path / "first", port) as first:
        page = tabs.open(first.follow(link))
        expect(page.locator(".welcome")).to_contain_text("This page forgets everything")
        page.get_by_label("owl").check()
        page.get_by_role("button", name="Start").click()
        asked = player.finish(page, first.store)
        assert len({question.word for question in asked} & set(WORDS)) >= len(WORDS) - 1
        earlier = save(page, tmp_path / "earlier")
        page.click("text=Practise more")
        expect(page.locator("[data-phase=open]")).to_be_visible()
        player.answer(page, first.store)
        page.wait_for_function("document.querySelector('progress-saver').current")
    expect(page.get_by_text("Has the page stopped?")).to_be_visible()
    rescued = save(page, tmp_path / "rescued")
    assert re.fullmatch(r"owl-\d{4}-\d{4}-\d\d-\d\d\.json", rescued.name)
    assert len(progress_file.read(rescued.read_bytes()).answers) == len(asked) + 1

    with Launch(image, tmp_path / "second", port) as second:
        page.goto(second.follow(binder.launch_link("practice")))
        expect(wait_until_drawn(page).locator("kept-copies")).to_contain_text("I’m Owl")
        page.set_input_files("file-opener input", earlier)
        expect(page.locator("h1")).to_have_text("Hello, Owl!")
        # The browser's newer copy joins the older file.
        owl = pupils.solo_learner(second.store)
        wait_until(lambda: len(attempts.of_pupils(second.store, [owl.id])) == len(asked) + 1)
        page.click(".box >> text=Practise")
        expect(page.locator("h1")).to_have_text("Practise")  # no second placement
        player.answer(page, second.store)
        latest = save(page, tmp_path / "latest")

    teacher.set_input_files("file-opener input", [latest, earlier])
    teacher.get_by_label("Who is owl").select_option(label="Ada Lane")
    teacher.click("text=Add to their record")
    expect(teacher.locator(".task")).to_contain_text("1 of 2 done")
    teacher.set_input_files("file-opener input", rescued)
    expect(teacher.locator(".outcomes li")).to_have_count(3)
    made = attempts.of_pupils(school.store, [ada.id])
    assert len(made) == len(asked) + 2 and all(attempt.at_home for attempt in made)


def test_sound_and_both_games_work_in_little_memory(running, tabs):
    page = tabs.open(running.follow(binder.launch_link("practice")))
    page.evaluate("() => document.addEventListener('stage:said', () => (window.said = true))")
    page.get_by_label("Read that to me").click()
    page.wait_for_function("() => window.said")  # fetched, decoded and playing
    page.get_by_label("7 to 9").check()
    page.get_by_role("button", name="Start").click()
    for title, game in (("WHEW!", whew), ("BACKWORDS", backwords)):
        page.get_by_label("Home", exact=True).click()
        page.click(f".box >> text={title}")
        page.click("[data-do=start_guided]")
        for _ in range(2):
            wait_until(lambda game=game: game.step(page), 90)

    (kernel,) = running.kernels()
    page.reload()
    expect(wait_until_drawn(page).locator(".backwords")).to_be_visible()
    wait_until(lambda: kernel not in running.kernels())
    print(f"A learner in a game: {running.megabytes():.0f} MB")
    assert running.megabytes() < 500


def test_the_teacher_s_demo_has_invented_pupils_and_charts(running, tabs):
    page = tabs.open(running.follow(binder.launch_link("teacher-demo")))
    expect(page.get_by_text("Do not enter real pupils’ names")).to_be_visible()
    expect(page.get_by_text("Demo: invented pupils")).to_be_visible()
    page.click("nav >> text=Progress")
    expect(page.locator(".js-plotly-plot").first).to_be_attached()
    page.click("nav >> text=Assign")
    expect(page.locator(".widget-dropdown select").first).to_be_visible()
    print(f"The teacher's demo: {running.megabytes():.0f} MB")
    assert running.megabytes() < 700
    page.goto(urljoin(page.url, "teacher.ipynb"))
    expect(page.get_by_text("Demo: invented pupils")).to_be_visible()


def test_jupyterlab_opens_the_tutorial_and_runs_a_page(running, tabs):
    page = tabs.open(running.follow(""))
    expect(page.locator(".lm-TabBar-tab.jp-mod-current")).to_contain_text("tutorial.ipynb")
    page.goto(running.url + "lab/tree/notebooks/drill-sounds.ipynb")
    expect(page.locator(".lm-TabBar-tab.jp-mod-current")).to_contain_text("drill-sounds.ipynb")
    expect(page.locator(".jp-StatusBar-Widget, #jp-main-statusbar")).to_contain_text("Idle")
    page.locator(".jp-Cell:visible .cm-content").first.click()
    page.keyboard.press("Control+Enter")
    expect(page.locator("[data-phase=open]")).to_be_visible()
    player.answer(page, running.store)
    expect(page.locator("[data-phase=closed]")).to_be_visible()
