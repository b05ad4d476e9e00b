"""Sounds written so that a child can read them ("guh-NIP-muj"), and read back again."""

import re
from collections.abc import Container, Iterable

from trainer.words import letters
from trainer.words.phones import CONSONANTS, Phones, bare, is_vowel, syllables
from trainer.words.text import fold


def _table(text: str) -> dict[Phones, str]:
    pairs = (item.split("=") for item in text.split())
    return {tuple(sounds.split("+")): written for sounds, written in pairs}


_WRITTEN = {(sound,): sound.lower() for sound in CONSONANTS} | _table(
    "HH=h JH=j NG+K=nk AA=o AE=a AH=u EH=e IH=i UH=uu AO=aw AW=ow AY=igh ER=ur EY=ay IY=ee OW=oh "
    "OY=oy UW=oo AA+R=ar AO+R=or EH+R=air IH+R=ear AE+R=arr AH+R=uhr"
)
_AT_SYLLABLE_END = _table("AA=ah AH=uh EH=eh IH=ih")
_ALSO_READ = {"eye": "AY", "er": "ER", "ir": "ER", "ai": "EY", "ea": "IY", "oa": "OW", "oi": "OY"}
_ALSO_READ |= {"ou": "AW", "au": "AO", "ew": "UW", "ie": "AY", "ck": "K", "c": "K", "ph": "F"}
_ALSO_READ |= {"tch": "CH", "dge": "JH", "qu": "K W", "q": "K", "x": "K S", "wh": "W"}
_ALSO_READ |= {"gh": "G"}
_READ = {written: tuple(sounds.split()) for written, sounds in _ALSO_READ.items()} | {
    written: sounds for sounds, written in (*_WRITTEN.items(), *_AT_SYLLABLE_END.items())
}
# Syllables that a child would take for a word, or part of one, that is said another way.
_MISLEADING: tuple[tuple[re.Pattern[str], str], ...] = (
    (re.compile("^g(?=[ei])"), "gh"),  # not as in gem and gin
    (re.compile("wor"), "wawr"),  # not as in work
    (re.compile("war(?!r)"), "wahr"),  # not as in ward
    (re.compile("^(?=(?:put|[stw]on|h?is|of)$)(.*)(.)"), r"\1\2\2"),  # putt, tonn, hiss, off
)
_GROUP = re.compile("|".join(sorted(_READ, key=len, reverse=True)))


def respell(phones: Iterable[str], *, broad: Container[int] = ()) -> str:
    """Capitals mark the stress. `broad` numbers the syllables whose AA is "ah", not a short o."""
    written = []
    parts = syllables(tuple(phones))
    for number, part in enumerate(parts):
        text = _write(bare(part), number in broad)
        strong = len(parts) == 1 or any(phone.endswith("1") for phone in part)
        written.append(text.upper() if strong else text)
    return "-".join(written)


def respell_plainly(phones: Iterable[str], *, broad: Container[int] = ()) -> str:
    """For reading only. Children know no "dh", so both th sounds are written alike."""
    return respell(("TH" if phone == "DH" else phone for phone in phones), broad=broad)


def _write(sounds: Phones, broad: bool) -> str:
    if sounds == ("AY",):
        return "eye"
    text = ""
    while sounds:
        group = sounds[:2] if sounds[:2] in _WRITTEN else sounds[:1]
        if group not in _WRITTEN:
            raise ValueError(f"{group[0]!r} is not an ARPAbet phone")
        is_open = len(sounds) == 1 or (broad and group == ("AA",))
        text += (is_open and _AT_SYLLABLE_END.get(group)) or _WRITTEN[group]
        sounds = sounds[len(group) :]
    for pattern, clearer in _MISLEADING:
        text = pattern.sub(clearer, text)
    return text


def read_respelling(text: str) -> Phones:
    """The phones of a respelling, ours or a teacher's own; empty if it has no letters."""
    parts = re.findall(r"[^\W\d_]+", text)
    strong = [part.isupper() for part in parts]
    phones: list[str] = []
    for part, is_strong in zip(parts, strong, strict=True):
        stress = "" if all(strong) or not any(strong) else "1" if is_strong else "0"
        phones += (sound + stress if is_vowel(sound) else sound for sound in _read(fold(part)))
    return letters.stressed(phones)


def _read(syllable: str) -> list[str]:
    syllable = re.sub(r"([bdfgklmnpstvz])\1+", r"\1", syllable)
    groups = _GROUP.findall(syllable)
    sounds: list[str] = []
    for at, group in enumerate(groups):
        before_vowel = at + 1 < len(groups) and is_vowel(_READ[groups[at + 1]][0])
        if group == "y" and not before_vowel and not any(map(is_vowel, sounds)):
            sounds.append("AY")
        elif group == "y" and not before_vowel:
            sounds.append("IY")
        else:
            sounds += _READ[group]
    return sounds
