"""A damaged plan is a fault of its own file, and every other plan still opens."""

import os
import sys
import tracemalloc

import pytest

from tests.curriculum.test_plans import PLAN
from trainer.curriculum import plan_checks, plans

pytestmark = pytest.mark.timeout(60)
KEY = ".".join("a" * 20_000)
WHEW = PLAN.replace('"backwords"\nshow_letters = true', '"whew"')


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("TRAINER_DATA", str(tmp_path))
    plans.own_folder().mkdir()
    (plans.own_folder() / "sound.toml").write_text(PLAN, encoding="utf-8")
    return plans.own_folder()


def only_fault():
    assert [unit.key for unit in plans.units() if unit.own] == ["sound"]
    (fault,) = plans.plan_faults()
    return fault


@pytest.mark.parametrize("plan", [PLAN, WHEW], ids=["backwords", "whew"])
@pytest.mark.parametrize("setting", ["minutes", "timer_factor"])
@pytest.mark.parametrize("number", ["9" * 400, "0x" + "f" * 5000], ids=["nines", "hex"])
def test_a_huge_number_is_a_fault_on_its_line(folder, plan, setting, number):
    text = plan.replace("[game]\n", f"[game]\n{setting} = {number}\n")
    (folder / "bad.toml").write_text(text, encoding="utf-8")
    fault = only_fault()
    assert setting in fault.message and fault.line == 17


@pytest.mark.parametrize(
    "line",
    [f"{KEY} = 1", f"[{KEY}]", f"x = {{{KEY} = 1}}", KEY.replace("a", '"a"') + " = 1"],
    ids=["key", "heading", "inline", "quoted"],
)
def test_a_key_of_many_parts_is_refused_before_it_is_built(folder, line):
    plans.units()
    (folder / "bad.toml").write_text(f"# A note\n{line}\n{PLAN}", encoding="utf-8")
    tracemalloc.start()
    try:
        fault, (_, most_bytes) = only_fault(), tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert "full stops" in fault.message and fault.line == 2 and most_bytes < 30e6


@pytest.mark.parametrize(
    "line",
    ['x = ["a"' + " " * 90_000 + "b", "x = ‘" + "’#" * 24_000 + '" b'],
    ids=["spaces", "quotes"],
)
def test_a_line_that_would_take_minutes_to_mend_is_a_fault(folder, line):
    (folder / "bad.toml").write_text(f"{line}\n{PLAN}", encoding="utf-8")
    assert only_fault().line == 1


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Look at this word.", "Look" + ". a" * 500),
        ("[game]", "# " + ". " * 500 + "\n[game]"),
        ("[game]", " " * 90_000 + "\n[game]"),
        ("ages =", f"order = {'9' * 400}\nages ="),
    ],
    ids=["stops in text", "stops in a note", "spaces", "order"],
)
def test_an_odd_plan_that_is_sound_still_opens(folder, old, new):
    (folder / "odd.toml").write_text(PLAN.replace(old, new), encoding="utf-8")
    assert plans.plan_faults() == [] and plans.unit("odd").title == "Café words"


def test_what_no_check_foresaw_is_a_fault_too(folder, monkeypatch):
    plans.units()
    monkeypatch.setattr(plan_checks, "read_plan", lambda text: 1 / 0)
    (folder / "bad.toml").write_text(PLAN, encoding="utf-8")
    assert "cannot be read" in only_fault().message


@pytest.mark.skipif(os.name != "posix", reason="Windows has no such files")
def test_a_pipe_is_not_waited_for(folder):
    os.mkfifo(folder / "bad.toml")
    assert "not an ordinary file" in only_fault().message


@pytest.mark.skipif(sys.platform != "linux", reason="other systems allow no such name")
def test_a_file_name_that_is_not_text_can_be_shown(folder):
    (folder / os.fsdecode(b"caf\xe9.toml")).write_text("?", encoding="utf-8")
    assert only_fault().path.name.encode() == b"caf?.toml"
