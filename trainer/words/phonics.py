"""A word's sounds as a phonics lesson in the class's accent would name them.

The dictionary is American, and has one vowel for hot and father. It writes "air" as two sounds,
and most weak vowels as "uh". The spelling tells these apart.
"""

import re
from itertools import pairwise

from trainer.words import accents, alignment, lexicon, respelling
from trainer.words.phones import SCHWA, Phones, is_vowel

# A vowel and the r that closes its syllable are taught as one sound.
WITH_R = {"AA": "/ar/", "AO": "/or/", "EH": "/air/", "IH": "/ear/", "IY": "/ear/", "UH": "/oor/"}
BROAD_A, WEAK_VOWEL = "/ah/", "/uh/"
_KEY_WORDS = """
    AA o octopus, AE a apple, AH u up, AO aw saw, AW ow cow, AY igh ice, EH e egg, ER er bird,
    EY ay day, IH i ink, IY ee eat, OW oa boat, OY oy boy, UH uu book, UW oo moon, B b ball,
    CH ch chair, D d dog, DH th this, F f fish, G g goat, HH h hat, JH j jam, K k kite, L l leg,
    M m moon, N n nose, NG ng ring, P p pen, R r red, S s sun, SH sh ship, T t top, TH th thumb,
    V v van, W w web, Y y yes, Z z zoo, ZH zh treasure
"""
_TAUGHT_AS = {sound: (text, word) for sound, text, word in map(str.split, _KEY_WORDS.split(","))}
# The weak last vowels of ticket, captain, olive and orange.
_WEAK_I = re.compile("(a?i[dnmpt]|et|[ai](n?ge|ce)|ive|ege)s?$|e[sd]$")
_SHORT_U = re.compile("[ou]rr(?!ing|ed)|our")  # burrow and courage; furry keeps the /er/ of fur
# Vowels that America has merged, as the letters before and from them tell a Briton.
_AS_IN_SAW = re.compile("aw|au(?!nt|gh|s[at]|lif)|aught|al[lk]|ought")
_AS_IN_SORRY = re.compile("o(rr|ugh$|r(it|ic|ig|eig|est|an[gy]|id|ist))|au(sage|lif)")
_SHORT_O_STEMS = ("coral", "moral", "immoral", "forag", "because")
_AS_IN_WASH = re.compile("a(rr|ran|ll[eo]|lru|nt|sh)")
_AS_IN_MARRY = re.compile("ar(r|[ao](?!oh)|iot|i(?![aeou]|ng|ly))")

_Spelt = tuple[str, str, str]  # a phone, the letters before it, and the letters from it on


def label(sound: str) -> str:
    """As a child sees it: "F" is /f/, and the onset "S T" is /st/."""
    return "/" + "".join(_taught(each)[0] for each in sound.split()) + "/"


def example(sound: str) -> str:
    return _taught(sound.partition(" ")[0])[1]


def _taught(sound: str) -> tuple[str, str]:
    return _TAUGHT_AS.get(sound.upper().rstrip("012"), (sound.lower(), ""))


def names(word: str, phones: Phones, accent: str) -> list[tuple[str, ...]]:
    """The names of its sounds. Castle has two runs of them in Britain: the south's and north's."""
    return [_named(spelt) for spelt in _readings(word, phones, accent)]


def respellings(word: str, phones: Phones, accent: str) -> list[str]:
    """One for each run of `names`."""
    return [_respelt(spelt) for spelt in _readings(word, phones, accent)]


def _readings(word: str, phones: Phones, accent: str) -> list[list[_Spelt]]:
    spelt = [
        (phone, word[: link.start], word[link.start :])
        for link in alignment.letter_groups(word, phones)
        for phone in phones[link.first : link.last]
    ]
    taught = [
        (phone, *one[1:])
        for one, after in pairwise([*spelt, ("", "", "")])
        for phone in _as_taught(one, after[0], accent)
    ]
    at = accents.broad_a_at(word) if accent == "uk" else None
    either = [
        [(vowel + one[0][2:], *one[1:]) if _is_a_at(one, at) else one for one in taught]
        for vowel in ("AA", "AA" if re.search("al[fv]", word) else "AE")  # half is broad for all
    ]
    return either if either[0] != either[1] else either[:1]


def _is_a_at(spelt: _Spelt, at: int | None) -> bool:
    return spelt[0][:2] in ("AA", "AE") and len(spelt[1]) == at


def _as_taught(spelt: _Spelt, after: str, accent: str) -> Phones:
    phone, before, letters = spelt
    if phone == "ER0" and is_vowel(after):
        return (SCHWA, "R")  # giraffe
    if phone == "ER1" and accent == "uk" and is_vowel(after):
        return ("AH1", "R") if _SHORT_U.match(letters) and before not in ("f", "bl") else (phone,)
    if accent == "uk" and (vowel := _unmerged(spelt, after)):
        return (vowel + phone[2:],)
    was_r = accent == "uk" and re.search("(^|[^aeiou])(a|ai|e|ea|ee|i|ou|u)r$", before)  # scared
    is_weak_i = _WEAK_I.match(letters) and not (was_r and re.match("e[sd]$", letters))
    if phone == SCHWA and is_weak_i and re.search("[aeiou]", before):
        return ("IH0",)
    if phone[:2] == "AO" and re.match("o[^aoruw]", letters):
        return ("AA" + phone[2:],)  # cross
    return (phone,)


def _unmerged(spelt: _Spelt, after: str) -> str:
    phone, before, letters = spelt
    after_w = before.endswith(("w", "qu"))
    if before + letters[:4] in _SHORT_O_STEMS:
        return "AA" if phone[:2] == "AO" else ""
    if phone[:2] == "AA" and _AS_IN_SAW.match(letters) and not after_w and after != "F":
        return "AO"
    is_short = _AS_IN_SORRY.match(letters) or (after_w and _AS_IN_WASH.match(letters))
    if phone[:2] == "AO" and is_short:
        return "AA"
    is_marry = _AS_IN_MARRY.match(letters) or (len(before) > 2 and letters.startswith("arent"))
    return "AE" if phone[:2] == "EH" and after == "R" and is_marry and before != "grandp" else ""


def _is_broad(spelt: _Spelt) -> bool:
    """Is this the vowel of father, rather than that of hot and wash?"""
    phone, before, letters = spelt
    is_short = letters[:1] != "a" or re.match("a(ch|u[ls])", letters)
    return phone[:2] == "AA" and not is_short and not before.endswith(("w", "wh", "qu"))


def _with_r(spelt: list[_Spelt]) -> list[tuple[_Spelt, bool]]:
    """Each sound, and whether it is a vowel that takes in an r, whether or not that is sounded."""
    found: list[tuple[_Spelt, bool]] = []
    at = 0
    while at < len(spelt):
        phone, _, letters = one = spelt[at]
        after, then = (*(each[0] for each in spelt[at + 1 : at + 3]), "", "")[:2]
        has_r = phone[:2] in WITH_R and bool(re.match("h?[aeiouy]+r", letters))
        at += 1
        if after == "R" and is_vowel(then):  # fairy and zero, but not berry or spirit
            is_long = phone[:2] + letters[0] in ("EHa", "IHe", "IYe", "AOo")
            has_r = has_r and is_long and phone[-1] == "1" and letters[1:3] != "rr"
        elif has_r and (after == "R" or (after == SCHWA and phone[:2] not in ("AA", "AO"))):
            at += 1
        elif phone[:2] not in ("AA", "AO"):
            has_r = False
        found.append((one, has_r))
    return found


def _named(spelt: list[_Spelt]) -> tuple[str, ...]:
    def name(one: _Spelt, has_r: bool) -> str:
        if has_r:
            return WITH_R[one[0][:2]]
        if one[0] == SCHWA:
            return WEAK_VOWEL
        return BROAD_A if _is_broad(one) else label(one[0])

    return tuple(name(*each) for each in _with_r(spelt))


def _respelt(spelt: list[_Spelt]) -> str:
    said: list[str] = []
    broad: list[bool] = []
    sounds = _with_r(spelt)
    for (one, has_r), (after, _) in pairwise([*sounds, (("", "", ""), False)]):
        said += [one[0], "R"] if has_r and after[0] != "R" else [one[0]]
        broad += [_is_broad(one)] if is_vowel(one[0]) else []
    numbers = [number for number, is_broad in enumerate(broad) if is_broad]
    return respelling.respell_plainly(said, broad=numbers)


def as_spoken(word: str, phones: Phones) -> Phones:
    """For a British voice. Heart and hot have the same phones, so heart's vowel becomes AAH."""
    word = word.lower()
    if phones not in lexicon.pronunciations(word, "uk") or not word.isalpha():
        return phones  # not the word's own: a backwards reading, or the teacher's choice
    said: list[str] = []
    for one, has_r in _with_r(_readings(word, phones, "uk")[0]):
        vowel, stress = one[0][:2], one[0][2:]
        if vowel == "AA" and (has_r or _is_broad(one)):
            said.append("AAH" + stress)
        elif has_r and vowel != "AO":
            said += [("IH" if vowel == "IY" else vowel) + stress, SCHWA]
        else:
            said.append(one[0])
    return tuple(said)
