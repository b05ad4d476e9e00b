"""Judges a pupil's word sum. Schemes cut words in different places, and each fair way counts."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from itertools import pairwise

from trainer import words
from trainer.activities.affixes.choosing import is_false_friend, is_fit_to_quote
from trainer.activities.affixes.joins import cuts_of, stages
from trainer.errors import Refusal
from trainer.words import familiar, fitness
from trainer.words.affix_spelling import add_suffix
from trainer.words.root_list import affix_parts, root_parts
from trainer.words.word_sums import Part

_LONGEST = 120
_MOST_PIECES = 9
_LINKS = ("a", "e", "i", "o", "u")  # a connecting vowel may stand alone, or go with either side
# Runs of parts that schools also teach as one.
_TAUGHT_WHOLE = {
    *("ical", "ally", "ically", "ably", "ibly", "ability", "ibility", "ator", "istic", "ization"),
    *("isation", "ification", "ology", "ologist", "logist", "graphy", "metry", "nomy", "archy"),
    "pathy",
}
_PLACES = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")


class Grade(IntEnum):
    RIGHT = 0
    UNFINISHED = 1  # true, but a part comes apart too
    UNSURE = 2  # it cuts what we leave whole, and we cannot say that it is wrong
    WRONG = 3


@dataclass(frozen=True, order=True)
class Finding:
    grade: Grade
    reason: str = ""
    error: str = ""


_RIGHT = Finding(Grade.RIGHT)


def readings(typed: str, word: str) -> list[list[str]]:
    """The pieces of a typed sum. Brackets may hold a dropped letter, hop(e), or an added one."""
    text = typed.lower().strip()
    if not text:
        raise Refusal("Type your answer first.")
    if len(text) > _LONGEST or not re.fullmatch(r"[a-z\s+＋\-‐‑–—=>→|/,.·()]+", text):
        raise Refusal("Use letters, with a plus between the parts.")
    sides = [side for side in re.split(r"[=>→]+", text) if side.strip(" -.") not in ("", word)]
    text = " ".join(sides)
    ways = (re.sub("[()]", "", text), re.sub(r"\(\w*\)", "", text))
    found = [re.findall("[a-z]+", way) for way in dict.fromkeys(ways)]
    if not (found := [pieces for pieces in found if pieces and pieces != [word]]):
        raise Refusal("Take the word apart, with a plus between the parts.")
    if len(found[0]) > _MOST_PIECES:
        raise Refusal("That is too many parts. Each one should carry a meaning.")
    return found


def compare(word: str, ours: Sequence[Part], given: Sequence[str]) -> Finding:
    theirs = _in_our_terms(ours, given)
    texts = [part.text for part in ours]
    if theirs == texts:
        return _RIGHT
    our_cuts, their_cuts = cuts_of(word, texts), cuts_of(word, theirs)
    if not (our_cuts and their_cuts):
        if len(theirs) <= len(ours) and (other := _root_spelt_otherwise(ours, theirs)):
            return Finding(Grade.UNSURE, f"Yes, the root is “{other}”. Spell it as this word does.")
        return _not_the_word(word, ours, theirs)
    found = [
        _stretch([ours[at] for at in mine], [theirs[at] for at in others])
        for mine, others in _between_shared_cuts(our_cuts, their_cuts)
    ]
    return max(found, key=lambda one: one.grade)


def _in_our_terms(ours: Sequence[Part], given: Sequence[str]) -> list[str]:
    """The pupil's sum, with each piece that is another name for one of ours changed to ours."""
    theirs, texts = list(given), [part.text for part in ours]
    for before, part in pairwise(ours):
        if part.change == "double" and before.text[-1] in theirs:  # hop + p + ing
            theirs.remove(before.text[-1])
        longer = before.text.removesuffix("e")[-1:] + part.text
        if longer in ("tion", "sion", "cian") and longer in theirs[1:]:
            at = theirs.index(longer, 1)
            stem, end = theirs[at - 1], before.text.removesuffix("e")
            if (stem + longer[0]).endswith(end):  # struc + tion; or else struct + tion
                stem += longer[0] + "e" * (part.change == "drop_e")
            theirs[at - 1 : at + 1] = [stem, part.text]
        elif part.text in ("ation", "ition") and "tion" in theirs[1:]:  # informa + tion
            at = theirs.index("tion", 1)
            if len(stem := theirs[at - 1]) > 1 and stem[-1] == part.text[0]:
                theirs[at - 1 : at + 1] = [stem[:-1] + "e" * (part.change == "drop_e"), part.text]
    for at, text in enumerate(theirs):
        alike = (part.text for part in ours if part.text not in theirs and _names(text, part))
        theirs[at] = text if text in texts else next(alike, text)
    return theirs


def _names(text: str, part: Part) -> bool:
    """In- for the im of import, vis for vise, and -es for the -s of babies."""
    if part.kind == "suffix":
        return {text, part.text} == {"s", "es"} and (part.text == "es" or bool(part.change))
    if part.kind == "prefix":
        known = affix_parts().get(("prefix", part.text))
        return known is not None and text == known.name.strip("-")
    return _is_same_root(text, part) and text.rstrip("e") == part.text.rstrip("e")


def _is_same_root(text: str, part: Part) -> bool:
    return part.kind == "root" and text in root_parts() and root_parts()[text].name == part.name


def _root_spelt_otherwise(ours: Sequence[Part], theirs: list[str]) -> str:
    """Scribe, in describe + tion."""
    for at, part in enumerate(ours):
        front = "".join(one.text for one in ours[:at])
        for text in (piece.removeprefix(front) for piece in theirs):
            if _is_same_root(text, part) and text != part.text:
                return text
    return ""


def _between_shared_cuts(ours: list[int], theirs: list[int]) -> Iterator[tuple[range, range]]:
    """The places of our parts and of their pieces, for each stretch that both cut off."""
    for start, end in pairwise(sorted({*ours} & {*theirs})):
        yield (
            range(ours.index(start), ours.index(end)),
            range(theirs.index(start), theirs.index(end)),
        )


def _stretch(ours: list[Part], theirs: list[str]) -> Finding:
    texts = [part.text for part in ours]
    whole = stages(texts, [part.change for part in ours])[-1]
    if theirs == texts:
        return _RIGHT
    if len(theirs) == 1:
        if theirs[0] != whole and not _ends_on_the_same_root(ours, theirs[0]):
            return _as_it_was_not(whole, theirs[0])
        if len(ours) == 1 or _is_suffix(whole) or whole in root_parts():
            return _RIGHT
        return Finding(Grade.UNFINISHED, f"True so far. Now take “{theirs[0]}” apart too.")
    if _is_fair(ours, theirs):
        return _RIGHT
    if len(ours) == 1 and ours[0].kind == "base" and _may_have_parts(whole, theirs):
        return Finding(Grade.UNSURE, f"Keep “{whole}” in one piece for this sum.")
    if len(ours) == 1:
        return Finding(Grade.WRONG, f"You cut up **{whole}**, but that is one part. Keep it whole.")
    if ours[1].change == "double" and theirs[1] == ours[0].text[-1] + ours[1].text:
        reason = f"The second **{theirs[1][0]}** was added at the join. It is in neither part."
        return Finding(Grade.WRONG, reason, "spelling_change")
    if ours[1].change == "y_to_i" and theirs[1] == f"i{ours[1].text}":
        reason = "The **i** belongs to the part before it, where it was another letter."
        return Finding(Grade.WRONG, reason, "spelling_change")
    if _is_run_together(ours, theirs):
        return Finding(Grade.UNFINISHED, f"True so far. Now take “{theirs[0]}” apart too.")
    stray = next((text for text in theirs if text not in texts), theirs[0])
    named = f"**{stray}** is not a part of this word" if is_fit_to_quote(stray) else "a cut is out"
    return Finding(Grade.WRONG, f"The letters are right, but {named}. Move a plus.")


def _is_suffix(text: str) -> bool:
    return ("suffix", text) in affix_parts() or text in _TAUGHT_WHOLE


def _ends_on_the_same_root(ours: list[Part], text: str) -> bool:
    front = "".join(part.text for part in ours[:-1])
    return text.startswith(front) and _is_same_root(text.removeprefix(front), ours[-1])


def _is_fair(ours: list[Part], theirs: list[str]) -> bool:
    """The same roots and bases, with the letters round them shared out among known suffixes."""
    rest = list(theirs)
    for part in ours:
        if part.kind == "suffix":
            continue
        names = {text for text, root in root_parts().items() if root.name == part.name != ""}
        names |= {part.text, part.text.removesuffix("o")} if part.kind == "root" else {part.text}
        while rest and rest[0] in _LINKS and rest[0] not in names:
            rest.pop(0)
        if rest and part.text == "logy" and rest[0] in ("ology", "ologist"):
            rest.pop(0)
        elif not rest or rest.pop(0) not in names:
            return False
    if not all(text in (*_LINKS, "at", "it", "tion") or _is_suffix(text) for text in rest):
        return False
    # A connecting vowel leads on to something, and -ion is not i + on.
    loose_end = rest[-1:] in (["a"], ["i"], ["o"], ["u"], ["at"], ["it"], ["on"], ["s"])
    return not loose_end or ours[-1].text == "s" or (ours[-1].kind == "root" and rest != ["s"])


def _is_run_together(ours: list[Part], theirs: list[str]) -> bool:
    """The first piece is some of our parts as one, and the rest is a fair way to end."""
    return any(
        theirs[0] == stages([one.text for one in ours[:n]], [one.change for one in ours[:n]])[-1]
        and _is_fair(ours[n:], theirs[1:])
        for n in range(2, len(ours))
    )


def _may_have_parts(base: str, theirs: list[str]) -> bool:
    """Possible is poss + ible, though our lists lack that root. King is not k + ing."""
    kinds = ("suffix" if at else "prefix" for at in range(len(theirs)))
    cores = [
        text for kind, text in zip(kinds, theirs, strict=True) if (kind, text) not in affix_parts()
    ]
    are_words = len(cores) == 1 or all(
        text in root_parts() or words.is_word(text) for text in cores
    )
    return not is_false_friend(base) and are_words and min(map(len, cores), default=0) > 2


def _as_it_was_not(ours: str, theirs: str) -> Finding:
    """The cut is right, but the piece is not spelt as it was before it joined."""
    if ours.endswith("e") and theirs == ours[:-1]:
        reason = "A silent letter was dropped at a join. Put it back in your sum."
    elif theirs == ours + ours[-1]:
        reason = f"The **{ours[-1]}** was doubled at the join. The part itself has only one."
    elif ours.endswith("y") and theirs == ours[:-1] + "i":
        reason = "The **i** at the join was another letter before. Change it back in your sum."
    elif theirs == f"{ours}e":
        reason = "One of your parts ends in an **e** that it does not have."
    else:
        reason = "Check the end of each part. Write it as it was before it joined."
    return Finding(Grade.WRONG, reason, "spelling_change")


def _not_the_word(word: str, ours: Sequence[Part], theirs: list[str]) -> Finding:
    texts = [part.text for part in ours]
    if sorted(theirs) == sorted(texts):
        return Finding(Grade.WRONG, "You have the right parts. Put them in the word's order.")
    if set(theirs) < set(texts):
        return Finding(Grade.WRONG, f"Those are parts of **{word}**, but you have left some out.")
    differ = [at for at, pair in enumerate(zip(texts, theirs, strict=False)) if len({*pair}) > 1]
    if len(theirs) != len(texts) or len(differ) != 1:
        return Finding(Grade.WRONG, f"That does not join to make **{word}**. Check each part.")
    (at,) = differ
    if theirs[at].rstrip("ey") == texts[at].rstrip("ey") and at + 1 < len(texts):
        return _as_it_was_not(texts[at], theirs[at])
    reason = f"Check the spelling of your {_PLACES[at]} part against **{word}**."
    return Finding(Grade.WRONG, reason, "misspelt_affix" * (ours[at].kind in ("prefix", "suffix")))


def makes_instead(word: str, given: Sequence[str]) -> str:
    """Hop + ing, given for hoping, is the sum of another word. Empty if it is not."""
    if len(given) != 2 or not (familiar.level(given[0]) and _is_suffix(given[1])):
        return ""
    other = add_suffix(*given)
    is_fit = other != word and fitness.is_word(other) and is_fit_to_quote(other)
    return f"{given[0]} + {given[1]} makes **{other}**." if is_fit else ""
