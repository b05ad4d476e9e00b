"""The quick ways of reading a pupil's latest attempts agree with their whole record."""

from dataclasses import replace
from random import Random

import pytest

from tests.support.stores import add_class, attempt
from trainer.store.record import attempts


@pytest.mark.parametrize("latest", [1, 7, 40, 500])
def test_the_latest_are_the_end_of_the_record_as_corrected(store, latest):
    chance = Random(latest)
    _, class_list = add_class(store, "Ada Lane", "Ben Moss")
    made = [
        replace(
            attempt(f"a{number}", chance.choice(class_list)),
            at=chance.randrange(30),  # many at one moment
            activity=chance.choice(["sounds", "affixes"]),
        )
        for number in range(120)
    ]
    attempts.add(store, made)
    attempts.void(store, [one.id for one in made[:30]])
    for one in made[30:60]:
        attempts.overrule(store, one.id, False)
    ada = class_list[0].id

    end = attempts.of_pupils(store, [ada])[-latest:]
    assert attempts.of_pupils(store, [ada], latest=latest) == end
    since = [one for one in end if one.at >= 25]
    assert attempts.of_pupils(store, [ada], since=25, latest=latest) == since
    in_sounds = [one for one in end if one.activity == "sounds"]
    assert attempts.recent_in(store, ada, "sounds", among=latest) == in_sounds
