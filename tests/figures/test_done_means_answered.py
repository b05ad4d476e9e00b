import pytest

from tests.classroom.pages import LocalPage, press, start
from tests.drills import player
from tests.figures.steps import (
    checks_page,
    closing_step,
    is_open,
    panel,
    play,
    set_check,
    sit,
    words_of,
    work_set,
)
from tests.practice import page as home
from trainer.play.lesson import lesson as lesson_flow
from trainer.play.work import hand_out, loading, progress_file
from trainer.play.work.handing_out import hand_out_of
from trainer.store.opening import open_at
from trainer.store.people import pupils
from trainer.store.teaching.lessons import LessonStep
from trainer.ui.teacher import reports, today


def test_skipped_work_stays_open_and_a_tick_has_its_score(room):
    set_check(room)
    sit(room, room.ada, "++-?")
    sit(room, room.ben, "????")
    assert "not done yet" in room.ben.text
    said = work_set(room.store)
    assert "1 of 5 done" in said
    assert "✓ Ada 2 of 4 1 skipped" in said and "Ben skipped 4 of 4" in said
    assert (is_open(room.ada), is_open(room.ben)) == (False, True)
    assert "The average is 50%" in checks_page(room.store)

    sit(room, room.ben, "++++")
    assert "✓ Ben 4 of 4" in work_set(room.store) and not is_open(room.ben)
    assert "The average is 75%" in checks_page(room.store)


@pytest.mark.parametrize(("marks", "done"), [("+???", False), ("++??", True)])
def test_half_must_be_answered_for_the_tick_and_the_sticker_alike(room, marks, done):
    set_check(room)
    sit(room, room.ada, marks)
    assert ("You earned a sticker" in room.ada.text) == done
    assert is_open(room.ada) != done


def test_a_pupil_who_only_skipped_gave_no_answers(room):
    set_check(room)
    sit(room, room.ada, "++-+")
    sit(room, room.ben, "????")
    said = words_of(panel(today, room.store).html)
    assert "help. In the last 7 days, 1 pupil gave 4 answers, 3 right" in said
    assert "Ben skipped every question in the last 7 days. Cleo, Dev and Elif gave no" in said
    report = panel(reports, room.store).act("print_class_report")
    assert "1 of 5 pupils gave 4 answers" in words_of(report.html)


def test_a_skipped_hand_out_stays_open_at_home_in_the_file_and_at_school(room, tmp_path):
    work = hand_out_of(room.store, room.school_class, set_check(room))
    page = home.LocalPage.solo(open_at(tmp_path / "home"))
    page.do("open_file", **home.upload(hand_out.as_file(work)))

    def hand_in(marks):
        page.do("go_home")
        page.press("Rhyme check")
        for mark in marks:
            page.press("Skip") if mark == "?" else page.answer(right=mark == "+")
            page.do("go_on", turn=page.sitting.turn)
        saved = progress_file.read(page.do("save_progress").content)
        loading.for_teacher(room.store, room.pupils[0], saved)
        return is_open(page), len(saved.hand_outs), is_open(room.ada)

    assert hand_in("????") == (True, 1, True)
    assert hand_in("+++-") == (False, 0, False)
    assert "✓ Ada 3 of 4" in work_set(room.store)
    page.store.close()


def test_skipping_a_lessons_questions_finishes_nothing(room):
    closing_step(room)
    guest = LocalPage.pupil(room.store, pupils.add_guest(room.store, room.school_class.id))
    play(room.ada, "++++-")
    play(room.ben, "?????")
    play(guest, "++++?")
    assert "2 of 5 have finished" in room.teacher.text
    assert "2 of 5 have finished" in room.projector.text
    assert "89% of 9 questions right first time, and skipped 6 more" in room.teacher.text
    assert room.projector.soup.select_one(".score")["aria-label"] == "9 questions answered"
    assert "You got 4 of 5 right first time" in guest.text
    assert "Ben skipped" in room.teacher.text

    assert "4 of 5" not in room.teacher.text  # the screen may be on the wall
    press(room.teacher, "Show answers")
    assert "Ada done, 4 of 5" in room.teacher.text

    press(room.ben, "Try again")
    assert "All five done" not in LocalPage.pupil(room.store, room.pupils[1]).text
    play(room.ben, "+++++")
    assert "3 of 5 have finished" in room.teacher.text


def test_a_pass_at_a_card_is_no_answer(room):
    start(room.teacher, "WHEW!", play="Everyone")
    press(room.ben, "I don’t know")
    assert "0 of 4 have answered, and 1 passed" in room.teacher.text


def test_a_pupil_whose_page_closed_as_a_step_began_is_not_waited_for(room):
    lesson_flow.begin(
        room.store, room.school_class.id, "Lesson", [LessonStep("drill", 5, "sounds")], ""
    )
    player.answer(room.ada, room.store)
    assert player.phase_of(room.ben) == "open"
    for pupil in room.pupils[:2]:
        pupils.change(room.store, pupil.id, online_until=0)
    assert "0 of 3 have finished" in room.teacher.text
    assert "Ada offline" in room.teacher.text and "Ben offline" not in room.teacher.text
