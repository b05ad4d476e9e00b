"""Links that open the trainer on Binder."""

import re
from pathlib import Path
from urllib.parse import quote

from trainer.errors import Refusal

ADDRESS_FILE = Path(__file__).with_name("repository.txt")  # scripts/binder_address.py fills it in
UNKNOWN = "OWNER/REPOSITORY"
WORK = "work"  # the name, in a page's query string, of a hand-out's code
LONGEST_LINK = 4000  # half of what web servers commonly allow
_PASTED = re.compile(
    r"(?:(?:.*[\s/@])?(?:www\.)?(?:github\.com[/:]|mybinder\.org/v2/gh/))?"
    r"([a-z0-9][\w-]{0,38}) ?/ ?(?!\.+(?:/|$))([\w.-]{1,100}?)(?:\.git)?(?:[/?#]\S*)?",
    re.ASCII | re.IGNORECASE,
)
_LONGEST_PASTE = 5000


def repository() -> str:
    return ADDRESS_FILE.read_text(encoding="utf-8").strip()


def repository_in(pasted: str) -> str:
    """OWNER/REPOSITORY, from any of a repository's addresses on GitHub or Binder."""
    found = _PASTED.fullmatch(pasted[:_LONGEST_PASTE].strip(" \t\r\n\u00a0\u200b\"'“”‘’<>().,"))
    if not found or f"{found[1]}/{found[2]}".upper() == UNKNOWN:
        raise Refusal(
            "That is not the address of a repository on GitHub. Open the trainer’s page there, "
            "and copy its address, which looks like github.com/a-school/trainer."
        )
    return f"{found[1]}/{found[2]}"


def launch_link(notebook: str, work: str = "", published_at: str = "") -> str:
    """BinderHub joins `urlpath`, query string and all, to the new server's address."""
    path = f"voila/render/notebooks/{notebook}.ipynb" + (f"?{WORK}={work}" if work else "")
    where = published_at or repository()
    return f"https://mybinder.org/v2/gh/{where}/HEAD?urlpath={quote(path, safe='')}"
