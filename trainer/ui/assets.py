"""The browser's files, and the stamp that lets it cache them for ever."""

import hashlib
import re
from collections.abc import Callable, Sequence
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from urllib.parse import urljoin

from trainer import __version__
from trainer.registry import SCREEN_FOLDERS

STATIC = Path(__file__).parent / "static"

Finder = Callable[[str], Path | None]

_IN_PACKAGES = {
    "fonts/fredoka.ttf": ("fontpkg_fredoka", "files/Fredoka[wdth,wght].ttf"),
    "fonts/abeezee.ttf": ("fontpkg_abeezee", "files/ABeeZee-Regular.ttf"),
    "plotly.min.js": ("plotly", "package_data/plotly.min.js"),
}
# An activity's folder also holds its code and templates, which are never served.
_FOR_THE_BROWSER = (".js", ".css", ".svg", ".png", ".jpg", ".webp")
_PLAIN_PATH = re.compile(r"[\w@-][\w.@-]*(/[\w@-][\w.@-]*)*", re.ASCII)


def within(folders: Sequence[Path]) -> Finder:
    def find(name: str) -> Path | None:
        if not _PLAIN_PATH.fullmatch(name) or len(name) > 200:
            return None
        return next((folder / name for folder in folders if (folder / name).is_file()), None)

    return find


def find(name: str) -> Path | None:
    if name not in _IN_PACKAGES:
        return within([STATIC])(name) or _of_an_activity(name)
    package, file = _IN_PACKAGES[name]
    spec = find_spec(package)
    return Path(spec.origin).parent / file if spec and spec.origin else None


def _of_an_activity(name: str) -> Path | None:
    key, _, inside = name.partition("/")
    found = within([SCREEN_FOLDERS[key]])(inside) if key in SCREEN_FOLDERS else None
    return found if found and found.suffix in _FOR_THE_BROWSER else None


@cache
def stamp() -> str:
    """Changes whenever a file does. It rests on contents, so a school's servers agree on it."""
    digest = hashlib.sha256(__version__.encode())
    of_activities = (path for folder in SCREEN_FOLDERS.values() for path in folder.rglob("*"))
    for path in sorted(
        [*STATIC.rglob("*"), *(p for p in of_activities if p.suffix in _FOR_THE_BROWSER)]
    ):
        if path.is_file():
            digest.update(path.name.encode() + path.read_bytes())
    return digest.hexdigest()[:12]


def needed_by(html: str) -> list[str]:
    """The files that draw a screen: stage.js, those named in `data-needs`, and all they import."""
    named = " ".join(re.findall(r' data-needs="([^"]*)"', html)).split()
    files = list(dict.fromkeys(["stage.js", *named]))
    for name in files:  # the list grows as it is read
        files += [one for one in _imported_by(name) if one not in files]
    return files


@cache
def _imported_by(name: str) -> list[str]:
    path = None if name in _IN_PACKAGES else find(name)
    if path is None or path.suffix != ".js":
        return []
    found = re.findall(r'^import [^"]*"(\.[^"]+)";', path.read_text(encoding="utf-8"), re.MULTILINE)
    return [urljoin(name, one) for one in found]
