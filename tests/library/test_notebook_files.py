import json

import pytest

from tests.library.hosts import notebook
from trainer import paths
from trainer.errors import Refusal
from trainer.play.work import notebooks
from trainer.store.people import teachers
from trainer.ui.notebook import permission
from trainer.ui.request import PageRequest

LESSON = notebook("md:# Café *words*\n\nHello", "1 + 1")


@pytest.fixture(autouse=True)
def _own_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("TRAINER_DATA", str(tmp_path))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_notebook_reads_the_same_however_it_was_saved(encoding):
    saved = LESSON.decode().replace("\n", "\r\n").encode(encoding)
    assert notebooks.title_of(notebooks.add("Week 1.IPYNB", saved)) == "Café words"


@pytest.mark.parametrize("path", sorted(paths.NOTEBOOKS.glob("*.ipynb")), ids=lambda p: p.stem)
def test_a_copy_of_any_shipped_notebook_is_taken(path):
    assert notebooks.add(path.name, path.read_bytes()) == path.stem


def test_stored_outputs_are_dropped():
    saved = json.loads(LESSON)
    saved["cells"][1]["outputs"] = [{"output_type": "stream", "name": "stdout", "text": "Ada Lane"}]
    assert "Ada" not in str(notebooks.read(notebooks.add("a.ipynb", json.dumps(saved).encode())))


def test_a_replaced_notebook_is_kept():
    notebooks.add("Lesson.ipynb", LESSON)
    assert notebooks.title_of(notebooks.add("lesson.ipynb", notebook("md:# New"))) == "New"
    assert notebooks.names() == ["Lesson"]
    assert [file.read_bytes() for file in (notebooks.folder() / "earlier").iterdir()] == [LESSON]


@pytest.mark.parametrize("name", ["../../up.ipynb", "C:\\up.ipynb", ".ipynb", "nul.ipynb"])
def test_no_name_leaves_the_folder(name):
    added = notebooks.add(name, LESSON)
    assert notebooks.names() == [added] and added != "nul"
    with pytest.raises(Refusal, match="no longer in"):
        notebooks.read(f"../notebooks/{added}")


@pytest.mark.parametrize(
    ("name", "content", "says"),
    [
        ("a.docx", LESSON, "ends in .ipynb"),
        ("a.ipynb", b"", "not a Jupyter notebook"),
        ("a.ipynb", LESSON[:-30], "not a Jupyter notebook"),
        ("a.ipynb", b"[1]", "not a Jupyter notebook"),
        ("a.ipynb", b'{"nbformat": 4, "cells": [{"source": 3}]}', "not a Jupyter notebook"),
        ("a.ipynb", LESSON.replace(b'"python"', b'"R"'), "not written in Python"),
        ("a.ipynb", notebook(" "), "from 1 to 200 cells"),
        ("a.ipynb", notebook(*["1"] * 201), "from 1 to 200 cells"),
        ("a.ipynb", notebook("1", "md:Oh **sh" + "it**"), "Cell 2"),
        ("a.ipynb", b" " * (notebooks.MAX_BYTES + 1), "10 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause(name, content, says):
    with pytest.raises(Refusal, match=says):
        notebooks.add(name, content)
    assert notebooks.names() == []


def test_who_may_add_and_run_one(store):
    def rights(**server):
        request = PageRequest("teacher", 1, 0, **server)
        return permission.may_add(store, request), permission.may_run(store, request)

    teachers.first(store)
    assert rights() == (True, True)
    assert rights(demo=True) == (False, True)
    assert rights(behind_proxy=True) == (False, False)
    teachers.add(store, "Second")
    assert rights() == (False, False)
    assert rights(allows_notebooks=True, behind_proxy=True) == (True, True)
