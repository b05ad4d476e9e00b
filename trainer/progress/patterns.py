"""The kinds of error that one pupil makes more often than chance would explain."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import ceil
from statistics import fmean

from trainer.drills import wording
from trainer.drills.catalogue import DRILLS
from trainer.drills.signs import SignReader, Signs, among_unknown
from trainer.drills.skills import ERRORS, SKILLS
from trainer.progress.history import History
from trainer.progress.odds import at_least, fits_by_chance
from trainer.progress.phrases import TERSE_FORMS
from trainer.progress.status import FORWARDS
from trainer.store.record.attempts import Attempt

LATEST = 60  # answers in a skill
FEWEST = 3
# The chance that any pupil of a class who errs at random is given a pattern, in one skill.
FALSE_ALARM = 0.05
_FALSE_PAIR = 0.01  # that one pupil is given a confused pair, which only their own page shows
_SMALLEST_CLASS = 10  # a lone pupil's page is looked at again and again
_LEAST_SHARE = 1 / 3  # of the misses, or it is not what they "most often" do
_MANY = 5  # options, beyond which a guess is as good as wrong
_TYPED_LUCK = 0.15  # no sound begins or ends more words than this


@dataclass(frozen=True)
class Pattern:
    kind: str
    attempt_ids: frozenset[str]  # the misses that fit it
    misses: int
    by_luck: float  # how many of them would have fitted by chance

    @property
    def times(self) -> int:
        return len(self.attempt_ids)


@dataclass(frozen=True)
class Confusion:
    """A sound or an affix, the one given in its place, and the last example."""

    focus: str
    heard: str
    times: int
    word: str
    answer: str


def reader_for(skill: str) -> SignReader | None:
    return DRILLS[SKILLS[skill].drill].signs if skill in FORWARDS else None


class Patterns:
    def __init__(self, history: History, class_size: int) -> None:
        self._history = history
        self._allowed = FALSE_ALARM / max(class_size, _SMALLEST_CLASS)
        self._found: dict[tuple[str, ...], Pattern | None] = {}

    @cached_property
    def _counted(self) -> dict[str, list[Attempt]]:
        by_skill = defaultdict(list)
        for attempt, why in zip(self._history.made, self._history.left_out, strict=True):
            if not why and attempt.skill in FORWARDS:
                by_skill[attempt.skill].append(attempt)
        return dict(by_skill)

    def in_skill(self, skill: str, focuses: Collection[str] = ()) -> Pattern | None:
        """In the latest answers; given `focuses`, in the latest on those sounds or affixes."""
        key = (skill, *focuses)
        if key not in self._found:
            made = self._counted.get(skill, [])
            made = [one for one in made if one.focus in focuses] if focuses else made
            self._found[key] = _strongest(made[-LATEST:], reader_for(skill), self._allowed)
        return self._found[key]

    def by_skill(self) -> dict[str, Pattern]:
        return {skill: found for skill in FORWARDS if (found := self.in_skill(skill))}

    def kind_of(self, attempt: Attempt) -> str:
        """The kind to report for one answer: that of its pattern, or what it shows by itself."""
        if attempt.correct is None or attempt.correct:
            return ""
        if (pattern := self.in_skill(attempt.skill)) and attempt.id in pattern.attempt_ids:
            return pattern.kind
        if attempt.choices or attempt.error in ("", "other"):
            return "other"
        reader = reader_for(attempt.skill)
        return reader.name(attempt) if reader and reader.name else attempt.error

    def confusions(self, most: int = 6) -> list[Confusion]:
        missed = defaultdict(list)
        for made in self._counted.values():
            for one in made:
                if not one.correct and one.focus and one.heard and one.form not in TERSE_FORMS:
                    missed[one.focus].append(one)
        tested = [
            sorted(misses, key=lambda one: one.at)[-LATEST:]
            for misses in missed.values()
            if len(misses) >= FEWEST
        ]
        found = (_confusion(misses, _FALSE_PAIR / len(tested)) for misses in tested)
        return sorted(filter(None, found), key=lambda one: -one.times)[:most]


def _strongest(
    made: Sequence[Attempt], reader: SignReader | None, allowed: float
) -> Pattern | None:
    if sum(not one.correct for one in made) < FEWEST:
        return None
    if reader:
        kinds = reader.kinds
        read = [(one, signs) for one in made if (signs := reader.read(one))]
    else:
        kinds = tuple(sorted({one.error for one in made} & ERRORS.keys() - {"other"}))
        read = [(one, _as_recorded(one, kinds)) for one in made]
    found = []
    for kind in kinds:
        telling = [(one, signs) for one, signs in read if kind not in signs.silent_on]
        misses = [(one, signs) for one, signs in telling if not one.correct]
        ids = frozenset(one.id for one, signs in misses if kind in signs.fits)
        if len(ids) < max(FEWEST, _LEAST_SHARE * len(misses)):
            continue
        chance, by_luck = _by_chance(telling, kind, len(ids), len(misses), allowed / len(kinds))
        if chance <= allowed / len(kinds):
            found.append((chance, Pattern(kind, ids, len(misses), by_luck)))
    return min(found, key=lambda pair: pair[0])[1] if found else None


def _by_chance(
    read: Sequence[tuple[Attempt, Signs]], kind: str, times: int, misses: int, enough: float
) -> tuple[float, float]:
    """The chance of so many fits, and how many there would usually be.

    A careless pupil misses all questions alike, and a guesser those with many options. We take
    whichever explains more.
    """
    lucks = [ceil(100 * signs.luck.get(kind, 0)) / 100 for _, signs in read]  # few, for speed
    guessing = [min(one.choices or _MANY, _MANY) - 1 or 1 for one, _ in read]
    worst = (0.0, 0.0)
    for odds in ([1] * len(read), guessing):
        if worst[0] <= enough:
            spread = fits_by_chance(zip(odds, lucks, strict=True), misses)
            usual = sum(fits * chance for fits, chance in enumerate(spread))
            worst = max(worst, (sum(spread[times:]), usual))
    return worst


def _as_recorded(attempt: Attempt, kinds: Collection[str]) -> Signs:
    if attempt.choices:
        return among_unknown(kinds, [attempt.error], attempt.choices)
    return Signs([attempt.error], dict.fromkeys(kinds, _TYPED_LUCK))


def _tap_luck(attempt: Attempt) -> float:
    """Of any one wrong option or tile. Tiles can be put in many orders, but are few."""
    offered = len(wording.offered(attempt.options)) or attempt.choices
    is_tiles = attempt.choices > offered
    return 1 / max(offered - 1 - is_tiles, 1) if attempt.choices else 0.0


def _confusion(misses: Sequence[Attempt], allowed: float) -> Confusion | None:
    """Of misses on one focus. Any sound or affix is taken to have been on offer every time."""
    by_heard = defaultdict(list)
    for one in misses:
        by_heard[one.heard].append(one)
    alike = max(by_heard.values(), key=len)
    last, reader = alike[-1], reader_for(alike[-1].skill)
    luck = fmean(max(_tap_luck(one), _TYPED_LUCK) for one in misses)
    # Dividing by luck allows for the several answers that might have come top.
    if last.heard == last.focus or at_least(len(alike), len(misses), luck) / luck > allowed:
        return None
    read = [reader.read(one) for one in alike] if reader else []
    if sum(set(signs.fits) == {"wrong_end"} for signs in read if signs) > len(alike) / 2:
        return None  # they heard the sound well enough, at the other end
    return Confusion(last.focus, last.heard, len(alike), last.word, last.answer)
