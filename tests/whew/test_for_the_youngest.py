"""WHEW! for a child who does not read, and the words that the game itself comes up with."""

from random import Random

import pytest

from tests.classroom.pages import LocalPage
from tests.support.stores import add_class, empty_store
from trainer import words
from trainer.activities.whew.vocabulary import some_matches
from trainer.drills.word_rules import ANY_WORD
from trainer.games.core import Move
from trainer.play.match.dealing import Player, open_table
from trainer.play.match.table import Table
from trainer.store.people import classes, pupils
from trainer.words import familiar


@pytest.fixture
def sit_down(tmp_path):
    store = empty_store(tmp_path)
    infants, (ada, *_) = add_class(store)
    classes.change_settings(store, infants.id, band="5-7")

    def sit(seed):
        players = [Player((ada,)), *[Player(computer="gentle")] * 2]
        options = {"answer_by": "pick", "board": "short"}
        match = open_table(store, "whew", players, options, class_id=infants.id, seed=seed)
        pupils.send_to(store, [ada.id], {"screen": "table", "match": match, "game": "whew"})
        table = Table(store, match)
        table.play(Move("roll", 0))
        return table, ada

    yield sit
    store.close()


def test_the_card_and_every_word_to_tap_have_pictures_and_one_word_is_right(sit_down):
    for seed in range(12):
        view = sit_down(seed)[0].view(0)
        card = view["card"]
        assert all(map(familiar.picture, (card["word"], *view["offer"]))), view["offer"]
        right = [bool(words.same_sound(card["word"], w, card["edge"])) for w in view["offer"]]
        assert sorted(right) == [False, False, True]


def test_being_caught_and_being_out_are_said_aloud(sit_down):
    table, ada = sit_down(1)
    page = LocalPage.pupil(table.store, ada)
    voice = page.stage.screen.session.voice

    def said():
        return " ".join(one["data-say"] for one in page.soup.select("[data-auto]"))

    table.append(table.match.game.due(table.match.state))
    assert voice.text("You're caught!") in said()
    while not (0 in table.match.state.out and table.match.state.phase == "write"):
        state = table.match.state
        if state.phase == "write" and state.round.holder == 0:
            table.append(table.match.game.due(state))
        else:
            table.clock.now += 1
            table.play(Move("pass" if state.phase == "write" else "roll", state.round.holder))
    assert "You're out" in page.text and "see who won" in page.text
    assert all(voice.word(word) in said() for word in table.view(0)["offer"])


@pytest.mark.parametrize(("word", "edge"), [("cheese", "begin"), ("jam", "begin"), ("sofa", "end")])
def test_the_games_own_words_match_in_both_accents(word, edge):
    found = list(some_matches(word, edge, "sound", 5, Random(0), ANY_WORD))
    assert found
    for accent in ("us", "uk"):
        assert [one for one in found if not words.same_sound(word, one, edge, accent)] == []
