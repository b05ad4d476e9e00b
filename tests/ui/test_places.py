"""No stored place locks a pupil out, and no link takes one where they should not be."""

from contextvars import Context

import pytest

from tests.classroom.pages import LocalPage
from tests.support.stores import add_class
from trainer.play.lesson import lesson
from trainer.store.people import classes, pupils
from trainer.store.people.settings import Access
from trainer.store.teaching.lessons import LessonStep
from trainer.ui import pages
from trainer.ui.practice.map import MapScreen
from trainer.ui.request import PageRequest, of_this_kernel

SOUNDS = {"screen": "drill", "drill": "sounds"}


@pytest.fixture
def address():
    return ""


@pytest.fixture
def ada(store):
    return add_class(store)[1][0]


@pytest.fixture
def arrive(store, ada, monkeypatch):
    """Ada opens a notebook's page, perhaps with ?open=link. Gives the screen that is shown."""

    def arrive(link="", page=pages.home):
        monkeypatch.setattr(pages, "open_store", lambda demo, check: store)
        kernel = Context()
        kernel.run(of_this_kernel.set, PageRequest("pupil", ada.id, 0, query=f"open={link}"))
        return LocalPage(kernel.run(page).screen, store).soup.select_one(".frame").get("data-place")

    return arrive


@pytest.mark.parametrize(
    "stored",
    [{"screen": key} for key in ("drill", "zz", "game", "table", "assignment", "settings", "")]
    + [{"screen": key, key: "7"} for key in ("drill", "table", "home", "map", "lesson", "game")]
    + [{"screen": "table", "match": 99}, {}],
    ids=str,
)
def test_a_place_that_leads_nowhere_gives_way_to_home(store, ada, arrive, stored):
    pupils.send_to(store, [ada.id], stored)
    assert arrive() == "home"
    assert pupils.get(store, ada.id).place == pupils.HOME


@pytest.mark.parametrize("method", ["__init__", "context"])
def test_a_screen_that_fails_leaves_the_way_home(store, ada, monkeypatch, capfd, method):
    monkeypatch.setattr(MapScreen, method, lambda *_: 1 / 0)
    pupils.send_to(store, [ada.id], {"screen": "map"})
    page = LocalPage.pupil(store, ada)
    assert "Something went wrong" in page.text and page.soup.select("main [data-do=go_home]")
    assert "ZeroDivisionError" in capfd.readouterr().err
    page.do("go_home")
    assert "Hello, Ada" in page.text


@pytest.mark.parametrize("link", ["drill", "zz", "game", "table", "table:1", "drill:zz", "map:x"])
def test_a_link_that_leads_nowhere_leaves_the_pupil_where_they_were(store, ada, arrive, link):
    assert arrive("drill:sounds") == "drill"
    arrive(link)
    assert pupils.get(store, ada.id).place == SOUNDS


@pytest.mark.parametrize("forbidden_by", ["class", "pupil"])
def test_nothing_leads_a_forwards_reader_to_reversed_print(store, ada, arrive, forbidden_by):
    assert arrive("game:backwords") == "game"
    left_open = LocalPage.pupil(store, ada)
    if forbidden_by == "class":
        classes.change_settings(store, ada.class_id, band="5-7")
    else:
        pupils.set_access(store, ada.id, Access(no_reversed_print=True))
    assert "Hello, Ada" in left_open.text
    assert arrive("game:backwords") == arrive("drill:reversal") == "home"
    assert arrive(page=lambda: pages.game("backwords")) == "home"
    pupils.send_to(store, [ada.id], {"screen": "drill", "drill": "reversal"})
    assert arrive() == "home"
    assert arrive("game:whew") == "game"


def test_no_link_takes_a_pupil_out_of_a_lesson(store, ada, arrive):
    lesson.begin(store, ada.class_id, "Sounds", [LessonStep("arrive", 2)])
    assert arrive("drill:sounds") == arrive(page=pages.practice) == "lesson"
    lesson.end(store, ada.class_id)
    assert arrive("drill:sounds") == "drill"
