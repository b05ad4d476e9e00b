import re

from tests.classroom.pages import LocalPage, press
from tests.figures.steps import checks_page, panel, play, set_check, sit, words_of
from trainer.drills.skills import SKILLS
from trainer.ui.teacher import reports


def test_checks_compare_only_the_same_pupils(room):
    set_check(room, "First", pupil_id=room.pupils[0].id)
    set_check(room, "Second")
    sit(room, room.ada, "+---", "First")
    sit(room, room.ben, "++++", "Second")
    assert "went from" not in checks_page(room.store)
    assert "Nobody has taken this check twice" in checks_page(room.store)
    sit(room, room.ada, "++--", "Second")
    growth = "went from 25% to 50% over 2 checks, for the 1 pupil who took more than one."
    assert growth in checks_page(room.store)
    assert "Average25%75% Average in the chart25%50%" in checks_page(room.store)
    assert growth in words_of(panel(reports, room.store).act("print_class_report").html)


def test_placement_and_the_family_sheet_count_first_tries(room):
    press(room.ada, "Practise")
    play(room.ada, "~~~" + "+" * 7)
    after_a_refresh = LocalPage.pupil(room.store, room.pupils[0])
    play(after_a_refresh, "++")
    missed = {one.skill for one in room.record(room.pupils[0]) if not one.correct}
    said = after_a_refresh.text
    assert "You got 9 of 12 right first time, and 3 more on another go." in said
    found = re.search(r"Your level is step [1-5]\. We will practise ([a-z ]+)\.", said)
    assert found and found[1] in {SKILLS[skill].title.lower() for skill in missed}

    sheet = panel(reports, room.store).act("print_family_sheets", pupil_id=room.pupils[0].id)
    assert re.search("answered 12 questions .* got 9 right first time", words_of(sheet.html))

    press(after_a_refresh, "Practise more")
    assert "find your level" not in after_a_refresh.text


def test_placement_finds_a_higher_level_for_better_answers_and_none_for_skips(room):
    levels = []
    for page, mark in zip(room.pages.values(), "+-?", strict=False):
        press(page, "Practise")
        play(page, mark * 12)
        levels += re.findall(r"Your level is step (\d)", page.text)
    assert len(levels) == 2 and levels[0] > levels[1]
    assert "We need a few more answers to find your level." in page.text


def test_hinted_answers_are_told_apart_since_placement_leaves_them_out(room):
    press(room.ada, "Practise")
    play(room.ada, "+++" + "h" * 8 + "~")
    hinted = sum(one.hinted for one in room.record(room.pupils[0]))  # a question may have no hint
    assert (
        f"You got {11 - hinted} of 12 right first time, {hinted} more with a hint, and 1 more on "
        "another go. We need a few more answers without a hint to find your level."
    ) in room.ada.text


def test_set_work_that_is_not_done_yet_offers_that_work_again(room):
    set_check(room, "First")
    set_check(room, "Second")
    sit(room, room.ada, "????", "Second")
    assert "Try again" in room.ada.soup.select_one(".exits .primary").text
    press(room.ada, "Try again")
    play(room.ada, "++++")
    assert room.ada.soup.h1.text == "Second" and "Try again" not in room.ada.text
