"""A class whose teacher has switched off the backwards questions of Word Parts meets none."""

import json
from dataclasses import replace
from itertools import product
from random import Random
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.drills import player
from tests.practice.page import LocalPage
from tests.support.stores import add_class
from trainer.curriculum import plans
from trainer.curriculum.decks import Entry
from trainer.drills import catalogue
from trainer.drills.forms import Learner, QuestionRequest
from trainer.errors import Refusal
from trainer.play.lesson import lesson_steps
from trainer.play.practice import picker
from trainer.play.work import hand_out, loading, progress_file, saving, set_work
from trainer.play.work.handing_out import hand_out_of
from trainer.progress.profile import Profile
from trainer.progress.status import FORWARDS
from trainer.store.people import classes, teachers
from trainer.store.teaching import assignments, decks
from trainer.ui.practice.map import MapScreen
from trainer.ui.session import PupilSession
from trainer.ui.teacher.assign import AssignForm, Tasks
from trainer.ui.teacher.session import TeacherSession

REVERSED = {"flash", "spot_by_eye", "spot_by_ear"}
OFF = Learner(reversed_forms=False)


def is_forward(question):
    backwards = any(piece.backwards for piece in (*question.shown, *question.options))
    return not (backwards or question.ending.turns or question.skill == "backwards_affix")


@pytest.fixture
def oak(new_store):
    store = new_store()
    school_class, (ada,) = add_class(store, "Ada Lane")

    def switch_off():
        classes.change_settings(store, school_class.id, reversed_forms=False)
        return classes.get(store, school_class.id)

    def assign(kind, subject, **details):
        return assignments.assign(store, school_class.id, kind, subject, "Today", details=details)

    return SimpleNamespace(store=store, ada=ada, switch_off=switch_off, assign=assign)


def test_only_the_backwards_forms_of_a_forward_drill_go():
    for drill in catalogue.DRILLS:
        on, off = (
            {form.key for form in catalogue.forms_for(drill, learner)}
            for learner in (Learner(), OFF)
        )
        assert on - off == (REVERSED if drill == "affixes" else set())


def test_asking_for_one_by_name_gets_a_forward_question():
    for form, level in product(sorted(REVERSED), range(1, 6)):
        request = QuestionRequest([form], "backwards_affix", "-ing")
        learner = replace(OFF, level=level)
        question = catalogue.make_question("affixes", learner, Random(level), request)
        assert is_forward(question) and question.focus == "-ing"


def test_practice_never_picks_one():
    def picked(learner):
        """A pupil who has met every forward skill is placed on a backwards one next."""
        met = [SimpleNamespace(skill=skill, form="") for skill in FORWARDS]
        orders = (
            picker.pick(Profile(1, "9-11", []), met, learner, Random(n), 0) for n in range(40)
        )
        return {order.request.skill for order in orders}

    assert picked(Learner()) - picked(OFF) == {"backwards_affix"}


def test_the_question_on_screen_gives_way_when_the_teacher_switches(oak):
    page = LocalPage.of(oak.store, oak.ada)
    page.session.go("drill", drill="affixes", form="flash")
    page = LocalPage.of(oak.store, page.session.pupil)
    assert page.sitting.state.question.form == "flash"
    oak.switch_off()
    assert all(map(is_forward, LocalPage.of(oak.store, oak.ada).finish()))


@pytest.mark.parametrize("kind", ["unit", "drill", "deck"])
def test_work_set_before_is_asked_forwards_in_class_and_at_home(oak, at_home, kind):
    words = map(Entry, ["jumping", "helpful", "unkind", "painted", "slowly"])
    deck = decks.save(oak.store, teachers.first(oak.store).id, "Week 3", words)
    subject = {"unit": "gni-and-friends", "drill": "affixes", "deck": str(deck.id)}[kind]
    work = oak.assign(kind, subject, drill="affixes", skill="backwards_affix")
    sent = hand_out.from_code(hand_out.as_code(hand_out_of(oak.store, oak.switch_off(), work)))

    first_day, next_day = at_home(), at_home()
    loading.take_hand_out(first_day.store, first_day.session.pupil, sent)
    saved = progress_file.as_file(saving.progress_of(first_day.store, first_day.session.pupil))
    loading.for_learner(next_day.store, next_day.session.pupil, progress_file.read(saved))

    for page in (LocalPage.of(oak.store, oak.ada), next_day):
        page.session.reload()
        page.do("go_home")
        page.press("Today")
        asked = page.finish()
        assert len(asked) >= 5 and all(map(is_forward, asked))


def test_a_hand_out_says_nothing_of_it_while_it_is_on(oak):
    school_class = classes.get(oak.store, oak.ada.class_id)
    work = hand_out_of(oak.store, school_class, oak.assign("drill", "affixes"))
    document = json.loads(hand_out.as_file(work))
    assert "reversed_forms" not in document and hand_out.from_document(document).reversed_forms


def test_a_check_of_them_waits_and_is_not_sent_home(oak):
    work = oak.assign("check", "backwards_affix", level=2)
    assert set_work.waiting_for(oak.store, oak.ada)
    school_class = oak.switch_off()
    assert not set_work.waiting_for(oak.store, oak.ada)
    with pytest.raises(Refusal, match="off in Class settings"):
        hand_out_of(oak.store, school_class, work)


def test_a_plan_s_step_gets_forward_forms(oak):
    for step in lesson_steps.of_unit(plans.unit("backwards-mastery")):
        if step.kind in ("drill", "closing"):
            source = lesson_steps.questions_for(oak.store, step, oak.ada.id, "11-14")
            order = source.next_order([], OFF, Random(0))
            learner = replace(OFF, level=order.level)
            question = catalogue.make_question(order.drill, learner, Random(0), order.request)
            assert question.drill == "affixes" and is_forward(question)


def test_neither_teacher_nor_pupil_is_offered_the_unit_or_check_that_is_about_them(oak):
    def offered():
        session = TeacherSession(oak.store, teachers.first(oak.store))
        form = AssignForm(session, session.panel(Tasks(session)))
        units = {key for _, key in form.subject.options}
        form.kind.value = "check"
        shown = MapScreen(PupilSession(oak.store, oak.ada.id, oak.ada.epoch))
        stops = {f"map: {stop.unit.key}" for stop in shown._stops}
        return units | stops | {key for _, key in form.subject.options}

    before = offered()
    oak.switch_off()
    assert before - offered() == {"gni-and-friends", "map: gni-and-friends", "backwards_affix"}


def test_the_teacher_s_tick_reaches_a_pupil_s_open_page(server, tabs):
    _, (ada,) = server.add_class("Oak", names=("Ada Lane",))
    pupil = tabs.pupil(server, ada)
    pupil.get_by_role("button", name="Word Parts").click()
    expect(pupil.locator(".sitting")).to_be_visible()
    assert player.state_of(pupil, server.store).question.form in REVERSED

    teacher = tabs.teacher(server)
    teacher.get_by_role("button", name="Pupils", exact=True).first.click()
    teacher.get_by_role("button", name="Class settings").click()
    tick = teacher.get_by_label("Backwards questions in Word Parts")
    expect(tick).to_be_checked()
    tick.uncheck()
    expect(teacher.get_by_text("Saved.")).to_be_visible()

    expect(pupil.locator(".sitting")).not_to_contain_text("Turn it round")
    assert is_forward(player.state_of(pupil, server.store).question)
    pupil.get_by_role("button", name="Choose").click()
    expect(pupil.locator(".drill-menu")).to_contain_text("Snip the word")
    for title in ("Pattern flash", "gni", "Spot it", "Hear it", "backwards"):
        expect(pupil.locator(".drill-menu")).not_to_contain_text(title)
