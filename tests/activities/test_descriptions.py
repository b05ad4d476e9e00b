"""A faulty description is refused as it is loaded, with its cause."""

import copy
import subprocess
import sys
from dataclasses import replace

import pytest

from tests.activities import manual
from trainer import registry
from trainer.drills import catalogue, skills
from trainer.drills.catalogue import DRILLS
from trainer.errors import Refusal
from trainer.paths import CURRICULA
from trainer.ui import assets

SOUND = manual.FILES["claps/skills.toml"]


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ("at_home =", "# at_home =", r"\[skills.beats\] needs at_home"),
        ("did =", "done =", "has no field “done”. The fields are did, remedy"),
        ('"Beats"', "3", "needs “title” to be text"),
        ('"Beats"', "Beats", "is not TOML.*line 2"),
        ("skills.beats", "skill.beats", "“skill” is neither"),
        ("skills.beats", "skills.rhyme", "taken"),
        ("skills.beats", "skills.own", "taken"),
        ("skills.beats", "skills.Beats", "small letters"),
        ("[skills.beats]", "[skills]", "must be a heading"),
    ],
)
def test_a_fault_in_a_skills_file_is_named(tmp_path, right, wrong, cause):
    file = tmp_path / "skills.toml"
    file.write_text(SOUND.replace(right, wrong), "utf-8")
    with pytest.raises(Refusal, match=cause) as refused:
        skills.read([CURRICULA / "skills.toml", file])
    assert str(file) in str(refused.value)


def test_an_added_forward_skill_is_listed_before_every_backwards_one(tmp_path):
    file = tmp_path / "skills.toml"
    file.write_text(FORWARD, "utf-8")
    found, _ = skills.read([CURRICULA / "skills.toml", file])
    assert list(found)[8:12] == ["roots", "spelling", "beats", "backwards_affix"]


FORWARD = """[skills.beats]
title = "Beats"
drill = "beats"
for_families = "hearing beats"
at_home = "Clap names."
idea = "A word has beats."
task = "clap it"
"""
FIRST, *REST = DRILLS["affixes"].forms


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"key": "parts"}, "the name of its folder"),
        ({"about": ""}, "needs “about”"),
        ({"ages": ("8-9",)}, "no age band '8-9'. Choose from '5-7'"),
        ({"forms": ()}, "at least one skill"),
        ({"forms": (replace(FIRST, skills=("prefixes",)),)}, "no skill 'prefixes'"),
        ({"forms": (replace(FIRST, key="rhyme"), *REST)}, "“rhyme” of “affixes” has a key that is"),
        ({"forms": (FIRST,)}, "The skill “prefix” is practised in “affixes”"),
    ],
)
def test_a_fault_in_a_drill_is_named(changes, cause):
    faulty = copy.copy(DRILLS["affixes"])
    vars(faulty).update(changes)
    with pytest.raises(Refusal, match=cause):
        catalogue.checked(DRILLS | {"affixes": faulty})


def test_only_browser_files_are_served_from_an_activitys_folder():
    for key, folder in registry.SCREEN_FOLDERS.items():
        for file in filter(lambda path: path.is_file(), folder.glob("*")):
            served = file if file.suffix in (".js", ".css") else None
            assert assets.find(f"{key}/{file.name}") == served
    assert {"whew/river.js", "pieces.js"} <= set(assets.needed_by(' data-needs="whew/board.js"'))


def test_the_home_page_loads_no_games_screen_and_nothing_heavy():
    script = (
        "import sys, trainer.ui.home; from trainer.games.registry import games; games();"
        "print([m for m in sys.modules if m in ('pandas', 'plotly') or m.count('.') > 2"
        " and m.startswith('trainer.activities') and 'screen' in m])"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "[]"
