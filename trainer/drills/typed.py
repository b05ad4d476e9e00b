"""Tells a typed answer from input that is no answer at all."""

import re

from trainer.errors import Refusal
from trainer.words.fitness import is_meant_rudely, is_rude, may_echo
from trainer.words.spelling import normalise

LONGEST_WORD = 30
_LONGEST_INPUT = 200
_ONE_WORD = re.compile(r"[a-z]+(?:['-][a-z]+)*")


class UnknownWord(Refusal):
    """The dictionary lacks this word. A person may still accept it."""

    def __init__(self, word: str, message: str = "") -> None:
        shown = f"the word “{word}”" if may_echo(word) else "that word"
        super().__init__(message or f"I don't know {shown}. Check its spelling, or try another.")
        self.word = word


def polite(typed: str) -> str:
    """The text without its outer spaces. No refusal repeats it, since it may be rude."""
    if len(typed) > _LONGEST_INPUT:
        raise Refusal("That is too long. Just one word, please.")
    if not typed.strip():
        raise Refusal("Type your answer first.")
    if is_meant_rudely(typed):
        raise Refusal("We don't use that word here. Try another one.")
    if is_rude(typed):
        raise Refusal("Check that spelling, or try another word.")
    return typed.strip()


def one_word(typed: str) -> str:
    text = normalise(polite(typed))
    if len(typed.split()) > 1:
        raise Refusal("Just one word, please.")
    if not _ONE_WORD.fullmatch(text):
        raise Refusal("Use letters to make a word.")
    if len(text) > LONGEST_WORD:
        raise Refusal("That is too long for one word.")
    return text
