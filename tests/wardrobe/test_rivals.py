"""Meeting rivals, seating them, and how they play and talk."""

from collections import Counter
from random import Random
from statistics import mean

import pytest

from tests.backwords.screens import Room
from tests.ui.screens import go
from tests.wardrobe.owning import give, page_with
from tests.whew.tabletop import Tabletop
from trainer import words
from trainer.activities import backwords, whew
from trainer.errors import Refusal
from trainer.games import autoplay
from trainer.play.match import umpire
from trainer.play.match.dealing import Player, open_table
from trainer.play.match.table import Table
from trainer.play.rewards import discoveries
from trainer.play.rewards.album import Haul
from trainer.store.people import pupils
from trainer.store.rewards import earnings
from trainer.ui.wardrobe.takings import takings
from trainer.words import familiar


def names(page):
    return list(page.frame.parts()[0].names.values())


def test_a_new_pupil_has_the_usual_computers_and_sees_how_far_off_each_rival_is(store):
    page = go(page_with(store, 4), "game", game="whew")
    page.do("choose_rival", chair=1)
    assert len(page.soup.select(".rival-card.unmet")) == 6
    assert "Earn 6 more tokens" in page.html
    assert "Mossy" not in page.html
    with pytest.raises(Refusal, match="earn more tokens"):
        page.do("seat_rival", chair=1, rival="tortoise")
    page.press("Back")
    page.do("start")
    assert names(page) == ["Ada", "Frog", "Owl"]


@pytest.mark.parametrize("game", ["whew", "backwords"])
def test_chosen_rivals_greet_play_at_their_strength_and_come_again(store, game):
    page = go(page_with(store, 60, "bobble-hat"), "game", game=game)
    page.do("seat_rival", chair=2, rival="robot")  # it leaves the chair where it was waiting
    page.do("seat_rival", chair=1, rival="tortoise")
    page.do("set_chair", chair=2, who="sharp")
    page.do("start")
    assert page.frame.parts()[0].table.match.seats[2].computer == "sharp"
    assert "Hello. There is no rush." in page.html
    page.do("stop_match")
    assert "Mossy" in page.soup.select_one(".result .remark").text
    page.press("Play again")
    assert names(page) == ["Ada", "Mossy", "Sprocket"]


@pytest.mark.parametrize("chair", [0, -1, 2, 9])
def test_only_a_computers_chair_takes_a_rival(store, chair):
    page = go(page_with(store, 60), "game", game="whew")
    page.do("set_chair", chair=2, who="friend")
    with pytest.raises(Refusal):
        page.do("seat_rival", chair=chair, rival="robot")


def test_a_rival_leaves_when_a_pupil_takes_its_seat(store):
    page = go(page_with(store, 10), "game", game="whew")
    page.do("start")
    table = page.frame.parts()[0].table
    assert table.figures[1].rival
    umpire.seat_pupil(table, 1, pupils.add(store, table.saved.class_id, "Ben", "Moss").id)
    assert table.figures[1].rival is None


def test_a_rival_and_a_secret_are_announced_by_the_work_that_reached_them(store):
    page = page_with(store, 160)
    news = takings(page.session, Haul(11, "", []))
    assert [one.animal for one in news.met] == ["bee"]
    assert [thing.key for thing, _ in news.revealed] == ["wizard-hat"]
    give(store, page.session.pupil, 170)
    news = takings(page.session, Haul(10, "", []))
    assert (news.met, news.revealed, news.next_rival.animal) == ([], [], "octopus")


def test_a_table_gives_a_rival_its_habit(store):
    def first_word_at(rival):
        players = [Player(computer="sharp", rival=rival)] * 2
        table = Table(store, open_table(store, "whew", players, {"timer_factor": 0}, seed=3))
        while not any(line.action.kind == "word" for line in table.log):
            table.clock.now += 1
            table.advance(present=True)
        return next(line.action.at for line in table.log if line.action.kind == "word")

    assert first_word_at("bee") < first_word_at("") < first_word_at("tortoise")


def moves(game, view, habit):
    plans = (
        game.plan(view | {"habit": habit}, "steady", autoplay.CHILD_PACE, Random(seed))
        for seed in range(120)
    )
    return [plan.move for plan in plans]


def test_habits_in_whew():
    table = Tabletop().roll()
    view, counts, written = table.view(table.holder), {}, {}
    for habit in (None, "careful", "bold", "hasty", "wordy", "kind"):
        texts = [move.data.get("text") for move in moves(whew.GAME, view, habit)]
        counts[habit] = Counter(
            text and bool(words.same_sound("fish", text, "begin")) for text in texts
        )
        written[habit] = [text for text in texts if text]
    assert counts["careful"][False] == 0 < counts[None][False] < counts["hasty"][False]
    assert counts["bold"][None] == 0 < counts[None][None]
    assert mean(map(len, written["wordy"])) > mean(map(len, written[None])) + 1
    assert mean(map(familiar.level, written["kind"])) > mean(map(familiar.level, written[None]))


def test_habits_in_backwords(store):
    room = Room(store, "ppp", show_letters=True).until("guess")
    view = next(v for v in map(room.table.view, range(3)) if "give_up" in v["moves"])

    def tally(habit, word):
        seen = view | {"race": view["race"] | {"spelling": word[::-1]}}
        texts = [move.data.get("text") for move in moves(backwords.GAME, seen, habit)]
        return Counter(text and text == word for text in texts)

    usual = tally(None, "garden")
    assert tally("careful", "garden")[False] == 0 < usual[False]
    assert tally("bold", "garden")[None] == 0 < usual[None]
    assert tally("hasty", "garden")[True] < usual[True] < tally("wordy", "garden")[True]
    assert tally("kind", "lamp")[True] == 0 < tally("kind", "garden")[True]


def test_the_end_of_a_game_leads_to_the_new_rival_and_to_the_pawn(store):
    page = go(page_with(store, 55), "game", game="whew")
    page.do("start")
    page.do("stop_match")
    saved, ada = page.frame.parts()[0].table.saved, page.session.pupil
    tag = earnings.match_tag(saved.id, saved.created_at)
    earnings.put(store, ada.id, [earnings.Stint(tag, earnings.MATCH, "whew", 1, 2, 9, 0, 12)])
    earnings.put(store, ada.id, [earnings.get(store, ada.id, tag)._replace(finished=True)])
    discoveries.look(store, ada.id, tag)
    (found,) = discoveries.found(store, ada.id, tag)
    at_the_end = ada.place
    assert found.fact.replace("**", "") in go(page, **at_the_end).soup.select_one(".takings").text
    assert "+12" in go(page, **at_the_end).soup.select_one(".takings").text
    assert page.soup.select_one("[aria-label='Play against Sprocket']")["data-do"] == "set_up_again"
    page.do("set_up_again")
    assert page.frame.parts()[0].chairs[1].rival == "robot"
    go(page, **at_the_end).press("My pawn")
    page.press("WHEW!")
    assert page.session.pupil.place == {"screen": "game", "game": "whew"}
