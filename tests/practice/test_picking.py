from dataclasses import replace
from random import Random
from statistics import fmean

import pytest

from tests.practice.simulated import ABILITIES, WEAK_SKILL, Child, at_random, even, with_weakness
from tests.progress.simulated import attempt
from trainer.drills.forms import Learner
from trainer.drills.skills import SKILLS
from trainer.play.practice import picker
from trainer.play.sitting.sitting_state import Asked
from trainer.progress.profile import Profile
from trainer.progress.review import Missed, Schedule
from trainer.progress.status import FORWARDS

DAY = 24 * 3600


@pytest.mark.parametrize("ability", ABILITIES)
def test_learners_settle_between_70_and_90_per_cent_within_15_questions(ability):
    group = [Child(seed, ABILITIES[ability]).practise(35) for seed in range(30)]
    assert 0.7 <= fmean(child.score(15) for child in group) <= 0.9


def test_a_weak_skill_gets_more_practice_than_under_random_choice():
    def share(choose):
        group = (Child(seed, 3.8, lag=2).practise(60, choose) for seed in range(15))
        return fmean(len(child.in_skill(WEAK_SKILL)) for child in group)

    assert share(None) > 1.5 * share(at_random)


def test_the_help_flag_sees_through_adaptation():
    found = [with_weakness(seed, "7-9").standings.skill(WEAK_SKILL) for seed in range(40)]
    assert fmean(one.flagged for one in found) >= 0.85

    def any_flag(share):
        group = (even(seed, "7-9", share).practise(100) for seed in range(20))
        return fmean(bool(child.standings.flags) for child in group)

    assert any_flag(0.5) >= 0.85
    assert any_flag(0.85) <= 0.1


def test_placement_starts_at_the_age_s_level_and_visits_every_forwards_skill_first():
    child = Child(0, 3.8, "9-11").practise(picker.PLACEMENT)
    assert child.made[0].level == 3
    assert {one.skill for one in child.made[: len(FORWARDS)]} == set(FORWARDS)


def test_a_pupil_who_reads_forwards_only_meets_no_reversal_skill():
    profile, chance = Child(0, 3.8).practise(30).profile, Random(0)
    orders = [
        picker.pick(profile, [], Learner(no_reversed_print=True), chance, 0) for _ in range(99)
    ]
    assert {order.request.skill for order in orders} == set(FORWARDS)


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
