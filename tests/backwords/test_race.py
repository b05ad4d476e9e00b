import pytest

from tests.backwords.table import Table
from trainer.activities.backwords import GAME
from trainer.errors import Refusal
from trainer.games.core import Action, IllegalMove, Seat

ALONE = [Seat(), Seat(computer="steady"), Seat(computer="sharp")]


@pytest.mark.parametrize(
    ("colour", "word"), [("red", "tiger"), ("green", "zebra"), ("blue", "elephant")]
)
def test_the_reader_gets_the_section_of_the_colour_rolled(colour, word):
    card = Table().read(2, colour).view(0)["race"]["card"]
    assert (card["word"], card["spelling"], card["clue"]) == (word, word[::-1], "clue 0")
    assert card["respelling"]


def test_the_clue_comes_before_the_backwards_word():
    table = Table().roll(2, "red").go()
    assert table.view(1)["race"]["clue"] == "clue 0"
    assert "phones" not in table.view(1)["race"]
    assert table.do("present", 0).view(1)["race"]["phones"]


def test_the_first_to_name_the_word_moves_by_the_same_number_either_way():
    table = Table().set(pawns=(0, 0, 20)).read(5).do("guess", 2, text=" Tiger ").ring()
    assert [place["space"] for place in table.view(2)["destinations"]] == [25, 15]
    assert table.go().waiting == ("roll", (1,))


def test_a_misspelling_that_can_only_be_the_word_counts():
    table = Table().read(2, "blue").do("guess", 1, text="elefant")
    assert table.answers[0].verdict.spelling == "elephant"
    assert table.ring().waiting == ("move", (1,))


def test_a_used_card_goes_under_the_deck():
    table = Table()
    top, *rest = table.state.word_deck
    assert table.read().ring().state.word_deck == (*rest, top)


def test_a_tie_gives_the_tying_seats_alone_another_word_from_the_card():
    table = Table(4).read().do("guess", 1, 3, text="tiger").do("guess", 3, 0.5, text="tiger")
    table.ring().do("present", 0)
    assert table.view(0)["race"]["card"]["word"] == "zebra"
    assert table.waiting == ("guess", (1, 3))


def test_a_tie_that_uses_up_the_card_draws_another():
    table = Table().read()
    for word in ("tiger", "zebra", "elephant"):
        table.do("guess", 1, text=word).do("guess", 2, text=word).do("present", 0)
    assert table.view(0)["race"]["clue"] != "clue 0"
    assert len(table.state.word_deck) == 2


def test_a_right_guess_after_the_tie_window_is_right_but_does_not_move():
    table = Table().read().do("guess", 1, text="tiger").do("guess", 2, 0.6, text="tiger")
    assert table.answers[0].verdict.correct
    assert table.waiting == ("move", (1,))


def test_only_calling_backwords_wins_a_palindrome():
    table = Table().on_top("level").read().do("guess", 1, text="level")
    assert table.answers[0].verdict.correct is None
    assert table.do("call", 2).ring().waiting == ("move", (2,))


def test_typing_backwords_is_the_call():
    table = Table().on_top("level").read().do("guess", 1, text="Backwords!")
    assert table.ring().waiting == ("move", (1,))


def test_a_false_call_is_out_for_that_word():
    table = Table().read().do("call", 1)
    assert "tiger" not in table.answers[0].verdict.reason
    with pytest.raises(IllegalMove):
        table.do("guess", 1, 5, text="tiger")


def test_the_reader_may_not_guess():
    with pytest.raises(IllegalMove):
        Table().read().do("guess", 0, text="tiger")


def test_a_wrong_guess_waits_two_seconds():
    table = Table().read().do("guess", 1, text="lion")
    assert table.answers[0].verdict.correct is False
    with pytest.raises(IllegalMove, match="Wait"):
        table.do("guess", 1, 1.9, text="tiger")
    assert table.do("guess", 1, 2, text="tiger").answers[0].verdict.correct


def test_a_wrong_guess_stays_out_of_the_log_and_off_other_screens():
    table = Table().read().do("guess", 1, text="lion")
    assert "lion" not in str(table.action)
    assert [len(table.view(seat)["events"]) for seat in (0, 1, 2, None)] == [0, 1, 0, 0]


@pytest.mark.parametrize("text", ["", "🙂", "word " * 50, None])
def test_no_answer_at_all_is_refused_without_a_penalty(text):
    table = Table().read()
    with pytest.raises(Refusal):
        table.do("guess", 1, text=text)
    assert table.do("guess", 1, text="tiger").answers[0].verdict.correct


def test_after_twenty_seconds_the_word_is_shown_and_nobody_moves():
    table = Table().read()
    assert GAME.due(table.state).at == 20
    with pytest.raises(IllegalMove):
        GAME.apply(table.state, Action("time_up", None, 19))
    with pytest.raises(IllegalMove):
        table.do("guess", 1, 21, text="tiger")
    assert table.ring().view(None)["reveal"]["word"] == "tiger"
    assert (table.state.pawns, table.waiting) == ((2, 0, 0), ("roll", (1,)))


def test_when_all_give_up_the_word_is_shown_and_it_is_no_error():
    table = Table().read().do("give_up", 1).do("give_up", 2)
    assert (table.answers, table.waiting) == ((), ("roll", (1,)))


@pytest.mark.parametrize(("factor", "seconds"), [(1.5, 30), (0, None)])
def test_the_timer_can_be_lengthened_or_switched_off(factor, seconds):
    assert Table(timer_factor=factor).read().view(1)["race"]["deadline"] == seconds


def test_a_seat_in_the_university_that_names_the_word_gives_a_card_away():
    table = Table().hold(1, 2, 1).set(pawns=(0, 40, 0)).read().do("guess", 1, text="tiger")
    assert table.ring().do("give", 1, to=2).held == [1, 1, 2]


def test_giving_the_last_card_away_in_the_university_wins():
    table = Table().set(pawns=(0, 40, 0)).read().do("guess", 1, text="tiger").ring()
    assert GAME.outcome(table.do("give", 1, to=0).state).winners == (1,)


def test_any_member_of_a_one_pawn_team_may_guess():
    table = Table([Seat(), Seat(members=3), Seat()]).read().do("guess", 1, member=2, text="tiger")
    assert (table.answers[0].seat, table.answers[0].member) == (1, 2)
    assert table.ring().waiting == ("move", (1,))


@pytest.mark.parametrize("seat", [1, None])
def test_guessers_and_onlookers_hear_the_word_but_see_no_letters(seat):
    seen = str(Table().read().view(seat))
    assert not any(secret in seen for secret in ("tiger", "regit", "palindrome"))


@pytest.mark.parametrize(
    ("options", "by_ear"),
    [({}, True), ({"show_letters": True}, False), ({"letter_seats": [1]}, False)],
)
def test_attempts_record_whether_the_letters_were_shown(options, by_ear):
    table = Table(**options).read()
    assert ("spelling" in table.view(1)["race"]) != by_ear
    assert table.do("guess", 1, text="tiger").answers[0].by_ear == by_ear


def test_a_table_with_no_sound_can_ask_for_the_letters():
    assert Table().read().do("show_letters", 1).view(2)["race"]["spelling"] == "regit"


def test_a_lone_pupil_guesses_their_own_card_too():
    table = Table(ALONE).read()
    assert "card" not in table.view(0)["race"]
    assert table.waiting == ("guess", (0, 1, 2))
    assert Table(ALONE, lone_reader_guesses=False).read().waiting == ("guess", (1, 2))


def test_a_seat_that_taps_picks_among_options_while_the_others_type():
    table = Table(tap_only=[1]).read()
    options = table.view(1)["race"]["options"]
    assert {"tiger", "zebra", "elephant"} < set(options)
    assert "options" not in table.view(2)["race"]
    verdict = table.do("pick", 1, option=options.index("zebra")).answers[0].verdict
    assert (verdict.correct, verdict.choices, "tiger" in verdict.reason) == (False, 4, False)
    assert table.do("pick", 1, 2, option=options.index("tiger")).ring().waiting == ("move", (1,))


def test_round_one_screen_the_reader_judges_who_called_first():
    table = Table(one_screen=True).read().do("award", 0, seats=[2])
    assert [(a.seat, a.judged_by) for a in table.answers] == [(2, "classmate")]
    assert table.waiting == ("move", (2,))


def test_the_reader_can_judge_a_tie_a_false_call_or_that_nobody_knew():
    table = Table(5, guessing="call").read().do("rule_out", 0, seats=[4])
    with pytest.raises(IllegalMove):
        table.do("award", 0, seats=[4])
    table.do("award", 0, seats=[1, 2]).do("present", 0)
    assert table.view(0)["race"]["racing"] == [1, 2]
    assert table.do("nobody", 0).waiting == ("roll", (1,))


def test_with_a_computer_reading_there_is_nobody_to_call_out_to():
    table = Table([Seat(computer="gentle"), Seat(), Seat()], guessing="call").read()
    assert table.view(1)["race"]["way"] == "pick"


def test_when_everyone_answers_the_word_stays_open_for_the_slower():
    table = Table(everyone_answers=True).read().do("guess", 2, 1, text="tiger")
    assert GAME.due(table.state).at == 20
    table.do("guess", 1, 9, text="tiger")
    assert (table.view(None)["reveal"]["found"], table.waiting) == ([2, 1], ("move", (2,)))


def test_a_guess_meant_for_the_last_word_is_refused():
    table = Table().read()
    with pytest.raises(IllegalMove, match="last word"):
        table.do("guess", 1, text="lion", question=table.state.question - 1)


def test_an_overruled_guess_wins_the_word():
    table = Table().read()
    before = table.state
    action = GAME.overrule(table.do("guess", 1, text="tigress").action, True, "tigress")
    table.state = GAME.apply(before, action)
    assert table.ring().waiting == ("move", (1,))


def test_the_program_reads_and_judges_for_a_silent_reader():
    table = Table(guessing="call").roll(2, "red").go()
    race = table.do(GAME.stand_in(table.state, 0).kind, 0).view(1)["race"]
    assert (race["program_reads"], race["way"]) == (True, "pick")


def test_with_the_whole_class_no_seat_is_shown_a_card_even_in_a_tie():
    table = Table(whole_class=True, one_screen=True).read()
    assert table.waiting == ("guess", (0, 1, 2))
    right = table.view(1)["race"]["options"].index("tiger")
    table.do("pick", 1, option=right).do("pick", 2, option=right).ring().do("present", 0)
    assert not any("card" in table.view(seat)["race"] for seat in range(3))
