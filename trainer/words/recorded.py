"""The words that ship recorded in both accents, which are all that a drill may choose."""

from functools import cache

from trainer.words.text import DATA

LIST = DATA / "recorded.txt"  # scripts/voice/tidy.py writes it
BACKWARDS, WRONG_READINGS = "<", "?"  # marks after a word


def forwards(word: str) -> bool:
    return word in _marks()


def backwards(word: str) -> bool:
    return BACKWARDS in _marks().get(word, "")


def wrong_readings(word: str) -> int:
    """How many wrong ways to say it backwards."""
    return _marks().get(word, "").count(WRONG_READINGS)


@cache
def _marks() -> dict[str, str]:
    lines = LIST.read_text("utf-8").splitlines()
    return {word: marks for word, _, marks in (line.partition(" ") for line in lines)}
