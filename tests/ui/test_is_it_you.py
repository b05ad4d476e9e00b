"""A device that may have changed hands asks "Is it you?", and one that has not does not."""

import time

import pytest

from tests.classroom.pages import LocalPage, control, press
from tests.support.stores import add_class
from trainer.play.lesson import lesson
from trainer.store.people import pupils
from trainer.store.people.settings import Access
from trainer.store.signing_in import sign_ins
from trainer.store.teaching.lessons import LessonStep
from trainer.ui.frame import Frame
from trainer.ui.session import PupilSession


class Tablet:
    """Ada has just signed in on it."""

    def __init__(self, store, monkeypatch):
        self.store, self.ada = store, add_class(store)[1][0]
        self._later, now = 0, time.time
        monkeypatch.setattr(time, "time", lambda: now() + self._later)
        sign_ins.confirm(store, "tablet", self.ada.id)
        self.page = self.open()

    def open(self, sign_in="tablet"):
        return LocalPage(Frame(PupilSession(self.store, self.ada.id, 0), sign_in), self.store)

    def wait(self, minutes):
        self._later += minutes * 60

    def begin_lesson(self):
        lesson.begin(self.store, self.ada.class_id, "Sounds", [LessonStep("arrive", 2)])

    @property
    def asks(self):
        """The page left open and a new visit must agree."""
        (asked,) = {"Is it you?" in page.text for page in (self.page, self.open())}
        return asked


@pytest.fixture
def tablet(store, monkeypatch):
    return Tablet(store, monkeypatch)


on_sqlite = pytest.mark.parametrize("address", [""])


def test_a_long_gap_asks_and_nothing_is_done_in_the_pupils_name_meanwhile(tablet):
    tablet.page.do("open_drill", drill="sounds")
    tablet.wait(29)
    assert not tablet.asks
    tablet.wait(2)
    assert tablet.page.do("skip").refused
    tablet.page.do("set_sound", on=True)
    assert tablet.asks and not pupils.get(tablet.store, tablet.ada.id).online
    assert tablet.page.do(control(tablet.page, "button", "Not me")[0]).path == "not-me"
    press(tablet.open(), "Yes")
    assert not tablet.asks and "Sound Match" in tablet.page.text
    assert pupils.get(tablet.store, tablet.ada.id).online


@on_sqlite
def test_an_hours_work_in_any_tab_is_no_gap(tablet):
    busy = tablet.open()
    for _ in range(3):
        tablet.wait(20)
        busy.do("show_every_task")
        assert not tablet.asks
    tablet.wait(31)
    assert tablet.asks


def test_each_new_lesson_asks_but_not_a_child_who_has_just_signed_in(tablet):
    tablet.wait(5)
    tablet.begin_lesson()
    assert not tablet.asks
    lesson.end(tablet.store, tablet.ada.class_id)
    assert not tablet.asks
    tablet.begin_lesson()
    assert tablet.asks
    tablet.page.do("go_home")
    press(tablet.page, "Yes")
    assert "You’re in!" in tablet.page.text
    tablet.wait(45)
    assert not tablet.asks


@on_sqlite
def test_a_first_lesson_asks_a_device_that_was_signed_in_well_before_it(tablet):
    tablet.wait(15)
    tablet.page.do("show_every_task")
    tablet.begin_lesson()
    assert tablet.asks


@on_sqlite
def test_a_lesson_that_nobody_ended_does_not_vouch_for_the_evening(tablet):
    tablet.begin_lesson()
    assert not tablet.asks
    tablet.wait(121)
    assert tablet.asks


@on_sqlite
def test_a_non_reader_sees_their_animal_and_hears_it_all_unless_nobody_is_there(tablet):
    pupils.set_access(tablet.store, tablet.ada.id, Access(read_aloud=True))
    tablet.wait(31)
    assert tablet.asks and not tablet.page.soup.select("[data-auto]")
    tablet.begin_lesson()
    for page in (tablet.page, tablet.open()):
        assert page.soup.select(f'use[href="#face-{tablet.ada.animal}"]')
        assert page.soup.select("[data-auto][data-say]")
        assert len(page.soup.select("[data-do][data-name] > .icon")) == 2
