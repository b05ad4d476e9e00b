"""What happens to the spelling at each join of a word sum, and what a wrong join did."""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import pairwise

from trainer.words import is_word
from trainer.words.affix_spelling import CHANGES, add_suffix, must_double, spellings
from trainer.words.word_sums import Part, changes

_VOWELS = tuple("aeiouy")


def joined(before: str, text: str, change: str) -> str:
    forms = {how: form for form, how in spellings(before, text)}
    return forms.get(change, before[:-2] + "il" + text if change == "other" else before + text)


def stages(texts: Sequence[str], made: Sequence[str]) -> list[str]:
    """The word as it stands after each part is added: hope, hopeful, hopefully."""
    so_far = [texts[0]]
    for text, change in zip(texts[1:], made[1:], strict=True):
        so_far.append(joined(so_far[-1], text, change))
    return so_far


def cuts_of(word: str, texts: Sequence[str]) -> list[int]:
    """Where each part begins in the word, and where the last ends. Empty if they do not make it."""
    if (made := changes(word, texts)) is None:
        return []
    steps = zip(stages(texts, made), texts, made, strict=True)
    starts = (len(stage) - len(text) - bool(text == "s" and how) for stage, text, how in steps)
    return [*starts, len(word)]


def spelt(parts: Sequence[Part]) -> str:
    """By the rules, for parts that may make no word."""

    def add(so_far: str, part: Part) -> str:
        if part.text == "ity" and so_far.endswith("ble"):
            return joined(so_far, part.text, "other")
        return add_suffix(so_far, part.text) if part.kind == "suffix" else so_far + part.text

    return reduce(add, parts[1:], parts[0].text)


def _steps(parts: Sequence[Part]) -> Iterator[tuple[str, Part]]:
    """Each part but the first, with the word that it is added to, or else the part before it."""
    made = stages([part.text for part in parts], [part.change for part in parts])
    for so_far, (last, part) in zip(made, pairwise(parts), strict=False):
        yield so_far if is_word(so_far) else last.text, part


def how_joined(parts: Sequence[Part]) -> list[str]:
    """A sentence for each join at which the spelling changes."""
    return [_rule(before, part) for before, part in _steps(parts) if part.change]


def _rule(before: str, part: Part) -> str:
    text = f"**{part.text}**"
    match part.change:
        case "drop_e" if part.text.startswith(_VOWELS):
            return f"The last **e** of {before} goes, as {text} begins with a vowel."
        case "drop_e":
            return f"The last **e** of {before} goes before {text}, which is unusual."
        case "double":
            after = " after one strong vowel," if must_double(before) else ""
            return f"The **{before[-1]}** of {before} doubles{after} before {text}."
        case "y_to_i":
            plural = ", and **s** becomes **es**" if part.text == "s" else ""
            return f"The **y** of {before} changes to **i** before {text}{plural}."
        case "drop_y":
            return f"The **y** of {before} goes before {text}."
        case "other" if before.endswith("ble") and part.text == "ity":
            return f"The **le** of {before} changes to **il** before {text}."
        case change:
            return f"Before {text}, {CHANGES[change][0].lower()}{CHANGES[change][1:]}"


def is_tricky(parts: Sequence[Part]) -> bool:
    """Whether a join changes the spelling, or looks as if it might."""
    return any(
        part.change or before[-1] == part.text[0] or (part.kind == "suffix" and before[-1] in "ey")
        for before, part in _steps(parts)
    )


def _slips(before: str, text: str) -> dict[str, str]:
    """Each way that a pupil might write this join, right or wrong."""
    ways = {"": before + text, "double": before + before[-1] + text}
    if before.endswith("e"):
        ways |= {
            "drop_e": before[:-1] + text,
            "drop_and_double": before[:-1] + before[-2:-1] + text,
        }
    elif before.endswith("y"):
        ways |= {"y_to_i": before[:-1] + "i" + text, "drop_y": before[:-1] + text}
    elif before[-1] == text[0]:
        ways["merge"] = before + text[1:]
    if text == "es":
        ways["bare_s"] = f"{before}s"
    return ways | {how: form for form, how in spellings(before, text)}


def wrong_join(parts: Sequence[Part], given: str) -> str:
    """Why `given` is wrong, if its only faults are at joins. It never spells the word."""

    def ways(so_far: str, at: int, used: tuple[str, ...]) -> Iterator[tuple[str, ...]]:
        if at == len(parts):
            yield from [used] * (so_far == given)
        elif given.startswith(so_far[:-2]):
            right = {parts[at].change: joined(so_far, parts[at].text, parts[at].change)}
            for how, form in (right | _slips(so_far, parts[at].text)).items():
                yield from ways(form, at + 1, (*used, how))

    used = next(ways(parts[0].text, 1, ()), ())
    for (before, part), how in zip(_steps(parts), used, strict=False):
        if how == "drop_and_double":
            return f"The **{before[-2]}** of {before} does not double before **{part.text}**."
        if how == "bare_s" and not part.change:
            return f"Add the whole of **es** to {before}."
        if how != part.change:
            return _rule(before, part) if part.change else _no_change(before, part, how)
    return ""


def _no_change(before: str, part: Part, how: str) -> str:
    text, last = f"**{part.text}**", before[-1]
    if part.kind == "suffix" and how == "drop_e" and not part.text.startswith(_VOWELS):
        return f"Keep the **e** of {before}, as {text} begins with a consonant."
    if last == part.text[0] and how in ("merge", "drop_e"):
        return f"Both {before} and {text} bring their own **{last}**. Keep the two."
    if how == "double":
        return f"The **{last}** of {before} does not double before {text}."
    if how in ("drop_e", "y_to_i", "drop_y"):
        return f"Keep the **{last}** of {before} before {text}."
    return f"Nothing changes where {text} joins {before}."
