"""The youngest are told what to do as they sign in, in lines that say nothing about anyone."""

from bs4 import BeautifulSoup

from tests.support.device import Device
from trainer.speech.clips import ClipNames


def said(server, reply):
    speaker = BeautifulSoup(reply.text, "html.parser").select_one("#speaker")
    clip = speaker and speaker["data-clip"].rpartition("/")[2]
    return clip and ClipNames(server.store.folder).utterance(clip).content


def test_the_youngest_hear_each_step_and_wrong_pictures_shake(server):
    young, (ada,) = server.add_class("Acorns", ["Ada Lane"], band="5-7")
    device = Device(server)
    assert said(server, device.get(f"join/{young.code}")) == "Find your name, and tap it."
    asked = device.get(f"sign-in/{ada.id}")
    assert said(server, asked) == "Tap your three pictures." and "shake" not in asked.text
    wrong = device.post(f"sign-in/{ada.id}", pictures="no such pictures")
    assert said(server, wrong) == "Not those three. Have another go."
    assert "sign-in-pictures shake" in wrong.text


def test_older_and_muted_classes_sign_in_silently(server, oak):
    muted, _ = server.add_class("Hush", 1, band="5-7", muted=True)
    for school_class in (oak[0], muted):
        assert not said(server, Device(server).get(f"join/{school_class.code}"))
