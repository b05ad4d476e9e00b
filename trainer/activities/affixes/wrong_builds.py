"""What went wrong in a word that was built from tiles or typed, and what to do next."""

import re
from collections.abc import Sequence

from trainer import words
from trainer.activities.affixes.choosing import Built, readings_of, shows
from trainer.drills.forms import Mark
from trainer.drills.question import Piece, Question
from trainer.words.affixes import affixes

_ERROR_OF_KIND = {
    **dict.fromkeys(("doubling", "drop_e", "y_to_i"), "spelling_change"),
    "affix": "misspelt_affix",
}


def explain(question: Question, given: str, tiles: Sequence[Piece]) -> Mark:
    built = next(
        (one for one in readings_of(question.word) if one.affix.name == question.focus), None
    )
    if built is None:  # a stored question, whose word has since left the lists
        return Mark(False, "That is not the word. Join the parts, and check each one.", given)
    if stray := next((tile.heard for tile in tiles if tile.heard), ""):
        return _other_affix(built, given, stray)
    if tiles and (mark := _tiles_amiss(question, built, given, tiles)):
        return mark
    slip = words.spelling_error(built.word, given)
    if slip and slip.kind in _ERROR_OF_KIND and _is_about_this_join(built, given, slip.kind):
        return Mark(
            False, _without_answer(slip.reason, built.word), given, _ERROR_OF_KIND[slip.kind]
        )
    return _by_its_parts(built, given)


def _other_affix(built: Built, given: str, name: str) -> Mark:
    """Only an affix that was added to the base, on its own side, shows a meaning mixed up."""
    stray = affixes()[name]
    did = f"You used **{name}**, which means “{stray.meaning}”."
    step = f"Add one tile to **{built.base}** that fits the clue."
    if given == (stray.letters + built.base if stray.is_prefix else built.base + stray.letters):
        return Mark(False, f"{did} {step}", given, "meaning", name)
    return Mark(False, f"{did} {step}", given)


def _place(built: Built) -> str:
    return "at the front" if built.affix.is_prefix else "at the end"


def _tiles_amiss(
    question: Question, built: Built, given: str, tiles: Sequence[Piece]
) -> Mark | None:
    """None if the word starts and ends with the right tiles, so that only its join is wrong."""
    used, needed = (
        [tile.text for tile in tiles],
        [question.options[at].text for at in question.right],
    )
    if (used[0], used[-1]) == (needed[0], needed[-1]):
        return None
    affix, base = (needed[0], needed[-1]) if built.affix.is_prefix else (needed[-1], needed[0])
    step = f"The {built.side} goes {_place(built)}."
    if sorted(used) == sorted(needed):
        step = f"Start with **{needed[0]}**." if shows(given, built.affix) else step
        return Mark(False, f"You have the right tiles, in the wrong order. {step}", given)
    if base not in used:
        return Mark(False, f"You left out **{base}**. Use it, with the {built.side}.", given)
    if affix not in used:
        if spare := [tile for tile in used if tile not in needed]:
            step = f"Take out **{spare[0]}**, and add the {built.side} {_place(built)}."
            return Mark(False, f"You left out the {built.side}. {step}", given)
        return Mark(False, f"You left out the {built.side}. Add it {_place(built)}.", given)
    first, last = ("start", used[0]), ("end", used[-1])
    (edge, tile), right = (first, needed[0]) if used[0] != needed[0] else (last, needed[-1])
    return Mark(False, f"You put **{tile}** at the {edge}. Put **{right}** there.", given)


def _is_about_this_join(built: Built, given: str, kind: str) -> bool:
    """In happyly it is. In carefulyl and unhapy the slip is inside the part that was given."""
    if kind == "affix":
        whole = built.word.removeprefix if built.affix.is_prefix else built.word.removesuffix
        rest = whole(built.affix.letters)
        return given.endswith(rest) if built.affix.is_prefix else given.startswith(rest)
    return not built.affix.is_prefix and given.startswith(built.base[:-1])


def _without_answer(reason: str, word: str) -> str:
    """The pupil has another go, so the word's right spelling comes off the reason's end."""
    spelt = r"\**".join(["", *word, ""])
    return re.sub(rf"(?::|\. Write) {spelt}\.$", ".", reason)


def _by_its_parts(built: Built, given: str) -> Mark:
    affix, base, change = built.affix, built.base, built.example.change
    if change and given == base + affix.letters:
        reason = f"You joined the parts as they are. Change the end of **{base}** first."
        return Mark(False, reason, given, "spelling_change")
    if given == base:
        return Mark(False, f"That is just **{base}**. Add **{affix.name}** {_place(built)}.", given)
    if not shows(given, affix):
        does = "start" if affix.is_prefix else "end"
        letters = f"the letter{'s' * (len(affix.letters) > 1)} **{affix.letters}**"
        if sorted(given) == sorted(built.word):
            did = "You have the right letters, in the wrong order."
            return Mark(False, f"{did} Make your word {does} with {letters}.", given)
        did = f"Your word does not {does} with {letters}."
        return Mark(False, f"{did} Join **{affix.name}** to **{base}**, {_place(built)}.", given)
    rest = (
        given.removeprefix(affix.letters) if affix.is_prefix else given.removesuffix(affix.letters)
    )
    has = f"You have **{affix.name}** right"
    if affix.is_prefix or not change:
        kept = rest.endswith(base) if affix.is_prefix else rest.startswith(base)
        if kept:
            return Mark(False, "You put something extra between the parts. Just join them.", given)
        return Mark(False, f"{has}, but not **{base}**. Copy it letter by letter.", given)
    return Mark(False, f"{has}, but {_changed_base_amiss(built, rest)}", given)


def _changed_base_amiss(built: Built, written: str) -> str:
    """In peniless the y has changed as it should, and the slip is in copying the rest."""
    base, stem = built.base, built.word.removesuffix(built.affix.letters)
    if not written.startswith(built.unchanged):
        return f"not **{base}**. Copy it letter by letter, and change only its end."
    if len(written) > len(stem) and written.endswith(stem[-1]):
        return f"too many letters before it. Check them against **{base}**."
    return f"not the letters just before it. Think again about how the end of **{base}** changes."
