"""Workbooks that we write, and the commands that write a file."""

import io
from datetime import date

import pytest
from click.testing import CliRunner
from openpyxl import load_workbook

from tests.support.stores import add_class, attempt
from trainer import cli
from trainer.errors import Refusal
from trainer.files import spreadsheet
from trainer.store import open_store
from trainer.store.record import attempts


def read(data):
    return load_workbook(io.BytesIO(data))


def test_text_comes_back_as_it_was_typed():
    texts = ["=A1", " <b>&amp;</b> ", "a\r\nb", "_x0041_", "007", "1", "$x^2$", "😀", "]]>"]
    rows = [[text, 1, 1.0, True, date(2026, 2, 3)] for text in texts * 2]
    sheet = read(spreadsheet.to_xlsx({'<"&>': (["=h", *"bcde"], rows)}))['<"&>']
    assert [cell.value for cell in sheet["A"]] == ["=h", *texts * 2]
    assert {cell.data_type for cell in sheet["A"]} == {"s"}
    assert [cell.quotePrefix for cell in sheet["A"][:3]] == [True, True, False]
    assert "".join(cell.data_type for cell in sheet[3]) == "snnbd"
    assert sheet["E2"].value.date() == date(2026, 2, 3)
    assert sheet["A1"].font.bold and sheet.freeze_panes == "A2"


def test_what_a_sheet_cannot_hold_goes_on_to_another(monkeypatch):
    monkeypatch.setattr("trainer.files.xlsx.LAST_ROW", 301)
    book = read(spreadsheet.to_xlsx({"Long": (["n"], ([n] for n in range(700))), "E": (["e"], [])}))
    assert book.sheetnames == ["Long", "Long1", "Long2", "E"]
    body = [row[0] for sheet in book for row in sheet.iter_rows(min_row=2, values_only=True)]
    assert body == list(range(700))


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.setenv("TRAINER_DATA", str(tmp_path / "data"))
    monkeypatch.chdir(tmp_path)
    _, (ada, *_) = add_class(open_store())
    attempts.add(open_store(), [attempt("a", ada)])
    return lambda line: CliRunner().invoke(cli.trainer, line, catch_exceptions=False)


@pytest.mark.parametrize(
    ("line", "mark"),
    [
        ("export attempts --class Oak", b"\xef\xbb\xbf"),
        ("export summary --class Oak", b"\xef\xbb\xbf"),
        ("deck export whew-red", b"\xef\xbb\xbf"),
        ("deck words whew-red", b""),
        ("roster list --class Oak", b""),
    ],
)
def test_output_holds_what_would_be_printed_marked_for_excel(run, tmp_path, line, mark):
    printed = run(line).stdout_bytes
    assert run(f"{line} --output out.csv").stdout_bytes == b""
    assert printed and (tmp_path / "out.csv").read_bytes() == mark + printed
    assert run(f"{line} --output -").stdout_bytes == printed


@pytest.mark.parametrize("flag", ["--xlsx", ""])
def test_a_file_named_xlsx_is_a_workbook(run, tmp_path, flag):
    run(f"export attempts --class Oak {flag} --output Oak.XLSX")
    assert read((tmp_path / "Oak.XLSX").read_bytes())["Attempts"].max_row == 2


@pytest.mark.parametrize(
    ("place", "cause"), [("nowhere/out.csv", "no folder"), ("data/trainer.db", "database")]
)
def test_a_bad_place_is_refused(run, place, cause):
    with pytest.raises(Refusal, match=cause):
        run(f"export attempts --class Oak --output {place}")
    assert run("roster list --class Oak").stdout
