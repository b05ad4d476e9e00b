"""The manual's examples run, and what it points to is there."""

import doctest
import re
import shlex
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
every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def read(page):
    return page.read_text(encoding="utf-8")


def python_examples():
    found = ((page, re.findall(r"```python\n(.*?)```", read(page), re.S)) for page in PAGES)
    return [pytest.param(code, id=page.name) for page, blocks in found for code in blocks]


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
def test_every_link_picture_and_path_leads_somewhere(page):
    links = [page.parent / to for to in re.findall(r"\]\((?!http|#)([^)#]+)", read(page))]
    named = re.findall(r"\b((?:scripts|tests|curricula|trainer)/[\w/.-]+\.\w+)`", read(page))
    assert [path for path in (*links, *(ROOT / one for one in named)) if not path.exists()] == []
    assert page == PAGES[0] or page.name in read(PAGES[0])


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
