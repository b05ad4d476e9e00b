"""The pieces with which a value draws itself in a notebook.

Styles are inline, because a notebook has no stylesheet of ours. Every drawing brings its own paper
and ink, so that it reads the same in a dark theme.
"""

import re

from markupsafe import Markup, escape

PAPER, INK, WHITE = "#fff6e5", "#22264b", "#fffefb"
GOLD, TEAL, CORAL, PALE_GOLD = "#ffc53d", "#3cc9b0", "#ff8266", "#ffeab3"
READING = "ABeeZee, system-ui, sans-serif"
_HEADING = "Fredoka, ui-rounded, system-ui, sans-serif"
_STARRED = re.compile(r"\*\*(.+?)\*\*")
_RESULTS = {True: ("✓ Right", TEAL), False: ("↻ Not yet", CORAL), None: ("Skipped", PALE_GOLD)}


def styled(style: str, *content: str, tag: str = "div") -> Markup:
    """Content that is not already Markup is escaped."""
    return Markup('<{0} style="{1}">{2}</{0}>').format(tag, style, Markup("\n").join(content))


def card(*parts: str) -> str:
    look = (
        "display:inline-flex;flex-direction:column;gap:10px;box-sizing:border-box;max-width:100%;"
        f"margin:4px 0 10px;padding:14px 18px;background:{PAPER};color:{INK};"
        f"border:3px solid {INK};border-radius:16px;box-shadow:0 5px 0 {INK};"
        f"font:17px/1.4 {READING};text-align:left;overflow-wrap:anywhere"
    )
    return str(styled(look, *filter(None, parts)))


def row(*parts: str, gap: int = 10) -> Markup:
    return styled(f"display:flex;flex-wrap:wrap;align-items:center;gap:{gap}px", *parts)


def heading(text: str) -> Markup:
    return styled(f"font:600 24px/1.2 {_HEADING}", text)


def note(*lines: str) -> Markup:
    return styled("font-size:15px", Markup("<br>").join(lines))


def badge(text: str, colour: str) -> Markup:
    look = (
        f"padding:2px 12px;background:{colour};border:2px solid {INK};border-radius:16px;"
        f"font:600 15px/1.4 {_HEADING};white-space:nowrap"
    )
    return styled(look, text, tag="span")


def tiles(letters: str, colour: str) -> Markup:
    look = (
        f"min-width:46px;margin-bottom:4px;background:{colour};border:3px solid {INK};"
        f"border-radius:12px;box-shadow:0 4px 0 {INK};font-size:36px;line-height:52px;"
        "text-align:center"
    )
    pieces = (styled(look if one.strip() else "width:16px", one, tag="span") for one in letters)
    label = Markup('<div role="img" aria-label="{}">{}</div>')
    return label.format(letters, row(*pieces, gap=5))


def marked(text: str) -> Markup:
    """With its **starred** letters picked out."""
    look = f"background:{GOLD};color:{INK};border-radius:4px;padding:0 1px"
    return Markup(_STARRED.sub(rf'<mark style="{look}">\1</mark>', str(escape(text))))


def unmarked(text: str) -> str:
    return _STARRED.sub(r"\1", text) if "**" in text else text


def verdict(correct: bool | None, reason: str, *notes: str) -> str:
    said = row(badge(*_RESULTS[correct]), styled("font-size:20px", marked(reason)))
    return card(said, note(*map(marked, notes)) if notes else "")
