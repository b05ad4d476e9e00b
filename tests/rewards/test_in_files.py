"""Rewards travel in the progress file, and are never doubled or lost."""

import json
from itertools import permutations
from pathlib import Path
from random import Random

import pytest

from tests.rewards.simulated import HABITS, own_clock, play, sit
from tests.support.stores import add_class
from trainer.errors import Refusal
from trainer.play.rewards import album, discoveries, purse
from trainer.play.work import hand_out, loading, progress_file, saving, sealed
from trainer.store.people import pupils
from trainer.store.record import attempts, home
from trainer.store.rewards import goals

FORMATS = Path(__file__).parents[1] / "formats"


def saved(store):
    return progress_file.as_file(saving.progress_of(store, pupils.solo_learner(store)))


def held(store, pupil):
    found = {one.key for one in discoveries.found(store, pupil.id)}
    return purse.of_pupil(store, pupil.id), sorted(album.stickers(store, pupil.id)), found


def two_evenings(store):
    """A learner's file after each."""
    learner, chance = pupils.solo_learner(store), Random(2)
    with own_clock() as clock:
        clock.now += 95 * 24 * 3600
        sit(store, learner, HABITS["weak"], "spelling", clock, chance)
        purse.buy(store, learner.id, "party-hat", 3)
        purse.wear(store, learner.id, "head", "party-hat")
        first = saved(store)
        play(store, "whew", [(learner, HABITS["strong"])], {}, clock, chance, minutes=3)
        purse.buy(store, learner.id, "scarf", 4)
        purse.wear(store, learner.id, "body", "scarf")
        purse.take_off(store, learner.id, "head")
        return first, saved(store)


def test_files_in_any_order_and_twice_give_the_same_rewards(new_store):
    source = new_store()
    files = two_evenings(source)
    expected = held(source, pupils.solo_learner(source))
    assert expected[0].worn == {"body": "scarf"} and len(expected[1]) == len(expected[2]) == 2
    for order in permutations(files):
        at_home, school = new_store(), new_store()
        school_class, (ada, *_) = add_class(school)
        learner = pupils.solo_learner(at_home)
        for content in order * 2:
            loading.for_learner(at_home, learner, progress_file.read(content))
            loading.for_teacher(school, ada, progress_file.read(content))
        assert held(at_home, learner) == held(school, ada) == expected
        assert json.loads(saved(at_home))["rewards"] == json.loads(files[1])["rewards"]
        filled = goals.of_class(school, school_class.id).filled
        assert filled == pytest.approx(expected[0].earned / 3)
    assert not loading.for_learner(source, learner, progress_file.read(files[0])).anything


def test_a_file_of_version_3_opens_and_can_be_moved_or_taken_out_again(store):
    progress = progress_file.read((FORMATS / "progress-version-3.json").read_bytes())
    _, (ada, ben, cleo) = add_class(store)
    nothing = held(store, cleo)
    for pupil in (ada, cleo):
        loading.for_teacher(store, pupil, progress)
    own, stickers, found = held(store, ada)
    assert (own.earned - own.balance, own.owned) == (7, {"party-hat", "scarf"})
    assert (own.worn, len(stickers), found) == ({"body": "scarf"}, 2, {"alphabet", "kayak"})
    home.forget(store, cleo)
    assert held(store, cleo) == nothing

    attempts.move(store, [one.id for one in attempts.of_pupils(store, [ada.id])], ben.id)
    loading.for_teacher(store, ada, progress)
    assert [purse.of_pupil(store, one.id).earned for one in (ada, ben)] == [0, own.earned]


def test_an_older_file_brings_a_welcome_once(store):
    progress = progress_file.read((FORMATS / "progress-version-2.json").read_bytes())
    _, (ada, *_) = add_class(store)
    for _ in range(2):
        loading.for_teacher(store, ada, progress)
    right = sum(one.correct == 1 for one in progress.answers)
    assert purse.of_pupil(store, ada.id).earned == -(-right // 3) > 0


@pytest.mark.parametrize(
    "rewards", [{"welcome": 999}, {"bought": [["hat", 0, -5]]}, {"worn": [["<b>", 0, ""]]}, []]
)
def test_rewards_that_make_no_sense_are_refused(rewards):
    document = json.loads((FORMATS / "progress-version-3.json").read_bytes()) | {"rewards": rewards}
    head = {name: value for name, value in document.items() if name not in ("answers", "check")}
    document["check"] = sealed.checksum([head, *document["answers"]])
    with pytest.raises(Refusal, match="damaged"):
        progress_file.from_document(document)


def test_a_learner_follows_the_switch_in_the_latest_hand_out(store):
    learner = pupils.solo_learner(store)
    for made, on in enumerate((False, True)):
        work = hand_out.Work("0" * 12, "drill", "sounds", "Sounds", made=made, rewards=on)
        loading.take_hand_out(store, learner, hand_out.from_code(hand_out.as_code(work)))
        assert purse.is_on(store, learner) is on
