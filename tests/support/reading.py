from functools import lru_cache

from bs4 import BeautifulSoup


@lru_cache(maxsize=16)
def _parsed(html):
    return BeautifulSoup(html, "html.parser")


class Readable:
    """For a page that has `html`."""

    @property
    def soup(self):
        """Shared between readings of the same HTML, so never change it."""
        return _parsed(self.html)

    @property
    def text(self):
        return " ".join(self.soup.get_text(" ").split())
