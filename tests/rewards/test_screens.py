"""What pupils and the projector are shown, with rewards on and off."""

import pytest

from tests.classroom.pages import control, press, start
from tests.classroom.room import Classroom
from tests.practice.page import LocalPage
from tests.rewards.simulated import own_clock
from tests.support.stores import add_class, empty_store
from trainer.play.lesson import everyone
from trainer.play.rewards import album, discoveries, earning, purse
from trainer.play.rewards.discoveries import DISCOVERIES
from trainer.play.rewards.stickers import BADGES, STICKERS
from trainer.store.people import classes
from trainer.store.rewards import earnings, goals
from trainer.ui.rendering import environment
from trainer.ui.room.goal import SCENES, GoalView
from trainer.words import fitness


@pytest.fixture
def quick_store(tmp_path):
    opened = empty_store(tmp_path)
    yield opened
    opened.close()


def after_a_sitting(store, **settings):
    school_class, (ada, *_) = add_class(store)
    classes.change_settings(store, school_class.id, **settings)
    page = LocalPage.of(store, ada)
    page.do("open_drill", drill="spelling")
    page.finish()
    return page


def open_album(page):
    page.do("go_home")
    page.do("open_page", page="map")
    page.do("show_album")


def test_the_album_shows_only_what_has_been_earned(quick_store):
    page = after_a_sitting(quick_store)
    assert "You earned a sticker!" in page.text and "You discovered: alphabet" in page.text
    assert page.soup.select_one(".paid .tokens").get_text() == "+1"
    open_album(page)
    earned = album.stickers(quick_store, page.session.pupil.id)
    assert [one for one in STICKERS if one in page.html] == earned
    assert earned[0] in page.soup.select_one(".leaf li").text
    page.press("Discoveries")
    page.do("open_discovery", discovery="robot")
    assert [one for one in DISCOVERIES if one in page.text] == ["alphabet"]
    page.press("alphabet")
    assert "first two Greek letters" in page.text


def give(store, pupil, kind, count, tokens=3):
    tags = [f"{kind}{n}" for n in range(count)]
    stints = [earnings.Stint(tag, kind, "whew", 1, 2, 9, 0, tokens, True) for tag in tags]
    earnings.put(store, pupil.id, stints)
    return tags


def test_the_clue_says_what_is_left_to_do_for_the_nearest_discovery(quick_store):
    _, (ada, *_) = add_class(quick_store)
    assert discoveries.clue(quick_store, ada.id) == "Finish a set of questions."
    first, second, *_ = give(quick_store, ada, earnings.MATCH, 4)
    discoveries.look(quick_store, ada.id, first)
    assert discoveries.clue(quick_store, ada.id) == "Finish a game or a set of questions."
    discoveries.look(quick_store, ada.id, second)
    assert discoveries.clue(quick_store, ada.id) == "Play 2 more games to the end."


def test_the_end_of_a_sitting_leads_to_the_pawn_once_there_is_something_to_buy(quick_store):
    page = after_a_sitting(quick_store)
    assert "My pawn" not in page.text
    give(quick_store, page.session.pupil, "drill", 1, tokens=20)
    page.press("Play again")
    page.do("dress_pawn")  # a stale tap does not leave the questions
    page.finish()
    page.press("My pawn")
    assert page.session.pupil.place == {"screen": "wardrobe"}


@pytest.mark.parametrize(("seconds", "told"), [(1, True), (9, False)])
def test_only_a_pupil_who_hurried_is_told_to_take_their_time(
    quick_store, monkeypatch, seconds, told
):
    monkeypatch.setattr(earning, "deserves_a_sticker", lambda *_: False)
    _, (ada, *_) = add_class(quick_store)
    with own_clock() as clock:
        page = LocalPage.of(quick_store, ada)
        page.do("open_drill", drill="spelling")
        monkeypatch.setattr(page.sitting, "_clock", clock)

        def after_thinking(_):
            clock.now += seconds
            return True

        page.finish(after_thinking)
    assert ("Take your time" in page.text) == told


def test_an_older_pupil_gets_badges(quick_store):
    page = after_a_sitting(quick_store, band="11-14")
    closing = page.soup.select_one(".prize")
    open_album(page)
    for shown in (closing, page.soup.select_one(".album-page")):
        assert shown.select(".plain-badge") and "sticker" not in shown.get_text().lower()
        assert not any(one in str(shown) for one in STICKERS)


def test_the_switch_hides_everything_and_loses_nothing(quick_store):
    page = after_a_sitting(quick_store, rewards=False)
    seen = page.soup.select_one(".prize").get_text() + "".join(map(str, page.soup.select(".haul")))
    for action, arguments in (("go_home", {}), ("open_page", {"page": "map"}), ("show_album", {})):
        page.do(action, **arguments)
        seen += page.text
    assert not any(word in seen.lower() for word in ("sticker", "token", "discover", "rival"))
    classes.change_settings(quick_store, page.session.pupil.class_id, rewards=True)
    page = LocalPage.of(quick_store, page.session.pupil)
    assert "1 sticker" in page.text and "Discoveries 1/24" in page.text


def test_cards_fill_the_goal_which_waits_for_the_end_of_the_lesson(quick_store):
    room = Classroom(quick_store)
    ada, class_id = room.pupils[0], room.school_class.id
    goals.name_treat(quick_store, class_id, "<b>Cake</b>")
    start(room.teacher, "BACKWORDS", play="Everyone")
    action, arguments = control(room.ada, ".answer-box")
    room.ada.do(action, **arguments, text=everyone.card_of(room.step)["word"])
    assert purse.of_pupil(quick_store, ada.id).earned == 2
    assert "goal" not in room.projector.text.lower()

    press(room.teacher, "End lesson")
    assert "2 of 400" in room.projector.text and "<b>Cake</b>" in room.projector.text
    assert "Ada" not in room.projector.text
    goals.add(quick_store, ada.id, 400)
    assert "We built the castle!" in room.projector.text
    press(room.projector, "Start the next goal")
    assert "Build the rocket" in room.projector.text and "Cake" not in room.projector.text
    classes.change_settings(quick_store, class_id, rewards=False)
    assert "goal" not in room.projector.text.lower() and "rocket" not in room.projector.text


def test_everything_has_a_drawing_and_fit_words():
    drawings = environment().get_template("rewards/discoveries.html").module
    scenes = environment().get_template("rewards/scenes.html").module
    assert len({getattr(drawings, key)() for key in DISCOVERIES}) == len(DISCOVERIES)
    for scene in SCENES:
        drawn = [getattr(scenes, scene)(n).count('"piece"') for n in range(GoalView.pieces + 1)]
        assert drawn == list(range(GoalView.pieces + 1))
    assert len(set(BADGES)) == len(STICKERS)
    facts = (f"{one.key} {one.fact.replace('**', '')}" for one in DISCOVERIES.values())
    assert not [text for text in (*BADGES, *facts) if fitness.is_rude(text)]
