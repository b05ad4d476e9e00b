"""A browser is one person's at a time, except in the demo."""

import pytest

from tests.server.test_getting_in import is_asked_to_sign_in
from tests.support.device import Device
from tests.support.server import wait_until
from trainer.play import lesson
from trainer.store import classes
from trainer.store.lessons import Step


def by_name(device, pupil):
    classes.change_settings(device.server.store, pupil.class_id, pictures=False)
    device.as_pupil(pupil)


WAYS_IN = {
    "pictures": Device.as_pupil,
    "name": by_name,
    "guest": lambda device, _: device.as_guest(),
}


@pytest.mark.parametrize("way", WAYS_IN)
def test_a_pupils_sign_in_signs_the_teacher_out(server, ada, scripted, way):
    device = Device(server).as_teacher()
    projector = scripted(device, "projector")
    warning = device.get("sign-in").text
    WAYS_IN[way](device, ada)
    assert not device.cookie("trainer-teacher")
    wait_until(lambda: not projector.connected)
    device.get("not-me")
    assert is_asked_to_sign_in(device, "teacher") and is_asked_to_sign_in(device, "projector")
    assert "signs the teacher out" in warning


def test_a_teachers_page_that_outlived_its_cookie_closes_and_no_other_device_does(
    server, ada, scripted
):
    here, elsewhere = (scripted(Device(server).as_teacher(), "projector") for _ in range(2))
    expired = next(c for c in here.device.cookies if c.name.startswith("trainer-teacher"))
    here.device.cookies.clear(expired.domain, expired.path, expired.name)
    here.device.as_pupil(ada)
    wait_until(lambda: not here.connected, 10)
    assert elsewhere.do("nothing").refused


@pytest.mark.parametrize("next_person", ["teacher", "classmate"])
def test_whoever_signs_in_next_signs_the_pupil_out(server, ada, ben, scripted, next_person):
    page = scripted(Device(server).as_pupil(ada))
    if next_person == "teacher":
        assert is_asked_to_sign_in(page.device.as_teacher())
    else:
        page.device.as_pupil(ben)
    wait_until(lambda: not page.connected, 10)


def test_a_browser_that_the_release_left_with_both_cookies_is_the_pupils(server, ada):
    device = Device(server).as_pupil(ada)
    for cookie in Device(server).as_teacher().cookies:
        if cookie.name.startswith("trainer-teacher"):
            device.cookies.set_cookie(cookie)
    assert is_asked_to_sign_in(device, "teacher") and not is_asked_to_sign_in(device)
    device.get("not-me")
    assert is_asked_to_sign_in(device, "teacher")


def test_the_demo_keeps_the_teacher_beside_pupils_who_stay_in_the_lesson(serve, scripted):
    server = serve("--demo")
    device = Device(server)
    projector = scripted(device, "projector")
    lesson.begin(server.store, classes.every_class(server.store)[0].id, "Tour", [Step("arrive", 2)])
    tabs = [scripted(device, f"demo/{number}") for number in (1, 1, 2, 0)]
    for tab in tabs:
        tab.wait_for("You’re in!", 10)
    assert all(page.do("nothing").refused for page in (projector, *tabs))
