from random import Random

import pytest

from tests.backwords.random_play import random_move
from tests.backwords.screens import Room, look, press
from trainer.activities.backwords import GAME
from trainer.activities.backwords.screen import SCREEN
from trainer.errors import Refusal
from trainer.games.core import Move
from trainer.store.opening import open_at
from trainer.store.people import pupils
from trainer.store.record import attempts


@pytest.fixture(scope="module")
def store(tmp_path_factory):
    opened = open_at(tmp_path_factory.mktemp("backwords"))
    yield opened
    opened.close()


def racing(store, seats="ppp", **options):
    """Seat 2 has drawn the first word."""
    room = Room(store, seats, **options).until("guess")
    assert room.state.race.reader == 2
    return room, room.state.word_in(room.state.race)


def text(screen):
    return " ".join(look(screen).get_text(" ").split())


@pytest.mark.parametrize(
    ("seats", "options"),
    [
        ("ppp", {"access": {"no_reversed_print": True, "read_aloud": True, "tap_only": True}}),
        ("ppcp", {"one_screen": True, "timer_factor": 0}),
        ("pcc", {"guided": True, "access": {"no_sound": True}}),
    ],
)
def test_every_moment_of_a_game_says_whose_turn_it_is_and_offers_its_moves(store, seats, options):
    room, chance = Room(store, seats, spaces=10, **options), Random(2)
    screen, projector, seen = room.screen(0), room.screen(None), set()
    while not room.table.match.outcome:
        moment = (room.state.phase, *room.table.view(0)["moves"])
        if moment not in seen:
            seen.add(moment)
            page = look(screen)
            assert page.select_one(".panel h2").text
            assert page.select(".doing [data-do]") or 0 not in GAME.waiting_on(room.state)
            assert "data-do" not in projector.render()
        room.table.clock.now += 2.5
        alarm = GAME.due(room.state)
        if alarm and alarm.at <= room.table.now:
            room.table.append(alarm)
            continue
        try:
            move = random_move(room.state, chance)
            room.table.append(GAME.judge(room.state, move, room.table.now).action)
        except Refusal:
            continue


def test_only_the_readers_page_holds_the_word(store):
    room, word = racing(store, level="hard")
    for seat in (0, 1, 2, None):
        page = str(room.screen(seat).render())
        assert [secret in page for secret in (word.word, word.spelling)] == [seat == 2] * 2
    assert look(room.screen(0)).select(".heard [data-say]")


def test_a_wrong_guess_is_explained_on_the_guessers_screen_alone(store):
    room, _ = racing(store)
    screen = room.screen(0)
    press(screen, "Go", text="pelican")
    assert "Your first sound, /p/, is not the right one" in text(screen)
    others = [text(room.screen(seat)) for seat in (1, 2, None)]
    assert not any("pelican" in page or "/p/" in page for page in others)


def test_choices_rest_after_a_miss_and_then_come_back(store):
    room, word = racing(store, access={"tap_only": True})
    screen = room.screen(0)
    press(screen, next(option for option in word.options if word.word not in option != word.word))
    assert not look(screen).select("[data-move=pick]:not([disabled])")
    room.table.clock.now += 2.1
    assert screen.tick(present=True)
    assert len(look(screen).select("[data-move=pick]:not([disabled])")) == 3


def test_round_one_screen_the_card_is_behind_hold_to_look(store):
    room, word = racing(store, one_screen=True, level="hard")
    page = look(room.screen(0))
    assert word.word in page.select_one("[data-hold] .secret").extract().text
    assert word.word not in str(page)


def test_the_reader_taps_everyone_who_tied(store):
    room, _ = racing(store, "pppp", one_screen=True)
    screen = room.screen(0)
    for label in ("A tie", "Ada", "Dara", "They tied"):
        press(screen, label)
    assert room.state.race.guessers == (0, 3)
    assert [one.judged_by for one in attempts.of_pupils(store, [room.pupils[3].id])] == [
        "classmate"
    ]


def test_when_a_computer_reads_to_a_group_one_of_them_steps_up(store):
    room, word = racing(store, "ppc", one_screen=True)
    screen = room.screen(0)
    press(screen, "Ben")
    press(screen, word.word)
    assert [seat for seat, _ in room.state.race.right] == [1]


def test_a_group_can_pass_together(store):
    room, _ = racing(store, "ppc", one_screen=True)
    press(room.screen(0), "Nobody knows")
    assert room.state.phase == "roll"


def test_a_pupil_who_cannot_hear_sees_the_letters_and_classmates_do_not(store):
    room, word = racing(store, access={"no_sound": True})
    tiles = [look(room.screen(seat)).select(".heard .tile") for seat in (0, 1)]
    assert ["".join(tile.text for tile in row) for row in tiles] == [word.spelling, ""]


def test_with_the_sound_switched_off_a_lone_pupil_gets_the_word_in_print(store):
    room, word = racing(store, "pcc")
    screen = room.screen(0)
    pupils.change(store, screen.session.pupil.id, sound_off=True)
    screen.session.reload()
    assert screen.tick(present=True)
    assert word.respelling in text(screen)


def test_no_reversed_print_is_shown_to_a_pupil_who_must_not_see_it(store):
    room, word = racing(store, access={"no_reversed_print": True}, show_letters=True, level="hard")
    screen = room.screen(0)
    assert not look(screen).select(".tile, .respelling")
    room.until("roll")
    assert not look(screen).select(".swing, .respelling")
    assert "".join(tile.text for tile in look(screen).select(".reveal .tile")) == word.word


def test_a_waiting_pupil_has_an_affix_to_turn_round(store):
    assert look(Room(store).screen(1)).select(".puzzle .tile")


def test_a_missed_reading_is_explained_without_giving_the_answer_away(store):
    room = Room(store, "pcc", spaces=10)
    while room.until("tester").state.turn != 0:
        room.table.play(GAME.stand_in(room.state, room.state.turn))
    screen = room.until("test").screen(0)
    right = room.state.word_on(room.state.exam).respelling
    options = [option["respelling"] for option in room.table.view(0)["exam"]["options"]]
    press(screen, next(option for option in options if option not in right))
    feedback = look(screen).select_one(".feedback").text
    assert "That leaves out /r/ after /t/. Go back through the word slowly" in feedback
    assert right not in feedback


def test_on_the_projector_any_team_may_step_up_and_the_word_stays_off_the_page(store):
    room, word = racing(store, one_screen=True, whole_class=True, guessing="type", level="hard")
    screen = SCREEN(room.table, hosts=True)
    assert word.word not in screen.render()
    press(screen, "Cy")
    press(screen, "Go", text=word.word)
    assert [seat for seat, _ in room.state.race.right] == [2]


@pytest.mark.parametrize("guessing", ["type", "call"])
def test_a_false_call_says_that_you_sit_this_one_out(store, guessing):
    room, word = racing(store, guessing=guessing)
    assert not word.palindrome
    caller = room.screen(0)
    if guessing == "type":
        press(caller, "BACKWORDS!")
    else:
        room.table.play(Move("rule_out", 2, data={"seats": [0]}))
    assert "Sit this one out" in look(caller).select_one(".feedback").text
    assert look(caller).select_one(".panel h2").text == "Sit this one out"
    assert "Sit this one out" not in text(room.screen(1))
