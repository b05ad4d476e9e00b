"""Only plotly.js can tell whether it is able to draw a figure."""

import re

from playwright.sync_api import expect

from tests.library.hosts import VOILAS_CDN, notebook, plain_voila
from trainer.library.figures import CHARTS

# Plotly's extension tries to save a picture of each chart, which a page of Voilà's cannot hold.
NOWHERE_TO_SAVE = r"setData is not a function"


def test_every_chart_is_drawn_under_plain_voila_with_no_internet(tabs, tmp_path):
    about = {"growth": {"pupil": "Ben Birch"}}
    cells = [f"oak.chart({key!r}, **{about.get(key, {})})" for key in CHARTS]
    opening = 'import trainer; oak = trainer.open_class("Demo class", demo=True)'
    (tmp_path / "charts.ipynb").write_bytes(notebook(opening, *cells))
    tabs.allow(f"{VOILAS_CDN}|{NOWHERE_TO_SAVE}")
    with plain_voila(tmp_path / "charts.ipynb", tmp_path / "data") as url:
        page = tabs.open("about:blank")
        page.context.route(re.compile("^https:"), lambda route: route.abort())
        page.goto(url, timeout=120_000)
        # A title is drawn last, so a chart that breaks half-way has none.
        expect(page.locator(".js-plotly-plot .gtitle")).to_have_count(len(CHARTS), timeout=120_000)
        for text in ("goal 80%", "needs help", "first tries missed"):
            expect(page.locator("body")).to_contain_text(text)
        expect(page.locator(".shapelayer path")).to_have_count(2 + 11)  # two goals, Ben's skills
        assert "Error" not in page.inner_text("body")
