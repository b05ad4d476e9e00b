"""Trying things on, buying and wearing them, and where they then show."""

import json
from xml.etree import ElementTree

import pytest
from bs4 import BeautifulSoup

from tests.ui.screens import go
from tests.wardrobe.owning import drawn, page_with, switch_rewards
from trainer.errors import Refusal
from trainer.play.match.dealing import Player, open_table
from trainer.play.match.table import Table
from trainer.play.rewards import purse
from trainer.play.rewards.catalogue import THINGS
from trainer.play.rewards.figures import Figure
from trainer.play.rewards.rivals import RIVALS
from trainer.store.people import pupils
from trainer.ui.assets import STATIC
from trainer.ui.games.table import screen_class
from trainer.ui.session import PupilSession


def purse_of(page):
    return purse.of_pupil(page.store, page.session.pupil.id)


def test_everything_is_drawn_in_both_looks():
    sheets = [ElementTree.parse(STATIC / "wardrobe" / f"{n}.svg") for n in ("things", "rivals")]
    styles = {
        one.get("id"): " ".join(part.get("style", "") for part in one)
        for sheet in sheets
        for one in sheet.iter()
    }
    things = [styles[f"wear-{key}"] + styles[f"wear-{key}-behind"] for key in THINGS]
    for style in (*things, *(styles[f"face-{key}"] for key in RIVALS)):
        assert "--young" in style
        assert "--plain" in style


def test_trying_on_costs_nothing_and_is_not_kept(store):
    page = go(page_with(store, 20), "wardrobe")
    page.press("Bobble hat")
    assert "wear-bobble-hat" in drawn(page.soup, ".model")
    assert "You need 15 more tokens." in page.html
    assert not page.soup.select("[data-do=buy]")
    assert (purse_of(page).balance, purse_of(page).worn) == (20, {})


def test_buying_twice_pays_once_and_taking_off_keeps_the_thing(store):
    page = go(page_with(store, 40), "wardrobe")
    page.press("Cap")
    page.press("Buy")
    page.do("buy", thing="cap")
    assert (purse_of(page).balance, purse_of(page).worn) == (25, {"head": "cap"})
    page.press("Take off")
    assert drawn(page.soup, ".model") == {"pawn-fox"}
    page.press("Cap")
    assert (purse_of(page).balance, purse_of(page).worn) == (25, {"head": "cap"})


@pytest.mark.parametrize(
    ("thing", "why"), [("crown", "secret"), ("boat", "5 more tokens"), ("tiara", "out of date")]
)
def test_what_cannot_be_bought_is_refused(store, thing, why):
    page = go(page_with(store, 200, "bobble-hat", "shades", "medal", "skateboard"), "wardrobe")
    with pytest.raises(Refusal, match=why):
        page.do("buy", thing=thing)
    assert purse_of(page).balance == 60


def test_a_secret_is_not_named_or_tried_on_and_spending_hides_nothing(store):
    page = go(page_with(store, 160, "pirate-hat", "hero-mask"), "wardrobe")
    page.do("try_on", thing="helmet")
    assert "Earn 260 more tokens" in page.html
    assert "Viking" not in page.html
    assert "wear-helmet" not in drawn(page.soup, ".model")
    assert "Wizard hat" in page.html


def test_things_that_this_release_does_not_know_are_left_off():
    worn = {"head": "tiara", "tail": "cap", "face": "glasses", "base": "cap"}
    assert Figure.dressed("owl", worn) == Figure("owl", ("glasses",))


@pytest.mark.parametrize(("game", "pawns"), [("whew", "pawns"), ("backwords", "play")])
def test_classmates_and_the_projector_see_the_dressed_pawn(store, game, pawns):
    page = page_with(store, 50, "cap", "drum")
    ada = page.session.pupil
    ben = pupils.add(store, ada.class_id, "Ben", "Moss")
    players = [Player((ada,)), Player((ben,)), Player(computer="steady")]
    match = open_table(store, game, players, {}, class_id=ada.class_id, seed=1)

    def outfits(session):
        html = screen_class(game)(Table(store, match), session).render()
        board = json.loads(BeautifulSoup(html, "html.parser").find(f"{game}-board")[pawns])
        return [one["wears"] for one in (board if game == "whew" else board["pawns"])]

    for session in (page.session, PupilSession(store, ben.id, ben.epoch), None):
        assert outfits(session) == [["drum", "cap"], [], []]
    switch_rewards(page, on=False)
    assert outfits(None) == [[], [], []]


def test_with_rewards_off_nothing_shows_and_nothing_is_lost(store):
    page = page_with(store, 100, "cap")
    go(page, "game", game="whew").do("start")
    switch_rewards(page, on=False)
    page.frame.parts()[0].table.refresh()
    page.do("stop_match")
    seen = [page.html, go(page, "game", game="whew").html, go(page, "wardrobe").html]
    assert page.session.pupil.place == pupils.HOME
    for sign in ("wear-", "token", "rival", "robot", "sprocket", "my pawn", "sticker"):
        assert sign not in " ".join(seen).lower()
    switch_rewards(page, on=True)
    assert "wear-cap" in drawn(go(page, "home").soup, ".my-pawn")
    assert purse_of(page).balance == 85


def test_an_older_pupil_meets_only_the_plain_names(store):
    page = go(page_with(store, 2000, band="11-14"), "wardrobe")
    text = ""
    for shelf in ("head", "face", "body", "base", "rivals"):
        page.do("show_shelf", shelf=shelf)
        text += page.soup.get_text(" ")
    text += go(page, "game", game="whew").soup.get_text(" ")
    names = [(one.name, one.plain_name) for one in THINGS.values()]
    for young, plain in [*names, *((r.young.name, r.plain.name) for r in RIVALS.values())]:
        assert plain in text
        assert young == plain or young not in text
