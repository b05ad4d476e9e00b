"""A pupil who cannot read is told what to do, what each button is, and what went wrong."""

import re

import pytest

from tests.practice.page import LocalPage
from tests.support.stores import empty_store
from tests.ui.screens import go, pupil_page, set_list, walk
from trainer.errors import Refusal
from trainer.speech.clips import ClipNames
from trainer.ui.stage import Stage


@pytest.fixture
def store(tmp_path):
    opened = empty_store(tmp_path)
    yield opened
    opened.close()


def said(page, clips):
    names = ClipNames(page.store.folder)
    return " ".join(names.utterance(clip).content for clip in clips.split())


def everything_sayable(page):
    return " ".join(note.read_text() for note in (page.store.folder / "clips").iterdir()).lower()


def test_every_button_of_every_menu_is_named_aloud_and_pictured(store):
    page = pupil_page(store)
    set_list(page, 4)
    for name, _ in walk(page):
        top = page.soup.select_one(".curtain") or page.soup.select_one(".scene")
        assert top.select("[data-auto][data-names-in]"), name
        for control in top.select("[data-do]:not(.stop:not([aria-current]), .steps *)"):
            assert said(page, control.get("data-name", "")), (name, control)
            pictured = control.select("svg, [aria-hidden]")
            assert pictured, (name, control)
    assert "ada" not in everything_sayable(page).replace("’", " ").split()


@pytest.mark.parametrize(("read_aloud", "spoken"), [(True, True), (False, False)])
def test_an_older_pupil_is_spoken_to_only_with_read_aloud(store, read_aloud, spoken):
    page = pupil_page(store, "9-11", read_aloud=read_aloud)
    assert bool(page.soup.select("[data-name]")) == spoken
    assert bool(page.soup.select("[data-auto]")) == spoken
    assert bool(page.frame.clip_for("Type your answer first.")) == spoken


@pytest.mark.parametrize(
    ("drill", "form", "level", "how"),
    [
        ("sounds", "pick_match", 1, "Tap your answer"),
        ("sounds", "sort", 2, "Tap the box"),
        ("sounds", "name_match", 3, "Type your word"),
        ("affixes", "split", 3, "Tap between two letters"),
        ("affixes", "build", 3, "Tap the tiles in order"),
    ],
)
def test_each_kind_of_question_says_how_to_answer(store, drill, form, level, how):
    page = pupil_page(store, "7-9", read_aloud=True)
    go(page, "drill", drill=drill, form=form, level=level)
    assert how in said(page, page.soup.select_one("read-in-turn").get("how", ""))
    assert all(button.get("data-name") for button in page.soup.select(".moves button"))
    page.answer()
    assert "arrow" in said(page, page.soup.select_one("[data-do=go_on]")["data-name"])


def test_a_refusal_is_spoken_without_what_was_typed(store):
    page = pupil_page(store, "7-9", read_aloud=True)
    go(page, "drill", drill="sounds", form="name_match", level=3)
    stage, sent = Stage(page.frame, store), []
    stage.send = sent.append
    asked = page.sitting.state.question.word
    for typed, spoken in (
        ("zqxjv", "I don't know that one. Check its spelling, or try another."),
        (asked, "that one is the word we started with. Think of another one."),
        ("tihs"[::-1], "We don't use that word here. Try another one."),
        ("", "Type your answer first."),
    ):
        stage.show(stage.act("answer_text", turn=page.sitting.turn, text=typed))
        assert sent[-1]["refused"] and said(page, sent[-1].get("clip", "")) == spoken
    assert "zqxjv" not in everything_sayable(page)


def test_a_wrong_guess_that_is_no_word_is_explained_but_not_spoken(store):
    page = pupil_page(store, "9-11", read_aloud=True)
    go(page, "drill", drill="reversal", form="name_by_eye", level=4)
    page.do("answer_text", turn=page.sitting.turn, text="Zqxjv")
    assert "Your word starts with" in page.text
    assert "zqxjv" not in everything_sayable(page)
    with pytest.raises(Refusal, match="You tried that one"):
        page.do("answer_text", turn=page.sitting.turn, text="zqxjv")


def test_a_new_home_learner_s_choices_speak_when_tapped(store):
    page = go(LocalPage.solo(store), "settings")
    spoken = [said(page, label.get("data-say", "")) for label in page.soup.select("form label")]
    assert all(spoken) and {"owl", "5 to 7", "Read to me"} <= set(spoken)


def test_a_new_home_learner_is_spoken_to_and_must_give_an_age(store, monkeypatch):
    monkeypatch.setenv("TRAINER_BINDER", "1")
    page = go(LocalPage.solo(store), "settings")
    assert not page.soup.select("[name=band][checked]")
    assert "forgets everything" in said(page, page.soup.select_one("[data-auto]")["data-say"])
    with pytest.raises(Refusal, match="Tap your age") as refused:
        page.do("choose", animal="cat", accent="us")
    assert page.frame.clip_for(str(refused.value))
    page.do("choose", animal="cat", band="9-11", accent="us")
    assert not go(page, "settings").soup.select("[data-auto]")
    assert page.soup.select_one("[name=band][checked]")["value"] == "9-11"


def test_a_question_s_buttons_have_pictures_and_only_what_reads_is_a_blue_speaker(store):
    page = go(pupil_page(store), "drill", drill="sounds", form="sort", level=2)
    assert [one.text for one in page.soup.select("button") if not one.select("svg, span")] == []
    assert page.soup.select("read-in-turn .round.sky")
    assert not page.soup.select("[data-do=set_sound]:is(.round, .sky)")


def test_the_youngest_are_asked_what_letters_mean_and_not_about_suffixes(store):
    page = go(pupil_page(store), "drill", drill="affixes", form="real_or_false", level=2)
    for question in page.finish():
        assert question.ask.startswith("In this word, does")
        assert [one.text for one in question.options] == ["yes", "no"]
    assert not re.search("suffix|prefix|fake", everything_sayable(page))


def test_a_stop_on_the_map_ends_with_its_star_shown_and_said(store):
    page = go(pupil_page(store), "practice", unit="more-than-one")
    while not page.sitting.finished:
        page.sitting.skip(page.sitting.turn)
        page.sitting.go_on(page.sitting.turn)
    assert "won a star" not in page.frame.render()
    go(go(page, "map"), "practice", unit="more-than-one").finish()
    assert len(page.soup.select(".closing .stars .won")) == 1
    assert "You won a star!" in said(page, page.soup.select_one(".prize [data-auto]")["data-say"])
    assert "most of the questions" in go(page, "map", album=True).text
