"""Styles, scripts and fonts: compressed once, and kept by browsers until they change."""

import asyncio
import gzip
import hashlib
import mimetypes
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from tornado import web

from trainer.server import clips
from trainer.ui import assets as ui_assets
from trainer.ui.assets import Finder, within

Route = tuple[str, type[web.RequestHandler], dict[str, Any]]

_SERVER_STATIC = Path(__file__).parent / "static"
# Windows takes types from its registry, where .js is often plain text.
_TYPES = {
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".ttf": "font/ttf",
    ".svg": "image/svg+xml",
}


@cache
def _server_stamp() -> str:
    digest = hashlib.sha256()
    for path in sorted(_SERVER_STATIC.iterdir()):
        digest.update(path.read_bytes())
    return digest.hexdigest()[:12]


def stamps() -> dict[str, str]:
    """For templates. Each changes whenever a file in its folder does."""
    return {"stamp": ui_assets.stamp(), "server_stamp": _server_stamp()}


@dataclass(frozen=True)
class _Packed:
    zipped: bytes
    etag: str


def _pack(path: Path) -> _Packed:
    content = path.read_bytes()
    return _Packed(gzip.compress(content, 6), f'W/"{hashlib.sha256(content).hexdigest()[:16]}"')


_packed: dict[tuple[Path, int], asyncio.Future[_Packed]] = {}


class AssetHandler(web.RequestHandler):
    """Holds nothing personal, so it asks for no sign-in."""

    def initialize(self, find: Finder, version: Callable[[], str] | None = None) -> None:
        self._find = find
        self._version = version

    async def get(self, name: str, version: str = "") -> None:
        path = self._find(name)
        if path is None:
            raise web.HTTPError(404)
        if self._version and version == "current":  # for a template that cannot know the stamp
            self.redirect(self.request.path.replace("/current/", f"/{self._version()}/"))
            return
        key = (path, path.stat().st_mtime_ns)
        if key not in _packed:
            _packed[key] = asyncio.ensure_future(asyncio.to_thread(_pack, path))
        packed = await _packed[key]
        lasting = self._version is None or version == self._version()
        kind = _TYPES.get(path.suffix) or mimetypes.guess_type(name)[0]
        self.set_header("Content-Type", kind or "application/octet-stream")
        self.set_header("Cache-Control", "max-age=31536000, immutable" if lasting else "no-cache")
        self.set_header("X-Content-Type-Options", "nosniff")
        self.set_header("Vary", "Accept-Encoding")
        self.set_header("Etag", packed.etag)
        if self.check_etag_header():
            self.set_status(304)
        elif "gzip" in self.request.headers.get("Accept-Encoding", ""):
            self.set_header("Content-Encoding", "gzip")
            self.write(packed.zipped)
        else:
            self.write(path.read_bytes())

    # Jupyter Server warns of any handler that does not say so.
    setattr(get, "__allow_unauthenticated", True)

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        self.set_header("Content-Type", "text/plain")
        self.finish("There is no such file.")


def versioned(prefix: str, find: Finder, version: Callable[[], str]) -> Route:
    pattern = rf"{prefix}/(?P<version>[^/]+)/(?P<name>.+)"
    return pattern, AssetHandler, {"find": find, "version": version}


def routes() -> list[Route]:
    """Relative to the base URL."""
    return [
        versioned("trainer/static", ui_assets.find, ui_assets.stamp),
        versioned("trainer/server", within([_SERVER_STATIC]), _server_stamp),
        (clips.PATTERN, clips.ClipHandler, {}),
    ]
