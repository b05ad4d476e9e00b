"""Guessing runs out, at one address that a whole school shares, and leaves others a way in."""

import re
import sys

import pytest
from ipywidgets import Button

from tests.server.test_getting_in import ELSEWHERE, wrong_pictures
from tests.support.device import Device
from tests.support.server import PASSWORD
from tests.teacher.test_only_their_own import within
from trainer.store.people import teachers
from trainer.ui.teacher import pupils as pupils_tab
from trainer.ui.teacher.pupils.sign_in_cards import sign_in_cards
from trainer.ui.teacher.session import TeacherSession

# The real server, but its queues do not wait.
HURRIED = """
from trainer.server import guesses
from trainer.cli import main
real = guesses.Guesses.__init__
guesses.Guesses.__init__ = lambda self, free, gap, *more: real(self, free, 0, *more)
main()
"""


@pytest.fixture(scope="module")
def server(serve_for_module):
    return serve_for_module(command=[sys.executable, "-c", HURRIED])


def tablet(server, school_class=None):
    device = Device(server, headers=ELSEWHERE)
    device.get(f"join/{school_class.code}" if school_class else "join")
    return device


def card_number(server, school_class, pupil):
    card = sign_in_cards(server.store, school_class, [pupil], "").html
    return re.search(r"Card <span>([\d ]+)", card)[1]


def test_pictures_run_out_and_leave_a_known_tablet_the_card_and_the_teacher(
    server, oak, ada, ben, scripted
):
    school_class, path, right = oak[0], f"sign-in/{ada.id}", " ".join(ada.pictures)
    usual = tablet(server).as_pupil(ada)
    usual.get("not-me")
    for _ in range(12):
        tablet(server, school_class).post(path, pictures=wrong_pictures(ada))
    new = tablet(server, school_class)
    refused = new.post(path, pictures=right)
    assert refused.status == 429 and "ask your teacher" in refused.text
    assert tablet(server).as_pupil(ben) and usual.as_pupil(ada)

    number = card_number(server, school_class, ada)
    assert "isn’t the number on a card" in new.post(path, card=number[:-1]).text
    assert new.post(path, card=number).status == 303 and new.cookie("trainer-pupil")
    assert "Ada" in scripted(tablet(server), f"join/{number.replace(' ', '')}").text

    page = pupils_tab.build(
        TeacherSession(server.store, teachers.first(server.store)), "pupil", pupil_id=ada.id
    )
    (allow,) = (w for w in within(page) if isinstance(w, Button) and "Allow" in w.description)
    allow.click()
    assert tablet(server).as_pupil(ada)


def test_passwords_run_out_and_leave_the_teachers_own_browser(server):
    usual = tablet(server).as_teacher()
    usual.get("teacher/sign-out")
    for _ in range(20):
        tablet(server).post("teacher/sign-in", password="a guess")
    refused = tablet(server).post("teacher/sign-in", password=PASSWORD)
    assert refused.status == 429 and "Too many wrong passwords" in refused.text
    assert usual.as_teacher()
    assert server.run("password", input=PASSWORD + "\n").returncode == 0
    assert tablet(server).as_teacher()


def test_class_codes_run_out_and_leave_joined_tablets_the_card_and_the_teacher(server, oak, ada):
    school_class, joined = oak[0], tablet(server, oak[0])
    for _ in range(100):
        Device(server, headers=ELSEWHERE).get("join/000000")
    refused = tablet(server).post("join", code=school_class.code)
    assert refused.status == 429 and "card’s number" in refused.text
    assert joined.post("join", code=school_class.code).status == 303
    assert tablet(server).post("join", code=card_number(server, school_class, ada)).status == 303
    assert tablet(server).as_teacher().get("projector").kernel_id
    assert tablet(server).post("join", code=school_class.code).status == 303
