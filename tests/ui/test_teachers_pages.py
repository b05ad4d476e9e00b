"""Every page and printout of the teacher's, with names, clues and answers that look like markup."""

import csv
import time

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support.browser import wait_until_drawn
from tests.support.device import Device
from trainer.curriculum.decks import Entry
from trainer.store.people import classes, pupils
from trainer.store.record import attempts
from trainer.store.teaching import decks

MARKUP = "<i/id=x>"  # with no space, so that it stays in one name
NAMES = [
    f"{MARKUP}Bo</i> Lane",
    'Dara "Dee" O\'Neil',
    "=Eve SUM(A1)",
    "Maximiliana-Wilhelmina Featherstonehaugh-Cholmondeley de la Trinidad",
    "ليلى حداد",
    "Sam Reed",
    "Sam Reed",
]
CLASS, GROUP, DECK, CLUE, WORD, ANSWER = (
    f"{MARKUP}{text}" for text in ("Oak", "Owls", "Week", "not nice", "cat</i>", "=1+1")
)
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
SERIOUS_FAULTS = """async (values) => {
  const scope = document.querySelector("dialog[open]") ?? document;
  const options = { runOnly: { type: "tag", values }, resultTypes: ["violations"] };
  return (await axe.run(scope, options)).violations
    .filter((one) => ["serious", "critical"].includes(one.impact))
    .map((one) => [one.id, one.nodes[0].html]);
}"""


def make_class(server):
    store = server.store
    oak, members = server.add_class(CLASS, NAMES)
    classes.add_to_group(store, oak.id, GROUP, [pupil.id for pupil in members[:2]])
    decks.save(store, oak.teacher_id, DECK, [Entry("unkind", CLUE), Entry("ice cream")])
    missed = [
        attempts.Attempt(
            f"{pupil.id}-{n}", pupil.id, time.time() - 60 * n, "sounds", "name_match", "end_sound",
            "T", 2, 0, WORD, ANSWER, False, "wrong_end", "K", seconds=5,
        )
        for pupil in members
        for n in range(12)
    ]  # fmt: skip
    attempts.add(store, missed)
    (server.data / "plans").mkdir(exist_ok=True)
    (server.data / "plans" / "mine.toml").write_text(f'"{MARKUP}" = 1', encoding="utf-8")
    return members


class Walk:
    def __init__(self, page):
        self.page = page
        page.evaluate(Axe().axe_script)

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).first.click()

    def sees(self, selector, *texts):
        for text in texts:
            expect(self.page.locator(selector).first).to_contain_text(text)
        assert self.page.locator("#x").count() == 0
        assert self.page.evaluate("document.documentElement.scrollWidth <= innerWidth"), selector
        assert self.page.evaluate(SERIOUS_FAULTS, WCAG) == [], selector

    def opens(self, button, selector, *texts):
        self.press(button)
        self.sees(selector, *texts)

    def prints(self, button, *texts):
        self.opens(button, ".sheets", *texts)
        self.press("Close")


@pytest.mark.timeout(900)
def test_a_teachers_text_stays_text_and_every_page_passes_axe(server, tabs, scripted):
    members = make_class(server)
    bo, sams = NAMES[0], [f"Sam Reed ({pupil.animal})" for pupil in members[-2:]]
    page = tabs.teacher(server, reduced_motion="reduce")
    walk = Walk(page)
    walk.sees(".need", f"{MARKUP}Bo</i>", WORD, ANSWER)

    scripted(Device(server).as_pupil(members[0]))
    walk.opens("Lesson", ".room", "1 of 7 here")
    expect(page.locator(".plan-faults")).to_contain_text("mine.toml")
    walk.opens("Teach this lesson", ".register", f"{MARKUP}Bo</i>")
    projector = page.context.new_page()
    projector.goto(server.url + "projector")
    Walk(wait_until_drawn(projector)).sees("body", CLASS, f"{MARKUP}Bo</i>")
    projector.close()
    walk.opens("End lesson", ".room", "Teach this lesson")

    # The Lesson tab's styles are still loaded, and must not reach a printout.
    walk.press("Today")
    walk.opens("Make group and lesson", ".sheets", CLASS, f"{MARKUP}Bo</i>")
    assert len({one.bounding_box()["x"] for one in page.locator(".stages > li").all()}) == 1
    walk.press("Close")

    walk.opens("Progress", ".grid", bo, *sams)
    walk.opens(bo, ".recent", WORD, ANSWER)
    walk.press("Hardest words")
    walk.sees("teacher-chart:has(.barlayer):not(.multiples *)", WORD)
    walk.opens("Checks", ".views [aria-current]", "Checks")

    walk.press("Assign")
    page.get_by_label("What", exact=True).select_option("My own words")
    expect(page.get_by_label("Deck", exact=True)).to_contain_text(DECK)
    page.get_by_label("For", exact=True).select_option(f"Group: {GROUP}")
    page.locator(".assign-form").get_by_role("button", name="Assign").click()
    walk.sees(".task", DECK, GROUP)
    notice, bar = (
        page.locator(".notice").bounding_box(),
        page.locator(".teacher-bar").bounding_box(),
    )
    assert notice["y"] > bar["y"] + bar["height"]

    walk.opens("Reports", ".reports", *sams)
    walk.prints("Print the class report", bo, WORD, *sams)
    walk.prints("Print family sheets", bo, *sams)
    with page.expect_download() as saved:
        walk.press("Attempts CSV")
    rows = list(csv.DictReader(saved.value.path().read_text(encoding="utf-8-sig").splitlines()))
    assert {bo, "'=Eve SUM(A1)"} <= {row["pupil"] for row in rows}

    walk.opens("Words", ".decks", DECK)
    page.locator(".tile-card", has_text=DECK).click()
    walk.sees(".word-table", CLUE, "Not in WHEW!")
    walk.opens("Edit unkind", ".facts", "Everywhere")
    walk.press(DECK)
    walk.opens("Print worksheets and games", ".teacher-body", "Games with no screen")
    walk.prints("Sounds", DECK)

    walk.opens("Pupils", ".tile-cards", *NAMES)
    walk.prints("Print sign-in cards", CLASS, "no address", *NAMES)
    page.locator(".tile-card", has_text=bo).click()
    walk.sees(".teacher-body", bo, "Reset sign-in")
    walk.opens("Move answers", ".teacher-body", *sams)
    walk.press("Pupils")
    walk.opens("Groups", ".teacher-body", GROUP, "Save group")
    walk.press("Pupils")
    walk.opens("Teachers", ".teacher-body", "Add another teacher")
    walk.press("Pupils")
    walk.press("Add pupils")
    page.get_by_label("Paste or type").fill(f"{MARKUP}Al Nash")
    walk.sees(".data", f"{MARKUP}Al")
    walk.press("Pupils")
    walk.opens("Class settings", ".teacher-body", "In the room")
    walk.opens("Delete this class…", ".teacher-body", f"Delete {CLASS}?")
    page.get_by_label("Type the class’s name").fill(CLASS)
    walk.opens("Delete for ever", ".teacher-body", "Start with your class")
    assert pupils.several(server.store, [pupil.id for pupil in members]) == []
    assert "Trainer fault" not in server.log
