"""Rough keys that a word shares with its misspellings, by which the dictionary is indexed."""

import functools
import re
from collections.abc import Iterator

from trainer.words.phones import Phones, is_vowel

_KINDS = "ptkfsxnlr"  # sounds that differ only in voice, or little more, are one kind
_OF_SOUND = {
    sound: kind
    for kind, sounds in zip(
        _KINDS,
        ("P B", "T D", "K G", "F V TH DH", "S Z", "SH ZH CH JH", "M N NG", "L", "R"),
        strict=True,
    )
    for sound in sounds.split()
}
_OF_LETTER = str.maketrans("bdcgqvzjmeiouy", "ptkkkfsxnaaaaa", "hw'-")
_DIGRAPHS = {"tch": "j", "ch": "j", "sh": "j", "dg": "j", "th": "f", "ph": "f", "ng": "n"}
_DIGRAPHS |= {"x": "ks", "gh": ""}
_DIGRAPH = re.compile("|".join(_DIGRAPHS).replace("gh", "(?<=[aeiou])gh"))
_OTHER_READINGS = (
    ("c(?=[eiy])", "s"),
    ("g(?=[eiy])", "j"),
    ("[tsc]i(?=[aou])|t(?=ur)", "j"),
    ("gth", "ght"),
    ("cth", "tch"),
)
_OFTEN_LEFT_OUT = re.compile("(?<=a)[nlr](?=[^a])|(?<=[^a])[lr](?=a)")


def of_sounds(phones: Phones) -> set[str]:
    return _keys("".join(map(_kind, phones)))


@functools.cache
def _kind(phone: str) -> str:
    return "ar" if phone[:2] == "ER" else "a" if is_vowel(phone) else _OF_SOUND.get(phone, "")


def of_letters(spelling: str) -> set[str]:
    plain = _DIGRAPH.sub(lambda found: _DIGRAPHS[found[0]], spelling)
    return _keys(plain.translate(_OF_LETTER))


def of_every_reading(typed: str) -> set[str]:
    readings = {typed}
    for pattern, other in _OTHER_READINGS:
        readings |= {re.sub(pattern, other, reading) for reading in readings}
    return {key for reading in readings for key in of_letters(reading)}


@functools.cache
def kind_of(letter: str) -> str:
    return letter.translate(_OF_LETTER)


def _keys(kinds: str) -> set[str]:
    """The consonants, with and without the nasals and liquids that children leave out."""
    for kind in _KINDS:
        kinds = kinds.replace(kind * 2, kind)
    return {kinds.replace("a", ""), _OFTEN_LEFT_OUT.sub("", kinds).replace("a", "")}


def near(key: str) -> Iterator[str]:
    """With one consonant added, dropped, changed or swapped."""
    for at in range(len(key) + 1):
        head, tail = key[:at], key[at:]
        yield head + tail[1:]
        yield head + tail[1:2] + tail[:1] + tail[2:]
        for kind in _KINDS:
            yield head + kind + tail
            yield head + kind + tail[1:]
