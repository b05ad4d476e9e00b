"""Words and sentences that are too young for ages 11 to 14, however easy their work."""

import re
from functools import cache, lru_cache

from trainer.paths import CURRICULA
from trainer.words import derive, familiar

_INFLECTIONS = ("s", "es", "ed", "ing")


@cache
def listed(section: str = "words") -> frozenset[str]:
    text = re.sub("#.*", "", (CURRICULA / "infant_words.txt").read_text("utf-8-sig"))
    return frozenset(text.partition(f"[{section}]")[2].partition("[")[0].split())


@lru_cache(maxsize=16384)  # dealing asks it of whole decks
def is_infant(word: str) -> bool:
    word = word.lower().removesuffix("'s").removesuffix("'")
    if word in listed():
        return True
    stems = ((word.removesuffix(end), end) for end in _INFLECTIONS if word.endswith(end))
    bases = {base for stem, end in stems if len(stem) > 2 for base in derive.bases(stem, end)}
    return not listed().isdisjoint(bases) and not familiar.level(word)  # weed is a word of its own


def infant_words_in(text: str) -> set[str]:
    return set(filter(is_infant, _words_in(text)))


def is_infant_sentence(sentence: str) -> bool:
    """The word that it dictates, in **stars**, is judged by `is_infant` alone."""
    joined = f"_{'_'.join(_words_in(sentence))}_"
    dictated = "".join(re.findall(r"\*\*(.+?)\*\*", sentence)).lower()
    cues = listed("in a sentence") - {dictated}
    return bool(infant_words_in(sentence)) or any(f"_{cue}_" in joined for cue in cues)


def _words_in(text: str) -> list[str]:
    return re.findall(r"[a-z]+(?:['-][a-z]+)*", text.replace("**", "").replace("’", "'").lower())
