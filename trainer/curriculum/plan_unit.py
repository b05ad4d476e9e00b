"""A unit of the lesson plans, and how it is made from a plan's settings."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from trainer.curriculum.decks import Entry
from trainer.curriculum.plan_focus import asked_about, sounds_by_label
from trainer.drills import forms
from trainer.drills.skills import SKILLS
from trainer.drills.word_rules import WordRules
from trainer.games.registry import game_named
from trainer.words import sequence
from trainer.words.dictation import sentence_for
from trainer.words.taught_spellings import in_country

BANDS = forms.BANDS
FORWARDS_ONLY = BANDS[0]
LAST = 1000  # the order of a unit that gives none
_MATRIX = re.compile(r"(?=.*/)[\w*-]+(/[\w*-]+)*(\+[\w*-]+(/[\w*-]+)*)+")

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
    matrix: tuple[tuple[str, ...], ...] = ()  # its columns, if `show` is one: re/in + form + al


@dataclass(frozen=True)
class Unit:
    key: str
    title: str
    band: str
    order: int
    goal: str
    skills: tuple[str, ...]
    focus: tuple[str, ...]  # affix "-ing", root "struct", sound "SH", spelling "ai /ay/"
    words: tuple[str, ...]
    drills: tuple[DrillStep, ...]
    game: str
    game_options: Mapping[str, Any]
    script: tuple[ScriptStep, ...]
    common_core: tuple[str, ...]
    england: tuple[str, ...]
    own: bool = False
    sentences: tuple[str, ...] = ()  # for dictation, with **stars** round a word of the unit

    @property
    def place(self) -> int:
        """In the sequence of spellings, from 1; or 0 for a unit that is not in it."""
        step = sequence.steps().get(self.key)
        return step.place if step else 0

    def is_within(self, rules: WordRules) -> bool:
        """Has a class with these rules been taught all that it needs?"""
        if self.place:
            return sequence.reaches(rules.taught, self.key)
        game_is_open = sequence.reaches(rules.taught, game_named(self.game).after)
        return (
            self.own
            or not rules.taught
            or (game_is_open and all(map(rules.has_taught, self.words)))
        )

    def entries(self, country: str = "") -> list[Entry]:
        """Its words with their sentences. A built-in unit's are in that country's spelling."""
        marked = ((sequence.MARKED.search(one), one) for one in self.sentences)
        sentences = {found[1].lower().replace("’", "'"): one for found, one in marked if found}
        if self.own or not self.place or not country:
            return [Entry(word, sentence=sentences.get(word, "")) for word in self.words]
        spelt = dict.fromkeys(in_country(word, country) for word in self.words)
        return [Entry(word, sentence=sentences.get(word) or sentence_for(word)) for word in spelt]

    def in_country(self, country: str) -> "Unit":
        """With its script in that country's spelling, if it is of the sequence."""
        if not (self.place and country):
            return self
        return replace(self, script=tuple(_in_country(page, country) for page in self.script))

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


def _in_country(page: ScriptStep, country: str) -> ScriptStep:
    """The sequence is written in British spelling. A word that is respelt loses its marks."""
    plain = {text: text.replace("*", "") for text in page.show}
    respelt = {text: in_country(word, country) for text, word in plain.items()}
    show = tuple(text if respelt[text] == plain[text] else respelt[text] for text in page.show)
    say = re.sub("[a-z]+", lambda word: in_country(word[0], country), page.say)
    return replace(page, say=say, show=show)


def _script_step(step: Plan) -> ScriptStep:
    marked = step.get("backwards", [])
    show = (*(word[::-1] for word in marked), *step.get("show", []))
    say = " ".join(step["say"].split())
    return ScriptStep(say, show, tuple(word.replace("*", "") for word in marked), _matrix(show))


def _matrix(show: tuple[str, ...]) -> tuple[tuple[str, ...], ...]:
    text = re.sub(r" ?([+/]) ?", r"\1", show[0]) if len(show) == 1 else ""
    if not _MATRIX.fullmatch(text):
        return ()
    return tuple(tuple(column.split("/")) for column in text.split("+"))


def _focus(items: list[str], own: bool) -> tuple[str, ...]:
    if own:
        return asked_about(items)
    # Ours give each root by its name, so that listing them loads no families.
    return tuple(sounds_by_label().get(item, item) for item in items)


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
        focus=_focus(plan.get("focus", []), own),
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
        sentences=tuple(plan.get("sentences", [])),
    )
