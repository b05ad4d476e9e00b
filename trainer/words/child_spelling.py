"""How unlikely it is that a child who means a word writes these letters.

A cost is a negative natural logarithm: each 1 makes the spelling e times less likely.
"""

import functools
import math
from typing import NamedTuple

from trainer.words.alignment import letter_groups
from trainer.words.letters import readings_at
from trainer.words.phones import Phones, bare, is_vowel
from trainer.words.text import data_lines

_VOWEL_LETTERS = "aeiouy"
_LONG_VOWELS = ("EY", "IY", "AY", "OW", "UW")
_LONGEST_PIECE = 4

# Slips of the pen, which owe nothing to the sounds.
_SWAPPED = 3.8
_MOVED = 5.8
_CHANGED = 7.5
_CHANGED_VOWEL = 5.0
_DROPPED = 5.0
_DROPPED_VOWEL = 3.8
_ADDED = 6.3
_ADDED_VOWEL = 5.2
_AT_THE_START = 2.0  # children seldom get the first letter wrong
# What the ear cannot check.
_DOUBLED = 3.0
_UNDOUBLED = 1.3
_SILENT = {"": 1.7}
_DROPPED_APOSTROPHE = 0.7
_ADDED_APOSTROPHE = 3.5
_ADDED_LAST_E = 3.2
_KEPT_E = 2.2  # comeing
_SPLIT_E = 0.3  # the e of "bote", which only finishes spelling the vowel
_FLAPPED = 3.2  # an American t between vowels sounds like d
_NOT_SOFT = 1.5  # c for /s/ or g for /j/, with no e, i or y after it

Options = dict[str, float]


class _Group(NamedTuple):
    start: int
    end: int
    phones: Phones


class _Place(NamedTuple):
    """What can happen when this many of the word's letters have been dealt with."""

    respellings: list[tuple[int, Options]]  # where each run of groups ends, and what stands for it
    dropped: float
    added_e: float


def cost(typed: str, word: str, phones: Phones, limit: float = math.inf) -> float:
    """Of the likeliest way to get from the word to the typed letters; infinite past `limit`."""
    places, size = _places(word, phones), len(typed)
    pieces, added = _pieces(typed), _additions(typed)
    best = [[math.inf] * (size + 1) for _ in places]
    best[0][0] = 0.0

    def reach(at: int, written: int, total: float) -> None:
        if total < best[at][written]:
            best[at][written] = total

    for at, place in enumerate(places):
        letter = word[at : at + 1]
        for written, so_far in enumerate(best[at]):
            if so_far > limit or so_far == math.inf:
                continue
            for end, options in place.respellings:
                for piece, after, extra in pieces[written]:
                    if piece in options:
                        reach(end, after, so_far + options[piece] + extra)
            slipped = so_far + _AT_THE_START if not written else so_far
            if letter:
                reach(at + 1, written, (so_far if at else slipped) + place.dropped)
            if written == size:
                continue
            given = typed[written]
            adding = min(added[written], place.added_e) if given == "e" else added[written]
            reach(at, written + 1, slipped + adding)
            if given == letter:
                reach(at + 1, written + 1, so_far)
            elif letter:
                both_vowels = given in _VOWEL_LETTERS and letter in _VOWEL_LETTERS
                reach(at + 1, written + 1, slipped + (_CHANGED_VOWEL if both_vowels else _CHANGED))
                two, three = word[at : at + 2], word[at : at + 3]
                if len(two) == 2 and typed.startswith(two[::-1], written):
                    reach(at + 2, written + 2, slipped + _SWAPPED)
                moved = (three[1:] + letter, three[2:] + two)
                if len(three) == 3 and typed.startswith(moved, written):
                    reach(at + 3, written + 3, slipped + _MOVED)
    return best[-1][-1] if best[-1][-1] <= limit else math.inf


@functools.lru_cache(maxsize=32)
def _pieces(typed: str) -> list[list[tuple[str, int, float]]]:
    """From each place: the letters that may spell one sound, where they end, and any penalty."""
    pieces = []
    for at in range(len(typed) + 1):
        ends = range(at, min(at + _LONGEST_PIECE, len(typed)) + 1)
        pieces.append([(typed[at:end], end, 0.0) for end in ends])
        if typed.startswith(("c", "g"), at):  # as a capital, it stands for its soft sound
            is_soft = typed.startswith(("e", "i", "y"), at + 1)
            pieces[at].append((typed[at].upper(), at + 1, 0.0 if is_soft else _NOT_SOFT))
    return pieces


@functools.lru_cache(maxsize=32)
def _additions(typed: str) -> list[float]:
    def added(at: int, letter: str) -> float:
        if not letter.isalpha():
            return _ADDED_APOSTROPHE
        if letter in _VOWEL_LETTERS:
            return _ADDED_VOWEL
        is_second = typed[:at].endswith(letter) and not typed[:at].endswith(letter * 2)
        return _DOUBLED if is_second else _ADDED

    return [added(at, letter) for at, letter in enumerate(typed)]


@functools.lru_cache(maxsize=1024)
def _places(word: str, phones: Phones) -> list[_Place]:
    groups = _groups(word, phones)
    respellings: list[list[tuple[int, Options]]] = [[] for _ in range(len(word) + 1)]
    dropped = [_dropping(word, at) for at in range(len(word))] + [math.inf]
    added_e = [math.inf] * len(word) + [_ADDED_LAST_E]
    for ending, price in (("s", _ADDED_LAST_E), ("ing", _KEPT_E), ("y", _KEPT_E), ("ly", _KEPT_E)):
        if word.endswith(ending) and len(word) > len(ending) + 2:
            added_e[-1 - len(ending)] = price
    heard = 0
    for number, group in enumerate(groups):
        if not group.phones:
            respellings[group.start].append((group.end, _SILENT))
        run: Phones = ()
        for last in groups[number : number + 3] if group.phones else ():
            run += last.phones
            before, after = phones[:heard][-1:], phones[heard + len(run) :][:1]
            if options := _options(run, _kind(before), _kind(after), "".join(after).endswith("0")):
                respellings[group.start].append((last.end, options))
        if heard and group.phones and phones[heard - 1][:2] in _LONG_VOWELS:
            is_split = not is_vowel(group.phones[0]) and not phones[heard - 1].endswith("0")
            if is_split and word[group.end : group.end + 1] != "e":
                added_e[group.end] = _SPLIT_E
        heard += len(group.phones)
    return list(map(_Place, respellings, dropped, added_e))


def _dropping(word: str, at: int) -> float:
    if not word[at].isalpha():
        return _DROPPED_APOSTROPHE
    if word[at] in _VOWEL_LETTERS:
        return _DROPPED_VOWEL
    return _UNDOUBLED if at and word[at - 1] == word[at] else _DROPPED


def _kind(neighbour: Phones) -> str:
    return "" if not neighbour else "vowel" if is_vowel(neighbour[0]) else "consonant"


@functools.lru_cache(maxsize=4096)
def _options(run: Phones, before: str, after: str, weak_after: bool) -> Options:
    """What children write for these sounds, between these neighbours."""
    table = _table()
    name = "+".join(phone.rstrip("12") for phone in run)
    if name not in table:
        name = "+".join(bare(run))
    if name not in table:
        return {}
    marks = {"": "^", "consonant": "<"}.get(before, ""), {"": "$", "consonant": ">"}.get(after, "")
    options = dict(table[name])
    for place in (*marks, "".join(marks)):
        if place:
            options |= table.get(name + place, {})
    if name in ("T", "D") and before == "vowel" and weak_after:
        other = "d" if name == "T" else "t"
        options |= {other: _FLAPPED, other * 2: _FLAPPED + 1}
    if not before and "" in options and name != "AH0":
        options[""] += _AT_THE_START
    for sound, letter in (("S", "c"), ("JH", "g")):
        if name == sound:
            options[letter.upper()] = options.pop(letter)
    return options


@functools.cache
def _table() -> dict[str, Options]:
    table = {}
    for name, *entries in map(str.split, data_lines("child_spellings.txt")):
        pairs = (entry.split(":") for entry in entries)
        table[name] = {written.strip("-"): float(price) for written, price in pairs}
    return table


def _groups(word: str, phones: Phones) -> list[_Group]:
    """The word's letters, cut by the sounds that they spell."""
    sounds = bare(phones)

    @functools.cache
    def rest(at: int, heard: int) -> list[_Group] | None:
        if at == len(word):
            return [] if heard == len(sounds) else None
        readings = sorted(readings_at(word, at, "graphemes.txt"), reverse=True)
        for end, said in readings if word[at].isalpha() else [(at + 1, ())]:
            last = heard + len(said)
            if sounds[heard:last] == said and (onward := rest(end, last)) is not None:
                return [_Group(at, end, phones[heard:last]), *onward]
        return None

    # The full alignment copes with odd spellings too, but takes ten times as long.
    return rest(0, 0) or [
        _Group(link.start, link.end, phones[link.first : link.last])
        for link in letter_groups(word, phones)
    ]
