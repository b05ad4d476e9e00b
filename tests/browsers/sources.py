"""Every script and style that a page can load, and what the oldest browsers lack in them."""

import hashlib
import json
import re
import shutil
import subprocess
from importlib.util import find_spec
from pathlib import Path

from jupyter_core.paths import jupyter_path
from voila.paths import collect_static_paths

import trainer

LINT = Path(__file__).parent / "lint"
PACKAGE = Path(trainer.__file__).parent
_JINJA = re.compile(r"\{#.*?#\}|\{%.*?%\}|(\{\{.*?\}\})", re.S)
_INLINE = (
    ("style", r"<style\b[^>]*>(.*?)</style>", "{}"),
    ("style", r'\bstyle="([^"]*)"', "a{{{}}}"),
    ("script", r"<script\b(?![^>]*json)[^>]*>(?!</)(.+?)</script>", "{}"),
    ("script", r'<[^<>]*\son[a-z]+="([^"]*)"', "()=>{{{}}}"),
)


def _stand_in(tag):
    """An attribute that is written on a condition is kept; any other value becomes 0."""
    attribute = re.match(r'\{\{ " ?([a-z][a-z -]*)" if ', tag[0])
    shown = f" {attribute[1]} " if attribute else "0" if tag[1] else ""
    return shown + "\n" * tag[0].count("\n")


def pieces(name, text, script="script"):
    """A file as the linter takes it: its inline scripts and styles apart, each on its own line."""
    if name.endswith((".js", ".css")):
        return [{"name": name, "kind": script if name.endswith(".js") else "sheet", "text": text}]
    text = _JINJA.sub(_stand_in, text)
    if name.endswith(".py"):  # a style that is all filled in, as by str.format
        text = re.sub(r'style="\{\w*\}"', "", text)
    found = [{"name": name, "kind": "markup", "text": text}] if ".html" in name else []
    for kind, pattern, whole in _INLINE:
        for inline in re.finditer(pattern, text, re.S):
            above = "\n" * text.count("\n", 0, inline.start(1))
            found.append({"name": name, "kind": kind, "text": above + whole.format(inline[1])})
    return found


def ours():
    return [
        piece
        for path in sorted(PACKAGE.rglob("*"))
        if path.suffix in (".js", ".css", ".html", ".j2", ".svg", ".py")
        for piece in pieces(path.relative_to(PACKAGE).as_posix(), path.read_text("utf-8"))
    ]


def theirs():
    """Each piece is named for its package first."""
    template = (PACKAGE / "server/voila_template/index.html.j2").read_text("utf-8")
    extensions = json.loads(re.search(r"set needed = (\[.*?\])", template)[1])
    homes = [*jupyter_path("voila", "labextensions"), *jupyter_path("labextensions")]
    folders = {
        "voila": collect_static_paths(["voila"], "base"),
        "plotly": [Path(find_spec("plotly").origin).parent / "package_data"],
        **{name: [Path(home, name, "static") for home in homes] for name in extensions},
    }
    found = []
    for package, places in folders.items():
        folder = next(Path(place) for place in places if Path(place).is_dir())
        # plotly's notebook widget, and Voilà's slides and file tree, are in no page of ours.
        unused = ("widgetbundle.js", "reveal.js", "treepage.js")
        paths = [
            p for p in folder.iterdir() if p.suffix in (".js", ".css") and p.name not in unused
        ]
        assert paths, package
        for path in sorted(paths):
            found += pieces(f"{package}: {path.name}", path.read_text("utf-8"), "bundle")
    return found


def node(script, given=None):
    stamp = LINT / "node_modules/.package-lock.json"
    if not stamp.exists() or stamp.stat().st_mtime < (LINT / "package-lock.json").stat().st_mtime:
        install = [shutil.which("npm") or "npm", "ci", "--ignore-scripts", "--no-audit"]
        subprocess.run(install, cwd=LINT, check=True)
    ended = subprocess.run(
        ["node", LINT / script], input=json.dumps(given), capture_output=True, encoding="utf-8"
    )
    assert ended.returncode == 0, ended.stderr
    return json.loads(ended.stdout)


def lacking_remembered(sources, cache):
    """Reading our dependencies' bundles takes ten seconds, and they seldom change."""
    linter = [path.read_text("utf-8") for path in sorted(LINT.glob("*.js*"))]
    key = "lacking/" + hashlib.sha256(json.dumps([sources, linter]).encode()).hexdigest()
    if (found := cache.get(key, None)) is None:
        cache.set(key, found := lacking(sources))
    return found


def lacking(sources):
    return node("index.js", sources)
