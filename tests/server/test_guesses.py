from contextlib import suppress

import pytest

from trainer.server.guesses import Allowance, Guesses, MustWait


class Clock:
    now = 1000.0

    def __call__(self):
        return self.now


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def guesses(clock):
    return Guesses(10, gap=2, clock=clock)


def test_a_browser_waits_longer_each_time_up_to_a_minute(guesses, clock):
    waits = []
    while len(waits) < 6:
        try:
            guesses.book("ada", "room", "one browser")
        except MustWait as wait:
            waits.append(wait.seconds)
            clock.now += wait.seconds
    assert waits == [5, 10, 20, 40, 60, 60]


def test_shedding_cookies_only_joins_a_queue(guesses):
    delays = [guesses.book("ada", "room", f"browser {n}") for n in range(14)]
    assert delays == [0] * 11 + [2, 4, 6]


def test_a_flood_holds_up_no_other_child_and_no_other_device(guesses):
    with pytest.raises(MustWait):
        for n in range(100):
            guesses.book("ada", "guesser", f"browser {n}")
    assert guesses.book("ada", "her own tablet", "hers") == 0
    assert guesses.book("ben", "guesser", "his") == 0


def test_right_answers_are_never_slowed(guesses):
    for _ in range(200):
        assert guesses.book("code", "school", "browser") == 0
        guesses.was_right("code", "school", "browser")


def test_old_mistakes_are_forgotten(guesses, clock):
    for n in range(20):
        guesses.book("ada", "room", f"browser {n}")
    clock.now += 700
    assert [guesses.book("ada", "room", "hers") for _ in range(3)] == [0, 0, 0]


def test_a_day_of_fresh_cookies_gets_only_the_allowance(clock):
    guesses, judged = Guesses(10, 2, Allowance(20, 1800), clock), 0
    for n in range(24 * 60):
        with suppress(MustWait):
            guesses.book("password", "school", f"browser {n}")
            judged += 1
        clock.now += 60
    assert judged == 20 + 47


def test_right_answers_use_none_of_the_allowance(clock):
    guesses = Guesses(10, 2, Allowance(20, 1800), clock)
    for n in range(200):
        assert guesses.book("code", "school", f"browser {n}") == 0
        guesses.was_right("code", "school", f"browser {n}")
