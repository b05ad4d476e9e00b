"""From a pasted list on Monday to Friday's grid, and next week's carried words."""

import csv
import io
import json
from datetime import date, timedelta

import pytest

from tests.classroom.pages import LocalPage as RoomPage
from tests.practice.page import LocalPage, upload
from tests.week.school import LIST, WORDS
from trainer.curriculum import plans
from trainer.errors import Refusal
from trainer.play.week import lists, paper_marks, practices
from trainer.play.work import hand_out, loading, progress_file, saving
from trainer.play.work.handing_out import hand_out_of
from trainer.recorder import plan as recorder_plan
from trainer.store.opening import open_at
from trainer.store.people import classes, pupils
from trainer.store.record import attempts, matches
from trainer.store.teaching import decks, lessons, weeks
from trainer.ui.room.projector import Projector
from trainer.ui.teacher.week.suggesting import first_days

TERM = "Week 1\nrain\nplay\ntrain\n\nWeek 2\nnight\nlight\npie\n\nWeek 3\nboat\nsnow\ntoe"
ON_SQLITE = pytest.mark.parametrize("address", [""], ids=["sqlite"])


def practise(page):
    page.do("go_home")
    page.press("My spellings")
    return page.finish()


def carried(school, pupil):
    week = lists.current(school.store, pupil)
    return [entry.word for entry in lists.carried(school.store, pupil, week)]


def test_the_whole_week(school):
    teacher = school.teacher
    teacher.set_list()
    ada = school.page(school.ada)
    assert "Practice 1 of 3" in ada.text
    rounds = [practise(ada) for _ in range(3)]
    assert all(sorted(q.word for q in asked) == sorted(WORDS) for asked in rounds)
    assert [list(dict.fromkeys(q.form for q in asked)) for asked in rounds] == [
        ["look_cover"],
        ["letter_tiles", "missing_letters"],
        ["dictation"],
    ]
    ada.do("go_home")
    assert "All practised!" in ada.text
    assert "1 of 4 have done 3 practices" in teacher.text

    teacher.run_test("own pace")
    school.sit_test(school.ada, {"rain": "rane", "february": "february", "hoping": "hopeing"})
    school.sit_test(school.ben)
    assert "Test done!" in school.page(school.ada).text
    teacher.press("End the test")
    assert "2 of 4 sat it" in teacher.text
    rows = list(csv.reader(io.StringIO(teacher.press("Spreadsheet").content.decode("utf-8-sig"))))
    assert sorted(row[1:] for row in rows if row[2] == "no") == [
        ["february", "no", "february", "capital"],
        ["hoping", "no", "hopeing", "drop_e"],
        ["rain", "no", "rane", "sounds_right"],
    ]

    teacher.set_list("night\nlight\nrain")
    assert "1 pupil has words carried" in teacher.text
    school.move_on()
    while not lists.current(school.store, school.ada):  # the weekend
        weeks.shift(school.store, school.weeks[-1], timedelta(-1))
    assert sorted(carried(school, school.ada)) == ["february", "hoping"]
    assert carried(school, school.ben) == carried(school, school.cleo) == []
    again = practise(school.page(school.ada))
    assert sorted(q.solution for q in again) == ["February", "hoping", "light", "night", "rain"]
    assert "I am **hoping** for snow." in [q.sentence for q in again]


@ON_SQLITE
class TestOnSqlite:
    def test_practise_leads_to_the_list_once_a_day(self, school):
        school.teacher.set_list()
        page = school.page(school.ada)
        page.press("Practise")
        assert {q.word for q in page.finish()} == set(WORDS)
        page.press("Practise more")
        assert page.sitting.saved.kind == "practice"

    def test_a_group_has_its_own_list_in_place_of_the_classes(self, school):
        school.group("Red group", school.ada)
        school.teacher.set_list("cat\ndog\nsun", group="Red")
        school.teacher.set_list()
        school.teacher.run_test("own pace")
        assert sorted(school.sit_test(school.ada)) == ["cat", "dog", "sun"]
        assert sorted(school.sit_test(school.ben)) == sorted(WORDS)

    def test_lists_that_name_groups_go_to_them_in_one_week(self, school):
        red, blue = school.group("Red table", school.ada), school.group("Blue table", school.ben)
        school.teacher.set_list("Red group:\ncat\ndog\nsun\n\nBlue group:\nnight\nlight\npie")
        assert [one.group_id for one in school.weeks] == [red, blue]
        assert len({one.due for one in school.weeks}) == 1
        assert lists.current(school.store, school.cleo) is None

    def test_a_term_gets_a_week_a_list_and_a_holiday_moves_the_rest(self, school):
        school.teacher.set_list(TERM)
        first, second, third = school.weeks
        assert [(one.due - first.due).days for one in school.weeks] == [0, 7, 14]
        assert weeks.starts(second) == first.due + timedelta(1)
        school.teacher.press("Calendar")
        for _ in range(2):  # the second is a double press
            school.teacher.do("shift", which=second.id, test=str(second.due), later=True)
        assert [(one.due - first.due).days for one in school.weeks] == [0, 14, 21]
        school.teacher.do("withdraw", which=third.id)
        school.teacher.press("Undo")
        assert len(school.weeks) == 3

    @pytest.mark.parametrize(("accent", "spelt"), [("uk", "centre"), ("us", "center")])
    def test_a_unit_is_set_in_the_classes_own_spelling(self, school, accent, spelt):
        school.change(accent=accent)
        school.teacher.session.open_tab("week", view="set", unit="years-3-4-list-2")
        school.teacher.press("Set this list")
        asked = {q.word: q for q in practise(school.page(school.ada))}
        assert {"centre", "center"} & asked.keys() == {spelt}
        assert f"**{spelt}**" in asked[spelt].sentence

    def test_a_list_with_no_word_to_give_is_refused_and_leaves_nothing(self, school):
        assert school.teacher.set_list("tihs"[::-1]).refused
        assert not school.weeks
        assert not decks.of_teacher(school.store, school.school_class.teacher_id)

    def test_together_nobody_runs_ahead_and_no_screen_shows_the_word(self, school):
        school.teacher.set_list()
        school.teacher.run_test("together")
        projector = RoomPage.projector(school.store)
        assert "rain" not in (school.page(school.ada).text + projector.text).split()
        assert school.sit_test(school.ada, {"rain": "rane"}) == ["rain"]
        assert "Wait for the next word" in school.page(school.ada).text
        school.teacher.press("Next word")
        assert school.sit_test(school.ada) == ["play"]
        assert school.sit_test(school.ben) == ["rain", "play"]  # who came late

    def test_marks_from_paper_are_saved_tap_by_tap(self, school):
        teacher = school.teacher
        teacher.set_list()
        teacher.run_test("On paper")
        assert "Eyes on the board" in school.page(school.ada).text
        teacher.do("end_lesson")
        teacher.press("Ada missed rain")
        teacher.press("Ada missed play")
        teacher.press("What Ada wrote for play", text="plai")
        teacher.press("Ada missed plain")
        teacher.press("Ada missed plain")  # a slip
        teacher.press("Mark all right: Ben")
        made = attempts.of_pupils(school.store, [one.id for one in school.pupils])
        assert len(made) == 2 * len(WORDS)
        assert {(one.word, one.answer, one.error) for one in made if not one.correct} == {
            ("rain", "", "other"),
            ("play", "plai", "sounds_right"),
        }
        teacher.do("clear", pupil_id=school.ben.id)
        teacher.run_test("own pace")
        assert school.sit_test(school.ada) == []
        assert len(school.sit_test(school.ben)) == len(WORDS)

    @pytest.mark.parametrize(
        ("in_a_lesson", "told"), [(False, "on the Spelling tab"), (True, "The rest of it is saved")]
    )
    def test_ending_a_test_on_the_projector_says_what_is_left(self, school, in_a_lesson, told):
        school.teacher.set_list()
        if in_a_lesson:
            school.teacher.session.open_tab("lesson")
            school.teacher.do("teach", unit="short-u")
            steps = lessons.running(school.store, school.school_class.id).steps
            school.teacher.do("go_to", step=steps[1].key)
        school.teacher.run_test("On paper")
        assert told in Projector(school.teacher.session).end_lesson().text

    def test_the_grid_leads_on_to_a_group_that_has_no_marks(self, school):
        teacher = school.teacher
        for name, pupil in (("Foxes", school.ada), ("Owls", school.ben)):
            school.group(name, pupil)
            teacher.set_list(group=name)
        teacher.run_test("On paper")
        teacher.do("end_lesson")
        teacher.press("Mark all right: Ada")
        assert "Owls no marks" in teacher.text
        teacher.press("Next:")
        teacher.press("Mark all right: Ben")
        assert "no marks" not in teacher.text and "Next:" not in teacher.text

    def test_a_group_s_name_is_recorded_ahead_unless_it_is_a_pupil_s(self, school):
        for name, pupil in (("Tadpoles", school.ada), ("With Ben", school.ben)):
            school.group(name, pupil)
            school.teacher.set_list(group=name)
        kept = " ".join(piece.content for piece in recorder_plan.made_from(school.store).own)
        assert "Tadpoles" in kept and "Ben" not in kept

    def test_names_keep_their_capitals_and_accents_stop_nothing(self, school):
        school.teacher.set_list(
            "Rain\ncafé\nNew York\nTV\nChina\nplay\ndog\nsun\nhen\nMcDonald\nhat"
        )
        school.teacher.run_test("own pace")
        as_pasted = {"new york": "New York", "tv": "TV", "mcdonald": "McDonald", "cafe": "café"}
        asked = school.sit_test(school.ada, as_pasted | {"china": "china", "rain": "rain"})
        school.teacher.press("End the test")
        assert len(set(asked)) == 11 and "10 of 11" in school.teacher.text
        assert "The hardest word was China" in school.teacher.text

    @pytest.mark.parametrize(
        ("pasted", "written"),
        [
            ("rain\nEIGHT\nUSA\nLONDON\nplay\ndog\nsun", "rain eight USA London play dog sun"),
            ("rain\nMarch\nplay\ndog", "rain March play dog"),
            ("Rain\nMarch\nPlay\nDog", "rain march play dog"),
            ("Rain\nMarch\nFebruary\nDog", "rain March February dog"),
            (
                "1) Rain  2) Train  3) Said\n4) Here  5) hear  6) I'm",
                "rain train said here hear I'm",
            ),
            ("1. rain\t3. said\n2. train\t4. who's", "rain train said who's"),
        ],
    )
    def test_a_pasted_list_is_written_as_it_was_meant(self, school, pasted, written):
        teacher = school.teacher
        teacher.session.open_tab("week", view="set")
        teacher.widget("Paste").value = pasted
        assert "Not in the dictionary" not in teacher.text
        teacher.press("Set th")
        assert written in teacher.text

    def test_a_word_that_a_suffix_freely_makes_is_not_called_a_misspelling(self, school):
        teacher = school.teacher
        teacher.session.open_tab("week", view="set")
        teacher.widget("Paste").value = "construct\nunhelpfulness\nunhelpfullness\ninspect"
        assert "check the spelling: unhelpfullness" in teacher.text

    def test_a_week_with_no_words_keeps_its_place_in_the_term(self, school):
        school.teacher.set_list(TERM.replace("Week 3", "Week 3: Review\n\nWeek 4"))
        assert [(one.due - school.weeks[0].due).days for one in school.weeks] == [0, 7, 21]

    def test_each_groups_next_list_is_offered_in_turn(self, school):
        teacher = school.teacher
        foxes = school.group("Foxes", school.ada, school.ben)
        owls = school.group("Owls", school.cleo, school.dev)
        teacher.set_list(group="Foxes")
        teacher.set_list("night\nlight")
        teacher.set_list("boat\nsnow")
        teacher.set_list("pie\ntie")
        assert sorted((one.due, one.group_id) for one in school.weeks) == [
            (school.weeks[0].due + timedelta(days), group)
            for days in (0, 7)
            for group in (foxes, owls)
        ]
        assert school.weeks[0].title.startswith("Foxes: spellings for")

    def test_a_class_list_that_would_reach_nobody_is_refused(self, school):
        school.group("Foxes", *school.pupils)
        school.teacher.set_list(group="Foxes")
        school.teacher.set_list("night\nlight", group="Whole class")
        assert "Every pupil has a group’s list" in school.teacher.said[-1].text
        assert len(school.weeks) == 1

    def test_a_pupil_who_is_behind_is_not_marked_on_the_rooms_word(self, school):
        school.teacher.set_list()
        school.teacher.run_test("together")
        page = school.page(school.ada)
        school.teacher.press("Next word")
        with pytest.raises(Refusal, match="further on"):
            page.do("answer_text", turn=page.sitting.turn, text="plai")
        assert "Word 1 · class on 2" in school.page(school.ada).text
        assert school.sit_test(school.ada) == ["rain", "play"]
        assert all(one.correct for one in attempts.of_pupils(school.store, [school.ada.id]))

    @pytest.mark.parametrize("written", [2, len(WORDS)])
    def test_a_page_that_is_open_begins_again_when_its_marks_are_cleared(self, school, written):
        school.teacher.set_list()
        school.teacher.run_test("own pace")
        page = school.page(school.ada)
        for _ in range(written):
            page.do("answer_text", turn=page.sitting.turn, text="zzz")
        paper_marks.clear(school.store, school.weeks[0], school.ada)
        page.do("answer_text", turn=page.sitting.turn, text="zzz")
        assert "Word 2" in page.text

    def test_a_test_for_one_who_was_away_leaves_the_others_free(self, school):
        school.teacher.set_list()
        for pupil in (school.ada, school.ben, school.cleo):
            paper_marks.sat(school.store, school.weeks[0], pupil)
        school.teacher.press("Results")
        school.teacher.press("Test those who have not finished")
        school.teacher.press("own pace")
        free = school.page(school.ada).text
        assert "Hello, Ada" in free and "in a lesson" not in free
        assert sorted(school.sit_test(school.dev)) == sorted(WORDS)
        assert "1 of 1 have finished" in school.teacher.text

    def test_the_hardest_words_leave_out_a_tie_that_does_not_fit(self, school):
        school.teacher.set_list()
        for pupil, missed in ((school.ada, WORDS[:5]), (school.ben, ["plain"])):
            for word in missed:
                paper_marks.mark(school.store, school.weeks[0], pupil, word, False)
        school.teacher.press("Results")
        assert "The hardest word was plain" in school.teacher.text

    def test_an_unfinished_test_says_so_and_goes_on_where_it_stopped(self, school):
        teacher = school.teacher
        teacher.set_list("Week 1\n" + LIST + "\n\nWeek 2\nnight\nlight\npie")
        teacher.run_test("together")
        assert school.sit_test(school.ada) == school.sit_test(school.ben) == ["rain"]
        teacher.do("end_lesson")
        assert "1 of 6 unfinished" in teacher.text and "2 did not finish" in teacher.text
        next_week = school.weeks[-1]
        assert [one.word for one in lists.carried(school.store, school.ada, next_week)] == WORDS[1:]
        teacher.do("mark", pupil_id=school.ada.id, word="play", correct=False)
        teacher.do("clear", pupil_id=school.ben.id)
        teacher.press("Test those who have not finished")
        teacher.press("own pace")
        assert sorted(school.sit_test(school.ada)) == sorted(WORDS[1:])
        assert sorted(school.sit_test(school.ben)) == sorted(WORDS)

    def test_a_word_taken_off_the_list_in_a_test_costs_no_other(self, school):
        school.teacher.set_list()
        school.teacher.run_test("together")
        school.sit_test(school.ada)
        decks.remove_word(school.store, int(school.weeks[0].subject), "rain")
        school.teacher.do("end_lesson")
        school.teacher.run_test("own pace")
        assert sorted(school.sit_test(school.ada)) == sorted(WORDS[1:])

    def test_a_miss_outlasts_a_paper_test_that_does_not_ask_it(self, school):
        school.teacher.set_list(TERM)
        first, second, third = school.weeks
        paper_marks.mark(school.store, first, school.ada, "rain", False)
        paper_marks.mark(school.store, second, school.ada, "pie", False)
        assert [e.word for e in lists.carried(school.store, school.ada, third)] == ["pie", "rain"]

    def test_a_list_that_is_due_later_is_not_tested_early(self, school):
        school.group("Red group", school.ada)
        school.teacher.set_list()
        school.teacher.set_list("cat\ndog\nsun", group="Red")
        ours, reds = sorted(school.weeks, key=lambda one: one.id)
        weeks.change_days(school.store, reds, school.today, ours.due + timedelta(7))
        school.teacher.run_test("own pace")
        assert "cat" not in school.sit_test(school.ada)

    def test_what_goes_home_names_no_pupil_and_next_weeks_list_is_saved(self, school, tmp_path):
        school.teacher.set_list("Week 1\nkite - Ada and Ben fly a kite.\npie\n\n" + TERM[24:])
        home = LocalPage.solo(open_at(tmp_path / "home"))
        for week in school.weeks[:2]:
            work = hand_out_of(school.store, school.school_class, week)
            assert "Ada" not in repr(work)
            home.do("open_file", **upload(hand_out.as_file(work)))
        assert len(saving.progress_of(home.store, home.session.pupil).hand_outs) == 2

    def test_no_more_than_ten_words_are_carried(self, school):
        twelve = list(plans.unit("short-u").words)
        school.teacher.set_list("Week 1\n" + "\n".join(twelve) + "\n\nWeek 2\nnight\nlight\npie")
        school.teacher.run_test("own pace")
        school.sit_test(school.ada, dict.fromkeys(twelve, "moon"))
        school.teacher.press("End the test")
        school.move_on()
        assert len(carried(school, school.ada)) == lists.MOST_CARRIED

    @pytest.mark.parametrize(
        ("word", "sentence"),
        [
            ("hoping", "I am hoping for snow."),
            ("stop", "He shouted 'stop' at me."),
            ("dog", "The dog's bowl is empty."),
        ],
    )
    def test_a_pupil_with_no_sound_is_not_shown_the_word(self, school, word, sentence):
        school.teacher.set_list(f"{word} - {sentence}\nzebra")
        pupils.change(school.store, school.ada.id, access={"no_sound": True})
        school.teacher.run_test("together")
        page = school.page(school.ada)
        assert sentence.replace(word, "_____") in page.text and word not in page.text

    @pytest.mark.parametrize("game", ["whew", "backwords"])
    def test_the_list_is_in_both_games(self, school, game):
        school.change(band="9-11")
        school.teacher.set_list("tractor\nlemon\nmonkey")
        page = school.page(school.ada)
        page.do("open_game", game=game)
        page.do("start")
        (match,) = matches.unfinished_of_pupil(school.store, school.ada.id)
        table = next(p.table for p in page.frame.with_parts() if hasattr(p, "table"))
        assert table.saved.id == match.id
        assert "tractor" in json.dumps(table.match.setup.cards)[:4000]

    @pytest.mark.parametrize("game", ["WHEW!", "BACKWORDS"])
    def test_the_list_is_in_a_game_that_everyone_answers(self, school, game):
        words = ["tractor", "lemon", "monkey"]
        school.change(band="9-11")
        school.teacher.set_list("\n".join(words))
        school.teacher.session.open_tab("lesson")
        school.teacher.press(game)
        assert "This week’s spellings" in school.teacher.text
        school.teacher.press("Everyone answers")
        school.teacher.press("Start")
        step = lessons.running(school.store, school.school_class.id).step
        assert step.details["cards"][0]["word"] in words

    def test_it_goes_home_and_the_practice_comes_back(self, school, tmp_path):
        school.teacher.set_list()
        school_class = classes.get(school.store, school.school_class.id)
        work = hand_out_of(school.store, school_class, school.weeks[0])
        assert hand_out.as_document(work)["version"] == 2
        home = LocalPage.solo(open_at(tmp_path / "home"))
        home.do("open_file", **upload(hand_out.as_file(work)))
        asked = practise(home)
        assert "I am **hoping** for snow." in [q.sentence for q in asked]
        home.do("go_home")
        assert "Practice 2 of 3" in home.text
        saved = progress_file.as_file(saving.progress_of(home.store, home.session.pupil))
        loading.for_teacher(school.store, school.ada, progress_file.read(saved))
        assert "Practice 2 of 3" in school.page(school.ada).text

    def test_another_classes_list_is_out_of_reach(self, school):
        school.teacher.set_list()
        other = classes.create(school.store, school.school_class.teacher_id, "Elm")
        school.teacher.do("open_class", class_id=other.id, tab="week")
        assert school.teacher.do("open_results", which=school.weeks[0].id).refused


@pytest.mark.parametrize(
    ("wanted", "forms"),
    [
        (1, ["look_cover"]),
        (2, ["look_cover", "dictation"]),
        (4, ["look_cover", "letter_tiles", "missing_letters", "dictation"]),
        (5, ["look_cover", "letter_tiles", "letter_tiles", "missing_letters", "dictation"]),
    ],
)
def test_each_practice_gives_less_help(wanted, forms):
    assert [practices.forms_for(done, wanted) for done in range(wanted)] == [[f] for f in forms]
    assert practices.forms_for(wanted + 3, wanted) == ["dictation"]


@pytest.mark.parametrize(
    ("today", "taken", "days"),
    [(4, [], (4, 8)), (6, [], (6, 8)), (7, [], (7, 15)), (8, [8], (11, 15)), (11, [8], (11, 15))],
)
def test_the_days_that_are_suggested(today, taken, days):
    def january(day):  # the fourth is a Monday
        return date(2027, 1, day)

    assert first_days(january(today), [*map(january, taken)]) == tuple(map(january, days))


def test_a_test_before_its_list_is_refused():
    with pytest.raises(Refusal, match="first day"):
        weeks.check_days(date(2027, 1, 8), date(2027, 1, 4))
