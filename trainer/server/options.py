"""How `trainer serve` was asked to run."""

import re
from dataclasses import dataclass
from urllib.parse import urlsplit

from trainer.errors import Refusal

DEFAULT_PORT = 8866
DEFAULT_MAX_PAGES = 120


@dataclass(frozen=True)
class Options:
    host: str = "127.0.0.1"
    port: int = DEFAULT_PORT
    classroom: bool = False
    demo: bool = False
    base_url: str = "/"
    behind_proxy: bool = False
    address: str = ""  # what pupils type, if it is not this machine's own
    max_pages: int = DEFAULT_MAX_PAGES
    allow_notebooks: bool = False
    open_page: str | None = None  # relative to the base URL; None opens no browser


def tidy_base_url(text: str) -> str:
    steps = [step for step in text.split("/") if step]
    if not all(re.fullmatch(r"[\w~-][\w.~-]*", step, re.ASCII) for step in steps):
        raise Refusal("--base-url must be a path such as /trainer/.")
    return "/" + "".join(f"{step}/" for step in steps)


def tidy_address(text: str, base_url: str) -> str:
    if not text:
        return ""
    try:
        parts = urlsplit(text)
        sound = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        sound = False
    if not sound:
        raise Refusal("--address must look like https://school.example/trainer/.")
    if parts.path.strip("/") not in ("", base_url.strip("/")):
        raise Refusal(f"--address must end with the base URL, which is {base_url} (--base-url).")
    return f"{parts.scheme}://{parts.netloc}{base_url}"
