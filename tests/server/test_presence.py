"""A pupil whose page has gone soon counts as gone, and one who still has a page does not."""

from functools import partial

import pytest

from tests.support.device import Device
from tests.support.server import wait_until
from trainer.store import pupils
from trainer.ui.frame import Frame
from trainer.ui.stage import ABSENT_SECONDS, Stage
from trainer.ui.visit import Visit

BEFORE_SILENCE_TELLS = ABSENT_SECONDS - 3


def is_online(server, pupil):
    return pupils.get(server.store, pupil.id).online


def test_a_page_that_vanishes_is_gone_and_then_holds_nobody_present(server, ada, scripted):
    online = partial(is_online, server, ada)
    vanished = scripted(Device(server).as_pupil(ada))
    vanished.do("go_home")
    wait_until(online)
    vanished.disconnect()
    wait_until(lambda: not online(), BEFORE_SILENCE_TELLS)

    second = scripted(Device(server).as_pupil(ada))
    wait_until(online)
    second.device.get("not-me")
    wait_until(lambda: not online(), BEFORE_SILENCE_TELLS)

    vanished.connect()
    wait_until(online)


@pytest.mark.parametrize("address", [""])
def test_a_second_tab_keeps_a_pupil_here_until_their_sign_in_ends(store):
    pupil = pupils.add(store, None, "Ada")
    closing, staying = (Stage(Frame(Visit(store, pupil.id, 0)), store) for _ in range(2))
    closing.step(), staying.step()
    closing._on_message(None, {"gone": True}, [])
    closing.step(), staying.step(), closing.step()
    assert pupils.get(store, pupil.id).online
    pupils.reset_sign_in(store, pupil.id)
    staying.step()
    assert not pupils.get(store, pupil.id).online
