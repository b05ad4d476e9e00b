import time

import pytest

from tests.support.stores import add_class
from trainer.store.people import pupils
from trainer.store.signing_in import card_numbers, wrong_pictures
from trainer.store.signing_in.wrong_pictures import Guesser, may_try, try_pictures


@pytest.fixture
def ada(store):
    return add_class(store)[1][0]


def test_no_number_of_addresses_and_no_patience_buys_more_tries(store, ada, monkeypatch):
    judged, right = 0, " ".join(ada.pictures)
    for number in range(40):
        guesser = Guesser(False, f"address {number}", f"browser {number}")
        judged += may_try(store, ada, guesser)
        try_pictures(store, ada, guesser, "wrong")
    next_year = time.time() + 365 * 86400
    monkeypatch.setattr(time, "time", lambda: next_year)
    assert judged == 30 and wrong_pictures.are_blocked(store, ada)
    assert try_pictures(store, ada, Guesser(True, "her tablet", "hers"), right)
    assert not try_pictures(store, ada, Guesser(False, "new", "new"), right)
    pupils.reset_sign_in(store, ada.id)
    assert not wrong_pictures.are_blocked(store, pupils.get(store, ada.id))


def test_a_childs_own_slips_are_forgiven_and_a_pranksters_are_not(store, ada):
    prankster, child = Guesser(False, "school", "his"), Guesser(False, "school", "hers")
    for _ in range(8):
        try_pictures(store, ada, prankster, "wrong")
    for _ in range(3):
        for _ in range(3):
            try_pictures(store, ada, child, "wrong")
        assert try_pictures(store, ada, child, " ".join(ada.pictures))
    for _ in range(4):
        assert may_try(store, ada, prankster)
        try_pictures(store, ada, prankster, "wrong")
    assert not may_try(store, ada, prankster)
    assert may_try(store, ada, Guesser(False, "another address", "any"))


def test_a_card_follows_its_pupil_until_they_are_archived_or_have_new_pictures(store, ada):
    number = card_numbers.of_pupil(store, ada)
    pupils.move(store, ada.id, add_class(store, title="Elm")[0].id)
    assert card_numbers.of_pupil(store, card_numbers.holder(store, number)) == number
    pupils.change(store, ada.id, archived=True)
    assert card_numbers.holder(store, number) is None
    pupils.change(store, ada.id, archived=False)
    pupils.change(store, ada.id, pictures=" ".join(reversed(ada.pictures)))
    assert card_numbers.holder(store, number) is None
    assert card_numbers.of_pupil(store, pupils.get(store, ada.id)) != number
