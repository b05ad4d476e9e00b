from datetime import date

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.drills import player
from trainer.store.people import pupils
from trainer.store.people.settings import Access
from trainer.store.teaching import assignments

OVERFLOW = """() => {
  const { scrollWidth, scrollHeight, clientWidth, clientHeight } = document.querySelector(".scene");
  return Math.max(scrollWidth - clientWidth, scrollHeight - clientHeight);
}"""


def check(page, selector):
    expect(page.locator(selector)).to_be_visible()
    assert page.evaluate(OVERFLOW) <= 0, selector
    found = Axe().run(page)
    assert found.violations_count == 0, found.generate_report()


@pytest.mark.parametrize(("width", "height"), [(1366, 768), (768, 1024)])
def test_home_map_and_album_fit_pass_axe_and_lead_to_practice(server, tabs, width, height):
    school_class, (ada,) = server.add_class(f"Oak {width}", names=("Ada Lane",))
    pupils.set_access(server.store, ada.id, Access(large_text=width > height))
    size = {"width": width, "height": height}
    page = tabs.pupil(server, ada, viewport=size, reduced_motion="reduce")
    for drill, title in (("sounds", "Sound Match"), ("affixes", "A very long title " * 4)):
        assignments.assign(
            server.store, school_class.id, "drill", drill, title, due=date(2099, 1, 1)
        )
    expect(page.locator(".task")).to_have_count(2)
    check(page, ".home")
    page.click("text=Map and Stickers")
    check(page, ".journey")
    page.click(".to-album")
    check(page, ".album-page")
    page.get_by_role("button", name="Map").click()
    expect(page.locator(".stop[aria-current]")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Win a star")).to_be_focused()
    page.keyboard.press("Enter")
    assert player.answer(page, server.store).drill == "sounds"
