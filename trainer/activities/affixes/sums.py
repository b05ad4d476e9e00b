"""A word taken fully apart, and the choosing of one for a word sum, a matrix or working out."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise

from trainer.activities.affixes.choosing import (
    as_shown,
    by_word,
    choose,
    is_fit_to_show,
    parts_of,
    teachers_parts,
)
from trainer.activities.affixes.joins import cuts_of, how_joined
from trainer.drills import pieces, question
from trainer.drills.forms import Brief
from trainer.drills.question import Ending
from trainer.words.affixes import affixes
from trainer.words.root_list import Member, members, roots
from trainer.words.word_sums import Part, changes

ROOTS = "roots"
MOST_PARTS = 5
NUMBERS = ("no", "one", "two", "three", "four", "five")
# How often a question that names no skill, focus or word is on a root. A young pupil who met
# one in passing would go on meeting them in Practise.
_ROOT_SHARE = {"9-11": (0, 0, 0, 0.4, 0.6), "11-14": (0.3, 0.5, 0.75, 0.75, 0.75)}
_EASIEST_ROOTS = 3  # the level at which the families begin


@dataclass(frozen=True)
class Sum:
    word: str
    parts: tuple[Part, ...]
    meaning: str = ""

    @property
    def texts(self) -> tuple[str, ...]:
        return tuple(part.text for part in self.parts)

    @property
    def written(self) -> str:
        return " + ".join(self.texts)

    @property
    def is_regular(self) -> bool:
        """Whether the usual spelling changes are enough to join its parts."""
        return changes(self.word, self.texts) is not None

    @property
    def has_root(self) -> bool:
        return any(part.kind == "root" for part in self.parts)

    @property
    def taught_roots(self) -> list[str]:
        return [part.name for part in self.parts if part.kind == "root" and part.name in roots()]

    def core(self, focus: str = "") -> int:
        """The place of the part that the word is built on: the focus, if that is in it."""
        cores = [at for at, part in enumerate(self.parts) if part.kind in ("root", "base")]
        wanted = [focus] if focus in self.taught_roots else self.taught_roots[-1:]
        return next((at for at in cores if self.parts[at].name in wanted), cores[-1])

    @property
    def is_fit(self) -> bool:
        has_core = any(part.kind in ("root", "base") for part in self.parts)
        return has_core and 1 < len(self.parts) <= MOST_PARTS and is_fit_to_show(self.parts)

    def shown(self, notes: bool = True) -> tuple[question.Part, ...]:
        return as_shown(self.parts, notes)

    @property
    def why(self) -> str:
        joins = (
            how_joined(self.parts) if self.is_regular else ["The spelling changes as they join."]
        )
        return " ".join([f"{self.written} makes **{self.word}**.", *joins])


@dataclass(frozen=True)
class Chosen:
    """A sum, with what an answer on it counts towards."""

    sum: Sum
    skill: str
    focus: str

    def ending(self, brief: Brief) -> Ending:
        found, word = self.sum, self.sum.word
        tiles = pieces.letter_parts(word)
        if cuts := cuts_of(word, found.texts):
            spans = zip(pairwise(cuts), found.shown(), strict=True)
            tiles = tuple(question.Part(word[a:b], one.marked) for (a, b), one in spans if a < b)
        meaning = meaning_of(brief, found) or f"a word of {NUMBERS[len(found.parts)]} parts"
        return Ending(word, pieces.phones_of(brief, word), tiles, meaning, sum=found.shown())


def meaning_of(brief: Brief, found: Sum) -> str:
    own = brief.clue if brief.word == found.word else ""
    return own or found.meaning or brief.clue_for(found.word)


@lru_cache(maxsize=4096)
def sum_of(word: str, own: tuple[str, ...] = ()) -> Sum:
    """`own` are the teacher's parts."""
    listed = [one.example.meaning for one in by_word().get(word, ())]
    meaning = members()[word].meaning if word in members() else next(filter(None, listed), "")
    return Sum(word, parts_of(word, own), meaning)


def asked_sum(brief: Brief) -> Sum:
    return sum_of(brief.word, teachers_parts(brief.own_word))


def wants_affix(brief: Brief) -> bool:
    return brief.request.skill in ("prefix", "suffix") or brief.request.focus in affixes()


def wants_root(brief: Brief) -> bool:
    return brief.request.skill == ROOTS or brief.request.focus in roots()


def choose_sum(brief: Brief, fits: Callable[[Chosen], object] = lambda _: True) -> Chosen | None:
    def usable(chosen: Chosen | None) -> bool:
        return chosen is not None and chosen.sum.is_fit and bool(fits(chosen))

    def built_in(chosen: Chosen | None) -> bool:
        if not chosen or not brief.learner.word_rules.spells(chosen.sum.word):
            return False
        return chosen.sum.is_regular and usable(chosen)

    if brief.word:
        return chosen if usable(chosen := classed(brief, asked_sum(brief))) else None
    share = _ROOT_SHARE.get(brief.learner.band or "11-14", (0,) * 5)[brief.level - 1]
    if wants_root(brief) or (not wants_affix(brief) and brief.chance.random() < share):
        for pool in _root_words(brief):
            ways = (on_root(brief, sum_of(member.word)) for member in shuffled(pool, brief))
            if chosen := next(filter(built_in, ways), None):
                return chosen
        return None
    bound_will_do = bool(brief.request.focus) and brief.level >= _EASIEST_ROOTS
    built = choose(
        brief,
        lambda one: (
            (bound_will_do or not sum_of(one.word).has_root)
            and built_in(Chosen(sum_of(one.word), one.side, one.affix.name))
        ),
    )
    return Chosen(sum_of(built.word), built.side, built.affix.name) if built else None


def shuffled(pool: Sequence[Member], brief: Brief) -> list[Member]:
    """As many as are worth trying for one question."""
    return brief.chance.sample(pool, min(len(pool), 12))


def _root_words(brief: Brief) -> list[list[Member]]:
    """Those of the pupil's step, and then any."""
    focus, hardest = brief.request.focus, max(brief.level, _EASIEST_ROOTS)
    if focus and focus not in roots():
        return []
    family = roots()[focus].family if focus else members().values()
    fresh = [member for member in family if member.word not in brief.request.avoid]
    return [[one for one in fresh if hardest - 1 <= one.level <= hardest], fresh]


def on_root(brief: Brief, found: Sum) -> Chosen | None:
    focus = brief.request.focus
    if not found.has_root or focus not in ("", *found.taught_roots):
        return None
    listed = members()[found.word].root if found.word in members() else ""
    names = [name for name in (focus, listed, *found.taught_roots) if name in found.taught_roots]
    return Chosen(found, ROOTS, names[0] if names else "")


def classed(brief: Brief, found: Sum) -> Chosen | None:
    """A word counts towards its root, unless the request or the pupil's age says its affix."""
    rooted = None if wants_affix(brief) else on_root(brief, found)
    if wants_root(brief) or (rooted and brief.learner.band != "7-9"):
        return rooted
    if built := choose(replace(brief, word=found.word)):
        return Chosen(found, built.side, built.affix.name)
    sides = [part.kind for part in found.parts if part.kind in ("prefix", "suffix")]
    sides = [side for side in sides if brief.request.skill in ("", side)]
    return rooted or (Chosen(found, sides[-1], "") if sides and not brief.request.focus else None)
