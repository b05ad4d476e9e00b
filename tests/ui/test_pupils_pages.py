"""One walk through a pupil's pages in Chromium: each fits a laptop, and passes axe-core."""

from axe_playwright_python.sync_playwright import Axe

from trainer.store.people import pupils
from trainer.store.people.settings import Access

WCAG_AA = {
    "runOnly": {"type": "tag", "values": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]},
    "resultTypes": ["violations"],
}
SCROLLING = """() => [...document.querySelectorAll("*")].filter((one) => {
  const { overflowX, overflowY } = getComputedStyle(one);
  const may = (overflow) => one === document.documentElement || /auto|scroll/.test(overflow);
  return (may(overflowY) && one.scrollHeight > one.clientHeight + 1)
    || (may(overflowX) && one.scrollWidth > one.clientWidth + 1);
}).map((one) => `${one.localName}.${one.className} scrolls`)"""
MOVING = """() => document.getAnimations()
  .filter((one) => one.playState === "running" && one.effect.getComputedTiming().duration > 1)
  .map((one) => `${one.animationName} moves`)"""


def faults_of(page, shown):
    page.wait_for_selector(shown)
    page.evaluate("document.fonts.ready")
    violations = Axe().run(page, options=WCAG_AA).response["violations"]
    serious = [
        f"{fault['id']} at {fault['nodes'][0]['target']}"
        for fault in violations
        if fault["impact"] in ("serious", "critical")
    ]
    found = serious + page.evaluate(SCROLLING) + page.evaluate(MOVING)
    return [f"{shown}: {fault}" for fault in found]


def test_every_page_fits_keeps_still_and_passes_axe(server, tabs):
    _, (pupil,) = server.add_class("Oak", 1)
    pupils.set_access(server.store, pupil.id, Access(read_aloud=True, tap_only=True))
    page = tabs.pupil(server, pupil, reduced_motion="reduce")
    faults = faults_of(page, ".home")
    for tin, shown in (
        (".studio", ".studio .card"),
        (".album", ".journey"),
        (".gold", ".question"),
    ):
        page.click(f".home .button{tin}")
        faults += faults_of(page, shown)
        page.get_by_label("Home", exact=True).click()
    for game in ("backwords", "whew"):
        page.click(f".home [data-do=open_game][data-args*={game}]")
        faults += faults_of(page, ".set-up")
        page.get_by_role("button", name="Play", exact=True).click()
        page.click("[data-move=roll]")
        faults += faults_of(page, f".{game} [data-move]:not([data-move=roll])")
        page.get_by_label("Home", exact=True).click()
    assert faults == []
