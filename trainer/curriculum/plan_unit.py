"""A unit of the lesson plans, and how it is made from a plan's settings."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from trainer.drills import forms
from trainer.drills.skills import SKILLS
from trainer.games.registry import game_named
from trainer.words.phones import CONSONANTS, VOWELS
from trainer.words.phonics import label

BANDS = forms.BANDS
FORWARDS_ONLY = BANDS[0]
LAST = 1000  # the order of a unit that gives none

Plan = dict[str, Any]


@dataclass(frozen=True)
class DrillStep:
    drill: str
    forms: tuple[str, ...]  # empty for whichever suit the pupil
    level: int


@dataclass(frozen=True)
class ScriptStep:
    say: str
    show: tuple[str, ...]  # as the projector prints them; **stars** mark letters to highlight
    reversed_words: tuple[str, ...] = ()  # the words that the first of `show` spell backwards


@dataclass(frozen=True)
class Unit:
    key: str
    title: str
    band: str
    order: int
    goal: str
    skills: tuple[str, ...]
    focus: tuple[str, ...]  # affixes ("-ing") and sounds ("SH")
    words: tuple[str, ...]
    drills: tuple[DrillStep, ...]
    game: str
    game_options: Mapping[str, Any]
    script: tuple[ScriptStep, ...]
    common_core: tuple[str, ...]
    england: tuple[str, ...]
    own: bool = False

    @property
    def reverses(self) -> bool:
        """Whether any part of the lesson shows or says a word backwards."""
        return (
            game_named(self.game).reverses
            or any(SKILLS[skill].reversal for skill in self.skills)
            or any(step.reversed_words for step in self.script)
        )

    @property
    def main_skill(self) -> str:
        """If that is switched off, so is the unit. Otherwise its steps just get other forms."""
        return self.skills[0]


@cache
def sounds_by_label() -> Mapping[str, str]:
    # Sorted, so that /th/ is the sound in thumb; the one in this can be written DH.
    sounds = sorted({*VOWELS, *CONSONANTS})
    return {label(sound): sound for sound in sounds} | {sound: sound for sound in sounds}


def _script_step(step: Plan) -> ScriptStep:
    marked = step.get("backwards", [])
    show = (*(word[::-1] for word in marked), *step.get("show", []))
    say = " ".join(step["say"].split())
    return ScriptStep(say, show, tuple(word.replace("*", "") for word in marked))


def make_unit(key: str, plan: Plan, *, own: bool) -> Unit:
    """The plan must have passed its checks."""
    level = BANDS.index(plan["ages"]) + 1
    return Unit(
        key=key,
        title=plan["title"],
        band=plan["ages"],
        order=plan.get("order", LAST),
        goal=plan["goal"],
        skills=tuple(plan["skills"]),
        focus=tuple(sounds_by_label().get(item, item) for item in plan.get("focus", [])),
        words=tuple(dict.fromkeys(word.lower() for word in plan["words"])),
        drills=tuple(
            DrillStep(step["name"], tuple(step.get("forms", [])), step.get("level", level))
            for step in plan["drill"]
        ),
        game=plan["game"]["name"],
        game_options={name: value for name, value in plan["game"].items() if name != "name"},
        script=tuple(map(_script_step, plan["step"])),
        common_core=tuple(plan.get("common_core", [])),
        england=tuple(plan.get("england", [])),
        own=own,
    )
