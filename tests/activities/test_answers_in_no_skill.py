"""A teacher's own questions, and a removed drill's, are shown and say nothing about a level."""

import time
from dataclasses import replace
from random import Random

import pytest

import trainer
from tests.activities.reports import every_report, panel
from tests.practice.page import LocalPage
from tests.progress.simulated import attempt
from tests.support.stores import add_class
from tests.ui.screens import go
from trainer.drills import marking
from trainer.drills.forms import Learner
from trainer.play.practice import picker, placement
from trainer.play.practice.practice import Practice, fitting_strength
from trainer.play.sitting.sources import steps_reached
from trainer.progress import ratings, status
from trainer.progress.profile import Profile
from trainer.store.people import teachers
from trainer.store.record import attempts
from trainer.store.record.attempts import Attempt
from trainer.ui.teacher import today
from trainer.ui.teacher.assign import AssignForm
from trainer.ui.teacher.session import TeacherSession

OWN = marking.judge(trainer.Type("The plural of mouse?", right="mice").made(Random(1)), "mouses")
REMOVED = replace(OWN, skill="plurals", form="plural_of", error="added_s", focus="-es")
either = pytest.mark.parametrize(
    ("verdict", "activity"), [(OWN, "own"), (REMOVED, "many")], ids=["own", "removed"]
)


@pytest.fixture
def ada(store):
    return add_class(store)[1][0]


def miss(store, pupil, verdict, activity, times):
    start = time.time() - 3600
    made = [
        Attempt.of(verdict, f"own-{n}", pupil.id, activity, seconds=5, sitting_id="s")
        for n in range(times)
    ]
    attempts.add(store, [replace(one, at=start + n) for n, one in enumerate(made)])


def test_own_questions_reach_the_dashboard_under_their_name(store, ada):
    miss(store, ada, OWN, "own", 12)
    found = every_report(store, ada)
    assert "12 answers" in found["today"] and "12 answers" in found["pupil"]
    assert "The plural of mouse? Own questions mouses" in found["pupil"]
    assert "Own questions no status 0/12" in found["pupil"] and "Own questions" in found["moving"]
    rows = {(row["skill"], row["question"], row["counts"]) for row in found["attempts"]}
    assert rows == {("Own questions", "The plural of mouse?", "0")}
    row = next(row for row in found["summary"] if row["skill"] == "Own questions")
    assert (row["answers"], row["counted"], row["status"]) == ("12", "0", "")


@either
def test_they_flag_nobody_and_are_not_offered_as_a_check(store, ada, verdict, activity):
    miss(store, ada, verdict, activity, 30)
    found = every_report(store, ada)
    assert "needs help" not in {row["status"] for row in found["summary"]}
    assert "No word has been missed" in found["words"] and "mice" not in found["family"]
    assert status.of_pupil(store, ada.id, "7-9").flags == {}
    form = AssignForm(TeacherSession(store, teachers.first(store)), panel(today, store))
    for kind in ("check", "drill"):
        form.kind.value = kind
        assert not {activity, verdict.skill} & {key for _, key in form.subject.options}


@either
def test_they_are_no_placement_and_are_never_asked_again(store, ada, verdict, activity):
    miss(store, ada, verdict, activity, 30)
    profile = Profile(ada.id, "7-9", attempts.of_pupils(store, [ada.id]))
    assert vars(profile.ratings) == vars(Profile(ada.id, "7-9").ratings)
    assert (profile.schedule.due(time.time() + 1e7), list(profile.lately)) == ([], [])
    assert placement.is_under_way(store, profile)
    assert "We need a few more answers" in placement.finding(store, ada.id, "7-9")
    asked = go(LocalPage.of(store, ada), "practice").finish()
    assert asked and not {one.word for one in asked if one.skill == verdict.skill}


@either
def test_however_many_there_are_they_change_no_level_or_question(store, ada, verdict, activity):
    def standing():
        practice = Practice(store, ada.id, Learner(band="7-9"))
        return (
            ratings.of_pupils(store, [ada.id], "7-9").ability(ada.id),
            steps_reached(store, ada.id, "sounds", "7-9"),
            fitting_strength(store, ada.id, "7-9", "whew"),
            [picker.pick(practice.profile, [], Learner(), Random(n), 2e9) for n in range(10)],
        )

    untried = standing()
    attempts.add(store, [attempt(True, pupil_id=ada.id, level=5) for _ in range(20)])
    before = standing()
    assert all(one != other for one, other in zip(before, untried, strict=True))
    miss(store, ada, verdict, activity, ratings.REMEMBERED + 1)
    assert standing() == before
