"""Plays BACKWORDS through a real page, knowing only what the page shows."""

from playwright.sync_api import Error

from tests.support.browser import move_away
from trainer import words

# One look at the page: what can be pressed, and what is there to read.
LOOK = """() => {
  const table = document.querySelector(".table-top:not([inert]) .backwords");
  if (!table) return null;
  const all = (selector) => [...table.querySelectorAll(selector)];
  const texts = (selector) => all(selector).map((one) => one.textContent.trim());
  return {
    stamp: table.querySelector(".panel").innerHTML,
    moves: all("[data-move]:not(:disabled)").map((one) => one.dataset.move),
    typing: Boolean(table.querySelector(".answer-box")),
    letters: texts(".heard .tile").join(""),
    options: texts("[data-move=pick]:enabled, [data-move=answer]:enabled"),
    examWord: texts(".exam-card .word")[0],
  };
}"""
CHANGED = "(before) => document.querySelector('.backwords .panel')?.innerHTML !== before"
BUTTONS = ("roll", "present", "begin", "mark")
SEAT_CHOICES = ("give", "choose_tester", "award", "buzz")
PATIENCE_MS = 3000


def click(control):
    control.click(timeout=PATIENCE_MS)


def step(page, press=click, peek=True):
    """Make one sensible move if this page has one. With `peek` off, pass on an unseen word."""
    seen = page.evaluate(LOOK)
    control = seen and _control(seen, peek)
    if not control:
        return False
    try:
        if seen["typing"] and seen["letters"] and control == ".answer-box button":
            page.fill(".backwords .answer-box input", seen["letters"][::-1], timeout=PATIENCE_MS)
        move_away(page)
        press(page.locator(".backwords").locator(control).first)
        page.wait_for_function(CHANGED, arg=seen["stamp"], timeout=PATIENCE_MS)
    except Error:  # the table moved on first
        return False
    return True


def _control(seen, peek):
    moves = seen["moves"]
    if "move" in moves:
        return "[data-move=move].primary"
    for kind in BUTTONS:
        if kind in moves:
            return f"[data-move={kind}]"
    for kind in SEAT_CHOICES:
        if kind in moves:
            return f"[data-move={kind}] button"
    if "answer" in moves:
        return _option("answer", seen["options"], words.backwards(seen["examWord"]).respelling)
    return _guess(seen, peek) if "call" in moves else None


def _guess(seen, peek):
    word = seen["letters"][::-1]
    if word and word == seen["letters"]:
        return "[data-move=call]"
    if not word and peek and "show_letters" in seen["moves"]:
        return "[data-move=show_letters]"
    if seen["options"]:
        return _option("pick", seen["options"], word)
    return ".answer-box button" if word else "[data-move=give_up]"


def _option(kind, options, wanted):
    return f"[data-move={kind}]:enabled >> nth={options.index(wanted) if wanted in options else 0}"
