"""Which word a child meant by a spelling, and whether that is sure enough to act on."""

import math
import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from trainer.words import accents, candidates, familiar, fitness, lexicon, proper, spelling_by_ear
from trainer.words.candidates import Candidate
from trainer.words.letters import edges_fit
from trainer.words.phones import bare
from trainer.words.text import is_spelling, letters_of, normalise

__all__ = [
    "Understanding",
    "intended",
    "is_misspelling_of",
    "likeliest",
    "normalise",
    "suggest",
    "understand",
]

_LONGEST_MISSPELLING = 24
_MOST_CHOICES = 3
# Costs, as in child_spelling.py. The typed letters may also be a word that we lack, or none.
_UNKNOWN, _UNKNOWN_PER_LETTER = 5.0, 1.4
_SURNAME = 8.0
_WORST_OFFERED, _WORST_OFFERED_PER_LETTER = 8.0, 1.5
# A word is settled without asking if the odds on all the others together are this low.
_MOST_DOUBT = 0.2
_AT_AN_EDGE = 3  # how many times a rival counts if its first or last sound differs
_CAUTION = 1.25  # the costs are estimates, so their differences are scaled down
# How far ahead of a rightly spelt word or name another must be, for us to ask which was meant.
_LEAD_OVER_A_WORD, _LEAD_OVER_A_NAME = 5.0, 2.5
_LONG_ENOUGH_FOR_A_SLIP = 6


class Understanding(NamedTuple):
    """The word that was meant, or else up to three to ask about. Both empty if nothing fits."""

    word: str = ""
    choices: tuple[str, ...] = ()


def understand(
    text: str,
    names: bool = True,
    allowed: Callable[[str], bool] = lambda word: True,
    accent: str = "any",
    settle: bool = True,
) -> Understanding:
    """What a child meant, from the spelling alone. Everything given back is in lower case.

    `allowed` keeps a word from being guessed or offered. A word that was typed correctly is
    given back whether it is allowed or not, so that the caller can say why it is refused.
    `accent` chooses between colour and color. Without `settle`, any misspelling gets choices.
    """
    accents.named(accent)
    typed = normalise(text)
    is_real = fitness.is_word(text) or (names and bool(proper.proper_name(typed)))
    if not _can_be_weighed(typed) or fitness.is_rude(text) or (is_real and familiar.level(typed)):
        return Understanding(typed if is_real else "")

    def may_offer(word: str) -> bool:
        is_name = names and bool(proper.proper_name(word))
        return (is_name or fitness.is_word(word)) and allowed(word)

    ranked = _ranked(typed, accent)
    offered = [one.word for one in _near_enough(typed, ranked) if may_offer(one.word)]
    if is_real:
        others = [word for word in offered if word != typed][: _MOST_CHOICES - 1]
        rivals = (one for one in ranked if one.word in others and fitness.is_word(one.word))
        if may_offer(typed) and any(_eclipses(rival, typed) for rival in rivals):
            return Understanding(choices=(*others, typed))
        return Understanding(typed)
    if settle and offered and offered[0] == ranked[0].word and _is_plain(typed, ranked):
        return Understanding(offered[0])
    return Understanding(choices=tuple(offered[:_MOST_CHOICES]))


def suggest(text: str) -> list[str]:
    """Up to three real words that a child may have meant, likeliest first.

    A real word comes first itself, before any that it may be a slip for. Names are not
    suggested. Nonsense, a rude word or more than one word gives an empty list.
    """
    if not isinstance(text, str):
        raise TypeError(f"suggest needs a spelling as text, not {text!r}")
    typed = normalise(text)
    found = [typed] if fitness.is_word(text) else []
    if _can_be_weighed(typed) and not fitness.is_rude(text):
        near = (one.word for one in _near_enough(typed, _ranked(typed, "any")))
        found += (word for word in near if word != typed and fitness.is_word(word))
    return found[:_MOST_CHOICES]


def intended(text: str) -> str | None:
    """The one word that this misspelling can be. None for a real word, or if there is doubt."""
    if fitness.is_word(text) or proper.proper_name(text):
        return None
    return understand(text, names=False).word or None


def likeliest(text: str) -> str | None:
    """For a caller that cannot ask: `intended`, or else the first choice if the text says it."""
    if fitness.is_word(text) or proper.proper_name(text):
        return None
    word, choices = understand(text, names=False)
    said = [one for one in choices if not spelling_by_ear.slips(one, normalise(text))]
    is_alone = said[:1] == list(choices[:1]) and all(_edges_agree(said[0], one) for one in said)
    return word or (said[0] if said and is_alone else None)


def _can_be_weighed(typed: str) -> bool:
    return is_spelling(typed) and 1 < len(typed) <= _LONGEST_MISSPELLING


def _ranked(typed: str, accent: str) -> list[Candidate]:
    """With one spelling of each word that has a British and an American one."""
    found: dict[str, Candidate] = {}
    for one in candidates.ranked(typed):
        american, british = lexicon.twin_spellings(one.word)
        word = {"us": american, "uk": british}.get(accent, one.word)
        found.setdefault(american, one._replace(word=word))
    return list(found.values())


def _near_enough(typed: str, ranked: Sequence[Candidate]) -> Iterator[Candidate]:
    worst = _WORST_OFFERED + _WORST_OFFERED_PER_LETTER * len(re.sub(r"(.)\1+", r"\1", typed))
    return (one for one in ranked if one.cost < worst)


def _is_plain(typed: str, ranked: Sequence[Candidate]) -> bool:
    """Can the best be taken without asking? A first or last sound is marked, so must be surer."""
    best, *others = ranked
    if _is_a_guess(best) or not _shows_its_edges(typed, best.word):
        return False
    unknown = _UNKNOWN + _UNKNOWN_PER_LETTER * len(typed)
    if lexicon.is_name(typed):  # a surname, say, spelt rightly
        unknown = min(unknown, _SURNAME)
    rivals = [(one.cost, 1 if _edges_agree(best.word, one.word) else _AT_AN_EDGE) for one in others]
    doubts = (
        harm * math.exp((best.cost - cost) / _CAUTION) for cost, harm in [*rivals, (unknown, 1)]
    )
    return sum(doubts) < _MOST_DOUBT


def _is_a_guess(best: Candidate) -> bool:
    """A person or a town may be one that we lack, and "goed" does not sound like went."""
    name = proper.listed().get(best.word)
    return best.is_regularised or bool(name and name.group not in ("calendar", "best known"))


def _shows_its_edges(typed: str, word: str) -> bool:
    written = re.sub("(?<=[^aeiouy])r$", "er", letters_of(typed))  # sistr
    return any(edges_fit(written, phones) for phones in lexicon.pronunciations(word))


def _edges_agree(word: str, other: str) -> bool:
    ours, theirs = (
        {bare((phones[0], phones[-1])) for phones in lexicon.pronunciations(one, "us")}
        for one in (word, other)
    )
    return not ours.isdisjoint(theirs)


def _eclipses(rival: Candidate, typed: str) -> bool:
    """Is the typed word or name far more likely a misspelling of this one, and does it matter?"""
    lead = lexicon.rarity(typed) - rival.cost
    if fitness.is_word(typed):
        return lead > _LEAD_OVER_A_WORD and not _edges_agree(typed, rival.word)
    return lead > _LEAD_OVER_A_NAME


def is_misspelling_of(text: str, word: str) -> bool:
    """Is the text no word itself, but this word spelt by ear?

    It must read as the word: "lat" is not late. A long word may have one consonant wrong.
    """
    typed, word = normalise(text), normalise(word)
    if typed == word or not _can_be_weighed(typed) or not is_spelling(word):
        return False
    if fitness.is_word(typed) or fitness.is_rude(typed):
        return False
    slips = spelling_by_ear.slips(word, typed)
    if not slips or typed.replace("ei", "ie") == word.replace("ei", "ie"):
        return True
    slipped = slips[0].written + letters_of(word)[slips[0].start : slips[0].end]
    is_slight = len(slips) == 1 and set(slipped).isdisjoint("aeiouy")
    return is_slight and len(word) >= _LONG_ENOUGH_FOR_A_SLIP
