"""Makes Chromium an older browser, by taking away all that Safari 15.4 or Chrome 100 lacks."""

import json
from functools import cache

from tests.browsers import sources
from tests.support.browser import PATIENCE_MS, wait_until_drawn

_TAKE_AWAY = """(missing) => {
  // The data marks a static member only for the web's own interfaces.
  const holders = missing.map(([owner, name]) =>
    owner === "Window" ? [window] : name.endsWith("_static") ? [window[owner]] : [window[owner], window[owner]?.prototype]);
  missing.forEach(([, name], n) => holders[n].forEach((holder) => holder && Reflect.deleteProperty(holder, name.replace("_static", ""))));
  CSS.supports = () => false;
}"""  # noqa: E501

# The boxes that lie elsewhere when the sheets as written take the place of their translations.
MISPLACED = """async () => {
  await document.fonts.ready;
  const links = [...document.querySelectorAll("link[rel=stylesheet]")];
  const frame = () => new Promise(requestAnimationFrame);
  while (links.some((link) => link.media !== "not all")) await frame();
  for (let n = 0; n < 4; n++) await frame();
  const parts = [...document.querySelectorAll(".trainer *:not(svg *)")];
  const boxes = async () => {
    await Promise.all(["1em Fredoka", "1em ABeeZee"].map((font) => document.fonts.load(font)));
    return parts.map((part) => part.getBoundingClientRect());
  };
  const translate = (on) => links.forEach((link) => {
    link.media = on ? "not all" : "all";
    link.nextElementSibling.media = on ? "all" : "not all";
  });
  const translated = await boxes();
  translate(false);
  const written = await boxes();
  translate(true);
  const off = (n) => ["x", "y", "width", "height"].some((side) => Math.abs(translated[n][side] - written[n][side]) > 2);
  const told = ({ x, y, width, height }) => [x, y, width, height].map(Math.round);
  return parts.flatMap((part, n) => off(n) ? [`${part.cloneNode().outerHTML.slice(0, 80)}: ${told(translated[n])}, not ${told(written[n])}`] : []);
}"""  # noqa: E501


@cache
def _script():
    return f"({_TAKE_AWAY})({json.dumps(sources.node('missing.js'))})"


def open_in_older(tabs, url, *, device=None, also="", **options):
    """`also` is a script to run first in each page."""
    page = tabs.open("about:blank", **options)
    if device:
        page.context.add_cookies(
            [
                {"name": c.name, "value": c.value, "domain": "127.0.0.1", "path": c.path}
                for c in device.cookies
            ]
        )
    page.add_init_script(f"{_script()};{also}")
    page.goto(url, wait_until="commit", timeout=3 * PATIENCE_MS)
    page.wait_for_selector("body > *", state="attached")
    return wait_until_drawn(page)
