"""A teacher's own split of a word: reading what they type, and what was stored."""

import re

from trainer.errors import Refusal
from trainer.words.affix_list import affixes
from trainer.words.affix_rules import find_base
from trainer.words.parting import take_apart
from trainer.words.text import LONGEST_WORD, fold
from trainer.words.word_sums import changes

MOST_PARTS = 8
_BETWEEN = re.compile(r"[\s+·•‧∙|/,.-]+")


def own_parts(word: str, stored: str) -> tuple[str, ...]:
    """Empty unless `stored` is a sum that makes the word, or the word itself, to keep it whole.

    A list may also have given syllables, as in rab·bit, which say nothing of meaning.
    """
    if stored == word:
        return (fold(word),)
    texts = _texts(stored) if "+" in stored else ()
    return texts if len(texts) > 1 and _make(word, texts) else ()


def to_store(word: str, typed: str) -> str:
    """What the teacher typed, as `own_parts` reads it. Nothing typed means our own split."""
    if not typed.strip():
        return ""
    if fold(typed).strip() == fold(word):
        return word
    texts = _texts(typed)
    if not texts:
        raise Refusal(
            f"Type up to {MOST_PARTS} parts, in letters, with + between them: un + help + ful."
        )
    if not _make(word, texts):
        raise Refusal(
            f"{' + '.join(texts)} does not make “{word}”. Keep every letter, in order. "
            "A part may be spelt as it is before it joins: hope + ing."
        )
    return " + ".join(texts) if len(texts) > 1 else word


def _texts(typed: str) -> tuple[str, ...]:
    """Empty if they are too many, or not letters. What follows = is the word, and is ignored."""
    written = re.split("=|→", fold(typed[: 4 * LONGEST_WORD]))[0]
    texts = tuple(filter(None, _BETWEEN.split(written)))
    are_letters = all(re.fullmatch("'?[a-z][a-z']*", text) for text in texts)
    return texts if are_letters and len(texts) <= MOST_PARTS else ()


def _make(word: str, texts: tuple[str, ...]) -> bool:
    """By the regular changes, or by one that we know of, as decide + ion makes decision."""
    plain = fold(word).replace(" ", "")
    if changes(plain, texts) is not None:
        return True
    if texts == tuple(part.text for part in take_apart(plain)):
        return True
    base = find_base(plain, suffix) if (suffix := f"-{texts[-1]}") in affixes() else ""
    return bool(base) and changes(base, texts[:-1]) is not None
