"""Plays WHEW! through a real page, a move at a time."""

from contextlib import suppress

from playwright.sync_api import Error

from tests.support.browser import move_away
from trainer import words
from trainer.drills import judges

PATIENCE_MS = 1500
_LOOK = """() => {
  const game = document.querySelector(".table-top:not([inert]) .whew");
  if (!game) return null;
  const all = (selector) => [...game.querySelectorAll(selector)];
  const ready = all("[data-move]:not(:disabled, :has(:disabled))");
  return {
    card: { ...game.querySelector(".whew-card")?.dataset },
    moves: ready.map((one) => one.dataset.move),
    offer: all("[data-move=pick]").map((one) => one.dataset.word),
    seen: all(".whew-pad li, .whew-latest .word").map((one) => one.textContent.trim()),
    guide: all("[data-do=finish_guide]").length > 0,
    length: game.closest(".table").dataset.moves,
  };
}"""


def is_over(page):
    return page.locator(".table[data-over]").count() > 0


def step(page, by="mouse"):
    """Make one sensible move if this page has one. `by` is "mouse", "touch" or "keyboard"."""
    seen = page.evaluate(_LOOK)
    if not seen:
        return False
    with suppress(Error):  # the timer may ring, and take the control away, at any moment
        if _move(page, seen, by):
            page.wait_for_function(
                "before => document.querySelector('.table')?.dataset.moves !== before",
                arg=seen["length"],
                timeout=PATIENCE_MS,
            )
            return True
    return False


def right_words(card):
    return judges.matches(card["word"], card["edge"], 3, card["unit"])


def _move(page, seen, by):
    card, moves = seen["card"], seen["moves"]
    if seen["guide"]:
        return _press(page, "[data-do=finish_guide]", by)
    for kind in ("choose", "roll", "confirm", "vote"):
        if kind in moves:
            return _press(page, f"[data-move={kind}]", by)
    for word in seen["offer"]:
        if words.same_sound(card["word"], word, card["edge"], "any", card["unit"]):
            return _press(page, f"[data-move=pick][data-word={word}]", by)
    if "word" in moves:
        fresh = [word for word in right_words(card) if word not in seen["seen"]]
        if not fresh:
            return _press(page, "[data-move=pass]", by)
        page.fill(".whew input", fresh[int(seen["length"]) % len(fresh)], timeout=PATIENCE_MS)
        return _press(page, ".whew input" if by == "keyboard" else ".whew form button", by)
    return False


def _press(page, selector, by):
    control = page.locator(f".whew {selector.removeprefix('.whew ')}").first
    if by == "keyboard":
        for _ in range(30):
            if control.evaluate("one => one === document.activeElement", timeout=PATIENCE_MS):
                page.keyboard.press("Enter")
                return True
            page.keyboard.press("Tab")
        return False
    move_away(page)
    (control.tap if by == "touch" else control.click)(timeout=PATIENCE_MS)
    return True
