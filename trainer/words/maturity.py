"""Words that suit older children only, and rude words that have a proper use in school."""

import functools
from collections.abc import Iterator

from trainer.words import derive, lexicon
from trainer.words.blocked import section
from trainer.words.rudeness import is_rude
from trainer.words.text import is_spelling, normalise

AGES = (7, 9, 11)  # the lower ends of the class bands

_ENDINGS = ("s", "es", "ed", "ing", "er", "ly", "ness")
_PREFIXES = ("anti", "non", "un")


def youngest_age(word: str) -> int:
    """The age from which we accept or play a word: one of AGES, or 0 for anyone.

    A rude word gets the highest, though `is_word` refuses it at any age.
    """
    spelling = normalise(word)
    return _youngest_age(spelling) if is_spelling(spelling) else 0


@functools.lru_cache(maxsize=16384)
def _youngest_age(word: str) -> int:
    if is_rude(word):
        return AGES[-1]
    word = word.removesuffix("'s")
    if word in section("any age"):
        return 0
    forms = {word.replace("-", ""), *word.split("-")}
    forms |= {form.removeprefix(prefix) for form in forms for prefix in _PREFIXES}
    bases = {base for form in forms for base in _bases(form)}
    return next((age for age in reversed(AGES) if _is_in(f"from {age}", bases)), 0)


def teacher_may_allow(word: str) -> bool:
    """Is it refused as rude, yet proper to science, health, history or literature?

    Never a slur or an oath, nor a disguised spelling.
    """
    spelling = normalise(word).removesuffix("'s")
    forms = {spelling, spelling.removesuffix("s")}
    is_real = lexicon.is_listed(spelling) or spelling in section("school")
    return is_real and _is_in("school", forms) and is_rude(word)


def _bases(word: str) -> Iterator[str]:
    """The word, and each that it may have been before its endings were added."""
    yield word
    for ending in _ENDINGS:
        stem = word.removesuffix(ending)
        if stem != word and len(stem) > 2:
            for base in derive.bases(stem, ending):
                yield from _bases(base) if ending == "s" and not base.endswith("s") else (base,)


def _is_in(name: str, words: set[str]) -> bool:
    return not section(name).isdisjoint(words) or any(
        word.startswith(_beginnings(name)) for word in words
    )


@functools.cache
def _beginnings(name: str) -> tuple[str, ...]:
    return tuple(entry[:-1] for entry in section(name) if entry.endswith("*"))
