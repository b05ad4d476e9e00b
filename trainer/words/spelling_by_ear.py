"""How a child's spelling would sound if read aloud, set against the word that was meant."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from functools import cache
from typing import NamedTuple

from trainer.words import familiar, irregular, letters, lexicon
from trainer.words.affix_rules import find_base
from trainer.words.alignment import FAULT, Link, Reader, align, letter_groups, splits_pair
from trainer.words.phones import Phones, bare, is_vowel
from trainer.words.text import data_words, letters_of

_LONG_VOWELS = {"EY", "IY", "AY", "OW", "UW"}
_WEAK_VOWELS = {"AH0", "IH0", "EH0", "UH0"}
_WEAK_SPELLING = re.compile("ou|ai|[ei]a|io|[aeiouy]")
_INFLECTIONS = ("-s", "-ed", "-ing")
_HALVES_OF_ER = {"e", "ea", "i", "o", "u", "r"}
_EVERYDAY = 3  # the last level whose inflections count: "pleas" is please, not pleas
_SELDOM_INFLECTED = {"coaled", "hows", "sicks", "whys", "yous"}
_ALSO_SAID = {"was": (("W", "AH1", "Z"),)}  # the dictionary has this only as a mumble
_MOST_PRONUNCIATIONS = 6
_TOO_UNLIKE = 0.4  # the share of letters in common at which "one wrong sound" is only chance


class Slip(NamedTuple):
    fault: str  # "wrong", "missing" or "extra"
    written: str  # the child's letters
    start: int  # where the word's own letters for that sound are
    end: int


def is_known(word: str) -> bool:
    """Might a child know it? The dictionary's "wen" and "sed" are only misspellings to them."""
    if "'" in word:
        return lexicon.is_listed(word) or lexicon.is_listed(word.removesuffix("'s"))
    is_familiar = bool(familiar.level(word)) or word in _homophones()
    return is_familiar or (lexicon.is_listed(word) and _is_inflected(word))


@cache
def _homophones() -> frozenset[str]:
    return frozenset(data_words("homophones.txt"))


def _is_inflected(word: str) -> bool:
    levels = (familiar.level(find_base(word, ending)) for ending in _INFLECTIONS)
    return word not in _SELDOM_INFLECTED and any(each and each <= _EVERYDAY for each in levels)


def said(word: str, accent: str = "any") -> tuple[Phones, ...]:
    """Its sounds when said alone, so without mumbled forms. An unknown word's are guessed."""
    known = lexicon.pronunciations(word, accent) or lexicon.from_parts(word, accent)
    clear = tuple(phones for phones in known if any(phone.endswith("1") for phone in phones))
    if clear or known:
        return (clear or known)[:_MOST_PRONUNCIATIONS] + _ALSO_SAID.get(word, ())
    first, _, rest = word.replace("-", " ").partition(" ")
    if first and rest:
        return (said(first, accent)[0] + said(rest, accent)[0],)
    return (letters.guess(letters_of(word)),)


def homophone_in(word: str, other: str) -> list[str]:
    """The accents in which `other` is a word that sounds the same, and that the child may know."""
    is_hard = (familiar.level(word) or _EVERYDAY) >= _EVERYDAY and not _is_inflected(word)
    if not (is_known(other) or (is_hard and lexicon.is_listed(other))):
        return []
    return [
        accent
        for accent in ("us", "uk")
        if {*map(_plain, said(word, accent))} & {*map(_plain, said(other, accent))}
    ]


def _plain(phones: Phones) -> Phones:
    return bare("AH" if phone in _WEAK_VOWELS else phone for phone in phones)


def slips(word: str, typed: str, *, as_meant: bool = False) -> list[Slip]:
    """Where the typed letters do not say the word. Places count the word's letters alone.

    `as_meant` reads them as the child may have meant them, so that "lik" has every sound of like.
    """
    ways = _with_care(said(word)) if as_meant else said(word)
    rules = ("by_ear.txt", "fair_tries.txt") if as_meant else ("by_ear.txt",)
    right, written = letters_of(word), letters_of(typed)
    if is_known(typed) and not irregular.base_made_regular(word, typed):
        # A word that the child can read says what it always says.
        tries = [(phones, _as_word(written, said(typed), phones)) for phones in ways]
    else:
        tries = [(phones, _by_ear(written, right, phones, rules)) for phones in ways]
    aligned = [(align(written, phones, reader), phones) for phones, reader in tries]
    (_, links), phones = min(aligned, key=lambda each: each[0][0] // FAULT)
    groups = letter_groups(right, phones)
    found = [_slip(link, written, phones, groups) for link in links if link.fault]
    return (_plainer(right, written, groups, found) or found) if found else []


def _with_care(ways: tuple[Phones, ...]) -> list[Phones]:
    """Without the dictionary's hurried forms, such as "git" for get and "frens" for friends."""
    usual = ways[0]
    hurried = {tuple("IH1" if phone in ("EH1", "AH1") else phone for phone in usual)}
    if usual[-2:] in (("D", "Z"), ("T", "S")):
        hurried.add(usual[:-2] + usual[-1:])
    if usual[-1:] in (("D",), ("T",)):
        hurried.add(usual[:-1])
    return [usual, *(phones for phones in ways[1:] if phones not in hurried)]


def changes(right: str, written: str) -> list[tuple[int, int, str]]:
    """Each stretch of the right letters that was not written, with what was in its place."""
    steps = SequenceMatcher(None, right, written, autojunk=False).get_opcodes()
    return [(start, end, written[a:b]) for step, start, end, a, b in steps if step != "equal"]


def _plainer(right: str, written: str, groups: tuple[Link, ...], found: list[Slip]) -> list[Slip]:
    """The letters' own account, where it is simpler: "fin" for find has only lost its d.

    By sound alone its i has changed too, since one letter can change how another is read.
    """
    changed = changes(right, written)
    is_mixed = len({slip.fault for slip in found}) > 1
    if not any(piece for *_, piece in changed):
        lost = {at for start, end, _ in changed for at in range(start, end)}
        whole = [
            Slip("missing", "", group.start, group.end)
            for group in groups
            if group.last > group.first
            and group.end > group.start
            and lost.issuperset(range(group.start, group.end))
        ]
        if whole and (is_mixed or found[0].fault == "wrong"):
            return whole
    start, end, piece = changed[0]
    if len(changed) > 1 or end - start > 1 or len(piece) > 1:
        return []
    if piece and end > start:
        # The c of "druck" is part of its ck, and stands for no sound of its own.
        is_paired = piece not in "aeiouy" and splits_pair(written, start, start + 1)
        is_silent = written[start:] == "e" and right[start] not in "aeiouy"  # "ane" for and
        is_enough = len(found) == 1 and (found[0].fault == "wrong" or is_paired or is_silent)
        return [] if is_enough else [Slip("wrong", piece, start, end)]
    if right[start:end] == "r":
        return [Slip("missing", "", start, end)]
    if piece and piece not in "aeiouy" and not splits_pair(written, start, start + 1):
        return [Slip("extra", piece, start, end)]
    if len(found) == 1:
        return []
    is_e = "e" in (piece, right[start:end])
    return [Slip("wrong" if is_e else "extra" if piece else "missing", piece, start, end)]


def sole_fault(word: str, typed: str, found: list[Slip]) -> str:
    """The one kind of fault in these slips, or "" if they are mixed or leave too little right."""
    faults, size = {slip.fault for slip in found}, len(said(word)[0])
    if len(faults) > 1:
        return ""
    (fault,) = faults
    if fault == "wrong":
        are_vowels = all(slip.written[:1] in "aeiouy" for slip in found)
        most = 2 if are_vowels and size > 4 else 1
        if SequenceMatcher(None, word, typed).ratio() <= _TOO_UNLIKE:
            return ""
    else:
        most = 1 if fault == "missing" and size < 4 else 2
    return fault if len(found) <= most else ""


def _slip(link: Link, written: str, phones: Phones, groups: tuple[Link, ...]) -> Slip:
    piece = written[link.start : link.end]
    if link.fault == "extra":
        return Slip("extra", piece, 0, 0)
    own = next(group for group in groups if group.first <= link.first < group.last)
    # "Fist" and "frst" each leave out half of the ir in first.
    is_half = phones[link.first].startswith("ER") and piece in _HALVES_OF_ER
    return Slip("missing" if is_half else link.fault, piece, own.start, own.end)


def _as_word(written: str, readings: tuple[Phones, ...], meant: Phones) -> Reader:
    steps: list[list[tuple[int, Phones]]] = [[] for _ in range(len(written) + 1)]
    for phones in readings:
        for group in letter_groups(written, phones):
            if group.end > group.start:
                sounds = phones[group.first : group.last]
                steps[group.start].append((group.end, bare(sounds)))
                if len(sounds) == 1 and sounds[0] in _WEAK_VOWELS:
                    steps[group.start] += [
                        (group.end, bare([v])) for v in meant if v in _WEAK_VOWELS
                    ]
    return lambda at, _: steps[at]


def _by_ear(written: str, right: str, phones: Phones, rules: tuple[str, ...]) -> Reader:
    usual = [
        [reading for name in rules for reading in letters.readings_at(written, at, name)]
        for at in range(len(written) + 1)
    ]
    own: list[list[Link]] = [[] for _ in range(len(phones) + 1)]
    for group in letter_groups(right, phones):
        own[group.first].append(group)

    def read(at: int, heard: int) -> Iterator[tuple[int, Phones]]:
        yield from usual[at]
        # Letters that the child has right say what they say in the word, however odd that is.
        for group in own[heard]:
            piece, sounds = right[group.start : group.end], bare(phones[group.first : group.last])
            if written.startswith(piece, at) and (piece or sounds):
                end = at + len(piece)
                if _says_the_same(piece, sounds, written[end:], right[group.end :]):
                    yield end, sounds
            # Many Americans say thought as "thot". Nobody says fork as "fok".
            is_aw = sounds == ("AO",) and "r" not in right[group.start : group.end + 1]
            if is_aw and (at + 1, ("AA",)) in usual[at]:
                yield at + 1, sounds
        if heard < len(phones):
            yield from _weak_readings(written, at, phones, heard)

    return read


def _says_the_same(piece: str, sounds: Phones, after: str, after_in_word: str) -> bool:
    """Or do the letters that follow change it, as in "mak" for make and "fase" for face?"""
    if piece in ("c", "g"):
        softened, in_word = (text.startswith(("e", "i", "y")) for text in (after, after_in_word))
        return softened == in_word
    if len(piece) != 1 or piece not in "aeiouy" or not sounds:
        return True
    if after[1:] and after[0] != after[1] and after_in_word.startswith(f"{after[0]}e{after[1:]}"):
        # "Evning" is still evening, but "maks" is not makes.
        return len(after) > 2 or after[1] == "r" or sounds[-1] not in _LONG_VOWELS
    length = _length_before(after)
    if length in ("", _length_before(after_in_word)):
        return True
    return (length == "long") == (sounds[-1] in _LONG_VOWELS)


def _length_before(rest: str) -> str:
    if re.fullmatch("(?![td]ed)([^aeiouwxy]e|mb|gn)[sd]?", rest):
        return "long"
    return "short" if re.match("[^aeiouy]($|[^aeiouyhlr])|ll|rr", rest) else ""


def _weak_readings(
    written: str, at: int, phones: Phones, heard: int
) -> Iterator[tuple[int, Phones]]:
    """The ear cannot tell how an unstressed vowel is spelt, or sometimes that it is there."""
    phone, sound = phones[heard], bare(phones[heard : heard + 1])
    is_first = not any(map(is_vowel, phones[:heard]))
    if phone in _WEAK_VOWELS:
        is_silent_e = written[at:] == "e"
        if (found := _WEAK_SPELLING.match(written, at)) and not is_silent_e:
            yield at + 1, sound
            yield found.end(), sound
            if re.match("[eu]r[^aeiouyr]", written[at:]):
                yield at + 2, sound  # in Britain, "surpose" says suppose
        if not is_first and phones[heard + 1 : heard + 2] in (("L",), ("N",), ("M",), ("R",)):
            yield at, sound
    elif phone == "ER0":
        if found := re.compile("(?:ou|[aeiouy])?rr?" if not is_first else "[aeiou]rr?").match(
            written, at
        ):
            yield found.end(), sound
    elif phone == "IY0" and written[at : at + 1] in ("e", "i", "y"):
        yield at + 1, sound
    elif phone == "NG" and written.startswith("n", at) and phones[heard + 1 :][:1] == ("K",):
        yield at + 1, sound  # "thin" for think has lost only its k
    elif bare(phones[max(heard - 1, 0) : heard + 2]) == ("N", "T", "S"):
        yield at, sound  # cents sounds like sense
