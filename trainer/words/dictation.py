"""How a listed word is written, capitals and all, and the sentence that it is dictated in."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache

from trainer.paths import SPELLING_DATA
from trainer.words import heteronyms, infant, lexicon, proper, sequence
from trainer.words.sequence import MARKED
from trainer.words.taught_spellings import in_country
from trainer.words.text import fold

MONTHS_AND_WORDS = ("march", "may", "august")


def _lines(name: str) -> list[str]:
    return (SPELLING_DATA / name).read_text("utf-8-sig").splitlines()


@cache
def homophones() -> frozenset[str]:
    return frozenset(map(str.lower, MARKED.findall(" ".join(_lines("homophones.txt")))))


@cache
def built_in_sentences() -> dict[str, str]:
    """By the word in lower case, in either country's spelling. **Stars** mark it."""
    listed = [line for key in sequence.steps() for line in sequence.plan(key)["sentences"]]
    found: dict[str, str] = {}
    for line in (*listed, *_lines("homophones.txt"), *_lines("common_words.txt")):
        if marked := MARKED.search(line):
            found.setdefault(marked[1].lower(), line)
    for word, line in list(found.items()):
        american = in_country(word, "us")
        found.setdefault(american, MARKED.sub(f"**{american}**", line))
    return found


@lru_cache(maxsize=4096)
def sentence_for(word: str, given: str = "") -> str:
    """The teacher's sentence, or else ours, with the word marked. Empty if there is none."""
    if not given:
        return built_in_sentences().get(word, "")
    plain = given.replace("**", "").replace("’", "'")
    blank = r"_{2,}|\.{4,}"  # a list may leave a gap for it
    pieces = re.compile(rf"(?i)\b{re.escape(word)}(?![\w-]|'\w)|{blank}|[^\W_]+(?:['-]\w+)*")

    def marked(piece: re.Match[str]) -> str:
        if fold(piece[0]) == fold(word):
            return f"**{piece[0]}**"
        return f"**{word}**" if re.fullmatch(blank, piece[0]) else piece[0]

    return pieces.sub(marked, plain)


@lru_cache(maxsize=4096)
def sentence_for_older(word: str, given: str = "") -> str:
    """As `sentence_for`, for ages 11 to 14. One of ours that is too young gives way to another.

    With no other, the word is said alone; but a homophone cannot be, and keeps its sentence.
    """
    sentence = sentence_for(word, given)
    if not (infant.is_infant_sentence(sentence) and as_spoken(sentence) in _every_built_in()):
        return sentence
    return _borrowed(word) or sentence * (word in homophones())


@cache
def _every_built_in() -> frozenset[str]:
    planned = (line for key in sequence.steps() for line in sequence.plan(key)["sentences"])
    return frozenset(map(as_spoken, (*planned, *built_in_sentences().values())))


def _borrowed(word: str) -> str:
    """Another word's sentence that has this one too, so that the voice already has it."""
    if heteronyms.is_doubtful(word):  # it might be said the other way there
        return ""
    whole = re.compile(rf"(?<= ){re.escape(word)}(?![\w'’-])")
    spoken = (as_spoken(one) for one in built_in_sentences().values() if word in one)
    for one in sorted(spoken, key=len):
        every = re.findall("[a-z']+", one.lower())
        suits_both = all(in_country(other, "us") == in_country(other, "uk") for other in every)
        if (
            every.count(word) == 1
            and whole.search(one)
            and suits_both
            and not infant.is_infant_sentence(one)
        ):
            return whole.sub(f"**{word}**", one)
    return ""


def months_among(words: Sequence[str]) -> dict[str, str]:
    """In a list of months, a sentence for each that is also an ordinary word."""
    if set(words).isdisjoint(("january", "february", "april", "june", "july", "september")):
        return {}
    return {one: f"My birthday is in **{one.title()}**." for one in MONTHS_AND_WORDS}


def as_spoken(sentence: str) -> str:
    """In one breath: a marked word would be cut out and said alone."""
    return sentence.replace("**", "")


def written(word: str, sentence: str = "") -> str:
    """A list keeps its words in lower case, so the capital of February or I is worked out."""
    marked = MARKED.search(sentence)
    if marked and not marked[1].islower() and not sentence.isupper():
        is_inside = re.search(r"[\w,] $", sentence[: marked.start()])
        if is_inside or marked[1] != marked[1].capitalize():
            return marked[1]
    if re.fullmatch("i('[a-z]+)?", word):
        return word.capitalize()
    if lexicon.is_listed(word):
        return word
    base = word.removesuffix("'s").removesuffix("'")
    is_name = lexicon.is_name(base) and not lexicon.is_listed(base)
    return proper.proper_name(word) or (word.capitalize() if is_name else word)
