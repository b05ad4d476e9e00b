from dataclasses import replace
from random import Random
from statistics import fmean

import pytest

from tests.practice.simulated import ABILITIES, WEAK_SKILL, Child, at_random, even, with_weakness
from tests.progress.simulated import attempt, leeway
from trainer.drills.forms import Learner
from trainer.drills.skills import SKILLS
from trainer.play.practice import picker
from trainer.play.sitting.sitting_state import Asked
from trainer.progress.profile import Profile
from trainer.progress.review import Missed, Schedule
from trainer.progress.status import FORWARDS
from trainer.store.people.settings import BANDS

DAY = 24 * 3600
FROM_THE_START = {skill for skill in FORWARDS if not SKILLS[skill].once_met}


@pytest.mark.parametrize("band", BANDS)
@pytest.mark.parametrize("ability", ABILITIES)
def test_learners_settle_between_70_and_90_per_cent_within_15_questions(ability, band):
    group = [Child(seed, ABILITIES[ability], band).practise(35) for seed in range(30)]
    assert 0.7 <= fmean(child.score(15) for child in group) <= 0.9


@pytest.mark.parametrize("band", BANDS)
def test_a_weak_skill_gets_more_practice_than_under_random_choice(band):
    def share(choose):
        group = (Child(seed, 3.8, band, lag=2).practise(60, choose) for seed in range(15))
        return fmean(len(child.in_skill(WEAK_SKILL)) for child in group)

    assert share(None) > 1.5 * share(at_random)


def weak_in_one(seed, band):
    return with_weakness(seed, band).standings.skill(WEAK_SKILL).flagged


def weak_in_all(seed, band):
    return bool(even(seed, band, 0.5).practise(100).standings.flags)


def able_and_unflagged(seed, band):
    return not even(seed, band, 0.85).practise(100).standings.flags


@pytest.mark.parametrize(
    ("judged_rightly", "each", "rates"),  # the manual's rates, youngest band first
    [
        (weak_in_one, 30, (0.93, 0.90, 0.84, 0.83)),
        (weak_in_all, 15, (0.98, 0.94, 0.96, 0.96)),
        (able_and_unflagged, 15, (0.92, 0.97, 0.96, 0.94)),
    ],
)
def test_the_help_flag_sees_through_adaptation(judged_rightly, each, rates):
    found = [
        fmean(judged_rightly(place * each + n, band) for n in range(each))
        for place, band in enumerate(BANDS)
    ]
    for band, share, rate in zip(BANDS, found, rates, strict=True):
        assert share >= rate - leeway(rate, each), band
    assert fmean(found) >= fmean(rates) - leeway(fmean(rates), each * len(BANDS))


def test_placement_starts_at_the_age_s_level_and_visits_every_forwards_skill_first():
    child = Child(0, 3.8, "9-11").practise(picker.PLACEMENT)
    assert child.made[0].level == 3
    assert {one.skill for one in child.made[: len(FROM_THE_START)]} == FROM_THE_START


def test_a_pupil_who_reads_forwards_only_meets_no_reversal_skill():
    profile, chance = Child(0, 3.8).practise(30).profile, Random(0)
    orders = [
        picker.pick(profile, [], Learner(no_reversed_print=True), chance, 0) for _ in range(99)
    ]
    assert {order.request.skill for order in orders} == FROM_THE_START


def test_spelling_joins_practice_once_the_pupil_has_met_it():
    profile, chance = Child(0, 3.8).practise(30).profile, Random(0)
    profile.learn([attempt(False, skill="spelling", word="rain", focus="")])
    orders = [picker.pick(profile, [], Learner(), chance, 0) for _ in range(99)]
    assert {order.request.skill for order in orders} & set(FORWARDS) == {
        *FROM_THE_START,
        "spelling",
    }


def test_skipping_makes_questions_easier_though_it_moves_no_rating():
    child = Child(1, 4.5).practise(60)

    def usual_level():
        return fmean(child.order().level for _ in range(150))

    before, rating = usual_level(), child.profile.ability()
    child.profile.learn([attempt(None, sitting_id="s", skill="sound_reversal") for _ in range(8)])
    assert child.profile.ability() == rating
    assert usual_level() < before - 0.3


def test_a_miss_comes_back_at_growing_intervals_until_it_is_learnt():
    schedule, miss = Schedule(), attempt(False, word="phone", focus="")
    schedule.learn(miss)
    assert schedule.due(miss.at + 10) == []
    gaps, now = [], miss.at
    while waiting := schedule.due(now + 1000 * DAY):
        assert [one.missed for one in waiting] == [Missed("begin_sound", word="phone")]
        gaps.append(waiting[0].due - now)
        now = waiting[0].due
        schedule.learn(replace(miss, at=now, correct=True))
    assert gaps == sorted(set(gaps))
    assert gaps[0] < 300 and gaps[1] >= DAY and len(gaps) >= 4


def test_a_right_answer_never_missed_is_not_scheduled():
    schedule = Schedule()
    schedule.learn(attempt(True))
    assert schedule.due(4e9) == []


def test_practice_asks_again_about_a_missed_word_and_its_sound():
    made = [attempt(True, skill=skill, focus="") for skill in SKILLS for _ in range(3)]
    made.append(attempt(False, word="phone", focus="F"))
    profile, tomorrow = Profile(1, "7-9", made), made[-1].at + DAY

    def requests(word):
        asked = [Asked("sounds", "rhyme", "rhyme", "", word, 2, True, False, True, True)]
        orders = (picker.pick(profile, asked, Learner(), Random(n), tomorrow) for n in range(20))
        return {(order.request.word, order.request.focus) for order in orders}

    assert requests("cat") == {("phone", ""), ("", "F")}
    assert requests("phone") == {("", "F")}
