from datetime import date, timedelta

import pytest

from trainer.progress.meeting.course import Course, Outlook, theil_sen
from trainer.progress.meeting.measures import Point
from trainer.store.teaching.interventions import Goal

BEGAN = date(2026, 1, 5)


def week(number):
    return BEGAN + timedelta(weeks=number)


def course(before, after, first=-60, last=None, target=80):
    """Weekly checks, the last of `before` as the help began; and a goal twelve weeks on."""
    points = [Point(week(n), value) for n, value in enumerate([*before, *after], 1 - len(before))]
    goal = Goal(1, 1, "", target, week(12), BEGAN)
    return Course(points, goal, week(first), week(len(after) if last is None else last))


def test_the_baseline_is_the_median_of_three_as_help_began_wherever_the_span_starts():
    for first in (-60, 2):
        made = course([90, 90, 10, 40, 20], [50, 50, 50], first)
        assert (made.start, made.aim.at(BEGAN), made.aim.at(week(12))) == (20, 20, 80)


def test_with_no_check_before_the_help_the_first_after_it_is_the_baseline():
    made = course([], [30, 50, 60])
    assert (made.start, made.aim.day, len(made.since)) == (30, week(1), 2)


def test_one_bad_day_does_not_move_the_trend():
    points = [Point(week(n), value) for n, value in enumerate([20, 25, 30, 35, 40, 45, 0])]
    assert 7 * theil_sen(points).slope == pytest.approx(5)


def test_a_trend_needs_six_days_over_four_weeks():
    assert (course([20], [30] * 4).checks_wanted, course([20], [30] * 5).trend) == (2, None)
    assert course([20], [30] * 6).trend.slope == 0
    for days, wanted in ((range(6), 0), ([0, 0, 0, 0, 0, 40], 4)):
        made = Course([Point(BEGAN + timedelta(d), 30) for d in days], None, BEGAN, week(9))
        assert (made.checks_wanted, made.trend) == (wanted, None)


@pytest.mark.parametrize(
    ("made", "outlook"),
    [
        (course([], []), Outlook.NO_BASELINE),
        (course([80], [90]), Outlook.TOO_LOW),
        (course([20], [100, 100]), Outlook.TOO_EARLY),
        (course([20], [30, 40, 40, 50, 60, 70]), Outlook.ON_COURSE),
        (course([20], [25, 30, 35, 40, 45, 50]), Outlook.ON_COURSE),
        (course([20], [20, 30, 20, 30, 20, 30]), Outlook.BEHIND),
        (course([20], [10, 50, 20, 60, 30, 50]), Outlook.TOO_CLOSE),
        (course([20], [50, 80, 70, 90]), Outlook.REACHED),
        (course([20], [50] * 12 + [90] * 3), Outlook.MISSED),
        (course([20], [50] * 3, last=13), Outlook.UNCHECKED),
        (course([20], [30, 30, 90, 90, 90], last=2), Outlook.TOO_EARLY),
    ],
)
def test_what_is_said_of_the_goal(made, outlook):
    assert made.outlook is outlook
