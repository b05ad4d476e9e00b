"""Reads a word as Latin or Greek prefixes, roots and suffixes, with no letter left over."""

import re
from collections.abc import Iterator

from trainer.words import lexicon
from trainer.words.affix_evidence import is_anything, is_base
from trainer.words.root_list import listed_affix, origins, root_parts
from trainer.words.word_sums import Part


def _words(text: str) -> tuple[str, ...]:
    return tuple(text.split())


_FREE_PREFIXES = _words("""ab abs ad ante bi circum contra counter de dis en ex extra inter intro
    mal multi ob per post pre pro re retro semi sub super sur trans tri ultra""")
# Each prefix, with a pattern for what it stands before: ad- is ac- only before c or q.
_LATIN_PREFIXES = {
    **dict.fromkeys(_FREE_PREFIXES, ""),
    **{text: text[-1] for text in _words("af ag al ap ar as at col cor dif ef il ir oc of op")},
    **{text: text[-1] for text in _words("suc suf sug sup")},
    **dict.fromkeys(("com", "im"), "[bmp]"),
    **dict.fromkeys(("con", "in"), "[^blmpr]"),
    "ac": "[cq]",
    "co": "[aeiogh]",
    "di": "[glrv]",
    "e": "[djlmnrv]",
    "se": "c",
    "sus": "[cpt]",
    "tran": "s",
}
_GREEK_PREFIXES = dict.fromkeys(
    _words("anti bi dia endo epi exo hemi hyper hypo meta para peri syn sym tri"), ""
)
_SUFFIXES = _words("""able ible acy al ial ual ance ence ancy ency ant ent ient ar ular ary ate uate
    ulate ation ition ia ic etic atic ics id ify ile ion ism ist itis itude ity ive itive ative ize
    ise oid or orium arium ory atory ous ious uous osis ure ment""")
# Spellings that turn up by chance so often that only the reviewed lists may use them.
_ONLY_WHERE_LISTED = frozenset(
    _words("""acr ann aqu aster audit carn ced cent cip corn cur cure dem dent fac hom kine lat late
    leg lum man mani mar mari mem memo mer metro mon nom nona oct pan pet phot pon prime
    pus ros sent sol son spec ten tent terr terra terri the thet ply tom via val ven ver vol""")
)
# These begin a word, and join another root or an English word: kilo + gram, eco + system.
_JOINS = re.compile(r".{2,}o|.*(?:mega|giga|tele|aqua|[^d]a|[^dcp]i)|deci")
_SHORTEST_BASE = 4
_SHORTEST_UNLISTED = 9  # the dictionary lacks some school words, such as geosphere
_SURE_GREEK_ENDING = re.compile(
    r"(.{3,}o)(logy|graph|graphy|gram|meter|scope|phobia|phone|cracy|sphere)"
)


def root_sum(word: str) -> tuple[Part, ...]:
    """The reading with the fewest parts, or () if there is none."""
    if len(word) < _SHORTEST_UNLISTED and not lexicon.is_listed(word):
        return ()
    return min(_readings(word), key=len, default=())


def joined_to_a_word(word: str) -> tuple[Part, str] | None:
    """A root and the English word that follows it: photo and copy."""
    for root, rest in _roots_at(word):
        is_word = len(rest) >= _SHORTEST_BASE and is_base(rest) and is_anything(rest)
        if is_word and _JOINS.fullmatch(root.text) and rest not in _SUFFIXES:
            return root, rest
    return None


def on_an_unlisted_root(word: str) -> tuple[Part, ...]:
    """Whatever stands before -logy or -scope and ends in o is a root, though we cannot gloss it."""
    found = _SURE_GREEK_ENDING.fullmatch(word)
    if not found:
        return ()
    return Part(found[1], "root"), *next(_from_root(found[2], after_prefix=True))


def _readings(word: str) -> Iterator[tuple[Part, ...]]:
    yield from (parts for parts in _from_root(word) if len(parts) > 1)
    for prefixes, origin in ((_LATIN_PREFIXES, False), (_GREEK_PREFIXES, True)):
        for text, before in prefixes.items():
            if word.startswith(text) and re.match(before, rest := word[len(text) :]):
                for parts in _from_root(rest, after_prefix=True):
                    if _is_greek(parts[0]) == origin or text in ("bi", "tri"):
                        yield listed_affix("prefix", text), *parts


def _is_greek(root: Part) -> bool:
    return origins()[root.name] == "Greek"


def _roots_at(text: str) -> Iterator[tuple[Part, str]]:
    for cut in range(len(text), 2, -1):
        if (root := root_parts().get(text[:cut])) and root.text not in _ONLY_WHERE_LISTED:
            yield root, text[cut:]


def _from_root(text: str, after_prefix: bool = False) -> Iterator[tuple[Part, ...]]:
    for root, rest in _roots_at(text):
        for ending in _endings(rest, takes_y=after_prefix and _is_greek(root)):
            yield root, *ending
        if _JOINS.fullmatch(root.text) or _is_greek(root):
            for second, last in _roots_at(rest):
                for ending in _endings(last, takes_y=True):
                    yield root, second, *ending


def _endings(text: str, takes_y: bool) -> Iterator[tuple[Part, ...]]:
    if not text:
        yield ()
    elif text == "y" and takes_y:
        yield (listed_affix("suffix", "y(noun)"),)
    elif text in _SUFFIXES:
        yield (listed_affix("suffix", text),)
    elif text in ("ical", "ional"):
        yield listed_affix("suffix", text[:-2]), listed_affix("suffix", "al")
