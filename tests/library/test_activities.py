import subprocess
import sys
from contextvars import copy_context

import pandas
import pytest

import trainer
from tests.classroom.pages import press
from tests.drills import player
from tests.library.notebook_pages import CellPage
from trainer import Pick, Type
from trainer.drills.catalogue import DRILLS
from trainer.errors import Refusal
from trainer.games.registry import GAME_KEYS
from trainer.play.sitting.word_list import Asking
from trainer.store import open_store
from trainer.store.people import classes, pupils, teachers
from trainer.store.record import attempts, matches
from trainer.ui import pages
from trainer.ui.notebook import open_pages
from trainer.ui.request import PageRequest, of_this_kernel
from trainer.words.rudeness import section

NOUN = Pick("Which is a noun?", right="dog", wrong=["run", "blue"])
MICE = Type("The plural of mouse?", right="mice")
RUDE = "sh" + "it"


def close_every_page():
    """As when the kernel is restarted."""
    for stage in open_pages.every():
        stage.close()


@pytest.fixture(autouse=True)
def record(tmp_path, monkeypatch):
    monkeypatch.setenv("TRAINER_DATA", str(tmp_path))
    yield open_store()
    close_every_page()


def answers(store):
    return attempts.of_pupils(store, [pupils.solo_learner(store).id])


def test_importing_it_loads_nothing_heavy():
    look = "import sys, trainer; trainer.drill, trainer.game; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", look], capture_output=True, text=True).stdout
    assert "ipywidgets" in loaded.split()
    assert not {"pandas", "plotly"} & set(loaded.split())


def test_own_questions_are_asked_in_order_and_recorded_as_asked(record):
    page = CellPage(trainer.drill(questions=[NOUN, MICE]))
    player.answer(page, record, right=False)
    player.finish(page, record)
    made = answers(record)
    assert [(a.word, a.correct, a.retry) for a in made] == [
        ("dog", False, False),
        ("dog", True, True),
        ("mice", True, False),
    ]
    assert made[0].question == "Which is a noun?"
    assert set(made[0].options.split(" | ")) == {"dog", "run", "blue"}
    assert "1 of 2 right first time" in page.text


def test_word_parts_asks_words_that_have_only_roots(record):
    given = ["construct", "inspect", "biology", "telephone"]
    player.finish(CellPage(trainer.drill("affixes", words=given, level=3)), record)
    assert {(one.word, one.skill, one.correct) for one in answers(record)} == {
        (word, "roots", True) for word in given
    }
    assert {"struct", "spect"} < {one.focus for one in answers(record)}


def test_word_parts_never_reverses_the_given_words_and_leads_to_no_backwards_game(record):
    given = ["jumping", "unkind", "helpful", "rebuild", "painted", "careless", "quickly", "cats"]
    page = CellPage(trainer.drill("affixes", words=given, level=4))
    player.finish(page, record)
    assert {one.word for one in answers(record)} == set(given)
    assert {one.skill for one in answers(record)} == {"prefix", "suffix"}
    assert "go_home" not in page.html and "BACKWORDS" not in page.text


def test_the_page_does_not_hold_a_typed_answer_before_it_is_given():
    assert "mice" not in CellPage(trainer.drill(questions=[MICE])).html


@pytest.mark.parametrize(
    ("right", "typed", "counts"),
    [
        ("mice", " Mice. ", True),
        ("don't", "don’t", True),
        (["grey", "gray"], "gray", True),
        ("ice cream", "ice  cream", True),
        (12, "12", True),
        ("café", "cafe\u0301", True),
        ("café", "cafe", False),
        ("mice", "mouses", False),
        ("don't", "dont", False),
        (".", "!", False),
    ],
)
def test_a_typed_answer_is_forgiven_only_what_a_keyboard_adds(record, right, typed, counts):
    press(CellPage(trainer.drill(questions=[Type("Well?", right)])), selector="form", text=typed)
    assert [a.correct for a in answers(record)] == [counts]


def test_a_teacher_s_text_stays_text():
    page = CellPage(trainer.drill(title="<i>", questions=[Pick("<script>x", "<img>", ["a & b"])]))
    assert not page.soup.select("script, img, h1 i")
    assert "<script>x" in page.text and "<img>" in page.text


@pytest.mark.parametrize(
    "make",
    [
        lambda: trainer.drill("sounds"),
        lambda: pages.drill("sounds"),
        lambda: trainer.drill("sounds", words=["phone", "city"], level=2),
        lambda: trainer.drill(questions=[NOUN, MICE]),
    ],
)
def test_the_same_call_twice_gives_two_pages_and_a_new_kernel_resumes_each(record, make):
    first, second = CellPage(make()), CellPage(make())
    before = second.html
    player.answer(first, record)
    assert (player.phase_of(first), second.html) == ("closed", before)
    close_every_page()
    assert [player.phase_of(CellPage(make())) for _ in range(2)] == ["closed", "open"]


def test_every_activity_can_share_a_notebook():
    made = {key: trainer.drill(key) for key in DRILLS} | {k: trainer.game(k) for k in GAME_KEYS}
    shown = {key: CellPage(stage) for key, stage in made.items()}
    assert len({page.soup.h1.text for page in shown.values()}) == len(made)


def test_a_drill_asks_each_word_once_from_its_level(record):
    words = pandas.Series(["Phone", "city", "city"])
    asked = player.finish(CellPage(trainer.drill("sounds", words=words, level=3)), record)
    assert sorted(question.word for question in asked) == ["city", "phone"]
    assert asked[0].level == 3


def test_a_form_can_be_chosen(record):
    asked = player.finish(CellPage(trainer.drill("sounds", form="rhyme")), record)
    assert {question.form for question in asked} == {"rhyme"}


def test_a_word_that_does_not_fit_is_named():
    with pytest.warns(UserWarning, match="leaves them out: dog"):
        trainer.drill("affixes", words="jumping, dog")


@pytest.mark.parametrize("key", GAME_KEYS)
def test_a_game_has_its_computers_and_words_in_every_match(record, key):
    page = CellPage(trainer.game(key, computers=3, strength="sharp", words=["rain", "jump"]))
    page.do("start")
    page.do("stop_match")
    assert not page.soup.select("[data-do=go_home]")
    page.do("play_again")
    me = pupils.solo_learner(record).id
    played = [*matches.finished_of_pupil(record, me), *matches.unfinished_of_pupil(record, me)]
    setups = [matches.setup_of(record, match.id) for match in played]
    assert len(setups) == 2
    for setup in setups:
        assert [seat.computer for seat in setup.seats] == [None, "sharp", "sharp", "sharp"]
        dealt = str(setup.cards)
        assert "'rain'" in dealt and "'jump'" in dealt
    plain = CellPage(trainer.game(key, computers=3))
    plain.do("start")
    assert len(matches.unfinished_of_pupil(record, me)) == 2  # it left the other page's alone


@pytest.mark.parametrize(
    ("call", "says"),
    [
        (lambda: trainer.game("weew"), "'backwords', 'whew'"),
        (lambda: trainer.game(), "'backwords', 'whew'"),
        (lambda: trainer.game("whew", computer=2), "'computers', 'strength', 'words'"),
        (lambda: trainer.game("whew", computers=40), "0, 1, 2"),
        (lambda: trainer.game("whew", strength="hard"), "'gentle', 'steady', 'sharp'"),
        (lambda: trainer.game("backwords", level="medium"), "'easy', 'hard'"),
        (lambda: trainer.drill("sound"), "'sounds', 'affixes', 'reversal'"),
        (lambda: trainer.drill(["cat"]), "'sounds', 'affixes', 'reversal'"),
        (lambda: trainer.drill("sounds", levle=2), "'words', 'level'"),
        (lambda: trainer.drill("sounds", level=9), "1, 2, 3, 4, 5"),
        (lambda: trainer.drill("sounds", form="rime"), "'rhyme'"),
        (lambda: trainer.drill("sounds", words=[]), "from 1 to 200"),
        (lambda: trainer.drill("sounds", words=iter(lambda: "cat", None)), "from 1 to 200"),
        (lambda: trainer.drill("sounds", words=["cat", None]), "Word 2"),
        (lambda: trainer.drill("sounds", words=["cat", RUDE]), "Word 2, or its clue"),
        (lambda: trainer.drill("sounds", words=["qzxv"]), "none of these words: qzxv"),
        (lambda: trainer.drill("sounds", questions=[NOUN]), "no drill's key"),
        (lambda: trainer.drill(questions=["Why?"]), "trainer.Pick"),
        (lambda: trainer.drill(questions=[]), "from 1 to 200"),
        (lambda: Pick("Which?", "a", wrongs=["b"]), "'right', 'wrong'"),
        (lambda: Pick("Which?", "a"), "`wrong` needs"),
        (lambda: Pick("Which?", "a", ["b", "a"]), "same option twice"),
        (lambda: Pick("Which?", "a", [RUDE]), "rude"),
        (lambda: Pick(next(iter(section("emoji"))), "a", "b"), "rude"),
        (lambda: Type("What?", answer="a"), "'question', 'right'"),
        (lambda: Type("What?", float("nan")), "text or a number"),
        (lambda: Type("What?" * 50, "a"), "at most 200"),
    ],
)
def test_a_slip_raises_an_error_that_says_what_is_right(call, says):
    with pytest.raises(Refusal) as raised:
        call()
    assert says in str(raised.value) and RUDE not in str(raised.value)


def test_a_mistyped_name_lists_the_library():
    with pytest.raises(AttributeError, match=r"drill.*game"):
        trainer.drills_  # noqa: B018


def test_a_pupil_who_reads_forwards_only_is_shown_nothing_backwards(record):
    oak = classes.create(record, teachers.first(record).id, "Oak")
    classes.change_settings(record, oak.id, band="5-7")
    ada = pupils.add(record, oak.id, "Ada")
    kernel = copy_context()
    kernel.run(of_this_kernel.set, PageRequest("pupil", ada.id, ada.epoch, notebook="lesson"))
    for make in (lambda: trainer.game("backwords"), lambda: trainer.drill("reversal")):
        assert "leave this part out" in CellPage(kernel.run(make)).text
    assert "All done!" in CellPage(kernel.run(pages.work_bar)).text


def test_a_drill_with_nothing_to_ask_a_pupil_does_not_hold_up_their_work(record, monkeypatch):
    monkeypatch.setattr(Asking, "suited_to", lambda *_: None)
    assert CellPage(trainer.drill("sounds", words=["phone"])).stage.screen.is_left_out
