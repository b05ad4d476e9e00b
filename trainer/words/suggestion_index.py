"""The part of the compiled dictionary in which candidates.py looks for the word that was meant.

"#key K" gives "rarity,spelling ..." for each word with that sound key, commonest first.
"#rarity WORD" and "#twins WORD" are as lexicon.py reads them. Rarities are in tenths.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence, Set

from trainer.words import derive, proper, rarity, sound_keys
from trainer.words.phones import Phones
from trainer.words.text import data_groups

_REGULARISED = 2.5  # the cost of "runned" beyond that of ran
# With 's these are words of their own. Other words with 's would only crowd out their plurals.
_CONTRACTED = ("he", "here", "how", "it", "let", "she", "that", "there", "what", "where", "who")
# A Briton writes both check and cheque, so these are two words and not two spellings of one.
_ALSO_BRITISH = re.compile("check|tire|curb|program|draft|meter|practice|license|.*gram")


def entries(
    words: Set[str], said: Mapping[str, Sequence[Phones]], american: Mapping[str, str]
) -> dict[str, str]:
    """`american` gives the twin of each British spelling."""
    found = {"#rarest": _tenths(rarity.RAREST)}
    american = {uk: us for uk, us in american.items() if not _ALSO_BRITISH.match(us)}
    british = {us: uk for uk, us in american.items()}
    indexed: list[tuple[float, str, Phones]] = []
    for word in words | proper.listed().keys():
        us = american.get(word, word)
        uk = british.get(us, word)
        cost = rarity.of(word, us, uk) if us != uk else rarity.of(word)
        if not word.endswith("'s"):
            indexed.append((cost, word, said[word][0]))
        if cost < rarity.RAREST:
            found["#rarity " + word] = _tenths(cost)
        if us != uk:
            found["#twins " + word] = f"{us} {uk}"
    for word in _CONTRACTED:
        indexed.append((rarity.of(word + "'s"), word + "'s", derive.plural(said[word][0])))
    for spelling, word, phones in _regularised(said):
        found[spelling] = "|" + " ".join(phones)  # a real word's own record replaces this
        indexed.append((rarity.of(word) + _REGULARISED, f"{spelling},{word}", phones))

    by_key: dict[str, list[str]] = defaultdict(list)
    for cost, entry, phones in sorted(indexed):
        keys, record = sound_keys.of_sounds(phones), f"{_tenths(cost)},{entry}"
        if cost < rarity.RAREST:  # the rarest are found by sound alone, to keep the build short
            keys |= sound_keys.of_letters(entry.partition(",")[0])
        for key in keys:
            by_key[key].append(record)
    return found | {"#key " + key: " ".join(group) for key, group in by_key.items()}


def _tenths(cost: float) -> str:
    return str(round(cost * 10))


def _regularised(said: Mapping[str, Sequence[Phones]]) -> Iterator[tuple[str, str, Phones]]:
    """Runned and ranned for ran, and mouses for mice: the spelling, the word and the sounds."""
    for ending, pair in data_groups("irregular.txt"):
        base, word = pair.split("=")
        for stem in {base, word} if not word.endswith(("s", "ed")) else {base}:
            yield _with_ending(stem, ending), word, _sounds_with_ending(said[stem][0], ending)


def _with_ending(stem: str, ending: str) -> str:
    if ending == "s":
        return stem + ("es" if stem.endswith("x") else "s")
    if re.search("(^|[^aeiou])[aeiou][^aeiouwxyr]$", stem):
        return stem + stem[-1] + ending
    return stem.removesuffix("e") + ending


def _sounds_with_ending(phones: Phones, ending: str) -> Phones:
    if ending in ("er", "est"):
        return (*phones, "ER0") if ending == "er" else (*phones, "AH0", "S", "T")
    return derive.plural(phones) if ending == "s" else derive.past(phones)
