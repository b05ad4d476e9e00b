"""Two words made into one: football is foot + ball, but carpet is not car + pet."""

from functools import lru_cache

from trainer.words import lexicon
from trainer.words.affix_evidence import is_base
from trainer.words.phones import Phones

_RAREST = 7.0  # see rarity.py; the dictionary's scraps (tic, ling, gar) are rarer
_SHORT_HEADS = frozenset({"up"})
_SHORT_TAILS = frozenset({"up"})
# These lose their stress at the end of a compound, which no other word may do.
_WEAK_TAILS = frozenset({"man", "men", "land", "berry", "body", "board", "room", "where"})
# Words that are far more often just the letters of an affix or a syllable.
_NO_HEADS = frozenset(
    "ant are asp bar con dis for her imp inter mar par per pro sub sup the was".split()  # noqa: SIM905
)
_NO_TAILS = frozenset(
    """able age ain ally ant ants ate den ding ion ions king led less ness one ping red ring
    sing ted ten tin ting wing ward wards rate ration late sure tic ties the her ice ire
    gent rent tent cent dent lent ions lies tries ton per kin mum ante
    die let pet pie tar tie""".split()  # noqa: SIM905
)


@lru_cache(maxsize=4096)
def halves(word: str) -> tuple[str, ...]:
    """The two words that are plainly heard in this one, or () if there are not two."""
    found = [
        (head, tail)
        for cut in range(2, len(word) - 1)
        if _may_join(head := word[:cut], tail := word[cut:]) and _is_heard(word, head, tail)
    ]
    return min(found, key=lambda pair: sum(map(lexicon.rarity, pair)), default=())


def _may_join(head: str, tail: str) -> bool:
    return (
        (len(head) > 2 or head in _SHORT_HEADS)
        and (len(tail) > 2 or tail in _SHORT_TAILS)
        and head not in _NO_HEADS
        and (tail not in _NO_TAILS or (tail in ("ring", "wing", "one") and len(head) > 3))
        and all(
            is_base(one) and lexicon.rarity(one) < _RAREST + (len(one) > 4) * 9
            for one in (head, tail)
        )
    )


def _is_heard(word: str, head: str, tail: str) -> bool:
    spoken = lexicon.pronunciations(word)
    if not spoken:
        return min(len(head), len(tail)) > 3
    return any(
        _runs_together(said, first, second, tail in _WEAK_TAILS)
        for said in spoken
        for first in lexicon.pronunciations(head)
        for second in lexicon.pronunciations(tail)
    )


def _runs_together(said: Phones, first: Phones, second: Phones, weak: bool) -> bool:
    if len(first) + len(second) - len(said) not in (0, first[-1] == second[0]):
        return False
    if not all(map(_alike, first, said)):
        return False
    ending = said[-len(second) :]
    return weak or all(map(_alike, second, ending))


def _alike(alone: str, joined: str) -> bool:
    """A weak vowel may become any other. A strong one must stay, as the e of pet does not."""
    if alone.endswith("0"):
        return joined[-1].isdigit()
    return alone.rstrip("012").replace("AO", "AA") == joined.rstrip("012").replace("AO", "AA")
