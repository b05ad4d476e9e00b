import re
from datetime import timedelta

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect
from pypdfium2 import PdfDocument

from tests.support.browser import at_rest
from trainer.progress.days import Days
from trainer.store.people import classes, pupils
from trainer.store.teaching import interventions
from trainer.store.teaching.interventions import Note, OtherScore


def press(page, name):
    page.get_by_role("button", name=name, exact=True).first.click()


def test_from_a_flag_to_one_sheet_however_much_is_written(serve, tabs):
    demo = serve("--demo")
    [school_class] = classes.every_class(demo.store)
    ben, today = pupils.of_class(demo.store, school_class.id)[1], Days(school_class.settings).today
    for week in range(1, 53):
        day = today - timedelta(weeks=week)
        interventions.save(demo.store, Note(0, ben.id, day, "A long note on the week. " * 40))
        interventions.save(demo.store, OtherScore(0, ben.id, day, "W" * 60, str(60 - week)))
    page = tabs.open(demo.url + "teacher")
    press(page, "Page for a meeting on Ben")
    page.get_by_label("What the help is").fill("W" * 160)
    press(page, "Save the goal")
    expect(page.locator(".goal-line")).to_contain_text("The check is set every week")
    page.get_by_label("Note", exact=True).fill("Works well with Leo. " + "W" * 970)
    press(page, "Add the note")
    expect(page.locator(".plan-faults")).to_contain_text("[another pupil]")
    assert Axe().run(at_rest(page), ".dashboard").response["violations"] == []
    press(page, "Print the page")
    expect(page.locator(".sheet")).to_contain_text(re.compile(r"No room for 5\d earlier notes"))
    for paper in ("A4", "Letter"):
        [sheet] = PdfDocument(page.pdf(format=paper))
        text = sheet.get_textpage().get_text_bounded()
        assert "Ben Birch" in text and "standardised" in text and "Leo" not in text
