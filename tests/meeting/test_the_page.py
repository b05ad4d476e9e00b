import time
from contextlib import closing

import pytest

from tests.figures.steps import words_of
from trainer.curriculum import plans
from trainer.errors import Refusal
from trainer.play import hearing
from trainer.play.lesson import lesson, lesson_steps
from trainer.progress.meeting import other_names, reminders
from trainer.store.backup import backups
from trainer.store.erasing import erasure
from trainer.store.opening import open_at
from trainer.store.people import classes, merging, pupils, teachers
from trainer.store.record import attempts, heard, pupil_record, sittings
from trainer.store.restore.restoring import restore
from trainer.store.teaching import assignments, interventions
from trainer.store.teaching.interventions import Goal, Note, OtherScore
from trainer.ui.teacher.meeting.screen import Meeting


def kept(store, pupil):
    return [len(interventions.of_pupil(store, kind, pupil.id)) for kind in (Goal, Note, OtherScore)]


def test_the_page_tells_the_story_as_corrected_and_without_random_tapping(desk):
    for ahead, right in zip(range(-56, 1, 7), (1, 3, 2, 3, 4, 4, 5, 6, 6), strict=True):
        last = desk.check(ahead, right)
    desk.check(-10, 3, seconds=0.5)
    desk.oak.answer(desk.oak.ada, "+" * 6, seconds=30.0)
    attempts.overrule(desk.store, last[-1].id, True)
    desk.open()
    desk.set_goal()
    for said in (
        "On course so far.",
        "20%, the median of 3 checks",
        "9 in these dates. The latest was 70%",
        "the aim line rises 6 points a week",
        "Left out for random tapping: 1 check",
        "3 minutes of answering in the trainer, on 1 day",
        "“ cat ” Answered “ city ”",
    ):
        assert said in desk.printed


def test_an_error_shows_what_was_asked_and_offered(desk):
    odd = {"form": "odd_one_out", "question": "Which one is different?", "error": "other"}
    desk.oak.answer(desk.oak.ada, "-", word="trio", answer="trio", options="trio | know", **odd)
    desk.oak.answer(desk.oak.ada, "-", word="hen", answer="hen", options="hen | Ben", **odd)
    desk.open()
    assert "Which one is different? Choices: trio · know Answered “ trio ” ." in desk.printed
    assert "Ben" not in desk.printed
    desk.oak.answer(desk.oak.ada, "-", word="leg", answer="goat", error="wrong_end")
    assert "“ goat ” : listened to the wrong end of the word." in desk.printed


def test_the_sheet_has_the_other_checks_in_its_dates(desk):
    settings = desk.oak.teacher_session.school_class.settings
    desk.check(-9, 3)
    desk.check(-2, 5)
    check = hearing.begin(desk.store, desk.oak.ada.id, settings, "words:ai-and-ay")
    marks = [heard.NOT_YET if one.focus == "ai /ay/" else heard.RIGHT for one in check.paper.items]
    hearing.keep(desk.store, check, 1, "".join(marks), 0, finish=True)
    missed = marks.count(heard.NOT_YET)
    page = desk.open()
    desk.set_goal()
    reading = f"{24 - missed} of 24 words right"
    assert f"{reading}. Most misread: ai for /ay/ (0 of {missed} right)." in desk.printed
    page.act("show_chart", chosen="aloud:words:ai-and-ay")
    for said in (reading, "No goal is set for this measure", "50%; the first of 2 was 30%"):
        assert said in desk.printed
    page.act("choose_dates", first=str(desk.day(-1)))
    assert "Other checks" not in desk.printed


def test_the_page_says_why_a_scheduled_check_has_no_score(desk):
    page, ada = desk.open(), desk.oak.ada
    desk.set_goal(every=7)
    assert "A check is waiting" in page.html
    work = min(assignments.of_class(desk.store, desk.oak.id), key=lambda one: one.due)
    sitting = sittings.begin(desk.store, ada.id, "check", "rhyme/x", {}, work.id)
    desk.oak.answer(ada, "+-" * 5, skill="rhyme", sitting_id=sitting.id, seconds=30.0)
    assert "no score until they press Finish" in desk.open().html
    assert "Practice None in the trainer" in desk.printed
    sittings.save(desk.store, sitting, {}, finish=True)
    done = desk.open().html
    assert "press Finish" not in done and "is waiting" not in done


def test_a_flag_suggests_its_own_skill_for_the_goal(desk):
    desk.check(0, 7)
    assert desk.open("suffix").screen.draft.measure == "check:suffix:2"
    draft = desk.open().screen.draft
    assert (draft.measure, draft.target, draft.due) == ("check:rhyme:2", 90, desk.day(70))


def test_a_span_is_in_the_classes_own_days_and_may_be_reversed_or_empty(desk):
    classes.change_settings(desk.store, desk.oak.id, time_zone="Pacific/Auckland")
    for ahead, hour in ((-21, 23), (-20, 0), (-10, 23), (-9, 0)):
        desk.check(ahead, 5, hour)
    page = desk.open()
    desk.note("Inside", -15)
    desk.note("Afterwards", -2)
    page.act("choose_dates", first=str(desk.day(-10)), last=str(desk.day(-20)))
    assert "2 in these dates" in desk.printed
    assert "Inside" in desk.printed and "Afterwards" not in desk.printed
    page.act("choose_dates", first="2001-01-01", last="2001-01-01")
    assert "Checks None in these dates" in desk.printed
    assert page.act("choose_dates", first="0202-01-01").refused


def test_no_other_pupil_is_named_wherever_a_name_was_typed(desk):
    elm = classes.create(desk.store, desk.oak.teacher.id, "Elm")
    pupils.add(desk.store, elm.id, "Zoë", "Quill")
    classes.rename(desk.store, desk.oak.teacher_session.school_class, "Ben’s lot")
    desk.check(0, 5, answer="zoe", word="toe")
    desk.oak.answer(desk.oak.ada, "-", word="hen", question="Does Ben rhyme with it?")
    page = desk.open()
    assert "The class’s name has another" in page.html and "what you wrote" not in page.html
    desk.set_goal(what="Pairs with BEN")
    desk.note("Ada Lane copies Cy Lane, and zoe quill’s sister.")
    desk.score("Quill test", "like Ben")
    assert not {"ben", "cy", "zoe", "quill"} & set(desk.printed.lower().replace("’", " ").split())
    assert "Ada Lane copies [another pupil], and [another pupil]’s sister." in desk.printed
    assert "It prints as “[another pupil]”" in page.html


def test_names_that_are_also_words_are_hidden_or_pointed_out(oak):
    for name in (("Will", "He"), ("May", "Best"), ("明", "李"), ("Ada", "Moss")):
        pupils.add(oak.store, oak.id, *name)
    names = other_names.beside(oak.store, oak.teacher.id, oak.ada)
    typed = "He said Ada will sit by Will and May on 3 May, not Ada Moss or 李明."
    assert names.hidden(typed).replace(other_names.HIDDEN, "*") == (
        "He said Ada will sit by * and * on 3 May, not * or *."
    )
    assert names.doubtful(typed) == ["He", "will", "May"]


def test_scores_on_one_named_test_can_carry_a_goal(desk):
    desk.open()
    for name, score, ahead in (("Fluency", "41", -42), ("fluency", "52,5", -7), ("Age", "7y", 0)):
        desk.score(name, score, ahead)
    desk.set_goal(measure="test:Fluency", target="120")
    for said in ("Baseline 41, from one check", "latest was 52.5", "5 more checks", "Age : 7y"):
        assert said in desk.printed


def test_a_minutes_reading_is_a_measure_that_the_teacher_is_reminded_of(desk):
    oak, settings = desk.oak, desk.oak.teacher_session.school_class.settings
    check = hearing.begin(desk.store, oak.ada.id, settings, "passage:2")
    hearing.keep(desk.store, check, 1, heard.RIGHT * 40 + heard.NOT_YET * 2, 60, finish=True)
    draft = desk.open().screen.draft
    desk.set_goal(began=0, measure=draft.measure, target=str(draft.target), every=7)
    for said in ("Baseline 40 words correct a minute", "Goal 50 words correct", "Misread in the"):
        assert said in desk.printed
    due = [reminders.of_class(oak.record(time.time() + days * 86400)).to_hear for days in (1, 8)]
    assert due == [[], [oak.ada.id]]


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"target": "lots"}, "must be a number"),
        ({"target": "nan"}, "must be a number"),
        ({"target": "101"}, "highest score"),
        ({"began": 30}, "must come after"),
        ({"what": "x" * 161}, "Shorten"),
        ({"measure": "check:juggling:2"}, "no longer on offer"),
    ],
)
def test_a_bad_goal_is_refused_with_its_cause(desk, changes, cause):
    desk.open()
    assert cause in desk.set_goal(**changes).text
    assert kept(desk.store, desk.oak.ada) == [0, 0, 0]


def test_a_note_is_added_once_changed_removed_and_put_back_as_text(desk):
    page = desk.open()
    desk.note("<i>Tired</i>")
    desk.note("<i>Tired</i>")
    assert desk.note(" ").refused and desk.note("Soon", 1).refused
    [note] = interventions.of_pupil(desk.store, Note, desk.oak.ada.id)
    assert "<i>Tired</i>" in desk.printed
    desk.note("Keen", which=note.id)
    page.act("remove", kind="note", which=note.id)
    assert "Keen" not in desk.printed
    page.act("put_back")
    assert "Keen" in desk.printed and "Tired" not in desk.printed


def test_a_page_reaches_only_its_own_pupil(desk):
    bens = interventions.save(desk.store, Note(0, desk.oak.ben.id, desk.day(0), "His"))
    assert desk.open().act("remove", kind="note", which=bens.id).refused
    assert desk.note("Mine", which=bens.id).refused
    theirs = classes.create(desk.store, teachers.add(desk.store, "Other").id, "Ash")
    with pytest.raises(Refusal):
        Meeting(desk.oak.teacher_session, pupils.add(desk.store, theirs.id, "Di").id, False, "")


def test_a_lesson_hides_the_page_until_names_are_asked_for(desk):
    steps = lesson_steps.of_unit(plans.unit("gni-and-friends"))[-1:]
    lesson.begin(desk.store, desk.oak.id, "Lesson", steps, "")
    page = desk.open()
    assert "Ada" not in page.html and page.act("print_page").refused
    page.act("show_names", shown=True)
    assert "Ada Lane" in words_of(page.html)


def test_it_is_all_backed_up_merged_exported_and_erased(desk, tmp_path_factory):
    store, ada, ben = desk.store, desk.oak.ada, desk.oak.ben
    desk.open()
    desk.set_goal()
    desk.note("Keen")
    desk.score("Fluency", "41")
    elsewhere = tmp_path_factory.mktemp("elsewhere")
    backups.save_as(store, elsewhere / "backup")
    restore(elsewhere / "backup", elsewhere / "new")
    with closing(open_at(elsewhere / "new")) as restored:
        assert kept(restored, ada) == [1, 1, 1]
    merging.merge_pupils(store, ben, ada)
    sheets = pupil_record.whole_record(store, ben, desk.days.zone)
    assert [len(sheets[name][1]) for name in ("Goals", "Notes", "Other scores")] == [1, 1, 1]
    erasure.erase_pupil(store, ben.id)
    assert kept(store, ben) == [0, 0, 0]
