"""The Stage and the pupil's frame, with no browser."""

import pytest
from bs4 import BeautifulSoup

from tests.support.busy import seat_at_whew
from tests.support.stores import add_class
from trainer.store.people import classes, pupils
from trainer.store.record import matches
from trainer.ui.frame import Frame
from trainer.ui.screen import NOT_UNDERSTOOD, Screen, action
from trainer.ui.session import PupilSession
from trainer.ui.stage import Stage
from trainer.ui.trouble import UNEXPECTED


def page_of(store, pupil):
    return Stage(Frame(PupilSession(store, pupil.id, pupil.epoch)), store)


def place(stage):
    stage.step()
    return BeautifulSoup(stage.html, "html.parser").select_one(".frame").get("data-place")


class Counter(Screen):
    total = 0

    def render(self):
        return str(self.total)

    @action
    def add(self, number: int):
        self.total += 10 // number

    def reset(self):
        self.total = -1


@pytest.mark.parametrize(
    ("name", "arguments"),
    [
        ("reset", {}),
        ("__init__", {}),
        ("add", {}),
        ("add", {"number": "many"}),
        ("add", {"number": 10**30}),
        ("add", {"number": [1]}),
        ("add", {"number": 1, "more": 2}),
    ],
)
def test_a_page_can_call_only_actions_with_fitting_arguments(name, arguments):
    stage = Stage(Counter(), None)
    assert stage.act(name, **arguments).text == NOT_UNDERSTOOD
    assert stage.html == "0"


def test_a_fault_is_a_plain_sentence_and_the_page_goes_on(capfd):
    stage = Stage(Counter(), None)
    assert stage.act("add", number=0).text == UNEXPECTED
    assert capfd.readouterr().err.endswith("ZeroDivisionError\n")
    assert stage.act("add", number="5") is None
    assert stage.html == "2"


def test_a_second_tab_and_a_refresh_follow_the_pupil(store):
    _, (ada, *_) = add_class(store)
    first, second = page_of(store, ada), page_of(store, ada)
    first.act("open_game", game="whew")
    first.act("start")
    assert [place(second), place(page_of(store, ada))] == ["table", "table"]
    assert len(matches.unfinished_of_pupil(store, ada.id)) == 1


def test_a_reset_sign_in_stops_an_open_page(store):
    _, (ada, *_) = add_class(store)
    stage = page_of(store, ada)
    pupils.reset_sign_in(store, ada.id)
    assert stage.act("open_game", game="whew").refused
    assert "signed out" in stage.html
    assert pupils.get(store, ada.id).place == pupils.HOME


def test_a_pupil_cannot_sit_at_anothers_table(store):
    _, (ada, ben, _) = add_class(store)
    hers = page_of(store, ada)
    hers.act("open_game", game="whew")
    hers.act("start")
    pupils.send_to(store, [ben.id], pupils.get(store, ada.id).place)
    assert place(page_of(store, ben)) == "home"


def test_the_youngest_are_offered_nothing_backwards(store):
    school_class, (ada, *_) = add_class(store)
    classes.change_settings(store, school_class.id, band="5-7")
    stage = page_of(store, ada)
    assert "BACKWORDS" not in stage.html
    assert stage.act("open_drill", drill="reversal").refused


def test_a_name_with_markup_stays_text(store):
    _, (theo,) = add_class(store, "<b>Theo</b>")
    page = BeautifulSoup(page_of(store, theo).html, "html.parser")
    assert page.h1.get_text() == "Hello, <b>Theo</b>!"


def test_a_pupil_who_switches_sound_off_stays_in_print_and_another_device_speaks(store):
    _, pair = add_class(store, "Ada Lane", "Ben Moss")
    seat_at_whew(store, pair)
    page_of(store, pair[0]).act("set_sound", on=False)
    hers, his = (BeautifulSoup(page_of(store, pupil).html, "html.parser") for pupil in pair)
    assert "all in print" in hers.header.get_text()
    assert [page.select_one(".table").has_attr("data-muted") for page in (hers, his)] == [
        True,
        False,
    ]
