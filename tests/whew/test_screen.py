"""WHEW!'s screens without a browser: what each device is sent, and what its buttons do."""

import html
import json
import re
import time
from dataclasses import replace

import pytest
from bs4 import BeautifulSoup

from tests.support.stopped_clock import StoppedClock
from tests.support.stores import empty_store
from tests.support.unsure_spellings import unsure
from trainer.activities.whew.judging import TEACHER
from trainer.activities.whew.screen import WhewScreen
from trainer.curriculum.decks import Entry
from trainer.drills.meant import as_written
from trainer.games.core import Move
from trainer.play.match.dealing import Player, open_table
from trainer.play.match.table import Table
from trainer.store.people import classes, pupils, teachers
from trainer.store.people.settings import Access
from trainer.store.record import attempts
from trainer.ui.session import PupilSession
from trainer.ui.stage import Stage

F_WORDS = [Entry(word) for word in ("fish", "fox", "fan", "farm", "fork", "foot")]


class Room:
    def __init__(self, store):
        self.store = store
        oak = classes.create(store, teachers.first(store).id, "Oak")
        self.pupils = [pupils.add(store, oak.id, name) for name in ("Ada", "Ben", "<b>Cy</b>")]

    def open(self, players=None, **options):
        players = players or [Player((pupil,)) for pupil in self.pupils]
        options = {"card_choice": "green", "board": "short"} | options
        self.match = open_table(self.store, "whew", players, options, own=F_WORDS, seed=3)
        for pupil in self.pupils:
            place = {"screen": "table", "match": self.match}
            pupils.change(self.store, pupil.id, online_until=time.time() + 600, place=place)
        return [Device(self, pupil) for player in players for pupil in player.pupils]

    def record(self, number):
        return attempts.of_pupils(self.store, [self.pupils[number].id])


class Device:
    def __init__(self, room, pupil=None, **how):
        session = PupilSession(room.store, pupil.id, pupil.epoch) if pupil else None
        self.table = Table(room.store, room.match)
        self.stage = Stage(WhewScreen(self.table, session, **how), room.store)

    @property
    def page(self):
        self.stage.step()
        return self.stage.html

    @property
    def text(self):
        return html.unescape(re.sub(r"<[^>]+>", "", self.page))

    def control(self, name):
        found = re.search(rf'data-move="{name}"[^>]*data-args="([^"]*)"', self.page)
        return found and json.loads(html.unescape(found[1]))

    def press(self, name, *, after=2, **typed):
        self.table.clock.now += after
        return self.stage.act("move", **self.control(name) | typed)


@pytest.fixture
def room(tmp_path):
    store = empty_store(tmp_path)
    yield Room(store)
    store.close()


@pytest.fixture
def stopped_clock(monkeypatch):
    StoppedClock(monkeypatch)


def test_the_pencil_goes_from_screen_to_screen(room):
    ada, ben, _ = room.open()
    assert ben.control("roll") is None
    ada.press("roll")
    assert "Ada has the pencil" in ben.text and "Get your next word ready" in ben.text
    ada.press("word", text="phone")
    assert "Your turn!" in ben.text and "Ada writes phone" in ben.text
    assert "Ben has the pencil" in ada.text


@pytest.mark.parametrize("entry", ["vibration", "flibbertog", "fuck"])
def test_a_refused_entry_reaches_no_other_screen(room, entry):
    ada, ben, _ = room.open()
    projector = Device(room)
    ada.press("roll")
    before = ben.text, projector.text
    ada.press("word", text=entry)
    assert "whew-note" in ada.page
    assert (ben.text, projector.text) == before
    assert entry not in ben.page + projector.page + repr(ada.table.log)
    assert (entry in ada.text) == (entry != "fuck")


def test_the_projector_has_no_buttons_to_play_with_unless_it_hosts_the_class(room):
    room.open(one_screen=True)
    assert "data-move=" not in Device(room).page
    host = Device(room, hosts=True)
    host.press("roll")
    host.press("word", text="phone")
    assert "Ben, your turn!" in host.text


def test_no_page_depends_on_when_the_timer_will_ring(room):
    ada, *_ = room.open()
    ada.press("roll")
    rings_at = ada.table.match.state.round.rings_at
    assert f"{rings_at:.1f}" not in re.sub(r' d="[^"]*"', "", ada.page)
    assert not re.search(r"<sand-timer[^>]*(total|left)=", ada.page)


def test_a_second_press_records_nothing_more(room):
    ada, *_ = room.open(one_screen=True)
    ada.press("roll")
    sent = ada.control("word") | {"text": "phone"}
    for _ in range(2):
        ada.stage.act("move", **sent)
    assert [attempt.answer for attempt in room.record(0)] == ["phone"]
    assert room.record(1) == []


def test_an_unknown_word_goes_on_the_list_once_the_table_agrees(room):
    ada, ben, cy = room.open()
    ada.press("roll")
    ada.press("word", text="flibbertog")
    ada.press("appeal")
    assert "flibbertog" not in ben.page
    ben.press("vote")
    cy.press("vote")
    assert "Ada writes flibbertog" in ada.text
    assert [attempt.judged_by for attempt in room.record(0)] == ["classmate"]


def test_only_the_teacher_can_accept_a_word_without_a_vote(room):
    ada, *_ = room.open()
    ada.press("roll")
    ada.press("word", text="flibbertog")
    ada.press("appeal")
    for seat in (0, TEACHER):
        assert ada.press("pass", kind="allow", seat=seat).refused
    Table(room.store, room.match).play(Move("allow", TEACHER))
    assert "Ada writes flibbertog" in ada.text


def test_a_neighbour_confirms_a_spoken_word_on_their_own_screen(room):
    ada, ben, _ = room.open(answer_by="say")
    ada.press("roll")
    assert ada.control("confirm") is None
    ben.press("confirm", heard="no_match")
    assert "did not match" in ada.text and "did not match" not in ben.text
    ben.press("confirm")
    assert [attempt.correct for attempt in room.record(0)] == [False, True]


def test_a_tap_only_pupil_picks_while_classmates_type_and_warms_up_while_waiting(room):
    pupils.set_access(room.store, room.pupils[1].id, Access(tap_only=True))
    room.pupils[1] = pupils.get(room.store, room.pupils[1].id)
    ada, ben, _ = room.open()
    ada.press("roll")
    ben.press("practise")
    assert len(room.record(1)) == 1
    ada.press("pass")
    assert ben.control("pick") and "<input" not in ben.page
    assert ada.control("pick") is None


def test_a_pupil_with_no_timer_sees_none(room):
    ada, *_ = room.open(timer_factor=0)
    ada.press("roll")
    assert "sand-timer" not in ada.page


def test_teammates_on_their_own_devices_take_the_pencil_in_turn(room):
    first, second, rival = room.open([Player(tuple(room.pupils[:2])), Player((room.pupils[2],))])
    first.press("roll")
    assert "Ada has the pencil" in second.text
    first.press("pass")
    rival.press("pass")
    assert "Your turn!" in second.text and "Ben has the pencil" in first.text


def test_a_shared_screen_covers_every_list_when_listening_for_repeats(room):
    screen, *_ = room.open(one_screen=True, listen_for_repeats=True)
    screen.press("roll")
    for word in ("phone", "fun", "fig"):
        screen.press("word", text=word)
    assert "phone" not in screen.text
    screen.press("word", text="phone")
    screen.press("call")
    assert "Ada, your turn!" in screen.text


def test_the_guided_round_explains_itself_waits_to_be_read_and_records_nothing(room):
    screen, *_ = room.open(one_screen=True, guided=True)
    assert "Stay away from the waterfall" in screen.text
    screen.press("roll")
    screen.press("word", text="vibration")
    assert "vibration" in screen.text
    while "finish_guide" not in screen.page:
        screen.press("roll" if screen.control("roll") else "pass")
    assert "Play for real" not in screen.text
    screen.stage.act("finish_guide")
    assert "Play for real" in screen.text
    assert room.record(0) == []


def test_a_name_stays_text(room):
    ada, *_ = room.open()
    assert "<b>Cy</b>" in ada.text and "<b>Cy" not in ada.page


@pytest.mark.parametrize(
    ("answer_by", "button"), [("type", "pass"), ("pick", "pick"), ("say", "confirm")]
)
def test_a_second_tap_does_not_answer_for_the_next_pupil_at_that_screen(
    room, stopped_clock, answer_by, button
):
    screen, *_ = room.open(one_screen=True, answer_by=answer_by)
    screen.press("roll")
    screen.press(button)
    screen.press(button, after=0.5)
    assert [len(room.record(number)) for number in range(3)] == [1, 0, 0]
    screen.press(button, after=0.6)
    assert sum(len(room.record(number)) for number in range(3)) == 2


def test_a_screen_does_not_show_which_word_is_a_repeat(room):
    screen, *_ = room.open(one_screen=True, listen_for_repeats=True)
    screen.press("roll")
    notes = []
    for word in ("phone", "fun", "phone", screen.table.view(None)["card"]["word"]):
        screen.press("word", text=word)
        note = BeautifulSoup(screen.page, "html.parser").select_one(".whew-note")
        notes.append((note["class"], note["data-sound"], note.text.replace(word, "…", 1)))
    assert notes[1:] == notes[:-1]


def test_a_word_that_the_table_agrees_on_is_the_one_named(room):
    screen, *_ = room.open(one_screen=True)
    screen.press("roll")
    screen.press("word", text="flibbertog")
    screen.press("agree")
    assert "Yes! flibbertog counts." in screen.text


def test_level_players_share_a_place(room):
    ada, *_ = room.open(timer_factor=0)
    state = replace(ada.table.match.state, spaces=(25, 20, 25))
    ada.table.match = replace(ada.table.match, state=state, ended=True)
    standings = BeautifulSoup(ada.stage.screen.render(), "html.parser").select(".standings b")
    assert [place.text for place in standings] == ["1", "2", "2"]


def choose(device, label):
    soup = BeautifulSoup(device.page, "html.parser")
    (button,) = (one for one in soup.select(".did-you-mean [data-do]") if one.get_text() == label)
    return device.stage.act(button["data-do"], **json.loads(button.get("data-args", "{}")))


def test_only_the_holder_sees_did_you_mean_and_a_reload_keeps_it(room):
    typed, choices = unsure()
    ada, ben, _ = room.open()
    ada.press("roll")
    ada.press("word", text=typed)
    assert "Ada is checking a spelling" in ben.text
    assert "did-you-mean" not in ben.page
    assert room.record(0) == []
    choose(Device(room, room.pupils[0]), as_written(choices[0]))
    assert [one.correct for one in room.record(0)] == [True]
    assert "Your turn!" in ben.text


def test_after_none_of_these_the_table_may_still_accept_the_word(room):
    ada, _, _ = room.open()
    ada.press("roll")
    ada.press("word", text=unsure()[0])
    choose(ada, "None of these")
    assert ada.control("word") and ada.control("appeal")
    assert room.record(0) == []
