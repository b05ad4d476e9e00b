import re
import subprocess
import sys
from dataclasses import replace
from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from trainer import words
from trainer.curriculum import plans
from trainer.drills.catalogue import FORMS, make_question
from trainer.drills.forms import Learner, QuestionRequest
from trainer.drills.skills import SKILLS
from trainer.errors import Refusal
from trainer.words import word_edges
from trainer.words.fitness import is_clean
from trainer.words.root_list import roots
from trainer.words.taught_spellings import is_spelling, spellings_in

PLAN = '''\
title = "Café words"
ages = "9-11"
goal = "Hear what's at the end."
skills = ["suffix"]
focus = ["-ing", "/sh/"]
words = [
    "jumping", "wishing",
    "reading",
]

[[drill]]
name = "affixes"
forms = ["split"]
level = 2

[game]
name = "backwords"
show_letters = true

[[step]]
say = """
Look at this word.
level = 9 is only text here."""
show = ["jump**ing**"]

[[step]]
say = "Say “cat”, “dog” and this."
backwards = ["read**ing**"]
'''


@pytest.fixture(autouse=True)
def save(tmp_path, monkeypatch):
    monkeypatch.setenv("TRAINER_DATA", str(tmp_path))
    plans.own_folder().mkdir()

    def write(content, name="mine.toml"):
        path = plans.own_folder() / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write


def test_each_age_band_has_six_units_or_more_in_order():
    bands = [unit.band for unit in plans.units()]
    assert bands == sorted(bands, key=plans.BANDS.index)
    for band in plans.BANDS:
        orders = [unit.order for unit in plans.units() if unit.band == band and not unit.place]
        assert orders == list(range(1, len(orders) + 1)) and len(orders) >= 6


def test_every_unit_is_complete():
    for unit in plans.units():
        assert unit.goal and unit.common_core and unit.england and len(unit.words) >= 10, unit.key
        assert len(unit.script) >= 5 and all(step.show for step in unit.script), unit.key
        assert 130 <= sum(len(step.say.split()) for step in unit.script) <= 400, unit.key


def test_the_youngest_see_nothing_backwards():
    for unit in plans.units():
        forms = [FORMS[form] for step in unit.drills for form in step.forms]
        backwards = any(SKILLS[skill].reversal for form in forms for skill in form.skills)
        if unit.band == "5-7":
            assert unit.game == "whew" and not unit.reverses and not backwards
        assert unit.reverses or not backwards


def test_every_word_is_fit_and_fit_backwards_where_it_is_reversed():
    for unit in plans.units():
        names = {entry.word for entry in unit.entries() if entry.sentence and unit.place}
        assert all(words.is_word(word) for word in unit.words if word not in names), unit.key
        assert not unit.reverses or all(map(words.is_reversible, unit.words)), unit.key
        for step in unit.script:
            shown = [text.replace("*", "") for text in step.show]
            turned = len(step.reversed_words)
            assert all(map(words.is_reversible, step.reversed_words))
            assert all(map(is_clean, shown[:turned]))
            single = [text for text in shown[turned:] if "+" not in text]
            assert all(words.is_word(text) or text.lower() in names for text in single), shown


def test_every_sound_affix_or_root_in_focus_is_in_one_of_the_units_words():
    for unit in plans.units():
        edges = [(word, edge) for word in unit.words for edge in ("begin", "end")]
        for focus in unit.focus:
            if is_spelling(focus):
                assert any(focus in spellings_in(word, "uk") for word in unit.words), unit.key
            elif focus in roots():
                assert {one.word for one in roots()[focus].family} & {*unit.words}, unit.key
            elif "-" in focus:
                assert any(words.has_affix(word, focus) for word in unit.words), (unit.key, focus)
            else:
                assert any(focus in word_edges.edge_sounds(*edge) for edge in edges), (
                    unit.key,
                    focus,
                )


def test_every_drill_step_makes_a_question_of_its_form():
    for unit in plans.units():
        for step in unit.drills:
            for form in step.forms:
                learner = Learner(level=step.level, no_reversed_print=not unit.reverses)
                learner = replace(learner, pictures=form == "little_word")  # for the youngest only
                assert (
                    make_question(step.drill, learner, Random(1), QuestionRequest([form])).form
                    == form
                )


def test_loading_our_plans_needs_no_dictionary_drills_or_games():
    code = (
        "import sys; from trainer.curriculum import plans; from trainer.words import cache;"
        "cache.table = None; plans.units();"
        "print([name for name in sys.modules if name.endswith(('plan_checks', 'catalogue'))])"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"


def test_a_teachers_plan_follows_ours_in_its_band(save):
    save(PLAN, "My Unit.toml")
    unit = [unit for unit in plans.units() if unit.band == "9-11" and not unit.place][-1]
    assert (unit.key, unit.own, unit.focus) == ("my-unit", True, ("-ing", "SH"))
    assert unit.drills == (plans.DrillStep("affixes", ("split",), 2),)
    assert (unit.game, unit.game_options) == ("backwords", {"show_letters": True})
    assert unit.script[1].show == ("**gni**daer",)


def test_a_teachers_copy_replaces_ours_until_she_breaks_it(save):
    ours = plans.unit("false-friends")
    save(PLAN, "false-friends.toml")
    assert plans.unit("false-friends").title == "Café words"
    save(PLAN + "oops", "false-friends.toml")
    assert plans.unit("false-friends") == ours


def test_a_broken_plan_leaves_the_others_and_is_reported(save):
    count = len(plans.units())
    save(PLAN, "good.toml.txt")
    save(b"", ".DS_Store")
    broken = [save("title =", "bad.toml"), save(b"PK\x03\x04", "plan.docx")]
    assert len(plans.units()) == count + 1
    assert [fault.path for fault in plans.plan_faults()] == broken
    with pytest.raises(Refusal, match="no longer"):
        plans.unit("bad")


def curled(text):
    return re.sub(r'"([^"\n]+)"(?!")', r"“\1”", text.replace('"""', "\0")).replace("\0", "“””")


@pytest.mark.parametrize(
    "content",
    [
        PLAN.encode("utf-8-sig"),
        PLAN.encode("utf-16"),
        PLAN.encode("cp1252"),
        PLAN.replace("\n", "\r\n"),
        PLAN.replace("\n", "\r"),
        PLAN.rstrip(),
        curled(PLAN),
        curled(PLAN).replace("\n", "\r\n").encode("cp1252"),
        PLAN.replace('"affixes"', "‘affixes’").replace('words"', "words”", 1),
        PLAN.replace("9-11", "9 – 11").replace('"-ing"', '"–ing"').replace(" = [", "\xa0= ["),
        re.sub(r"(?m)^(title|name|say|words)", lambda name: name[0].title(), PLAN),
        PLAN.replace("= true", "= True").replace("level = 2", 'level = "2"'),
        PLAN.replace('"backwords"', '"BACKWORDS"').replace('"jumping"', '" Jumping"'),
        f"```toml\n{PLAN}```\n",
    ],
    ids=lambda _: "",
)
def test_a_plan_reads_the_same_however_it_was_saved(save, content):
    save(PLAN, "clean.toml")
    assert plans.check_plan(save(content)) == []
    assert plans.unit("mine") == replace(plans.unit("clean"), key="mine")


@pytest.mark.parametrize(
    ("old", "new", "line", "message"),
    [
        ('words"', "words", 1, "quotation mark"),
        ('"Café words"', "Words", 1, "quotation marks"),
        ('title = "Café words"', "", 1, "needs “title”"),
        ("9-11", "9-12", 2, "must be one of"),
        ("goal", "gaol", 3, "Did you mean “goal”"),
        ('["suffix"]', '"suffix"', 4, "must be a list"),
        ('["suffix"]', '["suffix"', 4, "no ] at its end"),
        ('"suffix"', '"sufix"', 4, "Did you mean “suffix”"),
        ('"-ing"', '"ing"', 5, "Did you mean “-ing”"),
        ('"jumping", ', '"jumping" ', 7, "comma"),
        ('"reading",', '"reeding zz",', 8, "own quotation marks"),
        ('"reading",', '"Zzyzx",', 8, "dictionary"),
        ('"reading",', '"digging",', 8, "backwards"),
        ('"reading",\n]', '"reading",\n', 6, "no ] at its end"),
        ('"affixes"', '"affix"', 12, "Did you mean “affixes”"),
        ('"split"', '"rhyme"', 13, "form of the affixes drill"),
        ("level = 2", "level = 6", 14, "from 1 to 5"),
        ("level = 2", "level = true", 14, "whole number"),
        ("level = 2", "level = 2\nlevel = 3", 15, "twice"),
        ("[game]", "[game", 16, "brackets"),
        ('"backwords"', '"chess"', 17, "whew"),
        ("show_letters = true", 'level = "medium"', 18, "easy, hard"),
        ("show_letters = true", "minutes = -3", 18, "number"),
        ("show_letters = true", 'england = ["Year 2"]', 18, "above the first heading"),
        ('here."""', "here.", 21, "closing quotation mark"),
        ("jump**ing**", "jump**ing", 24, "pairs"),
        ('say = "Say “cat”, “dog” and this."', "", 26, "needs “say”"),
        ("read**ing**", "digging", 28, "backwards"),
    ],
)
def test_a_fault_names_its_line_and_cause(save, old, new, line, message):
    (fault,) = plans.check_plan(save(PLAN.replace(old, new, 1)))
    assert fault.line == line
    assert message in fault.message


def test_every_backwards_part_of_a_plan_for_the_youngest_is_a_fault(save):
    text = PLAN.replace("9-11", "5-7").replace("split", "flash").replace("suffix", "say_backwards")
    assert [fault.line for fault in plans.check_plan(save(text))] == [4, 13, 17, 28]


@pytest.mark.parametrize("old", ["Café", "wishing", "Look", "jump**ing**", "split", "goal"])
def test_a_rude_word_is_a_fault_and_is_not_repeated(save, old):
    rude = "tihs"[::-1]
    faults = plans.check_plan(save(PLAN.replace(old, rude, 1)))
    assert faults and not any(rude in fault.message for fault in faults)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "empty"),
        (b"#" * 200_000, "at most"),
        (b"PK\x03\x04", "Office"),
        (b"a=" + b"[" * 9000, "read"),
        (b'say = """' + b"a = 1\n" * 1900, "never closed"),
    ],
    ids=["empty", "huge", "word", "deep", "unclosed"],
)
def test_what_is_no_plan_gets_one_fault(save, content, message):
    (fault,) = plans.check_plan(save(content))
    assert message in fault.message


VALUES = [
    '""',
    "[]",
    "[[]]",
    "{}",
    "[{}]",
    "0",
    "nan",
    "true",
    '"x"',
    '["x"]',
    "2026-01-01",
    '"',
    "[",
]


@settings(derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(edits=st.dictionaries(st.integers(0, 27), st.sampled_from(VALUES), min_size=1, max_size=3))
def test_no_edit_crashes_the_plans(save, edits):
    lines = PLAN.splitlines()
    for at, value in edits.items():
        lines[at] = f"{lines[at].partition(' =')[0].strip('[]')} = {value}"
    faults = plans.check_plan(save("\n".join(lines)))
    assert all(1 <= fault.line <= len(lines) for fault in faults)
    assert ("mine" in [unit.key for unit in plans.units()]) == (not faults)


def test_the_manuals_example_is_a_sound_plan_and_its_tables_match_ours(save):
    page = plans.BUILT_IN_FOLDER.parents[1] / "docs/programmer/lesson-plans.md"
    manual = page.read_text("utf-8")
    for unit in plans.units():
        assert unit.place or f"`{unit.key}`" in manual
        assert all(f"| {code} |" in manual for code in unit.common_core)
    examples = re.findall(r"```toml\n(title.*?)```", manual, re.DOTALL)
    assert [plans.check_plan(save(one)) for one in examples] == [[], []]
