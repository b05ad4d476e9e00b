"""Who is paid, and how much, in sittings, matches, cards and tests."""

from dataclasses import replace
from itertools import product
from random import Random

import pytest

from tests.rewards.simulated import HABITS, Habit, own_clock, play, sit
from tests.support.stores import add_class, attempt
from trainer.curriculum.decks import Entry
from trainer.errors import Refusal
from trainer.games.core import Move
from trainer.play.match import umpire
from trainer.play.match.dealing import Player, open_table
from trainer.play.match.table import Table
from trainer.play.rewards import album, discoveries, effort, purse, welcome
from trainer.play.week import paper_marks
from trainer.progress.days import Days
from trainer.store.people import merging, pupils
from trainer.store.record import attempts
from trainer.store.rewards import earnings, goals
from trainer.store.teaching import decks, weeks


@pytest.fixture
def clock():
    with own_clock() as running:
        yield running


@pytest.fixture
def quick_store(new_store):
    return new_store()


def earned(store, pupil):
    return purse.of_pupil(store, pupil.id).earned


def drill_rate(store, pupil, habit, clock, drills=("spelling", "sounds")):
    began, before, chance = clock.now, earned(store, pupil), Random(habit)
    for drill in drills:
        sit(store, pupil, HABITS[habit], drill, clock, chance)
    return (earned(store, pupil) - before) / (clock.now - began) * 60


def test_a_weak_reader_earns_as_fast_as_a_strong_one_and_a_tapper_nothing(quick_store, clock):
    habits = ("strong", "weak", "fast tapper", "tapper", "skipper")
    _, members = add_class(quick_store, *"ABCDE")
    strong, weak, *rest = (
        drill_rate(quick_store, pupil, habit, clock)
        for pupil, habit in zip(members, habits, strict=True)
    )
    assert 1.6 < strong < 2.4 and weak > 0.85 * strong and rest == [0, 0, 0]
    assert [len(album.stickers(quick_store, one.id)) for one in members] == [2, 2, 0, 0, 0]


def test_a_good_record_does_not_pay_for_tapping_and_a_bad_one_is_forgiven(quick_store, clock):
    _, (ada, *_) = add_class(quick_store)
    habits = ("strong", "fast tapper", "skipper", "strong")
    rates = [drill_rate(quick_store, ada, habit, clock, ["sounds"]) for habit in habits]
    assert [rate > 1 for rate in rates] == [True, False, False, True]
    assert len(album.stickers(quick_store, ada.id)) == 2


@pytest.mark.parametrize("game", ["whew", "backwords"])
def test_a_game_pays_for_taking_part_and_not_for_winning(quick_store, clock, game):
    _, members = add_class(quick_store, "A A", "B B", "C C", "D D")
    seated = list(
        zip(members, map(HABITS.get, ("strong", "weak", "tapper", "skipper")), strict=True)
    )
    table = play(quick_store, game, seated, {"guessing": "type"}, clock, Random(1), minutes=6)
    hauls = [album.from_match(quick_store, one.id, table.saved) for one in members]
    strong, weak, *rest = (one.tokens for one in hauls)
    assert 13 <= strong <= 16 and weak >= 0.8 * strong and rest == [0, 0]
    assert [bool(one.sticker) for one in hauls] == [True, True, False, False]
    assert [one.key for one in hauls[0].found] == ["kayak"]

    for _ in range(3):  # the end is taken back, and made again
        umpire.undo(table)
        umpire.end(table)
    assert [album.from_match(quick_store, one.id, table.saved) for one in members] == hauls
    assert album.stickers(quick_store, members[0].id) == [hauls[0].sticker]


def test_being_beaten_to_every_word_is_paid_and_idling_alone_is_not(quick_store, clock):
    _, (slow, idle, *rest) = add_class(quick_store, *"ABCD")
    seated = [(slow, Habit(0.45, 600)), *((one, HABITS["strong"]) for one in rest)]
    for table in (seated, [(idle, HABITS["idler"])]):
        play(quick_store, "backwords", table, {"guessing": "type"}, clock, Random(1), minutes=5)
    assert not attempts.of_pupils(quick_store, [slow.id])
    assert earned(quick_store, slow) >= 0.8 * earned(quick_store, rest[0]) > 0
    assert earned(quick_store, idle) == 0


def test_a_game_pays_as_it_goes_and_one_ended_at_once_gives_no_sticker(store, clock):
    _, (ada, *_) = add_class(store)
    options = {"timer_factor": 0, "card_choice": "green", "one_screen": True}
    table = Table(store, open_table(store, "whew", [Player((ada,)), Player()], options, seed=1))
    while not earned(store, ada):
        assert table.now < 120
        table.clock.set(table.now + 5)
        table.advance(present=True)
        seat = table.match.game.waiting_on(table.match.state)[0]
        plan = table.match.game.plan(table.view(seat), "sharp", 10, Random(table.now))
        table.play(plan.move if plan else Move("pass", seat))
    assert not table.match.outcome
    umpire.end(table)
    assert earned(store, ada) and not album.stickers(store, ada.id)


def test_a_team_is_paid_for_words_that_are_said_aloud(quick_store, clock):
    _, members = add_class(quick_store, *"ABCD")
    teams = [Player(tuple(members[:3])), Player((members[3],))]
    options = {"answer_by": "say", "one_screen": True, "card_choice": "green", "board": "long"}
    table = Table(quick_store, open_table(quick_store, "whew", teams, options, seed=1))
    while table.now < 240:
        table.clock.set(table.now + 8)
        table.advance(present=True)
        for seat, kind in product((0, 1), ("roll", "confirm")):
            if kind in table.view(seat)["moves"]:
                table.play(Move(kind, seat, data={"heard": "match"}))
                break
    assert [earned(quick_store, one) for one in members] == [10] * 4


def test_a_test_on_paper_pays_whatever_its_marks_until_it_is_cleared(quick_store):
    school_class, (ada, *_) = add_class(quick_store)
    entries = [Entry(word) for word in ("rain", "tail", "play", "stay")]
    deck = decks.save(quick_store, school_class.teacher_id, "Week", entries)
    today = Days(school_class.settings).today
    paper = weeks.set_list(quick_store, school_class.id, deck, (today, today))
    for entry in entries:
        paper_marks.wrote(quick_store, paper, ada, entry.word, "x")
    assert earned(quick_store, ada) == 2
    paper_marks.clear(quick_store, paper, ada)
    assert earned(quick_store, ada) == 0


def test_tokens_follow_moved_answers_and_merges_and_purchases_stay(store, clock):
    school_class, (ada, ben, cleo) = add_class(store)
    sit(store, ada, HABITS["weak"], "spelling", clock, Random(1))
    play(store, "whew", [(ada, HABITS["strong"])], {}, clock, Random(1), minutes=3)
    whole, goal = earned(store, ada), goals.of_class(store, school_class.id)
    assert goal.filled == pytest.approx(whole / 3)
    assert purse.buy(store, ada.id, "hat", whole) and not purse.buy(store, ada.id, "hat", whole)
    with pytest.raises(Refusal, match="1 more token "):
        purse.buy(store, ada.id, "cape", 1)

    attempts.move(store, [one.id for one in attempts.of_pupils(store, [ada.id])], ben.id)
    left = purse.of_pupil(store, ada.id)
    assert (left.earned, left.balance, left.owned) == (0, 0, {"hat"})
    assert (earned(store, ben), len(album.stickers(store, ben.id))) == (whole, 2)
    merging.merge_pupils(store, cleo, ben)
    merging.merge_pupils(store, cleo, ada)
    both = purse.of_pupil(store, cleo.id)
    assert (both.earned, both.balance, both.owned) == (whole, 0, {"hat"})
    assert goals.of_class(store, school_class.id) == goal


def test_an_old_record_is_worth_a_welcome_once(store, clock):
    school_class, (ada, ben, _) = add_class(store)
    attempts.add(store, [attempt(f"a{n}", ada) for n in range(400)])
    attempts.add(store, [attempt(f"b{n}", ben, n < 30) for n in range(40)])
    assert (earned(store, ada), earned(store, ben)) == (welcome.MOST, 10)
    assert goals.of_class(store, school_class.id).filled == 0
    sitting = sit(store, ben, HABITS["strong"], "sounds", clock, Random(1))
    moved = album.from_sitting(store, replace(sitting.saved, pupil_id=ben.id))
    assert earned(store, ben) == 10 + moved.tokens > 10


def test_a_term_of_varied_work_finds_everything_one_at_a_time(quick_store):
    _, (ada, *_) = add_class(quick_store)
    counts = []
    for n in range(39 * 3):  # three days a week, for 13 weeks: two sittings and a game
        kind, activity = ("match", "game") if n % 3 == 2 else ("drill", f"drill{n % 4}")
        at = n // 3 * 2.3 * 24 * 3600 + n
        stint = earnings.Stint(f"{n:012}", kind, activity, at, at, 18, n % 2 + 1, 8, True)
        earnings.put(quick_store, ada.id, [stint])
        for _ in range(2):
            discoveries.look(quick_store, ada.id, stint.stint)
        counts.append(len(discoveries.found(quick_store, ada.id)))
    assert counts[:3] == [1, 2, 3]
    assert counts[len(counts) * 3 // 4] < counts[-1] == len(discoveries.DISCOVERIES)


def test_the_goal_is_scaled_to_the_class_and_nobody_sets_it_back(store):
    school_class, (ada, ben, _) = add_class(store)
    goals.add(store, ada.id, goals.TOKENS_EACH * 3 // 2)
    pupils.change(store, ben.id, archived=True)
    goals.begin_next(store, school_class.id, 0)
    assert goals.of_class(store, school_class.id)[1:3] == (0, goals.TOKENS_EACH / 2)
    goals.add(store, ada.id, goals.TOKENS_EACH + 10)
    assert goals.of_class(store, school_class.id).is_full
    for _ in range(2):
        goals.begin_next(store, school_class.id, 0)
    assert goals.of_class(store, school_class.id)[1:3] == (1, 5)


def test_patient_misses_are_trying_and_the_same_misses_made_quickly_are_not(quick_store):
    _, (ada, *_) = add_class(quick_store)

    def run(seconds):
        made = (attempt(str(n), ada, n % 3 == 2, seconds=seconds) for n in range(18))
        return effort.tried([replace(one, choices=3) for one in made])

    assert all(run(20)) and not any(run(3))


def test_a_word_typed_ahead_in_a_game_is_not_a_hasty_tap(quick_store):
    _, (ada, *_) = add_class(quick_store)
    made = [
        attempt(str(n), ada, n % 4 == 0, "bath", seconds=5.5 if n % 2 == 0 else 1, match_id=1)
        for n in range(12)
    ]
    assert all(effort.tried(made))
