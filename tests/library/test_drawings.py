"""Matches, verdicts and reversed words draw themselves, and have short reprs."""

import re
from dataclasses import dataclass, replace
from itertools import islice

import pytest
from bs4 import BeautifulSoup
from IPython.core.formatters import DisplayFormatter

from trainer import simulate, words
from trainer.drills import judges
from trainer.games.autoplay import play_out
from trainer.games.core import Action, Seat, State
from trainer.games.match import END, PAUSE, Match
from trainer.games.registry import GAME_KEYS
from trainer.library.simulation import move_by_move
from trainer.play.match.dealing import deal
from trainer.words.blocked import section

every_game = pytest.mark.parametrize("game", GAME_KEYS)
SEED = 918273645


def shown(value):
    """The drawing, and the plain text that a notebook stores beside it."""
    formats, _ = DisplayFormatter().format(value)
    return BeautifulSoup(formats["text/html"], "html.parser"), formats["text/plain"]


def text_of(value):
    return " ".join(shown(value)[0].get_text().split())


@every_game
def test_a_finished_match_shows_who_won_and_every_seat_in_order(game):
    match = simulate(game, seats=4, seed=3)
    text, outcome = text_of(match), match.outcome
    (winner,) = outcome.winners
    assert text.startswith(f"{match.game.title} Won by seat {winner + 1}")
    places = re.findall(r"(\d)(?:st|nd|rd|th) Seat (\d) steady computer", text)
    assert places == [
        (str(place), str(seat + 1))
        for place, seat in zip(outcome.places, outcome.standings, strict=True)
    ]
    assert outcome.reason in text
    assert f"won by seat {winner + 1}" in repr(match)
    assert len(match._repr_html_()) < 6000


@every_game
def test_a_match_and_its_parts_have_short_reprs_without_the_seed(game):
    match = simulate(game, seed=SEED)
    for text in (shown(match)[1], *map(repr, (match.setup, match.state, match.last))):
        assert len(text) < 80
        assert str(SEED) not in text


def test_a_new_games_state_keeps_its_secrets_without_being_asked():
    @dataclass(frozen=True)
    class Hands(State):
        cards: tuple[str, ...]

    assert repr(Hands((Seat(), Seat()), ("ace",))) == "<Hands: 2 seats>"


@every_game
def test_a_match_in_play_tells_only_what_an_onlooker_is_told(game):
    names = {seat: f"Seat {seat + 1}" for seat in range(4)}
    for match in islice(move_by_move(game, 4, SEED), 60):
        public = " ".join(match.game.narrate(match.game.view(match.state, None), names)[-5:])
        drawn = " ".join(shown(match)[0].get_text(" ").split())
        heading = rf"{re.escape(match.game.title)} In play \d+:\d\d played"
        frame = heading + r"( \d\w\w Seat \d steady computer){4}"
        assert re.sub(frame, "", drawn).strip() == public.replace("**", "")
        assert str(SEED) not in match._repr_html_()


@every_game
def test_a_match_that_is_new_paused_or_stopped_says_so(game):
    seats = [Seat(), Seat(members=2), Seat(computer="gentle")]
    new = Match.replay(deal(game, seats, {}, 1))
    assert all(who in text_of(new) for who in ("In play", "a pupil", "2 pupils", "gentle computer"))
    assert "Paused" in text_of(new.after(Action(PAUSE, None, 1)))
    *_, begun = islice(play_out(deal(game, [Seat(computer="sharp")] * 3, {}, 1)), 80)
    assert "Won by" in text_of(begun.after(Action(END, None, begun.at)))


def test_a_verdict_marks_the_letters_and_never_shows_its_stars():
    drawing, plain = shown(words.same_sound("phone", "fish"))
    assert [mark.text for mark in drawing.select("mark")] == ["ph", "f"]
    assert " ".join(drawing.get_text().split()) == "✓ Right phone and fish both begin with /f/."
    assert plain.startswith("SoundVerdict(correct=True, reason=")
    assert text_of(words.same_sound("city", "cat")).startswith("↻ Not yet city begins with /s/")


def test_a_wrong_verdict_leaves_the_word_for_another_go():
    verdict = judges.name_the_word("rabbit", "carrot")
    assert "Answered: carrot" in text_of(verdict)
    assert "rabbit" not in text_of(verdict) + repr(verdict)
    assert text_of(replace(verdict, correct=None)).startswith("Skipped")


def test_text_in_a_drawing_stays_text():
    tag = '<img src="x">'
    verdict = replace(
        judges.told("exam", "cat", True), reason=f"**{tag}**", answer=tag, question=tag
    )
    assert not shown(verdict)[0].select("img")
    assert text_of(verdict).count(tag) == 3
    assert not shown(words.backwards('a>"x"=crs gmi<a'))[0].select("img")


def test_a_reversed_word_is_tiles_and_how_to_say_it():
    back = words.backwards("Jumping")
    assert text_of(back) == "jumping, backwards g n i p m u j Say guh-NIP-muj"
    assert repr(back) == "Backwards(spelling='gnipmuj', respelling='guh-NIP-muj')"


def test_nothing_rude_is_drawn_whichever_way_round_it_is_given():
    blocked = section("stems") | section("inside") | section("coarse")
    for rude in sorted(blocked - section("innocent")):
        for given in (rude, rude[::-1], f"the {rude}", rude[::-1].upper()):
            back = words.backwards(given)
            assert back.spelling == given.lower()[::-1]  # the fields are not screened
            assert text_of(back) == "We don't show that one backwards."
            assert repr(back) == "<Backwards: We don't show that one backwards.>"


@pytest.mark.parametrize("text", ["", "123", "a" * 10_000], ids=["empty", "digits", "long"])
def test_what_cannot_be_read_is_drawn_as_a_sentence(text):
    assert text_of(words.backwards(text)) == "There is no word here to turn round."
