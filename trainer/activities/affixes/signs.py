"""The kinds of error that a recorded answer on a part of a word fits."""

from trainer import words
from trainer.activities.affixes import joins, typed_sums
from trainer.activities.affixes.sums import sum_of
from trainer.drills import wording
from trainer.drills.signs import Given, SignReader, Signs, among
from trainer.errors import Refusal
from trainer.words.affixes import affixes

KINDS = ("false_affix", "spelling_change", "misspelt_affix", "meaning")
FALSE_AFFIX, SPELLING_CHANGE, MISSPELT_AFFIX, MEANING = KINDS
_SLIP_IN_THE_SUFFIX = 0.4  # of careless misspellings, as it is about that share of the letters
_SLIP_AT_THE_JOIN = 0.3  # of careless misspellings, as the join is two or three of their letters
_A_TILE_AT_THE_JOIN = 0.5  # of careless sums in tiles, as a spare tile is made for that slip
_YES, _NO = ("real", "yes"), ("fake", "no")


def _read(given: Given) -> Signs | None:
    if given.form == "word_sum":
        return _summing(given)
    if given.focus not in affixes() or given.form in ("matrix", "work_out"):
        return None
    if given.form == "meaning":
        return among([[MEANING]], [MEANING])
    if given.form == "real_or_false":
        is_yes_or_no = given.answer in (*_YES, *_NO)
        has_a_fake = not is_yes_or_no or given.word in affixes()[given.focus].false_friends
        fits = [FALSE_AFFIX] if has_a_fake else []
        return among([fits], fits)
    return _building(given) if given.form == "build" else Signs((), {})


def _summing(given: Given) -> Signs | None:
    if not (given.word.isalpha() and (found := sum_of(given.word)).is_regular):
        return None
    if not joins.is_tricky(found.parts):
        return Signs((), {}, silent_on=[SPELLING_CHANGE])
    pieces = given.answer.split(" + ")
    if len(pieces) > 1 and all(map(str.isalpha, pieces)):
        at_a_join = typed_sums.compare(found.word, found.parts, pieces).error == SPELLING_CHANGE
    else:
        at_a_join = bool(joins.wrong_join(found.parts, given.answer))
    luck = _A_TILE_AT_THE_JOIN if given.choices else _SLIP_AT_THE_JOIN
    return Signs([SPELLING_CHANGE] * at_a_join, {SPELLING_CHANGE: luck})


def _building(given: Given) -> Signs:
    """The word is built either from its parts, or from its meaning with other affixes beside it."""
    affix, shown = affixes()[given.focus], wording.quoted_in(given.question)
    if affix.name not in shown:
        # A pupil who starts from the base can hardly go wrong in another way, so luck is high.
        return Signs([MEANING] if given.heard else [], {MEANING: 0.9})
    if affix.is_prefix:
        return Signs((), {})
    base, answer = shown[0], given.answer
    stem = answer.removesuffix(affix.letters)
    at_the_join = stem != answer and stem.startswith(base[:-1]) and len(stem) <= len(base) + 1
    fits, luck = [SPELLING_CHANGE] * at_the_join, {SPELLING_CHANGE: _SLIP_AT_THE_JOIN}
    if not given.choices:  # a tile cannot be misspelt
        luck[MISSPELT_AFFIX] = _SLIP_IN_THE_SUFFIX
        fits += [MISSPELT_AFFIX] * (not at_the_join and _misspells_its_affix(given))
    return Signs(fits, luck)


def _misspells_its_affix(given: Given) -> bool:
    try:
        slip = words.spelling_error(given.word, given.answer)
    except Refusal:  # a progress file may hold any text as the word
        return False
    return slip is not None and slip.kind == "affix"


SIGNS = SignReader(KINDS, _read)
