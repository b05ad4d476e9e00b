"""At a table, a doubtful spelling stops the secret timer until the pupil has chosen."""

import pytest

from tests.support.unsure_spellings import unsure
from tests.whew.tabletop import Tabletop
from trainer.activities.whew import GAME
from trainer.activities.whew.pencil import MOST_TIMER_STOPS
from trainer.drills.meant import DidYouMean
from trainer.games.core import IllegalMove


def seconds_left(table):
    return GAME.due(table.state).at - table.now


def test_the_timer_stops_until_a_word_is_chosen():
    typed, choices = unsure()
    table = Tabletop().roll()
    with pytest.raises(DidYouMean):
        table.write(typed)
    left = seconds_left(table)
    asked = table.move("ask_which_word", text=typed, after=0)
    assert (asked.answers, asked.action.data) == ((), {"choices": list(choices)})
    assert GAME.due(table.state) is None
    assert [table.view(seat)["choices"] for seat in (0, 1, None)] == [list(choices), [], []]
    (answer,) = table.write(typed, meant=choices[1], after=300).answers
    assert (answer.verdict.correct, answer.verdict.answer) == (True, typed)
    assert (table.state.round.lines[-1].word, table.holder) == (choices[1], 1)
    assert seconds_left(table) == pytest.approx(left)


@pytest.mark.parametrize(
    ("kind", "data"), [("none_of_these", {}), ("pass", {}), ("word", {"text": "goat"})]
)
def test_every_way_out_starts_the_timer_again(kind, data):
    table = Tabletop().roll()
    left = seconds_left(table)
    table.move("ask_which_word", text=unsure()[0], after=0)
    table.move(kind, after=100, **data)
    assert table.state.round.doubt is None
    assert seconds_left(table) == pytest.approx(left)


def test_misspelling_on_purpose_cannot_hold_up_the_table():
    table = Tabletop().roll()
    for _ in range(MOST_TIMER_STOPS):
        table.move("ask_which_word", text=unsure()[0])
        assert GAME.stand_in(table.state, 0).kind == "pass"  # for one who never chooses
        table.move("none_of_these")
    table.move("ask_which_word", text=unsure()[0])
    assert table.view(0)["choices"]
    assert table.ring().state.round.doubt is None


def test_only_the_holders_doubtful_word_stops_the_timer():
    table = Tabletop().roll()
    with pytest.raises(IllegalMove, match="no doubt"):
        table.move("ask_which_word", text="fan")
    with pytest.raises(IllegalMove, match="Wait for the pencil"):
        table.move("ask_which_word", seat=1, text=unsure()[0])


def test_a_round_with_no_clock_still_has_none_afterwards():
    typed, choices = unsure()
    table = Tabletop(timer_factor=0).roll()
    table.move("ask_which_word", text=typed)
    table.write(typed, meant=choices[0])
    assert (GAME.due(table.state), table.holder) == (None, 1)
