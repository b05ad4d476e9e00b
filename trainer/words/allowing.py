"""What a teacher's permission lets through: a word with a use in school, and no slur or oath."""

import re
from itertools import pairwise

from trainer.words.maturity import teacher_may_allow
from trainer.words.rudeness import is_rude

# Alone each is a word to be spelt. Among other words it is too often an oath.
_ONLY_ALONE = re.compile("(?i)(ass|bloody|booby|booty|butt|cock|hell|prick|pussy|tit)(e?s)?")
_WORD = re.compile("[A-Za-z]+")


def is_fit(text: str, allowed: bool) -> bool:
    """May a pupil see this word, phrase or clue of a teacher's?"""
    if not is_rude(text):
        return True
    if not allowed:
        return False
    if _WORD.fullmatch(text):
        return teacher_may_allow(text)
    return not is_rude(_WORD.sub(_hidden, text)) and not _joins_rudely(text)


def _is_let_through(word: str) -> bool:
    return teacher_may_allow(word) and not _ONLY_ALONE.fullmatch(word)


def _hidden(found: re.Match[str]) -> str:
    return "word" if _is_let_through(found[0]) else found[0]


def _joins_rudely(text: str) -> bool:
    """Hiding half of an insult would hide the insult."""
    words = _WORD.findall(text)
    return any(
        is_rude(first + second) and not (_is_let_through(first) and _is_let_through(second))
        for first, second in pairwise(words)
    )
