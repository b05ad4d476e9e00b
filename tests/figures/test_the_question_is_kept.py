import csv
import io
import json
import re
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from tests.backwords.table import Table
from tests.classroom.pages import press, start
from tests.drills import player
from tests.figures.steps import open_drill, panel, session_of, words_of
from tests.practice import page as home
from tests.practice.test_progress_files import FIRST_RELEASE, with_answer
from tests.support.stores import attempt
from tests.whew.tabletop import Tabletop
from trainer.activities.whew.moves import offer
from trainer.drills import catalogue, marking
from trainer.drills.forms import Learner, QuestionRequest
from trainer.games.core import Seat
from trainer.play.lesson import everyone
from trainer.play.work import loading, progress_file, saving, sealed
from trainer.store.opening import open_at
from trainer.store.people import pupils
from trainer.store.people.settings import Access
from trainer.store.record import attempts
from trainer.ui.teacher import progress, reports
from trainer.ui.teacher.pupils import answers


def all_html(widget):
    own = widget.value if isinstance(getattr(widget, "value", None), str) else ""
    return own + "".join(map(all_html, getattr(widget, "children", ())))


def test_every_form_keeps_what_it_asked_showed_and_offered():
    for key, drill in catalogue.DRILLS.items():
        for form in drill.forms:
            learner = Learner(max(form.levels))
            question = catalogue.make_question(key, learner, Random(1), QuestionRequest([form.key]))
            kept = marking.skipped(question)
            shown = [
                question.ask,
                question.clue,
                *(p.text for p in question.shown[:1] + question.bins),
            ]
            assert all(text.replace("**", "") in kept.question for text in shown), form.key
            offered = " | ".join(piece.text for piece in question.options)
            assert kept.options == offered.replace("**", "")
            assert len(kept.question + kept.options) <= progress_file.LONGEST_QUESTION


def test_the_teacher_sees_the_question_wherever_there_is_an_answer(room):
    store, ada = room.store, room.pupils[0]
    open_drill(room.ada, "sounds", "odd_one_out")
    question = player.answer(room.ada, store, right=False)
    ask, options = question.ask.replace("**", ""), [piece.text for piece in question.options]
    for html in (
        panel(progress, store, pupil_id=ada.id).html,
        all_html(answers.page(session_of(store), ada.id)),
    ):
        assert f"{ask} Options: {' '.join(options)}" in words_of(html)
    assert f"{ask} [{' | '.join(options)}]" in words_of(panel(progress, store, view="words").html)
    download = panel(reports, store).act("download", which="attempts")
    header, row = csv.reader(io.StringIO(download.content.decode("utf-8-sig")))
    assert (header[-2:], row[-2:]) == (["question", "options"], [ask, " | ".join(options)])

    start(room.teacher, catalogue.DRILLS["sounds"].title)
    question = player.answer(room.ben, store)
    press(room.teacher, "Show answers")
    shown = room.teacher.soup.select_one(".answers tbody tr").get_text()
    assert question.ask.replace("**", "") in shown
    assert all(piece.text in shown for piece in (*question.shown, *question.options))


def test_an_answer_with_no_question_shows_its_word_and_a_question_stays_text(room):
    ada = room.pupils[0]
    evil = "<img src=x onerror=alert(1)>"
    made = [attempt("a", ada), replace(attempt("b", ada), question=evil, options=f"{evil} | b")]
    attempts.add(room.store, made)
    html = panel(progress, room.store, pupil_id=ada.id).html
    assert re.search("phone.* Beginning sounds, level 2 fish ✓ right", words_of(html))
    assert "The word: phone" in words_of(html) and "<img" not in html


@pytest.mark.parametrize("game", ["WHEW!", "BACKWORDS"])
def test_a_card_for_everyone_is_kept(room, game):
    pupils.set_access(room.store, room.pupils[0].id, Access(tap_only=True))
    start(room.teacher, game, play="Everyone")
    card = everyone.card_of(room.step)
    offered = [
        json.loads(b["data-args"])["text"] for b in room.ada.soup.select("[data-do=pick_word]")
    ]
    press(room.ada, selector="[data-do=pick_word]")
    (kept,) = room.record(room.pupils[0])
    assert kept.options.split(" | ") == offered
    assert f"“{card.get('spelling', card['word'])}”" in kept.question
    assert card.get("clue", card.get("edge")) in kept.question


def test_whew_keeps_its_card_and_the_words_offered():
    table = Tabletop(answer_by="pick")
    table.roll()
    offered = offer(table.state, table.holder)
    (answer,) = table.move("pick", text=offered[0]).answers
    assert answer.verdict.question == "Find a word that begins with the same sound as “fish”."
    assert answer.verdict.options == " | ".join(offered)


def test_backwords_keeps_its_races_and_exams():
    table = Table().read()
    word = table.state.word_in(table.state.race)
    (answer,) = table.do("guess", 1, text="tigress").answers
    assert f"“{word.spelling}”" in answer.verdict.question and word.clue in answer.verdict.question

    table = Table([Seat(), Seat(), Seat(computer="steady")]).sit(1, 2, 1)
    exam = table.view(1)["exam"]
    (answer,) = table.do("answer", 1, option=0).answers
    assert answer.verdict.question == f"Say “{exam['word']}” backwards."
    assert answer.verdict.options == " | ".join(one["respelling"] for one in exam["options"])


def test_the_question_comes_from_home_in_the_file(room, tmp_path):
    page = home.LocalPage.solo(open_at(tmp_path / "home"))
    page.do("open_file", **home.upload(FIRST_RELEASE))
    open_drill(page, "sounds", "pick_match")
    question = page.answer()
    saved = page.do("save_progress").content
    page.store.close()
    for content in (FIRST_RELEASE, saved):
        loading.for_teacher(room.store, room.pupils[0], progress_file.read(content))
    *earlier, latest = room.record(room.pupils[0])
    assert [one.question for one in earlier] == [""] * 4
    assert question.ask.replace("**", "") in latest.question
    assert latest.options == " | ".join(piece.text for piece in question.options)


def test_a_file_of_version_2_still_opens():
    """Never change the fixture."""
    kept = Path(__file__).parents[1] / "formats" / "progress-version-2.json"
    first, *_ = progress_file.read(kept.read_bytes()).answers
    assert first.question == "Which one begins with the same sound? “cat”"
    assert first.options == "city | kite | sun"


def test_a_rude_question_in_a_file_is_dropped_and_its_answer_kept():
    for field in ("question", "options"):
        read = progress_file.read(with_answer(**{field: f"Is it “{'tihs'[::-1]}”?"}))
        assert (len(read.answers), read.answers[0][-2:]) == (4, ("", ""))


def test_the_fullest_file_is_small_enough_to_open_again(room, tmp_path, monkeypatch):
    """At a hundredth of the size."""
    for name in ("ANSWERS_KEPT", "QUESTIONS_KEPT"):
        monkeypatch.setattr(saving, name, getattr(saving, name) // 100)
    page = home.LocalPage.solo(open_at(tmp_path / "home"))
    long = "n" * progress_file.LONGEST_QUESTION
    made = [attempt(str(n), page.session.pupil, sitting_id="a" * 32) for n in range(250)]
    attempts.add(page.store, [replace(one, question=long, options=long) for one in made])
    saved = progress_file.as_file(saving.progress_of(page.store, page.session.pupil))
    page.store.close()
    assert len(saved) < sealed.MAX_BYTES / 100
    assert progress_file.read(saved).answers[-1].question == long
