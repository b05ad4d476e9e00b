"""The plain look follows the class's ages, and calls each pawn by its emblem."""

import re

import pytest
from bs4 import BeautifulSoup

from tests.practice.page import LocalPage
from tests.support.device import Device
from tests.ui.screens import go, pupil_page, walk
from tests.ui.test_pupils_pages import faults_of
from trainer.play.match.dealing import Player, open_table
from trainer.play.match.table import Table
from trainer.store.opening import open_at
from trainer.store.people import classes, pupils
from trainer.store.people.pawns import EMBLEMS
from trainer.ui.assets import STATIC
from trainer.ui.frame import Frame
from trainer.ui.solo.session import SoloSession
from trainer.words import infant

EMOJI = re.compile("[\U0001f000-\U0001faff\u2b50]")


@pytest.fixture
def store(tmp_path):
    return open_at(tmp_path)


def seen(html):
    """What the plain look shows or tells a screen reader."""
    soup = BeautifulSoup(html, "html.parser")
    for hidden in soup.select(".young-only"):
        hidden.extract()
    return " ".join(
        [soup.get_text(" "), *(one["aria-label"] for one in soup.select("[aria-label]"))]
    )


def test_every_animal_has_an_emblem_of_its_own():
    assert tuple(EMBLEMS) == pupils.ANIMALS
    assert len(set(EMBLEMS.values())) == len(EMBLEMS)
    sprites = BeautifulSoup((STATIC / "sprites.svg").read_text("utf-8"), "html.parser")
    for animal, emblem in EMBLEMS.items():
        assert sprites.select_one(f"#face-{animal} use[href='#emblem-{emblem}']")
        assert sprites.select_one(f"#emblem-{emblem}")


def test_it_follows_the_class_as_soon_as_its_ages_change(store):
    page = pupil_page(store, "9-11")
    assert "plain-look" not in page.html
    classes.change_settings(store, page.session.school_class.id, band="11-14")
    assert "plain-look" in go(page, "home").html


def test_no_screen_has_a_picture_or_a_sticker(store):
    for name, page in walk(pupil_page(store, "11-14")):
        text = seen(page.html)
        assert "plain-look" in page.html, name
        assert "went wrong" not in text, name
        assert not EMOJI.search(text), name
        assert not infant.infant_words_in(text), name


@pytest.mark.parametrize("game", ["backwords", "whew"])
def test_no_player_is_called_an_animal(store, game):
    page = go(pupil_page(store, "11-14"), "game", game=game)
    setting_up = seen(page.html)
    players = [Player((page.session.pupil,)), *[Player(computer="steady")] * 2]
    match = open_table(store, game, players, {}, class_id=page.session.school_class.id, seed=1)
    playing = seen(go(page, "table", match=match, game=game).html)
    for text in (setting_up.lower(), playing.lower()):
        assert not set(re.findall("[a-z]+", text)) & set(pupils.ANIMALS)
        assert set(re.findall("[a-z]+", text)) & set(EMBLEMS.values())


def test_a_solo_learner_picks_an_emblem_and_goes_by_it(store):
    session = SoloSession(store)
    session.go("settings")
    page = LocalPage(session)
    page.do("try_band", band="11-14")
    assert "comet" in seen(page.html)
    assert "rabbit" not in seen(page.html)
    page.do("choose", animal="rabbit", accent="uk", band="11-14")
    assert "Hello, Comet!" in seen(page.html)
    match = open_table(store, "whew", [Player((session.pupil,)), Player(computer="steady")], {})
    assert not infant.infant_words_in(str(Table(store, match).match.setup.cards))
    go(page, "settings").do("choose", animal="rabbit", accent="uk", band="9-11")
    assert "Hello, Rabbit!" in seen(Frame(SoloSession(store)).render())


def test_namesakes_can_match_a_card_that_shows_an_animal(server):
    school_class, twins = server.add_class("9B", ("Sam Lee", "Sam Lee"), band="11-14")
    text = " ".join(seen(Device(server).get(f"join/{school_class.code}").text).split())
    for pupil in twins:
        assert f"With the {pupil.animal} on your card, tap Sam ({EMBLEMS[pupil.animal]})" in text


def test_the_pages_fit_and_pass_axe_with_the_emblems_showing(server, tabs):
    _, (pupil,) = server.add_class("9C", 1, band="11-14")
    page = tabs.pupil(server, pupil, reduced_motion="reduce")
    faults = faults_of(page, ".home")
    assert not page.locator(".young-only:visible").count()
    assert page.locator(".who .face").evaluate(
        "(face) => getComputedStyle(face).getPropertyValue('--young').trim() === 'none'"
    )
    page.click(".home [data-do=open_game][data-args*=whew]")
    page.get_by_role("button", name="Play", exact=True).click()
    faults += faults_of(page, "whew-board .contour")
    assert not page.locator("whew-board .meadow").is_visible()
    assert faults == []


@pytest.mark.parametrize(("band", "shown"), [("9-11", True), ("11-14", False)])
def test_a_neighbour_cannot_read_an_older_pupils_step(store, band, shown):
    asking = go(pupil_page(store, band), "drill", drill="sounds").html
    assert "form-name" in asking
    assert ("· step" in asking) is shown
