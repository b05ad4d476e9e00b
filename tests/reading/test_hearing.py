"""A teacher hears pupils read, through the Reading tab."""

import pytest

from tests.backups.pages import TeacherPage
from tests.support.stores import add_class
from trainer.curriculum.reading.slots import made_up_words
from trainer.errors import Refusal
from trainer.library import frames
from trainer.play import hearing
from trainer.play.rewards import purse
from trainer.progress import family, needs, reading_checks
from trainer.progress.profile import Profile
from trainer.progress.reader import Reader
from trainer.progress.record import ClassRecord
from trainer.progress.status import Status
from trainer.store.people import classes, pupils, teachers
from trainer.store.record import attempts, heard
from trainer.store.teaching import assignments
from trainer.ui.stage import Stage

WORDS, MINUTE = "words:ai-and-ay", "passage:2"


class Desk(TeacherPage):
    def __init__(self, store):
        self.store = store
        self.school_class, (self.ada, self.ben, self.cleo) = add_class(store)
        super().__init__(store, tab="reading")

    @property
    def check(self):
        return self.widgets(Stage)[-1].screen.check

    def mark(self, marks, seconds=0, finish=True, turn=None):
        turn = turn or self.check.saved.state["turn"] + 1
        about = {"check_id": self.check.saved.id, "turn": turn, "seconds": seconds}
        return self.do("keep", marks=marks, finish=finish, **about)

    def hear(self, pupil, series, marks, seconds=0):
        self.do("hear", pupil_id=pupil.id, series=series)
        assert self.mark(marks, seconds) is None
        return self.check.saved.id

    def results(self, pupil):
        return reading_checks.results(self.store, pupil.id)

    def record(self):
        return ClassRecord(Reader(self.store), self.school_class)


@pytest.fixture
def desk(store):
    return Desk(store)


def test_the_pupils_screen_names_nobody_else_and_gives_nothing_away(desk):
    desk.hear(desk.ada, "forty", "10" * 20)
    assert "Ada" in desk.text
    assert not any(text in desk.text for text in ("Ben", "Cleo", "rhymes", "20 of"))
    assert len(desk.soup.select(".one-word .creature")) == 20


def test_next_pupil_goes_round_those_who_are_waiting(desk):
    desk.hear(desk.ben, WORDS, "1" * 24)
    for _ in range(2):  # a second press skips nobody
        desk.do("next_pupil", after=desk.ben.id)
    assert desk.check.saved.pupil_id == desk.cleo.id
    desk.do("next_pupil", after=desk.cleo.id)
    assert desk.check.saved.pupil_id == desk.ada.id
    assert heard.of_pupils(desk.store, [desk.cleo.id]) == []


def test_a_late_message_is_ignored_and_a_refresh_returns_to_the_check(desk):
    desk.do("hear", pupil_id=desk.ada.id, series=WORDS)
    desk.mark("110", finish=False, turn=3)
    desk.mark("1", finish=False, turn=1)
    assert TeacherPage(desk.store, tab="reading").widgets(Stage)[-1].screen.check.marks == "110"
    desk.do("leave")
    assert "Go on Ada" in TeacherPage(desk.store, tab="reading").text
    desk.do("hear", pupil_id=desk.ada.id, series=WORDS)
    assert desk.check.marks == "110" and attempts.of_pupils(desk.store, [desk.ada.id]) == []


@pytest.mark.parametrize(
    ("marks", "seconds"), [("", 0), ("12", 0), ("1" * 25, 0), ("1", 61), ("1", -1)]
)
def test_marks_that_do_not_fit_are_refused(desk, marks, seconds):
    desk.do("hear", pupil_id=desk.ada.id, series=WORDS)
    assert desk.mark(marks, seconds).refused
    assert desk.results(desk.ada) == []


def test_the_last_mark_can_be_taken_back(desk):
    desk.hear(desk.ada, WORDS, "1" * 24)
    desk.mark("1" * 23, finish=False)
    assert desk.results(desk.ada) == []
    desk.mark("1" * 23 + "0")
    assert [one.value for one in desk.results(desk.ada)] == [23]
    assert len(attempts.of_pupils(desk.store, [desk.ada.id])) == 24


def test_a_list_that_was_stopped_early_is_corrected_and_thrown_away(desk):
    which = desk.hear(desk.ada, WORDS, "100")
    words = [one.word for one in desk.check.paper.items]
    desk.do("open_result", check_id=which)
    desk.do("correct", check_id=which, place=1, right=True)
    desk.do("correct", check_id=which, place=5, right=True)
    (result,) = desk.results(desk.ada)
    assert (result.value, result.maximum, result.misread) == (3, 24, (words[2],))
    assert "stopped after 4" in desk.text and "Ada" in desk.do("print_result").html
    desk.do("throw_away", check_id=which)
    assert desk.results(desk.ada) == attempts.of_pupils(desk.store, [desk.ada.id]) == []


def test_a_check_follows_answers_that_are_moved(desk):
    desk.hear(desk.ada, WORDS, "1" * 24)
    attempts.move(desk.store, [one.id for one in desk.check.made], desk.ben.id)
    assert desk.results(desk.ada) == [] and desk.results(desk.ben)[0].value == 24


def test_each_repeat_is_another_form(desk):
    had = []
    for _ in range(5):
        desk.hear(desk.ada, MINUTE, "1" * 50, 60)
        had.append(desk.check.paper.form)
    assert had == [1, 2, 3, 4, 1]


@pytest.mark.parametrize(
    ("marks", "seconds", "score"),
    [("0" * 4 + "1" * 80, 60, 80), ("0" * 4 + "1" * 176, 48, 220), ("1" * 9, 15, 9)],
    ids=["a whole minute", "finished early", "stopped early"],
)
def test_a_minute_is_scored_and_is_one_attempt_with_no_status(desk, marks, seconds, score):
    desk.hear(desk.ada, MINUTE, marks, seconds)
    assert desk.results(desk.ada)[0].value == score
    rows = desk.record().outline
    assert len(rows) == 1 and not rows["counted"].any()


def test_a_passage_is_corrected_but_never_to_an_impossible_speed(desk):
    desk.do("hear", pupil_id=desk.ada.id, series=MINUTE)
    assert "Nobody reads" in desk.mark("1" * 180, 5).text
    which = desk.hear(desk.ada, MINUTE, "1" * 40, 20)
    desk.do("open_result", check_id=which)
    desk.do("correct", check_id=which, place=0, right=False)
    desk.do("end_at", check_id=which, place=49)
    assert desk.do("end_at", check_id=which, place=179).refused
    (made,) = attempts.of_pupils(desk.store, [desk.ada.id])
    assert made.answer == "49 words correct a minute, 1 misread"
    assert desk.results(desk.ada)[0].misread == ("Nina",)


def test_the_pass_mark_is_the_teachers_and_is_remembered(desk):
    desk.hear(desk.ada, "forty", "1" * 30 + "0" * 10)
    desk.do("leave")
    desk.do("show_view", view="patterns")
    assert "0 reached your pass mark of 32" in desk.text
    assert all(desk.do("set_pass_mark", mark=bad).refused for bad in ("", "0", "41", "3.5", "x"))
    desk.do("set_pass_mark", mark="30")
    assert "1 reached your pass mark of 30" in desk.text
    assert "Real words: 50% right. Made-up words: 100% right" in desk.text
    assert classes.get(desk.store, desk.school_class.id).settings.pass_mark == 30
    assert b"Ada Lane" in desk.do("download").content


def test_results_come_by_spelling(desk):
    desk.do("hear", pupil_id=desk.ada.id, series=WORDS)
    desk.mark("".join("10"[one.focus == "ai /ay/"] for one in desk.check.paper.items))
    desk.do("leave")
    desk.do("show_view", view="patterns")
    first, second, *_ = (one.get_text(" ").split() for one in desk.soup.select(".counts tbody tr"))
    assert first[:5] == ["ai", "for", "/ay/", "▲", "0/6"] and first[-1] == "Ada"
    assert second[-1].split("/")[0] == second[-1].split("/")[1]


def test_the_sheets_have_the_words_of_the_screen(desk):
    desk.do("choose", series="forty")
    desk.do("choose_form", form=3)
    sheets = desk.do("print_sheets").html
    desk.do("hear", pupil_id=desk.ada.id, series="forty")
    assert all(f"<li>{one.word}<" in sheets for one in desk.check.paper.items)
    assert sheets.count("rhymes with") == 20


def test_marks_feed_the_record_but_nothing_is_dealt_from_them(desk):
    desk.hear(desk.ada, WORDS, "100" * 8)
    desk.hear(desk.ben, WORDS, "1" * 24)
    desk.hear(desk.ben, MINUTE, "1" * 90, 60)
    record = desk.record()
    assert not record.outline["random"].any()
    assert record.standings[desk.ada.id].skill("read_aloud").status is Status.NEEDS_HELP
    assert [need.title for need in needs.needs(record)] == ["Reading aloud"]
    assert set(frames.attempts(record)["skill"]) == {"read_aloud", "read_passage"}
    assert all(not made_up_words().get(w) for w in family.sheets(record)[0].words)
    assert not Profile(desk.ada.id, "7-9", attempts.of_pupils(desk.store, [desk.ada.id])).answers()
    today = TeacherPage(desk.store, tab="today")
    assert "point to each spelling" in today.do("make_group", skill="read_aloud").html
    assert assignments.of_class(desk.store, desk.school_class.id) == []


def test_a_check_earns_nothing(desk):
    desk.hear(desk.ada, WORDS, "1" * 24)
    assert purse.of_pupil(desk.store, desk.ada.id).earned == 0


def test_a_teacher_reaches_only_their_own_pupils(desk):
    other = classes.create(desk.store, teachers.add(desk.store, "Mr Lee").id, "Elm")
    zed = pupils.add(desk.store, other.id, "Zed", "Ray")
    theirs = hearing.begin(desk.store, zed.id, other.settings, WORDS).saved.id
    assert desk.do("hear", pupil_id=zed.id, series=WORDS).refused
    assert desk.do("open_result", check_id=theirs).refused
    with pytest.raises(Refusal):
        desk.teacher_session.open_tab("reading", hear=theirs)
