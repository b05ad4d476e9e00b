"""Plans whose focus is a root."""

from random import Random

import pytest

from trainer.curriculum import plan_focus, plans
from trainer.drills.catalogue import make_question
from trainer.drills.forms import Learner
from trainer.play.sitting.sitting_state import Asked
from trainer.play.work.set_work import UnitQuestions
from trainer.words.parting import take_apart

STRUCT = """\
title = "Builders"
ages = "11-14"
goal = "Use the root struct."
skills = ["roots"]
focus = ["struct"]
words = ["construct", "destruction", "restructure", "instructor", "obstruct", "superstructure"]

[[drill]]
name = "affixes"
forms = ["word_sum", "matrix", "work_out"]

[game]
name = "whew"

[[step]]
say = "Struct means build."
show = ["con / de + **struct** + ion / ive"]
"""


@pytest.fixture
def save(tmp_path, monkeypatch):
    monkeypatch.setenv("TRAINER_DATA", str(tmp_path))
    plans.own_folder().mkdir()

    def write(text):
        path = plans.own_folder() / "mine.toml"
        path.write_text(text, encoding="utf-8")
        return plans.check_plan(path)

    return write


@pytest.mark.parametrize(
    ("written", "focus"),
    [
        *((one, ("struct",)) for one in ("-struct-", "Struct", "STRUCT", "<struct>", "struct-")),
        *((one, ("struct",)) for one in ("stru/struct", "struct (build)", "struct = to build")),
        ("scrib/script", ("scrib",)),
        ("script", ("scrib",)),
        ("spec(t)", ("spect",)),
        ("ject, tract", ("ject", "tract")),
        ("-ology", ("log",)),
        ('struct", "con-', ("struct",)),
        ("micro-", ("micro-",)),
        ("SH", ("SH",)),
    ],
)
def test_a_root_is_understood_however_it_is_written(save, written, focus):
    assert save(STRUCT.replace('["struct"]', f'["{written}"]')) == []
    assert plans.unit("mine").focus == focus


@pytest.mark.parametrize(
    ("written", "advice"),
    [("strukt", "Did you mean “struct”"), ("struct/zzz", "“struct”"), ("quux", "Leave it out")],
)
def test_an_unknown_root_is_told_the_near_ones(save, written, advice):
    (fault,) = save(STRUCT.replace('["struct"]', f'["{written}"]'))
    assert fault.line == 5 and written in fault.message and advice in fault.message


@pytest.mark.parametrize(("forms", "kept"), [("", ()), ('forms = ["split"]', ("split",))])
def test_a_plan_copied_from_one_on_affixes_gains_the_skill_and_forms_for_its_root(
    save, forms, kept
):
    text = STRUCT.replace('forms = ["word_sum", "matrix", "work_out"]', forms)
    assert save(text.replace('"roots"', '"suffix"')) == []
    unit = plans.unit("mine")
    assert unit.skills == ("suffix", "roots")
    assert {*unit.drills[0].forms} == {*kept, "word_sum", "matrix", "work_out"}


def test_a_regular_word_need_not_be_in_the_dictionary(save):
    assert save(STRUCT.replace("obstruct", "unhelpfulness")) == []
    assert "dictionary" in save(STRUCT.replace("obstruct", "unhelpfullness"))[0].message


def test_only_a_show_with_choices_is_a_matrix(save):
    save(STRUCT)
    assert plans.unit("mine").script[0].matrix == (("con", "de"), ("**struct**",), ("ion", "ive"))
    assert {unit.key for unit in plans.units() if any(p.matrix for p in unit.script)} == {
        "mine",
        "word-matrix",
    }


def test_our_plans_give_each_focus_as_the_trainer_names_it():
    for unit in plans.units():
        assert all(plan_focus.named_by(item) == (item,) for item in unit.focus), unit.key


def test_set_work_on_a_root_unit_keeps_to_its_roots_and_words(save):
    save(STRUCT)
    learner = Learner(band="11-14")
    for unit in (one for one in plans.units() if one.main_skill == "roots"):
        source, chance, asked = UnitQuestions(unit), Random(unit.key), []
        for _ in range(source.length):
            order = source.next_order(asked, learner, chance)
            question = make_question(order.drill, learner, chance, order.request)
            names = {part.name for part in take_apart(question.word)}
            assert question.word in unit.words or names & {*unit.focus}, unit.key
            assert question.form in order.request.forms, unit.key
            about = question.form, question.skill, question.focus, question.word
            asked.append(Asked(order.drill, *about, order.level, True, False, True, True))
