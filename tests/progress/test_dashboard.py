import csv
import io
import json
import re
from datetime import UTC, datetime

import openpyxl
import pytest
from bs4 import BeautifulSoup
from click.testing import CliRunner

from trainer.cli.export import command as export
from trainer.drills.skills import SKILLS
from trainer.errors import Refusal
from trainer.play.demo import demo, demo_history
from trainer.progress import exports, mini_lesson, needs, status, sums
from trainer.store.opening import open_at
from trainer.store.people import classes, pupils, teachers
from trainer.store.record import attempts
from trainer.store.teaching import assignments, decks, lessons
from trainer.ui.teacher import progress, reports, today
from trainer.ui.teacher.session import TeacherSession

EVIL = "<img src=x onerror=alert(1)>"


def panel(tab, teacher_session, **details):
    return tab.build(teacher_session, **details).children[1]


def words_of(html):
    return " ".join(BeautifulSoup(html, "html.parser").get_text().split())


def rows_of(content):
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))


def test_today_says_who_needs_help_with_their_answers_and_the_kind_of_error(oak):
    oak.answer(oak.ada, "+-" * 10)
    oak.answer(oak.ben, "-+--+-", seconds=0.4)
    said = words_of(panel(today, oak.teacher_session).html)
    assert "Ada needs help with beginning sounds, above all /k/." in said
    assert "went by the letter, not the sound" in said
    assert "cat → “city”" in said
    assert "10 of the last 20 right" in said
    assert "Ben seemed to tap at random. Those 6 answers are not counted." in said
    assert "Cy gave no answers in the last 7 days." in said


def test_one_click_makes_a_group_a_deck_and_a_lesson_and_a_second_adds_nothing(oak):
    oak.answer(oak.ada, "+-" * 10)
    oak.answer(oak.ben, "+--" * 5, word="phone", focus="F")
    page = panel(today, oak.teacher_session)
    page.act("make_group", skill="begin_sound")
    lesson = page.act("make_group", skill="begin_sound")
    [group] = classes.groups_of(oak.store, oak.id)
    [deck] = decks.of_teacher(oak.store, oak.teacher.id)
    [work] = assignments.open_for(oak.store, oak.ada)
    assert group.pupil_ids == (oak.ada.id, oak.ben.id)
    assert [entry.word for entry in decks.entries(oak.store, deck.id)] == ["cat", "phone"]
    assert work.subject == str(deck.id)
    assert assignments.open_for(oak.store, oak.cy) == []
    assert "phone/f/, as in" in words_of(lesson.html)
    assert page.act("make_group", skill="rhyme").refused


@pytest.mark.parametrize(
    ("skill", "word", "focus"),
    [("end_sound", "laugh", "F"), ("rhyme", "cat", ""), ("prefix", "uncle", "un-"),
     ("suffix", "hoping", "-ing"), ("suffix", "zzyzx", "")],
)  # fmt: skip
def test_every_skill_has_a_full_five_minute_lesson(oak, skill, word, focus):
    oak.answer(oak.ada, "-" * 10, skill=skill, word=word, focus=focus)
    steps = mini_lesson.steps(needs.needs(oak.record())[0], 2)
    assert sum(step.minutes for step in steps) == 5
    assert [len(step.items) for step in steps] == [0, 2, 4, 4]
    assert word not in [item.word for item in steps[-1].items]


def test_pupil_teacher_and_export_agree_also_after_corrections(oak):
    given = oak.answer(oak.ada, "+-+?" * 8)
    oak.answer(oak.ada, "++", retry=True)
    oak.record()  # so that the corrections have something kept to replace
    attempts.overrule(oak.store, given[1].id, True)
    attempts.move(oak.store, [given[0].id], oak.ben.id)
    attempts.void(oak.store, [given[5].id])
    own = status.of_pupil(oak.store, oak.ada.id, "7-9").skill("begin_sound")
    row = rows_of(exports.as_csv(oak.record(), "summary"))[0]
    listed = [
        r for r in rows_of(exports.as_csv(oak.record(), "attempts")) if r["pupil"] == "Ada Lane"
    ]
    assert (own.right, own.answers) == (16, 22)
    assert (row["latest_right"], row["latest_answers"], row["status"]) == ("16", "22", own.status)
    assert (row["right"], row["answers"], row["skipped"]) == ("18", "24", "8")
    assert sum(r["result"] == "right" for r in listed) == 18
    assert f"{own.status} 16/22" in words_of(panel(progress, oak.teacher_session).html)
    assert "24 answers, 18 right" in words_of(
        panel(progress, oak.teacher_session, pupil_id=oak.ada.id).html
    )
    sheet = panel(reports, oak.teacher_session).act("print_family_sheets", pupil_id=oak.ada.id)
    assert re.search("22 questions .* got 16 right first time", words_of(sheet.html))
    assert "Ben" not in sheet.html


def test_days_are_those_of_the_classes_time_zone(oak):
    classes.change_settings(oak.store, oak.id, time_zone="Pacific/Auckland")
    for hour in (10, 12):  # either side of midnight in Auckland
        oak.answer(oak.ada, "+", at=datetime(2026, 1, 5, hour, tzinfo=UTC).timestamp())
    record = oak.record(now=datetime(2026, 1, 5, 20, tzinfo=UTC).timestamp(), period="today")
    assert [row["time"] for row in rows_of(exports.as_csv(record, "attempts"))] == [
        "2026-01-06 01:00:00"
    ]
    effort, _ = sums.effort(oak.record().frame(), record.days)
    assert [stretch.day for stretch in effort.index] == [5, 6]


def test_filters_narrow_the_figures_and_last_from_tab_to_tab(oak):
    group = classes.add_to_group(oak.store, oak.id, "Red", [oak.ada.id])
    oak.answer(oak.ada, "++", activity="whew")
    oak.answer(oak.ada, "-")
    oak.answer(oak.ben, "+++", activity="whew")
    head, page = today.build(oak.teacher_session).children
    _, _, groups, activities = head.children
    groups.value, activities.value = group, "whew"
    assert "1 pupil gave 2 answers, 2 right" in words_of(page.html)
    assert (
        len(rows_of(panel(reports, oak.teacher_session).act("download", which="attempts").content))
        == 2
    )
    activities.value = "reversal"
    assert "No answers match these filters" in page.html


def test_the_hardest_words_are_those_that_several_pupils_miss(oak):
    oak.answer(oak.ada, "-----", word="van")
    for pupil in (oak.ada, oak.ben, oak.cy):
        oak.answer(pupil, "--+", word="gnat", answer="goat")
        oak.answer(pupil, "+++-", word="sun")
        oak.answer(pupil, "+?", word="cat")
    record = oak.record()
    words = sums.hardest_words(record.frame(), record.in_full)
    assert words["word"].tolist() == ["gnat", "sun", "van"]
    assert words.loc[0, ["misses", "tries", "pupils", "answer"]].tolist() == [6, 9, 3, "goat"]


def test_words_of_backwards_skills_follow_the_forward_ones_however_hard(oak):
    for pupil in (oak.ada, oak.ben):
        oak.answer(pupil, "----", word="jumping", skill="backwards_affix")
    oak.answer(oak.ada, "+++-", word="sun")
    record = oak.record()
    words = sums.hardest_words(record.frame(), record.in_full)
    assert words["word"].tolist() == ["sun", "jumping"]


def test_listening_to_the_wrong_end_is_not_confusing_two_sounds(oak):
    oak.answer(oak.ada, "-" * 6, choices=0)
    oak.answer(oak.ada, "-" * 6, choices=0, word="pig", focus="P", answer="mop", heard="M")
    [pair] = oak.record().patterns(oak.ada.id).confusions()
    assert (pair.focus, pair.heard, pair.times) == ("K", "S", 6)


def test_a_pupils_page_tells_of_a_pattern_even_without_a_flag(oak):
    oak.answer(oak.ada, "-+++++++" * 5, choices=0)
    oak.answer(oak.ben, "-+++++++")
    ada, ben = (
        words_of(panel(progress, oak.teacher_session, pupil_id=one.id).html)
        for one in (oak.ada, oak.ben)
    )
    assert needs.needs(oak.record()) == []
    assert "went by the letter, not the sound in 5 of 5 recent wrong answers" in ada
    assert "went by the letter" not in ben
    assert "No kind of mistake comes up more often than luck would explain." in ben


def test_loose_kinds_of_older_releases_are_not_passed_on(oak):
    old = {"word": "ship", "focus": "SH", "answer": "chip", "heard": "CH", "error": "wrong_end"}
    oak.answer(oak.ada, "+--" * 6, choices=0, **old)
    pages = (
        panel(today, oak.teacher_session),
        panel(progress, oak.teacher_session, pupil_id=oak.ada.id),
    )
    assert "needs help" in pages[0].html
    assert not any("wrong end" in page.html for page in pages)
    assert {row["error"] for row in rows_of(exports.as_csv(oak.record(), "attempts"))} == {
        "",
        "other",
    }


def test_a_group_is_given_a_kind_only_if_most_of_it_has_that_pattern(oak):
    oak.answer(oak.ada, "+-" * 10, choices=0)
    oak.answer(oak.ben, "+-" * 10, choices=0, answer="goat", heard="G")
    [need] = needs.needs(oak.record())
    assert [one.error for one in need.struggles] == ["letter_for_sound", "voicing"]
    assert need.error == ""
    idea = mini_lesson.steps(need, 2)[0].say
    assert "Letters can trick you" in idea
    assert "fingers on your throat" in idea


@pytest.mark.parametrize("marks", ["", "?", "+", "-", "+-" * 10])
def test_every_page_opens_however_little_is_known_and_keeps_text_as_text(oak, marks):
    pupils.rename(oak.store, oak.ada.id, EVIL, "")
    oak.answer(oak.ada, marks, word=EVIL, answer=EVIL)
    shown, page = [panel(today, oak.teacher_session).html], panel(progress, oak.teacher_session)
    steps = [{"view": view} for view in progress.VIEWS]
    for step in steps + [{"view": "skills", "skill": skill} for skill in ("begin_sound", "rhyme")]:
        assert page.act("show", **step) is None
        shown.append(page.html)
    assert page.act("open_pupil", pupil_id=oak.cy.id) is None
    for report in ("print_class_report", "print_family_sheets"):
        shown.append(panel(reports, oak.teacher_session).act(report).html)
    for soup in (BeautifulSoup(html, "html.parser") for html in shown):
        assert not soup.select("img")
        assert not any(
            "<img" in str(json.loads(chart["figure"])) for chart in soup.select("teacher-chart")
        )
    assert ("No answers yet" in shown[0]) == (not marks)


def test_another_teachers_pupils_are_out_of_reach(oak):
    [given] = oak.answer(oak.ada, "-")
    other = teachers.add(oak.store, "Other")
    classes.create(oak.store, other.id, "Elm")
    teacher_session = TeacherSession(oak.store, other)
    assert panel(progress, teacher_session).act("open_pupil", pupil_id=oak.ada.id).refused
    assert (
        panel(progress, teacher_session).act("overrule", attempt_id=given.id, correct=True).refused
    )
    assert panel(reports, teacher_session).act("print_family_sheets", pupil_id=oak.ada.id).refused
    assert (
        panel(progress, oak.teacher_session).act("overrule", attempt_id=given.id, correct=True)
        is None
    )
    assert attempts.of_pupils(oak.store, [oak.ada.id])[0].correct


def test_exports_hold_numbers_as_numbers_and_no_formula(oak):
    pupils.rename(oak.store, oak.ada.id, "=A1", "")
    oak.answer(oak.ada, "+-", answer="@SUM(1)", skill="suffix", focus="-ing")
    book = openpyxl.load_workbook(io.BytesIO(exports.as_workbook(oak.record())))
    first = dict(zip(*list(book["Attempts"].values)[:2], strict=True))
    assert (first["pupil"], first["focus"], first["level"], first["correct"]) == (
        "=A1",
        "-ing",
        2,
        1,
    )
    assert isinstance(first["time"], datetime)
    assert not [cell for sheet in book for row in sheet for cell in row if cell.data_type == "f"]
    row = rows_of(exports.as_csv(oak.record(), "attempts"))[0]
    assert (row["pupil"], row["answer"]) == ("'=A1", "'@SUM(1)")


def test_the_export_command(oak, monkeypatch):
    monkeypatch.setattr("trainer.cli.export.open_store", lambda: oak.store)
    oak.answer(oak.ben, "+-?")

    def run(*arguments):
        return CliRunner().invoke(export, arguments, catch_exceptions=False).stdout_bytes

    listed = rows_of(run("attempts", "--class", "oak"))
    assert [row["result"] for row in listed] == ["right", "wrong", "skipped"]
    assert len(rows_of(run("summary", "--class", "Oak"))) == 3 * len(SKILLS)
    assert run("summary", "--class", "Oak", "--xlsx").startswith(b"PK")
    with pytest.raises(Refusal, match="The classes are: Oak"):
        run("summary", "--class", "Elm")
    with pytest.raises(Refusal, match="no group"):
        run("summary", "--class", "Oak", "--group", "Red")


def test_the_demo_is_labelled_made_once_and_its_planted_weaknesses_are_found(tmp_path):
    store = open_at(tmp_path / "demo")
    teacher, _, members = demo.ensure_demo(store)
    assert demo.ensure_demo(store)[2] == members
    teacher_session = TeacherSession(store, teacher)
    page = panel(today, teacher_session)
    for place, weakness in demo_history.WEAKNESSES.items():
        flags = page.screen.record.standings[members[place].id].flags
        assert (weakness.skill in flags) != weakness.mended
    assert f"{members[demo_history.TAPPER].given} seemed to tap at random" in words_of(page.html)
    assert "over 4 checks" in panel(progress, teacher_session, view="checks").html
    assert "invented pupils" in panel(reports, teacher_session).act("print_class_report").html


def test_during_a_lesson_names_stay_hidden_until_she_asks(oak):
    oak.answer(oak.ada, "+-" * 10)
    oak.answer(oak.ben, "-----", seconds=0.4)
    pages = [panel(today, oak.teacher_session), panel(progress, oak.teacher_session)]
    pages.append(panel(progress, oak.teacher_session, pupil_id=oak.ada.id))
    lessons.create(oak.store, oak.id, "Sounds", "", [])
    for page in pages:
        page.step()
        assert not re.search("Ada|Ben", page.html)
        page.act("show_names", shown=True)
        assert "Ada" in page.html
    assert "1 pupil needs help with beginning sounds" in words_of(
        panel(today, oak.teacher_session).html
    )


@pytest.mark.parametrize("focuses", [(), ("K",), ("F",)])
def test_today_and_a_pupils_page_find_the_same_pattern(oak, focuses):
    oak.answer(oak.ada, "+-" * 40)
    oak.answer(oak.ada, "+" * 10, word="phone", focus="F")
    record = oak.record()
    found = record.pattern_in(oak.ada.id, "begin_sound", focuses)
    assert found == record.patterns(oak.ada.id).in_skill("begin_sound", focuses)
    assert (found is None) == (focuses == ("F",))
