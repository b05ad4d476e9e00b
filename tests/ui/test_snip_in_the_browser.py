"""A long reason for a wrong snip leaves the Snip button clear, on a short screen too."""

from random import Random

from playwright.sync_api import expect

from tests.drills import player
from tests.support.browser import wait_until_drawn
from trainer.drills.catalogue import make_question
from trainer.drills.forms import Learner, QuestionRequest
from trainer.store.people import pupils
from trainer.store.record import sittings

SIZES = [(1366, 768), (1024, 768), (1024, 640), (768, 1024), (390, 844)]


def test_a_long_reason_does_not_cover_the_snip_button(server, tabs):
    _, (ada,) = server.add_class("Snips", 1)
    place = {"screen": "drill", "drill": "affixes", "form": "split", "level": 5}
    pupils.send_to(server.store, [ada.id], place)
    page = tabs.pupil(server, ada, reduced_motion="reduce")
    request = QuestionRequest(["split"], word="enviable", only_word=True)
    state = player.state_of(page, server.store)
    state.show(make_question("affixes", Learner(5), Random(0), request), state.shown_at)
    saved = sittings.get(server.store, page.get_attribute("[data-sitting]", "data-sitting"))
    sittings.save(server.store, saved, state.to_json())
    page.reload()
    wait_until_drawn(page)

    page.click(".gap input[value='2']")
    page.click(".snipper .primary")
    expect(page.locator(".bubble")).to_contain_text("whose y is now i")
    page.wait_for_function("document.getAnimations().every(one => one.playState != 'running')")
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        snip, said = (page.locator(one).bounding_box() for one in (".snipper .primary", ".bubble"))
        assert snip["y"] + snip["height"] <= said["y"] <= height - said["height"], (width, height)
