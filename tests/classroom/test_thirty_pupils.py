"""A whole lesson over the real kernels' websockets."""

import json
import re
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from itertools import count
from pathlib import Path

import pytest

import trainer
from tests.backwords.random_play import secrets
from tests.classroom.backwords_script import WRONG_WORD, is_settling, next_move
from tests.classroom.pages import choose, control, open_lesson_tab, press, start, step_now
from tests.drills import player
from tests.support.device import Device
from tests.support.server import wait_until
from trainer.curriculum.decks import Entry
from trainer.games.match import Match
from trainer.play.lesson import everyone
from trainer.play.match.table import Table
from trainer.store.record import attempts
from trainer.store.teaching import decks, lessons

WORD = re.compile(r"\b[a-z]+\b")  # not the "face" in a hash
AT_ONCE = 6


def each(work, items):
    with ThreadPoolExecutor(AT_ONCE) as pool:
        return list(pool.map(work, items))


def shows(page, marker):
    page.wait_for(lambda: marker in page.html, 90)


def play_table(store, match, pages):
    """To its end, with every move sent twice. Gives the answers that the pupils made."""
    table, given, slips = Table(store, match), [], count()
    while not table.match.outcome:
        if move := next_move(table, slips):
            page = pages[table.pupils[move.seat, 0].id]
            sent = move.arguments(page, table)
            assert not page.do("move", **sent).refused
            page.do("move", **sent)
            if move.answer:
                given.append((table.pupils[move.answer[0], 0].id, *move.answer[1:]))
        else:
            wait_until(lambda: table.catch_up() or not is_settling(table))
        table.catch_up()
    return given


@cache
def our_own_words():
    """A card's word may happen to be one that the screen is written with, such as "table"."""
    root = Path(trainer.__file__).parent
    sources = (
        "activities/backwords/screen/*.html",
        "ui/templates/*.html",
        "ui/templates/room/pupil.html",
    )
    sources += (
        "activities/backwords/**/*.py",
        "drills/judges.py",
        "store/pupils.py",
    )
    text = " ".join(path.read_text("utf-8") for glob in sources for path in root.glob(glob))
    return set(WORD.findall(text.lower()))


def leaks(table, seat, page):
    """Each frame is held against what was secret from this seat at the move that it shows."""
    states = [Match.replay(table.match.setup)]
    for line in table.log:
        states.append(states[-1].after(line.action))
    found, checked = set(), 0
    for frame in page.frames:
        text = frame.decode(errors="ignore")
        assert str(table.match.setup.seed) not in text
        if shown := re.search(rf'data-match=\\"{table.saved.id}\\" data-moves=\\"(\d+)', text):
            state = states[int(shown[1])].state
            hidden = {one for one in secrets(state, seat) if WORD.fullmatch(one)}
            if state.race and seat in [one[0] for one in state.race.right]:
                hidden.discard(state.word_in(state.race).word)
            html = json.loads(re.search(r'"html": ?("(?:[^"\\]|\\.)*")', text)[1])
            found |= hidden & set(WORD.findall(html)) - our_own_words()
            checked += 1
    assert checked
    return {word for word in found if len(word) > 3}


@pytest.mark.timeout(900)
def test_thirty_pupils_finish_a_lesson_at_six_tables_with_each_answer_recorded_once(
    server, scripted
):
    school_class, class_list = server.add_class("Oak", 30, band="9-11")
    store, ids = server.store, [pupil.id for pupil in class_list]
    teacher = open_lesson_tab(scripted(Device(server).as_teacher(), "teacher"))
    projector = scripted(teacher.device, f"projector?class={school_class.id}")
    teacher.do("teach", unit="gni-and-friends")
    opened = each(lambda pupil: scripted(Device(server).as_pupil(pupil)), class_list)
    pages = dict(zip(ids, opened, strict=True))
    projector.wait_for("30 of 30 are here", 90)
    press(teacher, selector="[aria-label='Skip Teach']")
    given = []

    def answer_one(pupil_id):
        shows(pages[pupil_id], "data-sitting")
        right = pupil_id % 3 > 0
        return pupil_id, player.answer(pages[pupil_id], store, right).word, right

    press(teacher, selector=".onward")
    given += each(answer_one, ids)

    game = lessons.running(store, school_class.id).steps[3]
    teacher.do("set_minutes", step=game.key, minutes=1)  # the shortest board
    press(teacher, selector=".onward")
    choose(teacher, timer_factor="None")
    press(teacher, "Start", "[data-do=start]")
    tables = step_now(store, school_class).matches
    assert [len(Table(store, match).pupils) for match in tables] == [5] * 6
    projector.do("project", shown=str(tables[0]))
    for page in opened:
        shows(page, "data-match")
    for answers in each(lambda match: play_table(store, match, pages), tables):
        assert answers
        given += answers

    def close(pupil_id):
        shows(pages[pupil_id], "data-sitting")
        return [(pupil_id, one.word, True) for one in player.finish(pages[pupil_id], store)]

    press(teacher, "Next: Five questions")
    for answers in each(close, ids):
        assert len(answers) == 5
        given += answers
    teacher.wait_for("30 of 30 have finished")
    press(teacher, "Finish the lesson")
    for page in opened:
        shows(page, 'data-place="home"')

    recorded = [(one.pupil_id, one.word, one.correct) for one in attempts.of_pupils(store, ids)]
    assert Counter(recorded) == Counter(given)
    for table in (Table(store, match) for match in tables):
        for (seat, _), pupil in table.pupils.items():
            assert leaks(table, seat, pages[pupil.id]) == set()
    assert leaks(Table(store, tables[0]), None, projector) == set()
    # A reader's own card is secret from an onlooker, which shows that the search can find one.
    assert any(leaks(table, None, pages[pupil.id]) for pupil in table.pupils.values())
    assert not any(
        WRONG_WORD.encode() in frame for page in (teacher, projector) for frame in page.frames
    )
    assert "Trainer fault" not in server.log


def a_small_class(server, scripted, name):
    """Each class has a teacher of its own, so that the teacher's page opens on it."""
    theirs = server.teacher(f"Ms {name}")
    school_class, class_list = server.add_class(name, teacher=theirs, band="9-11")
    teacher = open_lesson_tab(scripted(Device(server).as_teacher(theirs), "teacher"))
    pages = {pupil.id: scripted(Device(server).as_pupil(pupil)) for pupil in class_list}
    teacher.wait_for("3 of 3 here")
    return school_class, teacher, pages


def test_two_tabs_stay_in_step_and_whews_timer_stays_in_the_kernel(server, scripted):
    school_class, teacher, pages = a_small_class(server, scripted, "Elm")
    projector = scripted(teacher.device, "projector")
    start(teacher, "WHEW!", timer_factor="Double")
    table = Table(server.store, step_now(server.store, school_class).matches[0])
    first, other = (pages[table.pupils[seat, 0].id] for seat in (0, 1))
    second_tab = scripted(first.device)
    action, roll = control(second_tab, "[data-move=roll]")
    assert other.do(action, **roll).refused
    assert other.do(action, **roll | {"seat": 1}).refused
    first.do(action, **roll)
    second_tab.do(action, **roll)
    table.refresh()
    assert [line.action.kind for line in table.log] == ["roll"]
    card = table.view(None)["card"]["word"]
    for page in (first, second_tab, other, projector):
        shows(page, f'data-word="{card}"')
    assert control(first, "[data-move=word]") == control(second_tab, "[data-move=word]")

    rings_at = table.match.state.round.rings_at
    for page in (*pages.values(), second_tab, projector, teacher):
        sent = b" ".join(page.frames).decode(errors="ignore")
        for secret in (
            str(rings_at)[:8],
            "rings_at",
            str(table.match.setup.seed),
            " total=",
            " left=",
        ):
            assert secret not in sent


def test_a_restarted_server_carries_the_lesson_on(server, scripted):
    school_class, teacher, pages = a_small_class(server, scripted, "Ash")
    theirs = [Entry(word) for word in ("marmalade", "xylophone", "trombone")]
    decks.save(server.store, school_class.teacher_id, "Unmistakable", theirs)
    start(teacher, "BACKWORDS", play="Everyone", deck="Unmistakable")
    press(teacher, "Show the word")
    press(teacher, "Next card")
    word = everyone.card_of(step_now(server.store, school_class))["word"]
    first, second, _ = pages.values()
    first.wait_for("Card 2 of 8")
    press(first, selector=".answer-box", text=word)
    server.restart()
    assert "Keep it secret" in scripted(first.device).text
    again = scripted(second.device)
    assert word in [entry.word for entry in theirs]
    assert not any(word.encode() in frame for frame in again.frames)
    press(again, selector=".answer-box", text=word)
    open_lesson_tab(scripted(teacher.device, "teacher")).wait_for("2 of 3 have answered")
