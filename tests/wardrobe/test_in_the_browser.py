"""A hat bought by keyboard is drawn on the board, beside a rival."""

from playwright.sync_api import expect

from tests.support.browser import wait_until_drawn
from tests.wardrobe.owning import give


def test_a_hat_bought_by_keyboard_is_drawn_on_both_boards(server, tabs):
    _, (ada, *_) = server.add_class("Hats", band="9-11")
    give(server.store, ada, 12)
    page = tabs.pupil(server, ada, "?open=wardrobe", reduced_motion="reduce")
    page.locator("[data-key=party-hat]").press("Enter")
    page.locator("[data-do=buy]").press("Enter")
    expect(page.locator(".purse")).to_have_text("7")
    assert page.locator(".scene").evaluate("one => one.scrollHeight <= one.clientHeight")
    for game in ("whew", "backwords"):
        page.goto(f"{server.url}?open=game:{game}")
        wait_until_drawn(page).locator(".starts .primary").press("Enter")
        for drawing in ("wear-party-hat", "pawn-tortoise"):
            expect(page.locator(f"{game}-board use[href='#{drawing}']").first).to_be_visible()
