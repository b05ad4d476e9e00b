"""Work out what a word means from the meanings of its parts."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from trainer.activities.affixes.sums import (
    Chosen,
    Sum,
    asked_sum,
    classed,
    sum_of,
    wants_affix,
    wants_root,
)
from trainer.drills import pieces
from trainer.drills.forms import Brief
from trainer.drills.options import dealt
from trainer.drills.question import Hint, Piece, Question
from trainer.words.root_list import root_parts, roots
from trainer.words.word_sums import Part

_FILE = Path(__file__).with_name("work_out.txt")
_CHOICE = re.compile(r"\{(\w+): (.+?) \| (.+?)\}")
_TRIED = 20


@dataclass(frozen=True)
class Puzzle:
    word: str
    level: int
    pattern: str  # its meaning, with a right and a wrong way to read each of two parts

    @property
    def keys(self) -> list[str]:
        return [text for text, _, _ in _CHOICE.findall(self.pattern)]

    def meaning(self, *misread: str) -> str:
        return _CHOICE.sub(lambda one: one[3 if one[1] in misread else 2], self.pattern)


@cache
def puzzles() -> Mapping[str, Puzzle]:
    lines = (line for line in _FILE.read_text("utf-8").splitlines() if line[:1].isalpha())
    rows = (line.split(" ", 2) for line in lines)
    return {word: Puzzle(word, int(level), pattern) for word, level, pattern in rows}


def can_be_worked_out(found: Sum) -> bool:
    """Not if the teacher's parts are others than those that the options were written for."""
    known = all(part.meaning or part.kind == "base" for part in found.parts)
    keys = puzzles()[found.word].keys if found.word in puzzles() else None
    return keys is not None and known and found.is_fit and set(keys) <= set(found.texts)


def _choose(brief: Brief) -> Chosen | None:
    if brief.word:
        return classed(brief, found) if can_be_worked_out(found := asked_sum(brief)) else None
    request, rules = brief.request, brief.learner.word_rules
    pool = [one for one in puzzles().values() if one.word not in request.avoid]
    if request.focus:
        spelt = roots()[request.focus].spellings if request.focus in roots() else ()
        pool = [one for one in pool if {request.focus.strip("-"), *spelt} & set(one.keys)]
    else:
        pool = [one for one in pool if brief.level - 1 <= one.level <= max(brief.level, 3)]
    too_soon = brief.learner.band == "9-11" and brief.level < 4 and not wants_root(brief)
    if not request.focus and (wants_affix(brief) or too_soon):
        pool = [one for one in pool if root_parts().keys().isdisjoint(one.keys)]
    sums = (sum_of(one.word) for one in brief.chance.sample(pool, min(len(pool), _TRIED)))
    fit = (found for found in sums if can_be_worked_out(found) and rules.spells(found.word))
    return next(filter(None, (classed(brief, found) for found in fit)), None)


def _gloss(part: Part) -> str:
    return f"**{part.text}** means “{part.meaning}”" if part.meaning else f"**{part.text}**"


def _think_again(parts: list[Part]) -> str:
    if len(parts) > 1:
        return f"That fits neither **{parts[0].text}** nor **{parts[1].text}**. Take one at a time."
    if not parts[0].meaning:
        return f"Half of that fits. Now think what **{parts[0].text}** means on its own."
    return f"Half of that fits, but {_gloss(parts[0])}."


def make(brief: Brief) -> Question | None:
    if not (chosen := _choose(brief)):
        return None
    found, puzzle = chosen.sum, puzzles()[chosen.sum.word]
    first, second = (part for part in found.parts if part.text in puzzle.keys)
    wrong = [
        Piece(
            puzzle.meaning(*(part.text for part in misread)),
            reason=_think_again(misread),
            error="meaning",
        )
        for misread in ([first], [second], [first, second])
    ]
    options, right = dealt(Piece(puzzle.meaning()), wrong, brief.chance)
    core = max((first, second), key=lambda part: (part.kind == "root", bool(part.meaning)))
    fitting = next(right for text, right, _ in _CHOICE.findall(puzzle.pattern) if text == core.text)
    glosses = [_gloss(part) for part in (first, second) if part.meaning]
    return Question(
        "pick",
        chosen.skill,
        found.word,
        "Use the parts. What does this word **mean**?",
        (pieces.word_piece(brief, found.word),),
        replace(chosen.ending(brief), meaning=puzzle.meaning()),
        (
            Hint(f"The answer must fit both **{first.text}** and **{second.text}**."),
            Hint(f"Here, **{core.text}** gives the idea of “{fitting}”."),
        ),
        options,
        right=(right,),
        solution=puzzle.meaning(),
        why=f"{', and '.join(glosses)}.",
        focus=chosen.focus,
        sum=found.shown(),
    )
