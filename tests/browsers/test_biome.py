"""Biome fails a bad new file, leaves older ones alone, and asks nothing of a newer browser."""

import pytest

from scripts import biome
from tests.browsers import sources

UNUSED = "const never = 1;\n"


def test_the_older_files_all_exist():
    missing = [name for name in biome.older_files() if not (biome.ROOT / name).is_file()]
    assert missing == [], "Run python -m scripts.biome --follow-moves"


@pytest.mark.install
@pytest.mark.parametrize(
    ("name", "text", "complaint"),
    [
        ("new.js", UNUSED, "noUnusedVariables"),
        ("new.js", "export const  untidy=1", "Formatter"),
        ("new.css", "a {\n  colour: red;\n}\n", "noUnknownProperty"),
    ],
)
def test_a_bad_new_file_fails(tmp_path, capfd, name, text, complaint):
    (tmp_path / name).write_text(text, encoding="utf-8")
    assert biome.check(tmp_path) == 1
    assert complaint in capfd.readouterr().err


def test_only_new_files_are_checked(tmp_path):
    older = tmp_path / next(name for name in biome.older_files() if name.endswith(".js"))
    older.parent.mkdir(parents=True)
    for path in (older, older.with_name("new.js"), tmp_path / older.name):
        path.write_text(UNUSED, encoding="utf-8")
    assert set(biome.new_files(tmp_path)) == {older.with_name("new.js"), tmp_path / older.name}


@pytest.mark.install
def test_code_written_for_safari_15_passes_and_is_not_made_newer(tmp_path):
    written = {
        "new.js": """
            export const sorted = (list) => [...list].sort().reverse();
            export const keys = (map) => [...map.values()].filter(Boolean);
            export const second = (text) => text.match(/(?:a)(b)/u)?.[1];
            export class Clock {}
            Clock.started = Date.now();""",
        "new.css": """
            a { -webkit-user-select: none; height: 100vh; height: 100dvh; }
            a b { color: rgba(0, 0, 0, 0.5); transform: rotate(1deg); }
            @media (max-width: 600px) { a { top: 0; } }""",
    }
    for name, text in written.items():
        (tmp_path / name).write_text(text, encoding="utf-8")

    def lacking():
        pieces = (sources.pieces(name, (tmp_path / name).read_text("utf-8")) for name in written)
        return {one["feature"] for one in sources.lacking([p for some in pieces for p in some])}

    before = lacking()
    assert biome.check(tmp_path, write=True) == 0
    assert lacking() == before
