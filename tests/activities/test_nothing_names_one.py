"""Outside its own folder and its line in the registry, no source names an activity."""

import ast
import re
from pathlib import Path

import pytest

import trainer
from trainer.drills.catalogue import DRILLS, FORMS
from trainer.drills.skills import SKILLS
from trainer.games.registry import games

PACKAGE = Path(trainer.__file__).parent
SOURCES = (".py", ".html", ".j2", ".js", ".css", ".svg", ".toml")

# Plain English that happens to be a key too, and the files that use it in another sense.
HOMONYMS = {
    "affixes": ("curriculum/affix_checks.py", "words/"),  # the folder of affix lists
    "sounds": ("drills/wording.py", "words/"),
    "reversal": ("drills/skills.py",),  # a field of a skill
    "meaning": (
        "curriculum/affix_checks.py",
        "curriculum/root_checks.py",
        "words/",
        "ui/templates/drills/",
    ),
    "prefix": ("words/",),  # a kind of part
    "suffix": ("words/",),
    "roots": ("words/root_list.py",),  # the folder of root lists
    "matrix": ("ui/templates/paper/", "ui/templates/room/projector.html"),  # the diagram
    "build": ("words/cache.py",),  # the module that makes the dictionary
    "spelling": ("activities/whew/", "words/", "paths.py"),  # a kind of card, a module, a folder
    "minute": ("ui/templates/teacher/progress/mini_lesson.html",),
    "rhyme": ("drills/", "words/"),  # how much of a word must match
    "split": ("drills/", "ui/drills/view.py", "ui/templates/drills/", "play/demo/"),  # a Kind
}
# Games and drills share these judges, so that they record the same skills.
SHARED_JUDGES = ("drills/judges.py", "drills/backwards_judges.py")


def strings_in(path):
    text = path.read_text("utf-8")
    if path.suffix != ".py":
        return {one for _, one in re.findall(r"""(["'])([\w-]+)\1""", text)}
    constants = (node for node in ast.walk(ast.parse(text)) if isinstance(node, ast.Constant))
    return {node.value for node in constants if isinstance(node.value, str)}


def named_in(path, name):
    """`name` is the file's place in the package."""
    text, strings = path.read_text("utf-8"), strings_in(path)
    others = {
        key: one for key, one in (DRILLS | games()).items() if f"activities/{key}/" not in name
    }
    found = {one.title for one in others.values() if one.title in text}
    found |= {key for key in games().keys() & others if re.search(rf"(?i)(?<![a-z]){key}", text)}
    if name.startswith("activities/"):  # they share skills and forms, and so a record
        return found | {key for key in others if key in strings and key not in HOMONYMS}
    found |= {
        key for key in DRILLS if re.search(rf"drill[-:]{key}\b|\.{key} \{{|{key}/\w+\.", text)
    }
    keys = (
        {*DRILLS, *FORMS} - SKILLS.keys() if name in SHARED_JUDGES else {*DRILLS, *FORMS, *SKILLS}
    )
    return found | {key for key in keys & strings if not name.startswith(HOMONYMS.get(key, ()))}


def test_no_file_outside_names_one():
    files = {path.relative_to(PACKAGE).as_posix(): path for path in PACKAGE.rglob("*")}
    found = {
        name: named_in(path, name)
        for name, path in files.items()
        if path.suffix in SOURCES and name != "registry.py"
    }
    assert len(found) > 400
    assert {name: named for name, named in found.items() if named} == {}


@pytest.mark.parametrize(
    ("name", "text", "named"),
    [
        ("ui/a.py", "WHEW_CARDS = 12", "whew"),
        ("ui/a.py", "x = {'end_sound': 1}", "end_sound"),
        ("ui/a.py", "x = drill == 'sounds'", "sounds"),
        ("ui/a.html", "{% if form.key == 'build' %}", "build"),
        ("ui/a.html", "<p>Try Word Parts.</p>", "Word Parts"),
        ("ui/a.css", ".home .reversal { color: red; }", "reversal"),
        ("activities/whew/a.py", "deck = 'backwords-easy'", "backwords"),
    ],
)
def test_a_file_that_does_is_caught(tmp_path, name, text, named):
    file = tmp_path / Path(name).name
    file.write_text(text, "utf-8")
    assert named_in(file, name) == {named}
