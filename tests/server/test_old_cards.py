"""The card of a pupil who has moved to another class."""

from tests.support.device import Device
from trainer.store.people import pupils


def signs_in(server, school_class, pupil):
    device = Device(server)
    listed = f"sign-in/{pupil.id}" in device.get(f"join/{school_class.code}").text
    device.post(f"sign-in/{pupil.id}", pictures=" ".join(pupil.pictures))
    assert listed == bool(device.cookie("trainer-pupil"))
    return listed


def test_it_works_until_the_sign_in_is_reset(server):
    oak, (ada,) = server.add_class("Oak", ["Ada Lane"])
    elm, _ = server.add_class("Elm", ["Ben Moss"])
    pupils.move(server.store, ada.id, elm.id)
    assert signs_in(server, oak, ada) and signs_in(server, elm, ada)
    pupils.reset_sign_in(server.store, ada.id)
    assert not signs_in(server, oak, pupils.get(server.store, ada.id))


def test_a_card_without_pictures_does_not_open_a_class_that_has_them(server):
    ash, (cy,) = server.add_class("Ash", ["Cy Nash"], pictures=False)
    fir, _ = server.add_class("Fir", ["Di Park"])
    pupils.move(server.store, cy.id, fir.id)
    assert not signs_in(server, ash, cy)
