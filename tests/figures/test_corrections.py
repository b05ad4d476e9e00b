"""An overrule or a move reaches every figure."""

import gzip
import sqlite3
from contextlib import closing
from pathlib import Path

from sqlalchemy import func, select

from tests.classroom.pages import LocalPage, control, press, start
from tests.classroom.room import Classroom
from tests.classroom.tables import holder, write
from tests.drills import player
from tests.figures.steps import (
    checks_page,
    closing_step,
    ids_of,
    is_open,
    open_drill,
    panel,
    play,
    set_check,
    sit,
    words_of,
    work_set,
)
from tests.practice import page as at_school
from tests.practice.test_progress_files import FIRST_RELEASE
from tests.whew.player import right_words
from trainer.drills import judges
from trainer.drills.forms import Learner
from trainer.play.lesson import everyone
from trainer.play.rewards import album
from trainer.play.work import loading, progress_file
from trainer.progress import journey
from trainer.store import migrations
from trainer.store.backup.copying import copy_rows
from trainer.store.erasing import erasure
from trainer.store.location import working_copy
from trainer.store.opening import open_at
from trainer.store.record import attempts, home, sittings
from trainer.store.tables import record, whole_schema
from trainer.ui.teacher import progress, today


def mark(room, pupil, correct, which=-1):
    """On the pupil's page of the Progress tab."""
    page = panel(progress, room.store, pupil_id=pupil.id)
    page.act("overrule", attempt_id=ids_of(room.store, pupil)[which], correct=correct)


def rows_of(store, pupil):
    tables = [table for table in whole_schema().sorted_tables if "pupil_id" in table.c]
    with store.read() as connection:
        counts = (select(func.count()).where(t.c.pupil_id == pupil.id) for t in tables)
        return sum(connection.scalar(count) for count in counts)


def test_mark_right_changes_the_lesson_today_and_the_pupils_score(room):
    closing_step(room)
    play(room.ada, "++++-")
    assert "got 80% of 5" in room.teacher.text
    press(room.teacher, "Show answers")
    press(room.teacher, "Mark right")
    assert "got 100% of 5" in room.teacher.text
    assert "5 of 5" in room.ada.text
    assert "5 answers, 5 right" in words_of(panel(today, room.store).html)
    mark(room, room.pupils[0], False, 0)
    mark(room, room.pupils[0], False, 1)
    assert "got 60% of 5" in room.teacher.text and "3 of 5" in room.ada.text


def test_mark_right_takes_the_correction_off_the_pupils_screen(room):
    open_drill(room.ada, "sounds", "pick_match")
    player.answer(room.ada, room.store, right=False)
    assert "Have another go" in room.ada.text
    mark(room, room.pupils[0], True)
    assert "Yes! Your teacher marked that right." in room.ada.text
    assert "Your teacher marked" in LocalPage.pupil(room.store, room.pupils[0]).text
    mark(room, room.pupils[0], False)
    assert "Have another go" in room.ada.text
    mark(room, room.pupils[0], True)
    player.go_on(room.ada)
    play(room.ada, "~" + "+" * 8)
    assert "You got 9 of 10 right first time, and 1 more on another go." in room.ada.text
    mark(room, room.pupils[0], True, 1)
    assert "You got 10 of 10 right first time." in room.ada.text


def test_mark_wrong_takes_the_praise_off_the_pupils_screen(room):
    open_drill(room.ada, "sounds", "pick_match")
    player.answer(room.ada, room.store)
    mark(room, room.pupils[0], False)
    assert "Yes!" not in room.ada.text and "Good try." in room.ada.text


def test_an_overrule_changes_a_timed_runs_score(room):
    open_drill(room.ada, "sounds", "minute")
    for right in (True, False, True):
        player.answer(room.ada, room.store, right)
    mark(room, room.pupils[0], True, 1)
    assert room.ada.soup.select_one(".score").get_text(" ", strip=True) == "3 right"


def test_an_overrule_from_the_pupils_page_reaches_the_card_and_the_projector(store):
    room = Classroom(store)
    start(room.teacher, "WHEW!", play="Everyone")
    card = everyone.card_of(room.step)
    wrong = next(
        word
        for word in ("umbrella", "zoo")
        if not judges.match_sound(card["word"], card["edge"], word).correct
    )
    action, ticket = control(room.ada, ".answer-box")
    room.ada.do(action, **ticket, text=wrong)
    assert room.ada.soup.select(".card-note")
    mark(room, room.pupils[0], True)
    assert "1 word so far" in room.projector.text
    assert not room.ada.soup.select(".card-note")
    assert wrong in room.ada.soup.select_one(".found-slots").get_text()


def test_an_overrule_from_the_pupils_page_reaches_the_lessons_table(room):
    start(room.teacher, "WHEW!", timer_factor="No clock")
    press(room.page_at(0), selector="[data-move=roll]")
    write(room, right=False)
    mark(room, room.table().pupils[0, 0], True)
    assert holder(room) == 1


def test_the_tick_score_and_sticker_move_and_outlive_the_first_pupil(store):
    room = Classroom(store)
    ada, ben, *_ = room.pupils
    set_check(room)
    sit(room, room.ada, "+++-")
    room.ada.do("go_home")
    attempts.move(store, ids_of(store, ada), ben.id)
    assert "Done: ✓ Ben" in work_set(store) and "1 of 5 done" in work_set(store)
    assert (is_open(room.ada), is_open(room.ben)) == (True, False)
    assert [len(album.stickers(store, one.id)) for one in (ada, ben)] == [0, 1]
    erasure.erase_pupil(store, ada.id)
    assert "Ben Moss 3/4" in checks_page(store)
    assert "✓ Ben 3 of 4" in work_set(store)
    assert rows_of(store, ada) == 0


def test_answers_move_back_and_a_shared_sitting_is_whoevers_did_most(room):
    ada, ben, *_ = room.pupils
    set_check(room)
    sit(room, room.ada, "++++")
    room.ada.do("go_home")
    given = ids_of(room.store, ada)
    attempts.move(room.store, given[:1], ben.id)
    assert "Done: ✓ Ada 3 of 3" in work_set(room.store)
    attempts.move(room.store, given[1:3], ben.id)
    assert "Done: ✓ Ben 3 of 3" in work_set(room.store)
    attempts.move(room.store, given[:3], ada.id)
    assert "Done: ✓ Ada 4 of 4" in work_set(room.store)


def test_a_star_on_the_map_goes_with_the_answers_and_skips_earn_none(room):
    ada, ben, cleo, *_ = room.pupils
    unit = journey.stops(room.store, ada.id, Learner())[0].unit
    for pupil, skips in ((ada, False), (cleo, True)):
        page = at_school.LocalPage.of(room.store, pupil)
        page.do("open_page", page="map")
        page.do("start_unit", unit=unit.key)
        while skips and not page.sitting.finished:
            closed = page.sitting.state.phase == "closed"
            page.do("go_on" if closed else "skip_question", turn=page.sitting.turn)
        page.finish()
    attempts.move(room.store, ids_of(room.store, ada), ben.id)
    stars = [journey.stops(room.store, one.id, Learner())[0].stars for one in (ada, ben, cleo)]
    assert stars == [0, 1, 0]


def test_half_done_work_goes_on_with_its_real_pupil(room):
    ada, ben, *_ = room.pupils
    set_check(room)
    sit(room, room.ada, "++")
    attempts.move(room.store, ids_of(room.store, ada), ben.id)
    assert room.ada.soup.select_one(".trail")["aria-label"] == "Question 1 of 4"
    play(room.ada, "-")
    sit(room, room.ben, "++")
    assert "✓ Ben 4 of 4" in work_set(room.store)
    assert [one.correct for one in room.record(ada)] == [False]


def test_erasing_the_real_pupil_takes_all_that_was_moved_to_them(store):
    room = Classroom(store)
    ada, ben, *_ = room.pupils
    set_check(room)
    sit(room, room.ada, "++++")
    start(room.teacher, "WHEW!", play="Everyone")
    words = sorted(right_words(everyone.card_of(room.step)), key=len)[-3:]

    def say(page, word):
        action, ticket = control(page, ".answer-box")
        page.do(action, **ticket, text=word)

    say(room.ada, words[0])
    say(room.ben, words[1])
    attempts.move(store, ids_of(store, ada), ben.id)
    assert "1 of 4 have answered" in room.teacher.text
    say(room.ada, words[2])
    erasure.erase_pupil(store, ben.id)
    with store.read() as connection:
        assert connection.scalars(select(record.attempts.c.answer)).all() == [words[2]]
        assert connection.scalar(select(func.count()).select_from(record.sittings)) == 0
        cards = whole_schema().tables["card_answers"]
        assert connection.scalars(select(cards.c.word)).all() == [words[2]]


def test_moved_work_from_home_stays_moved_when_the_file_is_loaded_or_taken_out(room):
    ada, ben, *_ = room.pupils
    store, file = room.store, progress_file.read(FIRST_RELEASE)
    loading.for_teacher(store, ada, file)
    attempts.move(store, ids_of(store, ada), ben.id)
    assert loading.for_teacher(store, ada, file) == loading.Loaded(0, 0)
    home.forget(store, ada)
    assert (len(room.record(ben)), album.stickers(store, ben.id)) == (4, ["🐢"])
    home.forget(store, ben)
    assert (room.record(ben), album.stickers(store, ben.id)) == ([], [])


def test_the_migration_hands_over_what_the_first_release_left_behind(tmp_path, address):
    """In format 0001, Ada's sitting and card have had their answers moved to Ben."""
    first = tmp_path / "first" / "trainer.db"
    first.parent.mkdir()
    kept = Path(__file__).parents[1] / "formats" / "0001" / "trainer.db.gz"
    first.write_bytes(gzip.decompress(kept.read_bytes()))
    with closing(sqlite3.connect(first)) as old, old:
        ((sitting, ada),) = old.execute(
            "SELECT sitting_id, pupil_id FROM attempts WHERE sitting_id IS NOT NULL LIMIT 1"
        )
        ((ben,),) = old.execute("SELECT MAX(id) FROM pupils WHERE kind = 'pupil'")
        moved = old.execute("SELECT id FROM attempts WHERE sitting_id = ?", [sitting]).fetchall()
        old.executemany(
            "INSERT INTO corrections (attempt_id, pupil_id, at, reason, correct, judged_by, void) "
            f"VALUES (?, {ben}, 0, 'moved', 1, 'program', 0)",
            moved,
        )
        old.execute("INSERT INTO lessons VALUES (99, 1, '', '', '[]', 0, '', 0, NULL, 0, 0, 0)")
        cards = [(ada, "fan", moved[0][0]), (ben, "fox", "his own")]
        old.executemany("INSERT INTO card_answers VALUES ('s', 0, ?, 0, 99, ?, 1, ?)", cards)
    with (
        closing(working_copy(first.parent)) as source,
        closing(working_copy(tmp_path, address)) as target,
    ):
        migrations.upgrade(target, "0001")
        with source.read() as rows, target.write() as into:
            copy_rows(rows, into)
    with closing(open_at(tmp_path, address)) as store, store.read() as connection:
        assert ada != ben == sittings.get(store, sitting).pupil_id
        cards = whole_schema().tables["card_answers"]
        tries = select(cards.c.pupil_id, cards.c.word).filter_by(step="s").order_by(cards.c.number)
        assert connection.execute(tries).all() == [(ben, "fox"), (ben, "fan")]
