"""No server of ours is there, so every script, style, font and clip comes from the kernel."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.backwords import player as backwords
from tests.drills import player
from tests.library.hosts import VOILAS_CDN, plain_voila
from tests.support.server import wait_until
from tests.whew import player as whew
from trainer import paths
from trainer.store.opening import open_at


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    made = tmp_path_factory.mktemp("voila")
    shutil.copytree(paths.NOTEBOOKS, made / "notebooks")
    return made


@pytest.fixture(scope="module")
def voila(folder):
    with plain_voila(folder / "notebooks", folder / "data") as url:
        yield url


@pytest.fixture
def open_notebook(voila, tabs):
    def opened(name, shows):
        page = tabs.open("about:blank")
        tabs.allow(VOILAS_CDN)
        page.context.route(re.compile("^https:"), lambda route: route.abort())
        page.goto(f"{voila}voila/render/{name}.ipynb", timeout=120_000)
        page.wait_for_selector(shows, timeout=120_000)
        return page

    return opened


def test_practice_has_its_fonts_its_voice_and_both_games(open_notebook, folder):
    page = open_notebook("practice", ".welcome")
    assert page.evaluate("async () => (await document.fonts.load('20px Fredoka')).length") == 1
    page.evaluate("() => document.addEventListener('stage:said', () => (window.said = true))")
    page.get_by_label("Read that to me").click()
    page.wait_for_function("() => window.said")
    page.get_by_label("7 to 9").check()
    page.get_by_role("button", name="Start").click()
    player.answer(page, open_at(folder / "data"))
    for title, game in (("WHEW!", whew), ("BACKWORDS", backwords)):
        page.get_by_label("Home", exact=True).click()
        page.click(f".box >> text={title}")
        page.click("[data-do=start_guided]")
        wait_until(lambda game=game: game.step(page), 90)


def test_pages_in_one_notebook_keep_to_themselves(open_notebook):
    page = open_notebook("lesson", ".set-up")
    first, second = page.locator(".sitting").all()
    assert page.evaluate("() => !document.activeElement.closest('.frame')")
    expect(page.get_by_role("region", name="Which word begins like “nose”?")).to_have_count(1)
    turn = first.get_attribute("data-turn")
    second.get_by_role("button", name="knock", exact=True).click()
    expect(second).to_have_attribute("data-phase", "closed")
    expect(second.get_by_role("button", name="Next")).to_be_focused()
    expect(first).to_have_attribute("data-turn", turn)


def test_the_teacher_s_page_draws_its_charts(open_notebook):
    page = open_notebook("teacher-demo", ".teacher-bar")
    page.click("nav >> text=Progress")
    expect(page.locator(".js-plotly-plot").first).to_be_attached()
