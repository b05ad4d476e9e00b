"""What a child may play. The other tests of fitness are gathered here for callers."""

import re

from trainer.words import lexicon
from trainer.words.echo import may_echo
from trainer.words.rude_sounds import says_rude_word, sounds_rude
from trainer.words.rudeness import gap_invites_rudeness, is_meant_rudely, is_rude
from trainer.words.screening import is_clean, is_reversible
from trainer.words.text import is_spelling, normalise

__all__ = [
    "gap_invites_rudeness",
    "is_clean",
    "is_freely_made",
    "is_meant_rudely",
    "is_reversible",
    "is_rude",
    "is_word",
    "may_echo",
    "says_rude_word",
    "sounds_rude",
]

_ON_AN_ADJECTIVE = re.compile(r"([a-z]{3,}(?:ful|less|ive|ous))(?:ness|ly)")


def is_word(text: str) -> bool:
    """May a pupil play it? Not if it is a name, an abbreviation or rude."""
    word = normalise(text)
    return is_spelling(word) and _is_english(word) and not is_rude(text)


def is_freely_made(word: str) -> bool:
    """No dictionary lists all that -ness and -ly can make, such as unhelpfulness."""
    built = _ON_AN_ADJECTIVE.fullmatch(word)
    return bool(built and is_word(built[1]) and not is_rude(word))


def _is_english(word: str) -> bool:
    if lexicon.is_listed(word):
        return True
    if word.endswith("'s"):
        return len(word) > 3 and lexicon.is_listed(word[:-2])
    parts = word.split("-")
    return len(parts) > 1 and (
        lexicon.is_listed("".join(parts))
        or (len(parts) < 5 and all(len(part) > 1 and is_word(part) for part in parts))
    )
