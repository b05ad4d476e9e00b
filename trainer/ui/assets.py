"""The browser's files, and the stamp that lets it cache them for ever."""

import hashlib
import re
from functools import cache
from pathlib import Path
from urllib.parse import urljoin

from trainer import __version__

STATIC = Path(__file__).parent / "static"


@cache
def stamp() -> str:
    """Changes whenever a file does. It rests on contents, so a school's servers agree on it."""
    digest = hashlib.sha256(__version__.encode())
    for path in sorted(STATIC.rglob("*")):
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
    path = STATIC / name
    if path.suffix != ".js" or not path.is_file():
        return []
    found = re.findall(r'^import [^"]*"(\.[^"]+)";', path.read_text(encoding="utf-8"), re.MULTILINE)
    return [urljoin(name, one) for one in found]
