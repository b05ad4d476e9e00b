"""How unlikely a child is to mean each word, as a cost like those of child_spelling.py."""

import functools

from trainer.words import derive, familiar, proper
from trainer.words.text import data_groups

_INFLECTIONS = ("s", "es", "ed", "ing", "er", "est", "ly")
_UNFAMILIAR = familiar.TOP_LEVEL + 2
_TOP_BAND, _UNCOUNTED = 21, 6  # in frequencies.txt. The commonest words are seldom misspelt.
# Films seldom say giraffe or crayon, and the familiar words leave out were and fight. So each
# measure sets a floor under the other.
_LEAST_BAND = {1: 14, 2: 12, 3: 10, 4: 9, 5: 8}
_LEVEL_PLUS_BAND = 20
_PER_BAND = 0.45
_PER_LEVEL = 0.35
# A name is as likely as a word of this band and level.
_NAMES = {
    "calendar": (15, 1),
    "best known": (14, 2),
    "first names": (14, 3),
    "places": (10, 4),
    "rarer first names": (6, 4),
}


def _cost(band: int, level: int) -> float:
    return _PER_BAND * max(_TOP_BAND - band, 0) + _PER_LEVEL * (level - 1)


RAREST = _cost(_UNCOUNTED, _UNFAMILIAR)


def _level(word: str) -> int:
    """Of a familiar word, or of the one that it is an inflection of."""
    forms = [word]
    for end in _INFLECTIONS if word.endswith(_INFLECTIONS) else ():
        if word.endswith(end) and len(word) > len(end) + 1:
            forms += derive.bases(word.removesuffix(end), end)
    return next(filter(None, map(familiar.level, forms)), _UNFAMILIAR)


def _band(word: str) -> int:
    """The counts lack some contractions (you're, that's), so those follow their first word."""
    first, _, rest = word.partition("'")
    if word not in _bands() and rest in ("s", "re", "ll"):
        return min(_band(first), _TOP_BAND) - 2
    return _bands().get(word, _UNCOUNTED)


def of(*spellings: str) -> float:
    """Of one word, in all its spellings. Only the builder calls this: the counts are large."""
    band = max(map(_band, spellings))
    band = max(band, *(_LEAST_BAND.get(familiar.level(word) or 0, 0) for word in spellings))
    as_word = _cost(band, min(max(_LEVEL_PLUS_BAND - band, 1), *map(_level, spellings)))
    name = proper.listed().get(spellings[0])
    return min(as_word, _cost(*_NAMES[name.group])) if name else as_word


@functools.cache
def _bands() -> dict[str, int]:
    return {word: int(band) for band, word in data_groups("frequencies.txt")}
