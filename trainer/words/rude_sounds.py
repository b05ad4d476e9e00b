"""How near a run of sounds comes to a slur or an oath.

Each way in which the sounds differ from a rude word costs points. The graver the word, the more
points away it can still be heard.
"""

import functools
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from trainer.words.blocked import section
from trainer.words.phones import (
    SCHWA,
    VOICED_TWIN,
    VOWELS,
    Phones,
    bare,
    is_onset,
    is_vowel,
    syllables,
)
from trainer.words.respelling import read_respelling

# How many points away the words of each "sounds" section of the blocked list are still heard.
_REACH = {"gravest": 8, "grave": 5, "strong": 5, "like": 4, "mild": 2, "everyday": 2, "alone": 0}

_ADDED_UH = 1  # between two of the word's consonants
_WEAK_VOWEL = 1  # any vowel will pass for an unstressed "uh"
_MORE_SYLLABLES = 1  # on each side
_OTHER_STRESS = 2
_IN_A_CLUSTER = 3  # "grape" and "scrap" are heard whole
_FAINT_R, _CLEAR_R = 2, 4  # added or lost: most British speakers say no r after a vowel
_ALIKE = {
    3: "IH-IY IH-EH AH-AA AH-UH UH-UW AA-AO NG-N",
    4: "EH-AE AE-AA AH-AE AH-UW AO-OW EH-EY AH-ER",
    5: "AH-IH AH-EH AH-AO IH-ER IY-EY AA-OW IY-EH SH-CH "
    + " ".join(map("-".join, VOICED_TWIN.items())),
    6: "TH-F",
}


def sounds_rude(phones: Iterable[str]) -> bool:
    """Too near a rude word for us to say or show? This is no ground for accusing a child."""
    said = tuple(phone.upper() for phone in phones)
    return margin(said) == 0 or not heard_as_syllable().isdisjoint(map(bare, syllables(said)))


def says_rude_word(phones: Iterable[str]) -> bool:
    """Are these the very sounds of a rude word? The test for what a child or a teacher gives."""
    said = bare(phone.upper() for phone in phones)
    runs = (said[start : start + size] for start in range(len(said)) for size in range(3, 10))
    wholes = {said, said[:-1]} if said[-1:] in (("S",), ("Z",)) else {said}
    return not (
        heard_anywhere().isdisjoint(runs)
        and heard_as_syllable().isdisjoint(wholes)
        and _unstressed("alone").isdisjoint(wholes)
    )


def heard_anywhere() -> frozenset[Phones]:
    """The sounds, without stress, that are rude inside any word."""
    return _unstressed("gravest", "grave")


def heard_as_syllable() -> frozenset[Phones]:
    """The sounds, without stress, that are rude as a syllable or as all that is said."""
    return _unstressed("gravest", "grave", "strong", "mild")


@functools.cache
def _unstressed(*names: str) -> frozenset[Phones]:
    return frozenset(bare(phones) for name in names for phones in listed(name))


def listed(name: str) -> Iterator[Phones]:
    """The rude words of one of the sections in _REACH."""
    return map(read_respelling, section(f"sounds {name}"))


def margin(phones: Phones, most: int = 1) -> int:
    """The points, up to `most`, by which the sounds escape every rude word; 0 if they do not."""
    said = _evened(phones)
    found = (each for start in range(len(said)) for each in _margins(said, start, most))
    return max(min(found, default=most), 0)


def _evened(phones: Phones) -> Phones:
    """ER as a vowel and an r, no doubled consonant, and each vowel stressed (1) or not (0)."""
    said: list[str] = []
    for phone in phones:
        if is_vowel(phone):
            said.append(phone[:2] + ("0" if phone[2:] in ("0", "2") else "1"))
            said += ["R"] if phone[:2] == "ER" else []
        elif said[-1:] != [phone]:
            said.append(phone)
    return tuple(said)


@dataclass
class _Branch:
    """The rude words that begin with the same sounds."""

    onward: dict[str, "_Branch"] = field(default_factory=dict)
    reach: int = -1  # of the word that ends here, if one does
    furthest: int = -1  # the greatest reach from here on


@functools.cache
def _tree() -> _Branch:
    root = _Branch()
    for name, reach in _REACH.items():
        for phones in listed(name):
            branch = root
            for phone in _evened(phones):
                branch = branch.onward.setdefault(phone, _Branch())
                branch.furthest = max(branch.furthest, reach)
            branch.reach = max(branch.reach, reach)
    return root


def _margins(said: Phones, start: int, most: int) -> Iterator[int]:
    """The margin from each rude word that may be heard to start here."""
    first, before = _tree().onward, _cost_before(said, start)
    waiting = [
        (first[sound], sound, start + 1, before + cost)
        for sound, cost in _taken_for(said[start]).items()
        if sound in first
    ]
    while waiting:
        branch, last, at, spent = waiting.pop()
        if spent - branch.furthest >= most:
            continue
        if branch.reach >= 0:
            yield min(spent + _cost_after(said, at) - branch.reach, most)
        heard, after = (*said[at : at + 2], "", "")[:2]
        if "R" in branch.onward and is_vowel(last) and heard != "R":
            # Without its r, "ar" is still not the o of hot.
            is_faint = last[:2] == "AO" or last[2] == "0"
            waiting.append((branch.onward["R"], "R", at, spent + _r_cost(is_faint)))
        costs = _taken_for(heard)
        for sound, onward in branch.onward.items():
            if sound in costs:
                waiting.append((onward, sound, at + 1, spent + costs[sound]))
        if after and not is_vowel(after):
            if heard == SCHWA and not is_vowel(last):
                waiting.append((branch, last, at + 1, spent + _ADDED_UH))
            elif heard == "R" and is_vowel(last):
                is_faint = said[at - 1][:2] in ("AA", "AO", "ER")
                waiting.append((branch, last, at + 1, spent + _r_cost(is_faint)))


def _r_cost(is_faint: bool) -> int:
    return _FAINT_R if is_faint else _CLEAR_R


@functools.cache
def _taken_for(heard: str) -> dict[str, int]:
    """The sounds of a rude word that this one may be taken for, each with its cost."""
    sound = heard[:2] if is_vowel(heard) else heard
    alike = {sound: 0}
    for cost, pairs in _ALIKE.items():
        for pair in (pair.split("-") for pair in pairs.split()):
            if sound in pair:
                alike[pair[1 - pair.index(sound)]] = cost
    if not is_vowel(heard):
        return alike
    if heard == SCHWA:
        alike["IH"] = _WEAK_VOWEL  # an added vowel is "uh" in one mouth and "ih" in the next
    stressed = heard.endswith("1")
    costs = {f"{each}1": cost + _OTHER_STRESS * (not stressed) for each, cost in alike.items()}
    for each in VOWELS:
        at_most = _WEAK_VOWEL if each in ("AH", "ER", "IH") else 4 * _WEAK_VOWEL
        costs[f"{each}0"] = min(alike.get(each, at_most), at_most) + stressed
    return costs


def _cost_before(said: Phones, start: int) -> int:
    before = said[:start]
    if before in ((), ("S", SCHWA)):  # a plural's s comes first backwards, and hides nothing
        return 0
    joined = not is_vowel(before[-1]) and (
        is_vowel(said[start]) or is_onset(said[start - 1 : start + 1])
    )
    return _IN_A_CLUSTER * joined + _MORE_SYLLABLES * any(map(is_vowel, before))


def _cost_after(said: Phones, end: int) -> int:
    after = said[end:]
    if after in ((), ("S",), ("Z",)):
        return 0
    is_apart = any(map(is_vowel, after)) or after[0] in ("S", "Z", "T", "D")  # as an ending is
    return _MORE_SYLLABLES if is_apart else _IN_A_CLUSTER
