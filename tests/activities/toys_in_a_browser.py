"""Run by test_adding_one.py. The server runs the copy that has the toys."""

import os

import pytest
from playwright.sync_api import expect

from tests.support.stores import add_class

CUT_OFF = """() => [...document.querySelectorAll(".home .box, .home .tin, .home .lid b")]
  .filter((one) => one.scrollWidth > one.clientWidth + 1
    || one.getBoundingClientRect().right > innerWidth)
  .map((one) => one.innerText)"""


@pytest.fixture(scope="module")
def server(serve_for_module):
    return serve_for_module(env={"PYTHONPATH": os.environ["PYTHONPATH"]})


@pytest.mark.parametrize(("width", "height"), [(1366, 768), (1024, 768), (390, 844)])
def test_they_fit_the_home_page(server, tabs, width, height):
    _, (ada, *_) = add_class(server.store, title=f"Oak {width}")
    page = tabs.pupil(server, ada, viewport={"width": width, "height": height})
    expect(page.locator(".home .box")).to_have_count(4)
    expect(page.get_by_role("button", name="Clap It")).to_be_visible()
    page.evaluate("document.fonts.ready")
    assert page.evaluate(CUT_OFF) == []


def test_each_has_an_address_and_the_game_brings_its_styles(server, tabs):
    _, (ada, ben, _) = add_class(server.store)
    expect(
        tabs.pupil(server, ada, "play/drill-claps").get_by_role("heading", name="How many beats?")
    ).to_be_visible()
    page = tabs.pupil(server, ben, "play/hopscotch")
    page.get_by_role("button", name="Play", exact=True).click()
    expect(page.locator(".hopscotch")).to_have_css("max-width", "720px")
