"""Templates. Everything is escaped, so that users' text stays text."""

import json
import re
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import ChoiceLoader, Environment, FileSystemLoader, PrefixLoader, StrictUndefined
from markupsafe import Markup, escape

from trainer.drills.meant import as_written
from trainer.play.rewards import stickers
from trainer.registry import SCREEN_FOLDERS
from trainer.store.people.pawns import pawn_name

TEMPLATES = Path(__file__).parent / "templates"


def do(action: str, /, **arguments: Any) -> Markup:
    """The attributes that make a button or a form call an action of the screen."""
    if not arguments:
        return Markup('data-do="{}"').format(action)
    return Markup('data-do="{}" data-args="{}"').format(action, json.dumps(arguments))


def stars(text: str) -> Markup:
    """A reason, with its **starred** letters marked."""
    return Markup(re.sub(r"\*\*(.+?)\*\*", r"<mark>\1</mark>", str(escape(text))))


def plural(count: int, noun: str, nouns: str = "") -> str:
    return f"{count:,} {noun if count == 1 else nouns or noun + 's'}"


@cache
def environment() -> Environment:
    of_activities = {key: FileSystemLoader(folder) for key, folder in SCREEN_FOLDERS.items()}
    templates = Environment(
        loader=ChoiceLoader([FileSystemLoader(TEMPLATES), PrefixLoader(of_activities)]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    templates.globals.update(do=do, pawn_name=pawn_name)
    templates.filters.update(stars=stars, plural=plural, json=json.dumps, as_written=as_written)
    templates.filters["sticker_number"] = stickers.number_of
    return templates


def render(template: str, /, **context: Any) -> Markup:
    return Markup(environment().get_template(template).render(context))
