"""nbval sees only that a cell ran. A page that catches its own crash passes that, but not this."""

import ast

import nbformat
import pytest
from bs4 import BeautifulSoup

from tests.library.notebook_pages import stages_in
from trainer import paths
from trainer.drills import catalogue
from trainer.store import open_store
from trainer.store.people import classes, teachers
from trainer.ui.trouble import UNEXPECTED

NOTEBOOKS = sorted(paths.NOTEBOOKS.glob("*.ipynb"))


@pytest.fixture(scope="module", autouse=True)
def _own_record(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TRAINER_DATA", str(tmp_path_factory.mktemp("record")))
        store = open_store()
        classes.create(store, teachers.first(store).id, "Oak")  # for the projector to show
        yield


def shown_by(path):
    """The value that each code cell ends on."""
    namespace = {}
    for cell in nbformat.read(path, 4).cells:
        if cell.cell_type == "code":
            code = ast.parse(cell.source)
            last = code.body.pop().value if isinstance(code.body[-1], ast.Expr) else None
            exec(compile(code, path.name, "exec"), namespace)
            yield last and eval(compile(ast.Expression(last), path.name, "eval"), namespace)


def apologies_in(path):
    found = []
    for stage in [stage for value in shown_by(path) for stage in stages_in(value)]:
        stage.step()
        page = BeautifulSoup(stage.html, "html.parser")
        if page.select("h1[role=alert]") or UNEXPECTED in page.text:
            found.append(" ".join(page.text.split()))
        stage.close()
    return found


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_no_page_shows_its_apology(path):
    assert apologies_in(path) == []


@pytest.mark.parametrize("name", ["lesson", "drill-sounds"])
def test_a_crash_inside_a_page_is_seen(name, monkeypatch, tmp_path):
    monkeypatch.setenv("TRAINER_DATA", str(tmp_path))
    monkeypatch.setattr(catalogue, "make_question", lambda *_: 1 / 0)
    assert UNEXPECTED in apologies_in(paths.NOTEBOOKS / f"{name}.ipynb")[0]


def test_a_page_that_cannot_open_is_seen(monkeypatch, tmp_path):
    (tmp_path / "trainer.db").write_text("not a database" * 100)
    monkeypatch.setenv("TRAINER_DATA", str(tmp_path))
    assert "damaged" in apologies_in(paths.NOTEBOOKS / "practice.ipynb")[0]
