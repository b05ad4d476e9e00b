"""A word taken fully apart: un + help + ful + ness. A word that we are unsure of stays whole."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from trainer.errors import Refusal
from trainer.words import lexicon, peeling
from trainer.words.compounds import halves
from trainer.words.fitness import is_rude
from trainer.words.root_list import (
    affix_parts,
    listed_affix,
    members,
    name_parts,
    reviewed_splits,
    root_parts,
)
from trainer.words.root_sums import joined_to_a_word, on_an_unlisted_root, root_sum
from trainer.words.text import LONGEST_WORD, is_spelling, normalise
from trainer.words.word_sums import Part, with_changes

Sum = tuple[Part, ...]

# English words that are also a root, in the same sense. Miss, port and fine are not.
_FREE_ROOTS = frozenset(
    """act claim cycle form graph meter phone photo press script sense serve sign solve sphere
    scribe""".split()  # noqa: SIM905
)
_SHORTEST_UNLISTED = 6  # a short made-up word is not built of anything: shoy is not shoe + y


def parts(word: str) -> list[str]:
    """The word's prefixes, roots and suffixes, each as it is spelt before they join."""
    if not isinstance(word, str) or not is_spelling(normalise(word[: 4 * LONGEST_WORD])):
        raise Refusal(f'Give one word of up to {LONGEST_WORD} letters, such as "unhelpful".')
    return [part.text for part in take_apart(normalise(word))]


def take_apart(word: str, own: Sequence[str] = ()) -> Sum:
    """The parts of a normalised word. `own` is the teacher's own split of it, if there is one."""
    ours = _apart(word) if is_spelling(word) else (Part(word, "base"),)
    if not own or list(own) == [part.text for part in ours]:
        return ours
    if len(own) == 1:
        return (Part(word, "base"),)
    known = {part.text: part for part in ours if part.kind == "root" or part.meaning}
    named = (replace(known.get(part.text, part), change="") for part in name_parts(own))
    return with_changes(word, tuple(named))


@lru_cache(maxsize=8192)
def _apart(word: str) -> Sum:
    if word in members():
        return members()[word].parts
    found = _reviewed(word) or _hyphenated(word) or _by_rule(word)
    if not found or any(part.kind == "base" and is_rude(part.text) for part in found):
        return _whole(word)
    return with_changes(word, found)


def _whole(word: str) -> Sum:
    return (root_parts()[word] if word in _FREE_ROOTS else Part(word, "base"),)


def _opened(parts: Sum) -> Sum:
    return tuple(
        inner for part in parts for inner in (_apart(part.text) if part.kind == "base" else (part,))
    )


def _reviewed(word: str) -> Sum:
    written = reviewed_splits().get(word, ())
    return _whole(word) if len(written) == 1 else _opened(name_parts(written))


def _hyphenated(word: str) -> Sum:
    if "-" not in word:
        return ()
    first, *rest = pieces = word.split("-")
    if min(map(len, pieces)) < 2 or not all(map(lexicon.is_listed, rest)):
        return _whole(word)
    head = name_parts([first, "word"])[0]
    if head.kind == "base" and not lexicon.is_listed(first):
        return _whole(word)
    return _opened((head, *(Part(piece, "base") for piece in rest)))


def _by_rule(word: str) -> Sum:
    if "'" in word or lexicon.is_name(word):
        return ()
    if len(word) < _SHORTEST_UNLISTED and not lexicon.is_listed(word):
        return ()
    if found := _in_ical(word):
        return found
    taught = peeling.taught_affixes(word)
    on_roots = root_sum(word)
    for affix, base in taught:
        # Exclusion is ex + clus + ion, which spells it, rather than exclude + ion.
        if on_roots and (affix.change == "other" or _hides_a_root(base, on_roots)):
            break
        if lexicon.is_listed(base) or len(_apart(base)) > 1:  # not the onlook of onlooker
            return _with(affix, base)
    if on_roots:
        return on_roots
    if joined := joined_to_a_word(word):
        return joined[0], *_apart(joined[1])
    if lexicon.is_listed(word):
        for affix, base in peeling.other_affixes(word):
            return _with(affix, base)
    return on_an_unlisted_root(word) or _opened(tuple(Part(half, "base") for half in halves(word)))


def _in_ical(word: str) -> Sum:
    """Two suffixes at once, since English often lacks the word between: metaphor + ic + al."""
    stem = word.removesuffix("ical")
    if stem == word or len(stem) < 6:
        return ()
    for noun, change in ((stem + "y", "drop_y"), (stem, "")):
        if lexicon.is_listed(noun):
            ic = replace(listed_affix("suffix", "ic"), change=change)
            return *_with(ic, noun), listed_affix("suffix", "al")
    return ()


def _hides_a_root(base: str, on_roots: Sum) -> bool:
    """Whether the word that is left is the root itself, as port is in deportable."""
    return any(part.kind == "root" and part.text == base for part in on_roots)


def _with(affix: Part, base: str) -> Sum:
    inner = _apart(base)
    if affix.kind == "prefix":
        return replace(affix, change=""), *inner
    if inner[-1].text == "y" and affix.change == "drop_y":
        return *inner[:-1], affix  # geo + graph + ic: the y of geography leaves no trace
    longer = affix_parts().get(("suffix", inner[-1].text.removesuffix("e") + affix.text))
    if longer and affix.text == "y" and inner[-1].kind == "suffix":  # rob + ery, not rob + er + y
        return *inner[:-1], replace(longer, meaning="")
    return *inner, affix
