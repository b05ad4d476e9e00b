"""The dictionary's pronunciations, as an American and as a Briton would say them."""

import functools
import re
from collections.abc import Iterator, Sequence

from trainer.words import derive
from trainer.words.phones import Phones, bare, is_vowel
from trainer.words.text import data_pronunciations

ACCENTS = {"us": ("us",), "uk": ("uk",), "any": ("us", "uk")}
_WEAK_E = ("IH0", "IY0", "EH0", "AH0")
# The south of England says these with the vowel of father, and the north with that of cat.
_BROAD_A = re.compile(
    "((gr|cl|gl|br|p)ass|(c|f|l|m|p|v|n)ast(y|le)?|(^|b|fl|m|t)ask(et)?|(cl|g|r)asp|(b|p)ath"
    "|(c|h)al(f|ve)|laugh|staff|graph|giraffe|(r|d|sh)aft|(ch|d|l|pr|tr|adv)anc"
    "|(ch|gr|pl|sl)ant|ranch|(comm|dem)and|(s|ex)ample)(e?[sdr]?|ing)$"
)
# The same, where more than an ending follows: bathroom, laughter, rather.
_BROAD_A_FIRST = re.compile(
    "^(?:un|dis)?(basket|bath[rt]|class[mr]|crafts?[my]|aster$|fasten|grass|halfw|laught|master"
    "|pass[pw]|past(?:im|ur)|pathw|rasc|raspb|rather|enhanc|advant)"
)
_GLIDES_TO_ER = {(vowel, "R") for vowel in ("AY", "AW", "UH", "IY")}


def named(accent: str) -> tuple[str, ...]:
    if accent not in ACCENTS:
        raise ValueError(f'accent must be "us", "uk" or "any", not {accent!r}')
    return ACCENTS[accent]


def say(word: str, general: Sequence[Phones], accent: str) -> Iterator[Phones]:
    general = [_with_usual_start(word, phones, general[0]) for phones in general]
    if accent == "us":
        yield from general
        # Fire, sour and cure glide into the "er" of teacher.
        yield from ((*p[:-1], "ER0") for p in general if bare(p[-2:]) in _GLIDES_TO_ER)
    else:
        tabled = _tabled(word) or (derive.inflect(word, _tabled) if len(word) > 4 else ())
        by_rule = (each for phones in general for each in _british_start(word, phones))
        yield from map(_without_r, tabled or by_rule)


def _with_usual_start(word: str, phones: Phones, first: Phones) -> Phones:
    """One weak first vowel for each word. The others that people use are in `casual_starts`."""
    if not phones[0].endswith("0"):
        return phones
    if word.startswith("e") and phones[0] in _WEAK_E:
        return ("IH0", *phones[1:])
    return (first[0], *phones[1:]) if first[0].endswith("0") else phones


def casual_starts(word: str, phones: Phones) -> tuple[str, ...]:
    """First sounds that many speakers give the word, though a dictionary would not."""
    if phones[0][:2] == "AO" and phones[1:2] != ("R",):
        return ("AA",)  # many Americans say caught as cot
    if phones[0] == "IH0" and word.startswith("e"):
        short = ("EH",) if re.match("e([xnmlsrf]|con)", word) else ()  # explain, like egg
        return short + (("IY",) if re.match("e([^aeiouxn]|ff|qu|n(?=[ou]))[aeiou]", word) else ())
    return ("AH",) if phones[0] == "AE0" else ()  # admire, like about


def british_vowels(word: str, rhyme: str, vowel: str) -> tuple[str, ...]:
    """The vowel that opens these last letters, the usual way first. "O" is that of hot.

    American speech, which the dictionary gives, does not part gone from dawn, or grass from gas.
    """
    if vowel == "AE":
        return ("AA", "AE") if _BROAD_A.search(word) else ("AE",)
    after_w = word.removesuffix(rhyme).endswith(("w", "wh", "qu"))
    is_short = (
        re.match("h?o(?![aour])|orr|ough(?!t)|ach", rhyme)
        or (after_w and re.match("a(?!r|ter|l)|all[eo]", rhyme))
        or (vowel == "AA" and re.match("o(?!ught)", rhyme))
    )
    if is_short:
        return ("O",)
    return ("AO",) if re.match("aw|au(?!nt|gh)|aught|al[lk]|ought", rhyme) else (vowel,)


def broad_a_at(word: str) -> int | None:
    """Where the word has the a that the south of England says as in father, if it does."""
    if found := _BROAD_A.search(word) or _BROAD_A_FIRST.search(word):
        return found.start(1) + found[1].rindex("a")
    return None


@functools.cache
def _british() -> dict[str, list[Phones]]:
    return data_pronunciations("british_pronunciations.txt")


def _tabled(word: str) -> Sequence[Phones]:
    return _british().get(word, ())


def _british_start(word: str, phones: Phones) -> Iterator[Phones]:
    first, vowel = phones[0], phones[1:2]
    if first[:2] == "AO" and re.match("o([^aru]|r[aeiry](?!l|$|s$|ent))", word):
        yield ("AA" + first[2:], *phones[1:])  # off and orange have the o of hot
    elif first == "EH1" and re.match("ar[^ei]|arid", word):
        yield ("AE1", *phones[1:])  # arrow has the a of apple
    elif first in ("T", "D", "N") and vowel == ("UW1",) and re.match(".(u|e[uw])", word):
        yield (first, "Y", *phones[1:])
        if first != "N":
            yield ("CH" if first == "T" else "JH", *phones[1:])  # tube as "choob"
    else:
        yield phones


def _without_r(phones: Phones) -> Phones:
    said: list[str] = []
    for phone, after in zip(phones, (*phones[1:], ""), strict=True):
        if phone == "ER0":
            said += ["AH0", "R"] if is_vowel(after) else ["AH0"]
        elif phone != "R" or is_vowel(after) or not said:
            said.append(phone)
        elif said[-1][:2] not in ("AA", "AO"):
            said.append("AH0")
    return tuple(said)
