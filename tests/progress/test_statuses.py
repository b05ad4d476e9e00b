import subprocess
import sys
from functools import partial
from random import Random
from statistics import fmean

import pytest

from tests.progress.simulated import adapted, attempt, flagged, leeway, steady
from trainer.drills.skills import SKILLS
from trainer.drills.verdict import LEVELS
from trainer.progress.counting import RANDOM, counted, why_left_out
from trainer.progress.ratings import Ratings, class_level
from trainer.progress.status import FORWARDS, Standings, Status
from trainer.store.people.settings import BANDS

SEEDS = range(3)
ABLE = {skill: 0.85 for skill in FORWARDS if not SKILLS[skill].once_met}
ABLE_IN_ALL = dict.fromkeys(FORWARDS, 0.85)


def answers(marks, **changes):
    return [attempt({"+": True, "-": False, "?": None}[mark], **changes) for mark in marks]


def status(marks, band="7-9", **changes):
    return (
        Standings(answers(marks, **changes), band).skill(changes.get("skill", "begin_sound")).status
    )


@pytest.mark.parametrize(
    "how",
    [
        {"retry": True},
        {"hinted": True},
        {"in_team": True},
        {"judged_by": "pupil"},
        {"judged_by": "classmate"},
    ],
)
def test_only_a_pupils_own_first_tries_count(how):
    assert counted(answers("+-", **how)) == []
    assert status("-" * 20, **how) is Status.TOO_FEW


def test_answers_judged_by_the_teacher_or_given_in_a_game_count():
    assert len(counted(answers("+", judged_by="teacher") + answers("-", activity="whew"))) == 2


def test_no_answer_is_not_a_wrong_answer():
    assert status("+" * 10 + "?" * 20) is Status.ON_TRACK


def test_random_tapping_is_left_out_with_its_lucky_hits():
    made = answers("+") + answers("-+--+-", seconds=0.5) + answers("-")
    assert why_left_out(made) == ["", *[RANDOM] * 6, ""]


@pytest.mark.parametrize(("marks", "seconds"), [("++++-+", 0.6), ("---", 0.5), ("-----", 0)])
def test_a_quick_pupil_a_short_burst_and_untimed_answers_are_not_random(marks, seconds):
    assert len(counted(answers(marks, seconds=seconds))) == len(marks)


def test_one_pupils_tapping_is_found_among_classmates_answers():
    made = [attempt(False, pupil_id=who, seconds=0.4 * who**2) for _ in range(5) for who in (1, 2)]
    assert {one.pupil_id for one in counted(made)} == {2}


@pytest.mark.parametrize(
    ("marks", "expected"),
    [
        ("", Status.NOT_STARTED),
        ("-" * 9, Status.TOO_FEW),
        ("+-" * 10, Status.NEEDS_HELP),
        ("++++-" * 4, Status.ON_TRACK),
        ("+" * 20, Status.SECURE),
    ],
)
def test_the_five_statuses(marks, expected):
    assert status(marks) is expected


def test_the_flag_clears_itself():
    assert status("+-" * 30) is Status.NEEDS_HELP
    assert status("+-" * 30 + "+" * 12) is Status.ON_TRACK


@pytest.mark.parametrize("skill", [key for key, skill in SKILLS.items() if skill.reversal])
def test_reversal_skills_never_raise_a_flag(skill):
    standings = Standings(answers("-" * 40, skill=skill), "7-9")
    assert not standings.flags
    assert not standings.skill(skill).flagged
    assert not standings.focus(skill, "K").flagged


def test_less_is_expected_on_questions_far_above_the_class():
    assert status("+-" * 10, level=5, choices=0) is Status.ON_TRACK
    assert status("+-" * 10, level=5, choices=0, band="11-14") is Status.NEEDS_HELP


def test_secure_allows_for_guessing_and_for_easy_questions():
    marks = "+" * 18 + "--"
    assert status(marks, choices=0) is Status.SECURE
    assert status(marks, choices=2) is Status.ON_TRACK
    assert status("+" * 20, level=1, band="11-14") is Status.ON_TRACK


def test_being_held_at_level_one_flags_a_ten_year_old_and_not_a_six_year_old():
    made = answers("-+--", level=3) + answers("++++-" * 8, level=1)
    assert Standings(made, "9-11").skill("begin_sound").held_down
    assert not Standings(made, "5-7").flags


def test_easy_questions_that_were_simply_set_raise_no_flag():
    assert status("++++-" * 8, level=1, band="11-14") is Status.ON_TRACK


def test_thin_evidence_on_single_sounds_is_pooled_in_their_skill():
    made = [one for sound in "BDFGKLMNPT" for one in answers("+-", focus=sound)]
    standings = Standings(made, "7-9")
    assert standings.flags == {"begin_sound": []}
    assert standings.focus("begin_sound", "B").status is Status.TOO_FEW


def test_one_sound_can_be_flagged_in_a_skill_that_is_otherwise_sound():
    made = [one for _ in range(8) for one in answers("+++++") + answers("-", focus="V")]
    standings = Standings(made, "7-9")
    assert standings.flags == {"begin_sound": ["V"]}
    assert not standings.skill("begin_sound").flagged


def share_flagged(pupil, pupils, band, skill=None):
    """Of so many pupils, drawn from several seeds. The rates below are the manual's."""
    shares = (flagged(pupil, pupils // len(SEEDS), band, skill, seed) for seed in SEEDS)
    return round(fmean(shares), 9)  # or three in thirty comes to more than a tenth


@pytest.mark.parametrize("band", BANDS)
@pytest.mark.parametrize(("answers", "youngest", "older"), [(20, 0.87, 0.89), (30, 0.94, 0.96)])
def test_the_flag_finds_those_who_get_half_right(band, answers, youngest, older):
    rate = youngest if band == "5-7" else older
    levels = LEVELS[: class_level(band) + 1]  # up to one above the class's
    weak = partial(steady, share=0.5, answers=answers, skills=["suffix"], levels=levels)
    assert share_flagged(weak, 900, band, "suffix") >= rate - leeway(rate, 900)


@pytest.mark.parametrize("band", BANDS)
@pytest.mark.parametrize(("each", "pupils"), [(10, 300), (14, 300), (20, 300), (150, 30)])
def test_few_able_pupils_carry_any_flag(band, each, pupils):
    levels = LEVELS[: class_level(band) + 1]
    able = partial(steady, share=0.85, answers=each, levels=levels)
    assert share_flagged(able, pupils, band) <= 0.1


@pytest.mark.parametrize("band", BANDS)
def test_adaptive_practice_hides_few_who_would_get_half_right(band):
    rate = 0.92 if band == "5-7" else 0.83
    weak = partial(adapted, band=band, shares=ABLE | {"suffix": 0.5}, answers=20)
    assert share_flagged(weak, 240, band, "suffix") >= rate - leeway(rate, 240)


@pytest.mark.parametrize("band", BANDS)
def test_adaptive_practice_wrongly_flags_about_one_in_ten(band):
    able = partial(adapted, band=band, shares=ABLE, answers=20)
    assert share_flagged(able, 240, band) <= 0.1 + leeway(0.1, 240)


def test_the_flag_holds_up_for_a_pupil_who_practises_every_skill():
    def pupil(shares):
        return partial(adapted, band="7-9", shares=shares, answers=20)

    weak = pupil(ABLE_IN_ALL | {"suffix": 0.5})
    assert share_flagged(weak, 150, "7-9", "suffix") >= 0.8 - leeway(0.8, 150)
    assert share_flagged(pupil(ABLE_IN_ALL), 150, "7-9") <= 0.13 + leeway(0.13, 150)


@pytest.mark.parametrize("band", BANDS)
def test_a_pupil_who_is_weak_in_everything_stays_flagged_however_long_practice_adapts(band):
    weak = partial(adapted, band=band, shares=dict.fromkeys(ABLE, 0.5), answers=80)
    assert share_flagged(weak, 30, band) >= 0.9


def test_ratings_find_the_level_and_tell_skills_apart():
    shares = {"begin_sound": 0.95, "suffix": 0.45}
    ratings = Ratings(3, adapted(Random(1), "9-11", shares, 80))
    assert ratings.level_for(1, "begin_sound") >= 4
    assert ratings.level_for(1, "suffix") == 1
    assert (
        ratings.ability(1, "suffix")
        < ratings.ability(1, "rhyme")
        < ratings.ability(1, "begin_sound")
    )


def test_a_right_answer_counts_for_more_when_it_is_hard_or_cannot_be_guessed():
    def after(**question):
        return Ratings(2, answers("+", **question)).ability(1, "begin_sound")

    assert after(level=4, choices=0) > after(level=2, choices=0) > after(level=2, choices=2) > 2


def test_a_word_that_everyone_misses_is_rated_hard():
    made = [
        attempt(word == "cat", pupil_id=who, word=word)
        for who in range(20)
        for word in ("cat", "gnat")
    ]
    ratings = Ratings(2, made)
    assert (
        ratings.difficulty("begin_sound", 2, "gnat")
        > 2.5
        > ratings.difficulty("begin_sound", 2, "cat")
    )


def test_what_pupils_kernels_import_needs_no_pandas():
    code = (
        "import sys, trainer.progress.status, trainer.store.teaching.assignments;"
        "print({'pandas', 'numpy', 'plotly'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
