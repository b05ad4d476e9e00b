import csv
import io

import pytest
from click.testing import CliRunner

from trainer.cli import trainer
from trainer.curriculum.decks import BUILT_IN, built_in
from trainer.errors import Refusal


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.setenv("TRAINER_DATA", str(tmp_path / "data"))
    monkeypatch.chdir(tmp_path)

    def run(line, file=None):
        if file is not None:
            (tmp_path / "list.txt").write_text(file, encoding="utf-8")
        return CliRunner().invoke(trainer, line, catch_exceptions=False).stdout

    return run


def test_a_class_is_imported_and_listed_and_nothing_private_is_stored(run, tmp_path):
    file = 'Student,DOB,Email,Parent\n"Lane, Zoë",03/04/2018,zl@example.org,Pat Quill'
    assert "Oak: 1 added, 0 kept" in run("roster import list.txt --class Oak", file)
    assert run("roster list --class oak") == "Zoë Lane\n"
    stored = b"".join(p.read_bytes() for p in (tmp_path / "data").rglob("*") if p.is_file())
    assert b"Lane" in stored
    assert not any(private in stored for private in (b"04/2018", b"zl@", b"Quill"))


def test_a_dry_run_and_a_refused_list_make_no_class(run):
    assert "added    Ada Lane" in run("roster import list.txt --class Oak --dry-run", "Ada Lane")
    with pytest.raises(Refusal, match="No pupils"):
        run("roster import list.txt --class Oak", "Name,ID")
    with pytest.raises(Refusal, match="no class called"):
        run("roster list --class Oak")


def test_a_deck_keeps_every_word_and_never_prints_a_rude_reversal(run):
    said = run("deck import list.txt --name W", "jumping\t=a hop\ngossip\tchat\nzorblat\t")
    assert "gossip: Never reversed" in said
    assert "zorblat: Not in WHEW!" in said
    run("deck import list.txt --name W", "ship\njumping")
    assert run("deck words W").split() == ["jumping", "gossip", "zorblat", "ship"]
    exported = run("deck export W")
    assert exported.splitlines()[:3] == [
        "card,word,clue,respelling",
        "1,jumping,'=a hop,guh-NIP-muj",
        "2,gossip,chat,",
    ]
    assert "gossip"[::-1] not in said + exported
    run("deck import list.txt --name Copy", exported)
    assert run("deck export Copy") == exported


@pytest.mark.parametrize("name", BUILT_IN[::2])
def test_built_in_decks_are_listed_and_exported(run, name):
    rows = list(csv.DictReader(io.StringIO(run(f"deck export {name}"))))
    assert [row["word"] for row in rows] == run(f"deck words {name}").split()
    assert rows[-1]["card"] == str(len(built_in(name)))
    assert {bool(row["respelling"]) for row in rows} == {not name.startswith("whew")}


def test_a_built_in_decks_name_cannot_be_taken(run):
    with pytest.raises(Refusal, match="built-in"):
        run("deck import list.txt --name whew-red", "ship")


def test_a_rare_encoding_is_named_by_a_flag(run, tmp_path):
    (tmp_path / "class.csv").write_bytes("Ayşe Yıldız".encode("cp1254"))
    run("roster import class.csv --class Oak --encoding Turkish")
    assert run("roster list --class Oak") == "Ayşe Yıldız\n"
    (tmp_path / "deck.csv").write_bytes("card,word,clue\n1,front,a façade".encode("mac_roman"))
    run("deck import deck.csv --name Week --encoding mac_roman")
    assert "a façade" in run("deck export Week")
    assert "no faults" in run("check deck.csv --encoding old-mac")
    with pytest.raises(Refusal, match="no encoding called"):
        run("deck import deck.csv --name Week --encoding martian")
