"""Passages for a minute's reading. Those of one level are its parallel forms."""

import tomllib
from functools import cache
from typing import NamedTuple

from trainer.paths import CURRICULA

LEVELS = {"1": "ages 6 to 7", "2": "ages 7 to 9", "3": "ages 9 to 11", "4": "ages 11 to 14"}


class Passage(NamedTuple):
    title: str
    paragraphs: list[list[str]]  # of words, each with its punctuation


@cache
def of_level(level: str) -> list[Passage]:
    listed = tomllib.loads((CURRICULA / "reading" / "passages.toml").read_text("utf-8-sig"))
    return [
        Passage(one["title"], [part.split() for part in one["text"].strip().split("\n\n")])
        for one in listed[f"level-{level}"]
    ]


def bare(word: str) -> str:
    return word.strip(".,;:!?“”")
