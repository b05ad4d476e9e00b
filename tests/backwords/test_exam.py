import pytest

from tests.backwords.table import EASY_EXAMS, EXAMS, Table
from trainer.activities.backwords import GAME
from trainer.drills import judges
from trainer.games.core import IllegalMove, Seat

COMPUTER_TESTS = [Seat(), Seat(), Seat(computer="steady")]


def test_the_tester_judges_and_each_right_card_is_discarded():
    table = Table().sit(1, 3, 1)
    assert GAME.due(table.state).at == 30
    with pytest.raises(IllegalMove):
        table.do("mark", 1, correct=True)
    table.do("mark", 2, correct=True)
    assert (table.held[1], len(table.state.discards)) == (2, 1)
    assert [(a.seat, a.judged_by) for a in table.answers] == [(1, "classmate")]


def test_the_tester_must_be_an_opponent():
    table = Table([Seat(team=0), Seat(team=1), Seat(team=1)]).graduate(1, 1, 1)
    for tester in (1, 2, 7):
        with pytest.raises(IllegalMove):
            table.do("choose_tester", 1, tester=tester)


def test_only_the_tester_sees_the_reading_and_nobody_sees_the_next_card():
    table = Table().sit(1, 3, 1)
    assert ["card" in table.view(seat)["exam"] for seat in (0, 1, 2, None)] == [0, 0, 1, 0]
    assert sum(f"'{word}'" in str(table.view(2)) for word in EXAMS) == 1


def test_a_wrong_reading_gets_another_go():
    table = Table().sit(1, 2, 1)
    word = table.view(1)["exam"]["word"]
    assert table.do("mark", 2, correct=False).view(1)["exam"]["word"] == word


def test_passing_the_last_card_wins():
    table = Table().sit(1, 1, 1).do("mark", 2, correct=True)
    assert GAME.outcome(table.state).winners == (1,)


def test_skip_puts_the_card_at_the_back_and_is_no_error():
    table = Table().sit(1, 3, 1)
    first, *rest = table.state.hands[1]
    assert table.do("skip", 1).state.hands[1] == (*rest, first)
    assert table.answers[0].verdict.correct is None


def test_cards_left_at_the_bell_stay_in_the_hand():
    table = Table().sit(1, 3, 1).do("mark", 2, correct=True)
    with pytest.raises(IllegalMove):
        table.do("mark", 2, 31, correct=True)
    assert (table.ring().held[1], table.waiting) == (2, ("roll", (2,)))


def test_with_no_timer_a_test_is_one_pass_through_the_hand():
    table = Table(timer_factor=0).sit(1, 3, 1)
    assert GAME.due(table.state) is None
    table.do("mark", 2, correct=False).do("skip", 1).do("mark", 2, 500, correct=True)
    assert (table.held[1], table.waiting) == (2, ("roll", (2,)))


@pytest.mark.parametrize("reading", ["NAH-TAHS", "NAY-TAHS", "NAH-TAYZ", "NAY-TAYZ"])
def test_many_readings_of_a_backwards_word_are_right(reading):
    assert judges.say_backwards("satan", reading).correct


def test_saying_it_backwards_reverses_the_spelling_not_the_sounds():
    table = Table(exams=["knife"] * 3).sit(1, 1, 1)
    card = table.view(2)["exam"]["card"]
    assert (card["spelling"], card["phones"][-1]) == ("efink", "K")


@pytest.mark.parametrize(
    ("level", "handicap", "easy"), [("hard", 1, True), ("hard", 0, False), ("easy", 1, False)]
)
def test_the_handicap_trades_hard_cards_for_easy_ones_when_the_test_begins(level, handicap, easy):
    table = Table([Seat(), Seat(handicap=bool(handicap)), Seat()], level=level).sit(1, 2, 1)
    hand = [table.state.decks.exams[card].word for card in table.state.hands[1]]
    assert [word in EASY_EXAMS for word in hand] == [easy, easy]


def test_members_of_a_one_pawn_team_take_the_words_in_turn():
    table = Table([Seat(), Seat(members=2), Seat()]).sit(1, 4, 1)
    members = [table.do("mark", 2, correct=True).answers[0].member for _ in range(3)]
    assert members == [0, 1, 0]


def test_a_member_cannot_pick_for_a_teammate():
    table = Table([Seat(), Seat(members=2), Seat(computer="gentle")]).sit(1, 2, 1)
    with pytest.raises(IllegalMove, match="teammate"):
        table.do("answer", 1, member=1, option=0)


def test_with_a_computer_as_tester_the_pupil_picks_the_reading():
    table = Table(COMPUTER_TESTS).sit(1, 2, 1)
    table.do("answer", 1, option=table.option(right=False))
    assert (table.answers[0].verdict.correct, table.held[1]) == (False, 2)
    with pytest.raises(IllegalMove, match="Wait"):
        table.do("answer", 1, 1, option=table.option(right=True))
    table.do("answer", 1, 2, option=table.option(right=True))
    assert (table.answers[0].judged_by, table.held[1]) == ("program", 1)


def test_the_program_takes_over_from_a_silent_tester():
    table = Table().graduate(1, 1, 1).do("choose_tester", 1, tester=2)
    assert table.do(GAME.stand_in(table.state, 2).kind, 2).waiting == ("ready", (1,))


def test_with_the_whole_class_the_program_judges_the_test():
    table = Table(whole_class=True, one_screen=True).sit(1, 2, 1)
    assert table.view(1)["moves"] == ["answer", "skip"]
    assert "card" not in table.view(2)["exam"]
