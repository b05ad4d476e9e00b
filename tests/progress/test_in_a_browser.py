import csv
import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support.browser import at_rest
from trainer.store.people import classes
from trainer.store.teaching import assignments


@pytest.fixture(scope="module")
def demo(serve_for_module):
    return serve_for_module("--demo")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).first.click()


def assert_accessible(page):
    faults = Axe().run(at_rest(page), ".dashboard").response["violations"]
    assert [(fault["id"], fault["nodes"][0]["html"]) for fault in faults] == []


def test_from_today_to_a_lesson_a_pupil_and_the_class(demo, tabs):
    page = tabs.open(demo.url + "teacher")
    expect(page.locator(".need").first).to_contain_text("Ben, Leo and Rosa need help with ending")
    assert_accessible(page)
    press(page, "Make group and lesson")
    expect(page.locator(".mini-lesson")).to_contain_text("Do it together")
    press(page, "Close")
    groups = classes.groups_of(demo.store, classes.every_class(demo.store)[0].id)
    page.get_by_label("Group").select_option(next(g.name for g in groups if "Ending" in g.name))
    expect(page.locator(".headline")).to_contain_text("3 of 3 pupils need help")

    press(page, "Ben")
    expect(page.locator(".multiples .scatterlayer .point").first).to_be_visible()
    expect(page.locator("teacher-chart", has_text="goal 80%")).to_be_visible()
    assert_accessible(page)
    press(page, "Skills")
    expect(page.locator("teacher-chart .barlayer")).to_contain_text("▲ 3")
    press(page, "Ending sounds")
    expect(page.locator(".by-focus thead")).to_contain_text("/t/")


def test_assigning_printing_and_exporting_on_a_tablet(demo, tabs):
    page = tabs.open(demo.url + "teacher", viewport={"width": 768, "height": 1024})
    press(page, "Assign")
    page.get_by_label("What", exact=True).select_option("A check")
    page.get_by_label("Skill", exact=True).select_option("Rhyme")
    page.get_by_label("For", exact=True).select_option("Group: Red table")
    page.locator(".assign-form").get_by_role("button", name="Assign").click()
    expect(page.locator(".task").first).to_contain_text(re.compile("rhyme.*0 of 6 done", re.S))
    set_work = assignments.of_class(demo.store, classes.every_class(demo.store)[0].id)
    assert [one.details["level"] for one in set_work if one.group_id and one.kind == "check"] == [2]

    press(page, "Reports")
    with page.expect_download() as saved:
        press(page, "Summary CSV")
    rows = list(csv.DictReader(saved.value.path().read_text(encoding="utf-8-sig").splitlines()))
    assert page.evaluate("document.documentElement.scrollWidth") <= 768
    press(page, "Print the class report")
    answers = sum(int(row["answers"]) for row in rows)
    expect(page.locator(".sheet .headline")).to_contain_text(f"{answers:,} answers")
    expect(page.locator(".sheet .barlayer")).to_be_visible()
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format="A4"))) == 2
