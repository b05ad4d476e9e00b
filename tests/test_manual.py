"""The manual's examples run, and what it points to is there."""

import doctest
import re
import shlex
from functools import cache
from pathlib import Path

import pytest
from click.testing import CliRunner

from tests.support.stores import add_class, attempt
from trainer import cli
from trainer.store import open_store
from trainer.store.people import classes
from trainer.store.record import attempts

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
TEACHERS = ROOT / "docs" / "teacher"
TEACHERS_PAGES = sorted(TEACHERS.glob("*.md"))


def name_of(page):
    return page.relative_to(ROOT).as_posix()


every_page = pytest.mark.parametrize("page", PAGES, ids=name_of)
every_teachers_page = pytest.mark.parametrize("page", TEACHERS_PAGES, ids=name_of)


def read(page):
    return page.read_text(encoding="utf-8")


def prose(page):
    return re.sub(r"```.*?```|`[^`]*`", "", read(page), flags=re.S)


def links(page):
    """The file and the anchor of each link or picture that stays in the repository."""
    found = re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose(page))
    return [((page.parent / to).resolve() if to else page, anchor) for to, anchor in found]


def anchors(page):
    """As GitHub makes them."""
    headings = re.findall(r"^#+ (.*)", re.sub(r"```.*?```", "", read(page), flags=re.S), re.M)
    return {re.sub(r"[^\w -]", "", one.lower()).replace(" ", "-") for one in headings}


def python_examples():
    found = ((page, re.findall(r"```python\n(.*?)```", read(page), re.S)) for page in PAGES)
    return [pytest.param(code, id=name_of(page)) for page, blocks in found for code in blocks]


@pytest.mark.parametrize("code", python_examples())
def test_a_python_example_does_what_it_shows(code):
    if ">>>" in code:
        example = doctest.DocTestParser().get_doctest(code, {}, "manual", None, 0)
        assert doctest.DocTestRunner().run(example).failed == 0
    else:
        checked = re.sub(r"^(\S.*?)  # (.*)$", r"assert (\1) == \2", code, flags=re.M)
        assert "assert" in checked
        exec(checked, {})


@every_page
def test_every_link_anchor_picture_and_path_leads_somewhere(page):
    named = re.findall(r"`((?:scripts|tests|curricula|trainer)/[\w/.-]+)[` ]", read(page))
    named += re.findall(r"\b((?:scripts|tests|curricula|trainer)/[\w/.-]+\.\w+)`", read(page))
    assert [path for path in named if not (ROOT / path).exists()] == []
    assert [to for to, _ in links(page) if not to.exists()] == []
    assert [(to, at) for to, at in links(page) if at and at not in anchors(to)] == []


def test_the_readme_leads_to_each_part_and_its_index_to_every_page():
    parts = [ROOT / "docs" / part / "README.md" for part in ("teacher", "programmer")]
    tops = {*parts, ROOT / "docs" / "glossary.md"}
    assert tops <= {to for to, _ in links(PAGES[0])}
    listed = {to for index in parts for to, _ in links(index) if to.parent == index.parent}
    assert set(PAGES[1:]) - tops - listed == set()


def test_every_picture_is_shown_described_and_made_by_the_script():
    pictures = set((ROOT / "docs" / "pictures").iterdir())
    assert pictures == {to for page in PAGES for to, _ in links(page) if to.suffix == ".png"}
    script = read(ROOT / "scripts" / "pictures.py")
    assert [one.name for one in pictures if f'"{one.stem}"' not in script] == []
    assert [page for page in PAGES if "![]" in read(page)] == []


def test_every_page_that_the_code_names_is_there():
    folders = ("trainer", "scripts", "binder", "notebooks", "tests")
    kinds = (".py", ".html", ".js", ".ipynb", ".conf")
    files = (file for folder in folders for file in (ROOT / folder).rglob("*"))
    sources = (one for one in files if one.suffix in kinds and "node_modules" not in one.parts)
    named = {page for file in sources for page in re.findall(r"docs/[\w/-]+\.md", read(file))}
    assert named and [page for page in named if not (ROOT / page).exists()] == []


@every_teachers_page
def test_the_teachers_part_has_no_paths_timings_or_statistics(page):
    seen = re.sub(r"\]\([^)]*\)", "]", prose(page))
    paths = r"\w/\w|\w\\\w|\w\.(?:py|db|toml|json|csv|md)\b"
    figures = r"\d ?(?:%|(?:ms|s|kB|MB|GB)\b)|\b(?:median|percentile|benchmark|CPU|Elo|kernel)"
    assert re.findall(f"{paths}|{figures}", seen) == []
    # A typed command may hold a path; nothing else may.
    quoted = re.findall(r"`([^`\n]*/[^`\n]*)`", read(page))
    assert [one for one in quoted if not re.match(r"scripts/start|\.venv/bin/trainer", one)] == []


@cache
def words_on_screen():
    files = (file for kind in ("py", "html") for file in (ROOT / "trainer").rglob(f"*.{kind}"))
    return "\n".join(map(read, files))


@every_teachers_page
def test_what_is_bold_for_the_teacher_is_written_on_a_screen(page):
    bold = (" ".join(one.split()) for one in re.findall(r"\*\*(.+?)\*\*", prose(page), re.S))
    assert [label for label in bold if label not in words_on_screen()] == []


@every_page
def test_the_teacher_is_never_she(page):
    assert re.findall(r"(?i)\b(?:she|her|hers|herself)\b", prose(page)) == []


def test_the_readmes_figures_are_those_of_the_page_that_it_cites():
    section = read(PAGES[0]).split("## Figures")[1].split("\n## ")[0]
    claims = section.split("\n- ")[1:]
    assert claims
    for claim in claims:
        source = read(ROOT / re.search(r"\]\(([^)#]+)", claim)[1])
        figures = re.findall(r"[\d.]+(?:%| (?:ms|s|MB)\b)", claim)
        assert figures and [one for one in figures if one not in source] == []


def test_the_released_examples_are_still_in_the_manual():
    manual = ROOT / "docs" / "programmer"
    assert "from trainer.drills.forms import Learner, Wish" in read(manual / "drills.md")
    for name in ("same_sound", "has_affix", "backwards", "is_word", "is_reversible"):
        assert f"words.{name}(" in read(manual / "library.md")


@every_page
def test_every_command_and_flag_exists(page):
    for line in re.findall(r"(?:^|[`/$] ?)trainer ([a-z][^`\n#>]*)", read(page), re.M):
        command, words = cli.trainer, line.replace("[", " ").replace("]", " ").split()
        if words[0] not in cli.COMMANDS:
            continue  # a sentence that starts a line with the word
        while hasattr(command, "get_command") and words and not words[0].startswith("-"):
            command = command.get_command(None, words.pop(0))
        flags = {flag for parameter in command.params for flag in parameter.opts}
        assert {word for word in words if word.startswith("--")} - {"--help"} <= flags, line


def test_the_export_and_backup_examples_run(tmp_path, monkeypatch):
    monkeypatch.setenv("TRAINER_DATA", str(tmp_path / "laptop"))
    monkeypatch.chdir(tmp_path)
    oak, (ada, *_) = add_class(open_store())
    classes.add_to_group(open_store(), oak.id, "Red table", [ada.id])
    attempts.add(open_store(), [attempt("a", ada)])
    text = read(ROOT / "docs/programmer/progress.md") + read(ROOT / "docs/programmer/backups.md")
    lines = re.findall(r"^trainer ((?:export|backup|restore) [^>\n]*)", text, re.M)
    assert len(lines) >= 4
    for line in lines:
        if line.startswith("restore"):
            monkeypatch.setenv("TRAINER_DATA", str(tmp_path / "another"))
        assert CliRunner().invoke(cli.trainer, shlex.split(line)).exit_code == 0, line
    assert len(attempts.of_pupils(open_store(), [ada.id])) == 1
