"""Cards, words, repeats and the other things that happen while the timer runs."""

import json
from dataclasses import asdict
from random import Random

import pytest

from tests.whew.tabletop import Tabletop, cards
from trainer import words
from trainer.activities.whew import GAME
from trainer.activities.whew.judging import TEACHER
from trainer.drills.judges import UnknownWord
from trainer.errors import Refusal
from trainer.games.core import IllegalMove, Seat


def colours_drawn(table, rounds=4):
    drawn = []
    for _ in range(rounds):
        drawn.append(table.view()["card"]["colour"])
        table.play_round()
    return drawn


def right_option(table, seat, right=True):
    offer = table.view(seat)["offer"]
    return next(word for word in offer if bool(words.same_sound("fish", word)) == right)


@pytest.mark.parametrize(
    ("colour", "word", "correct", "skill"),
    [
        ("green", "phone", True, "begin_sound"),
        ("green", "leaf", False, "begin_sound"),
        ("red", "jumped", True, "end_sound"),
        ("red", "cap", False, "end_sound"),
    ],
)
def test_green_asks_for_the_beginning_sound_and_red_for_the_ending(colour, word, correct, skill):
    (answer,) = Tabletop(card_choice=colour).roll().write(word).answers
    assert (answer.verdict.correct, answer.verdict.skill) == (correct, skill)


def test_cards_can_alternate():
    assert colours_drawn(Tabletop(card_choice="alternate")) == ["green", "red", "green", "red"]


def test_cards_can_come_at_random():
    firsts = {
        Tabletop(card_choice="random", seed=seed).view()["card"]["colour"] for seed in range(9)
    }
    assert firsts == {"green", "red"}


def test_the_opener_can_choose_the_colour():
    table = Tabletop(card_choice="choose")
    for seat, colour in ((1, "red"), (0, "blue")):
        with pytest.raises(IllegalMove):
            table.move("choose", seat, colour=colour)
    table.move("choose", colour="red")
    assert table.roll().view()["card"]["word"] == "cat"


def test_the_openers_roll_picks_a_word_and_starts_the_timer():
    six = ["sun", "moon", "fish", "dog", "pig", "hat"]
    table = Tabletop(deck={"deck": [{"colour": c, "words": six} for c in ("green", "red")]})
    assert GAME.due(table.state) is None
    assert "sun" not in json.dumps(table.view(0))
    assert table.roll(3).view()["card"]["word"] == "fish"
    assert GAME.due(table.state).kind == "ring"
    assert table.holder == 0


def test_the_pencil_goes_left_after_a_word_or_a_pass_and_each_seat_keeps_a_list():
    table = Tabletop().roll().go_round("wpww")
    lists = [[line["word"] or line["kind"] for line in s["list"]] for s in table.view()["seats"]]
    assert lists == [["fan", "fun"], ["pass"], ["fox"]]
    assert table.holder == 1


def test_only_the_pencils_holder_may_write():
    with pytest.raises(IllegalMove, match="Wait for the pencil"):
        Tabletop().roll().write(seat=1)


def test_a_move_meant_for_an_earlier_turn_is_refused():
    table = Tabletop(2).roll().go_round("ww")
    with pytest.raises(IllegalMove, match="moved on"):
        table.move("pass", turn=0)


@pytest.mark.parametrize("word", ["fan", " FAN ", "fish"])
def test_the_game_refuses_a_repeat_and_the_cards_own_word(word):
    table = Tabletop().roll().go_round("w")
    with pytest.raises(IllegalMove, match="has been used"):
        table.write(word)


@pytest.mark.parametrize(("turns", "word"), [("w", "fan"), ("www", "fan"), ("", "fish")])
def test_a_repeat_that_is_called_must_be_replaced(turns, word):
    table = Tabletop(listen_for_repeats=True).roll().go_round(turns)
    writer = table.holder
    assert table.write(word).answers == ()
    assert table.move("call", 2).answers == ()
    assert table.holder == writer
    assert table.view(writer)["seats"][writer]["list"][-1]["struck"]
    assert table.go_round("w").holder == writer + 1


def test_a_repeat_that_nobody_catches_costs_nothing():
    table = Tabletop(listen_for_repeats=True).roll().go_round("w")
    table.write("fan")
    with pytest.raises(IllegalMove):
        table.ring().move("call", 0)
    assert table.roll(4).spaces == [0, 0, 4]


def test_a_false_call_changes_nothing_and_cannot_be_made_twice():
    table = Tabletop(listen_for_repeats=True).roll().go_round("w")
    table.move("call", 2)
    assert table.holder == 1
    assert "call" not in table.view(2)["moves"]
    assert "call" in table.view(1)["moves"]


def test_listening_for_repeats_hides_every_list_but_ones_own():
    table = Tabletop(listen_for_repeats=True).roll().go_round("www")
    seen = json.dumps(table.view(1))
    assert '"fan"' not in seen and '"fox"' in seen
    assert table.view(1)["latest"]["word"] == "fun"
    assert '"fox"' not in json.dumps(table.view())


@pytest.mark.parametrize(
    ("card", "word"), [("herb", "hat"), ("herb", "earth"), ("either", "ice"), ("either", "eat")]
)
def test_regional_pronunciations_count(card, word):
    assert Tabletop(deck=cards(green=card)).roll().write(word).action.kind == "word"


@pytest.mark.parametrize(
    ("options", "word", "kind"),
    [
        ({}, "sun", "word"),
        ({"onset": True}, "sun", "miss"),
        ({"onset": True}, "stick", "word"),
        ({"card_choice": "red", "rhyme": True}, "foot", "miss"),
        ({"card_choice": "red", "rhyme": True}, "hat", "word"),
    ],
)
def test_a_sound_is_one_phoneme_unless_the_table_asks_for_onset_or_rhyme(options, word, kind):
    assert Tabletop(deck=cards(green="star"), **options).roll().write(word).action.kind == kind


def test_a_misspelling_counts_at_once_and_is_listed_rightly_spelt():
    table = Tabletop(deck=cards(green="egg")).roll()
    assert table.write("elefant").answers[0].verdict.spelling == "elephant"
    assert table.view()["latest"]["word"] == "elephant"
    with pytest.raises(IllegalMove, match="has been used"):
        table.write("elefant")


def test_a_wrong_word_keeps_the_pencil_says_why_and_is_shown_to_nobody():
    table = Tabletop().roll()
    before = table.view()
    judged = table.write("vibration")
    assert table.holder == 0
    assert judged.answers[0].verdict.correct is False and judged.answers[0].verdict.reason
    assert "vibration" not in str((asdict(judged.action), asdict(table.state)))
    assert table.view() == before | {"events": []}
    assert table.view(1)["events"] == []


@pytest.mark.parametrize("text", ["", "a long list of words", "🙂", "fuck", None])
def test_an_entry_that_is_no_answer_is_refused_without_being_repeated(text):
    with pytest.raises(Refusal) as refusal:
        Tabletop().roll().move("word", text=text)
    assert not text or text not in str(refusal.value)


def test_a_pass_is_no_error_and_being_caught_is_no_answer():
    table = Tabletop().roll()
    assert table.move("pass").answers[0].verdict.correct is None
    assert table.ring().move("roll").answers == ()


def test_the_table_can_agree_to_accept_an_unknown_word():
    table = Tabletop(4).roll()
    table.move("appeal")
    table.move("vote", 1, agree=True)
    with pytest.raises(UnknownWord):
        table.write("flibbertog", agreed=True)
    table.move("vote", 2, agree=True)
    assert table.write("flibbertog").answers[0].judged_by == "classmate"
    with pytest.raises(UnknownWord):
        table.write("frumbozzle")


def test_the_table_can_turn_an_unknown_word_down():
    table = Tabletop().roll()
    table.move("appeal")
    table.move("vote", 1, agree=False)
    assert table.view(0)["appeal"] is None
    with pytest.raises(UnknownWord):
        table.write("flibbertog")


def test_round_one_screen_agreement_is_one_press():
    assert Tabletop(one_screen=True).roll().write("flibbertog", agreed=True).action.kind == "word"


def test_the_teacher_can_accept_an_unknown_word_but_never_a_rude_one():
    table = Tabletop().roll()
    table.move("appeal")
    with pytest.raises(IllegalMove):
        table.move("allow", 0)
    table.move("allow", TEACHER)
    with pytest.raises(Refusal):
        table.write("fuck")
    assert table.write("flibbertog").answers[0].judged_by == "teacher"


def test_overruling_turns_a_miss_into_a_word_and_back():
    table = Tabletop().roll()
    before = table.state
    accepted = GAME.overrule(table.write("thumb").action, True, "Thumb")
    assert GAME.view(GAME.apply(before, accepted), None)["latest"]["word"] == "thumb"
    assert GAME.apply(before, GAME.overrule(accepted, False, "thumb")) == table.state


def test_a_locked_pass_opens_after_eight_seconds():
    table = Tabletop(pass_lock=True).roll()
    with pytest.raises(IllegalMove, match="think"):
        table.move("pass", after=7.9)
    table.move("pass", after=8.1)
    assert table.holder == 1


def test_a_spoken_word_is_confirmed_by_a_neighbour():
    table = Tabletop(4, answer_by="say").roll()
    for seat in (0, 2):
        with pytest.raises(IllegalMove):
            table.move("confirm", seat, heard="match")
    assert table.move("confirm", 3, heard="used").answers == ()
    assert table.move("confirm", 3, heard="no_match").answers[0].verdict.correct is False
    (answer,) = table.move("confirm", 1, heard="match").answers
    assert (answer.seat, answer.judged_by, answer.verdict.correct) == (0, "classmate", True)
    assert table.holder == 1


def test_a_pupil_with_only_computers_to_listen_picks_instead():
    table = Tabletop([Seat(), Seat(computer="gentle")], answer_by="say").roll()
    assert table.view(0)["moves"] == ["pick", "pass"]


def test_picking_offers_exactly_one_match_and_never_a_used_word():
    table = Tabletop(answer_by="pick").roll()
    for _ in range(12):
        offer = table.view(table.holder)["offer"]
        assert sum(bool(words.same_sound("fish", word)) for word in offer) == 1
        assert len(set(offer) - table.state.round.used) == 3
        verdict = table.move("pick", text=right_option(table, table.holder)).answers[0].verdict
        assert (verdict.correct, verdict.choices) == (True, 3)


def test_a_wrong_pick_brings_new_words_and_only_offered_words_can_be_picked():
    table = Tabletop(answer_by="pick").roll()
    first = table.view(0)["offer"]
    table.move("pick", text=right_option(table, 0, right=False))
    assert table.holder == 0 and table.view(0)["offer"] != first
    with pytest.raises(IllegalMove):
        table.move("pick", text="photosynthesis")


def test_one_seat_can_pick_while_the_others_type():
    table = Tabletop(tap_only=[1]).roll()
    assert table.view(0)["offer"] == []
    assert table.go_round("w").view(1)["moves"] == ["pick", "pass"]
    table.move("tap", 2)
    assert table.go_round("p").view(2)["moves"] == ["pick", "pass"]


def test_teammates_take_the_pencil_in_turn():
    table = Tabletop([Seat(members=2), Seat()]).roll()
    assert table.write().answers[0].member == 0
    with pytest.raises(IllegalMove, match="teammate"):
        table.go_round("w").write(member=0)
    assert table.write().answers[0].member == 1


def test_a_pupil_who_is_out_practises_on_the_same_card_without_touching_the_game():
    table = Tabletop(spaces=[30, 0, 0]).play_round().roll()
    assert table.move("practise", 0, text="fan").answers[0].verdict.correct
    assert table.move("practise", 0, text="van").answers[0].verdict.correct is False
    with pytest.raises(IllegalMove, match="already"):
        table.move("practise", 0, text="fan")
    assert table.view(0)["practice"] == ["fan"]
    assert '"fan"' not in json.dumps(table.view(1))
    assert table.write("fan").action.kind == "word"


def test_the_guided_round_has_no_clock_and_gives_everyone_a_turn():
    table = Tabletop(guided=True).roll()
    while not GAME.due(table.state):
        table.write(after=900)
    assert table.state.round.turn >= 3
    assert GAME.due(table.ring().roll().roll().state)


def test_no_view_changes_with_when_the_timer_will_ring():
    chance = Random(3)
    table = Tabletop(answer_by="pick").roll().go_round("p")
    other = table.state.with_round(rings_at=chance.uniform(30, 60))
    assert all(GAME.view(other, seat) == table.view(seat) for seat in (None, 0, 1, 2))


def test_a_wrong_tap_is_given_no_kind_of_error():
    table = Tabletop(answer_by="pick").roll()
    for _ in range(8):
        wrong = next(word for word in table.view(0)["offer"] if word in table.state.round.decoys)
        (answer,) = table.move("pick", text=wrong).answers
        assert (answer.verdict.correct, answer.verdict.error) == (False, "other")
