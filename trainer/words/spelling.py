"""Which word a misspelling was meant to be."""

import string
from collections.abc import Callable, Iterator
from typing import NamedTuple

from trainer.words import familiar, fitness, lexicon, proper
from trainer.words.derive import bases
from trainer.words.letters import Readings, guess
from trainer.words.phones import Phones, bare, is_vowel
from trainer.words.text import is_spelling, normalise

__all__ = ["Understanding", "intended", "is_misspelling_of", "normalise", "suggest", "understand"]

_LONGEST_MISSPELLING = 24
_INFLECTIONS = ("s", "es", "ed", "ing", "er", "est")
_CLEAR_LEAD = 0.5
_UNFAMILIAR = 7  # two beyond the hardest level of familiar words


class Understanding(NamedTuple):
    """The word that was meant, or else up to three to ask about. Both empty if nothing fits."""

    word: str = ""
    choices: tuple[str, ...] = ()


def understand(
    text: str, names: bool = True, allowed: Callable[[str], bool] = lambda word: True
) -> Understanding:
    """What a child meant, from the spelling alone. Everything given back is in lower case.

    `allowed` keeps a word from being guessed or offered. A word that was typed correctly is
    given back whether it is allowed or not, so that the caller can say why it is refused.
    """
    typed = normalise(text)
    if fitness.is_word(text) or (names and proper.proper_name(typed)):
        return Understanding(typed)
    if not _could_be_misspelt(typed):
        return Understanding()
    if (word := intended(typed)) and allowed(word):
        return Understanding(word)
    return Understanding(choices=tuple(word for _, word in _ranked(typed) if allowed(word))[:3])


def suggest(text: str) -> list[str]:
    """Up to three real words that a child may have meant, likeliest first."""
    typed = normalise(text)
    if fitness.is_word(text):
        return [typed]
    return [word for _, word in _ranked(typed)[:3]] if _could_be_misspelt(typed) else []


def intended(text: str) -> str | None:
    """The one word that this misspelling can be. None for a real word, or if there is doubt."""
    typed = normalise(text)
    if not _could_be_misspelt(typed) or lexicon.is_name(typed) or not (ranked := _ranked(typed)):
        return None
    (best, word), *others = ranked
    said = _sounds(word)
    rivals = [other for cost, other in others if cost - best < _CLEAR_LEAD]
    return None if any(not said & _sounds(rival) for rival in rivals) else word


def _ranked(typed: str) -> list[tuple[float, str]]:
    ranked = sorted((cost + _rarity(word), word) for word, cost in _candidates(typed).items())
    return [(cost, word) for cost, word in ranked[:6] if fitness.is_word(word)]


def is_misspelling_of(text: str, word: str) -> bool:
    """Is the text no word itself, but this word spelt by ear or with one slip?"""
    typed, word = normalise(text), normalise(word)
    if typed == word or not _could_be_misspelt(typed) or not is_spelling(word):
        return False
    return _reads_as(Readings.of_spelling(typed), word) or (
        len(word) > 3 and _distance(typed, word) <= (1 if len(word) < 9 else 2)
    )


def _could_be_misspelt(typed: str) -> bool:
    return (
        is_spelling(typed)
        and 1 < len(typed) <= _LONGEST_MISSPELLING
        and not fitness.is_word(typed)
        and not fitness.is_rude(typed)
    )


def _sounds(word: str) -> set[Phones]:
    return set(map(bare, lexicon.pronunciations(word)))


def _unvoiced(phones: Phones) -> Phones:
    """Spelling does not show whether s and th buzz."""
    return tuple({"Z": "S", "DH": "TH"}.get(sound, sound) for sound in bare(phones))


def _rarity(word: str) -> float:
    stems = (bases(word.removesuffix(end), end) for end in _INFLECTIONS if word.endswith(end))
    levels = (familiar.level(base) for stem in stems for base in stem)
    return 0.3 * (familiar.level(word) or min(filter(None, levels), default=_UNFAMILIAR - 1) + 1)


def _candidates(typed: str) -> dict[str, float]:
    """Each word that it may be, with a cost: the likelier the misspelling, the lower."""
    readings, usual = Readings.of_spelling(typed), Readings.of_spelling(typed, rare=False)
    plainly = _unvoiced(guess(typed))
    slips = set(filter(lexicon.is_listed, _slips(typed)))
    alike = {word for key in readings.skeletons() for word in lexicon.with_skeleton(key)}
    costs = {}
    for word in slips | {word for word in alike if abs(len(word) - len(typed)) < 5}:
        said = [_unvoiced(phones) for phones in lexicon.pronunciations(word)]
        if plainly in said or word.replace("'", "") == typed:
            # A small word's second entry is often a mumble: "thum" is thumb, not them.
            cost = 0.75 if plainly in said[1:] and _is_mumble(word, plainly) else 0.0
        elif word in slips and sorted(word) == sorted(typed):
            # A swap at the edge changes the very sound that is judged, so it needs more proof.
            is_inside = (word[0], word[-1]) == (typed[0], typed[-1]) or len(word) < 4
            cost = 0.5 if is_inside or _reads_as(usual, word) else 2.25
        elif _reads_as(readings, word):
            cost = 1.0 if _reads_as(usual, word) else 1.75
        elif word in slips and len(typed) > 3:
            cost = 2.5 if word[0] == typed[0] else 3.0  # children seldom get the first letter wrong
        else:
            continue
        costs[word] = cost + 0.3 * _distance(typed, word)
    return costs


def _is_mumble(word: str, sounds: Phones) -> bool:
    return any(
        _unvoiced(phones) == sounds and not any(phone.endswith("1") for phone in phones)
        for phones in lexicon.pronunciations(word)[1:]
    )


def _reads_as(readings: Readings, word: str) -> bool:
    return any(
        readings.allows(each)
        for phones in lexicon.pronunciations(word)
        for each in _as_heard(phones)
    )


def _as_heard(phones: Phones) -> Iterator[Phones]:
    """A child spells a weak vowel with any letter, or with none (choclate, famly)."""
    yield phones
    for at, phone in enumerate(phones):
        if phone in ("AH0", "IH0"):
            for spelt in ("AH0" if phone == "IH0" else "IH0", "EH0"):
                yield (*phones[:at], spelt, *phones[at + 1 :])
        if phone in ("AH0", "IH0", "ER0") and at and not is_vowel(phones[at - 1]):
            yield (*phones[:at], *(("R",) if phone == "ER0" else ()), *phones[at + 1 :])


def _slips(typed: str) -> Iterator[str]:
    for at in range(len(typed) + 1):
        head, tail = typed[:at], typed[at:]
        yield head + tail[1:]
        yield head + tail[1:2] + tail[:1] + tail[2:]
        for letter in string.ascii_lowercase + "'":
            yield head + letter + tail
            yield head + letter + tail[1:]


def _distance(a: str, b: str) -> int:
    """Letters added, dropped, changed or swapped."""
    before, row = [0], list(range(len(b) + 1))
    for i, x in enumerate(a, 1):
        new = [i]
        for j, y in enumerate(b, 1):
            cost = min(row[j] + 1, new[-1] + 1, row[j - 1] + (x != y))
            swapped = i > 1 and j > 1 and x == b[j - 2] and y == a[i - 2]
            new.append(min(cost, before[j - 2] + 1) if swapped else cost)
        before, row = row, new
    return row[-1]
