"""The steps that a lesson is made of, and the questions that they ask."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from itertools import zip_longest
from random import Random

from trainer.curriculum.decks import Entry
from trainer.curriculum.plan_unit import Unit
from trainer.drills import catalogue
from trainer.drills.forms import Learner, QuestionRequest
from trainer.drills.skills import SKILLS
from trainer.drills.word_rules import WordRules
from trainer.games.registry import game_named
from trainer.play.sitting.sitting_state import Asked
from trainer.play.sitting.sources import (
    LADDER_LENGTH,
    Ladder,
    Order,
    Source,
    built_in_clues,
    steps_reached,
)
from trainer.play.sitting.word_list import MOST_WORDS, Asking, ListQuestions
from trainer.store import Store
from trainer.store.people import classes
from trainer.store.teaching import decks
from trainer.store.teaching.lessons import LessonStep

MINUTES = {"arrive": 3, "teach": 8, "drill": 10, "game": 14, "closing": 5}
CLOSING_QUESTIONS = 5
GAME_KINDS = ("tables", "teams", "everyone")


def of_unit(unit: Unit, country: str = "", *, older: bool = False) -> list[LessonStep]:
    """The plan is copied in, so that editing its file never changes a lesson under way."""
    wants = WordRules(older=older and not unit.own).wants
    entries = [one for one in unit.entries(country) if wants(one.word)]
    words = {"words": [one.word for one in entries], "sentences": [one.sentence for one in entries]}
    asking = words | {"focus": list(unit.focus), "drills": [asdict(one) for one in unit.drills]}
    # A guided match is not recorded, and the teacher is the guide here.
    options = {name: value for name, value in unit.game_options.items() if name != "guided"}
    options["focus"] = list(unit.focus)
    options = game_named(unit.game).for_a_unit(options)
    pages = unit.in_country(country).script
    script = {"goal": unit.goal, "script": [asdict(page) for page in pages]}
    return [
        LessonStep("arrive", MINUTES["arrive"]),
        LessonStep("teach", MINUTES["teach"], details=script),
        LessonStep("drill", MINUTES["drill"], unit.drills[0].drill, asking),
        LessonStep("tables", MINUTES["game"], unit.game, words | {"options": options}),
        LessonStep("closing", MINUTES["closing"], details=asking | {"skills": list(unit.skills)}),
    ]


def title_of(step: LessonStep) -> str:
    if step.kind in GAME_KINDS:
        way = {"teams": " in teams", "everyone": " for everyone"}.get(step.kind, "")
        return game_named(step.subject).title + way
    if step.kind == "drill":
        return catalogue.drill_named(step.subject).title
    titles = {"arrive": "Sign in", "teach": "Teach", "closing": "Five questions"}
    return titles.get(step.kind, "Spelling test")


def own_words(store: Store, step: LessonStep, class_id: int | None) -> list[Entry]:
    """A deck's words, or else those of the plan that the class has not dropped."""
    if deck := step.details.get("deck"):
        return decks.entries(store, deck, MOST_WORDS, class_id)
    school_class = classes.get(store, class_id) if class_id else None
    rules = WordRules(dropped=school_class.settings.dropped_words if school_class else ())
    planned = zip_longest(
        step.details.get("words", ()), step.details.get("sentences", ()), fillvalue=""
    )
    return [
        Entry(word, built_in_clues().get(word, ""), sentence=sentence)
        for word, sentence in planned
        if rules.plays(word)
    ]


def questions_for(
    store: Store, step: LessonStep, pupil_id: int, band: str, class_id: int | None = None
) -> Source:
    """A drill with no level starts each pupil at the step that they have reached."""
    entries, focus = own_words(store, step, class_id), step.details.get("focus", ())
    if step.kind == "closing":
        return Closing(step, entries)
    if step.kind == "drill" and step.details.get("deck"):
        listed = _list_questions(store, step, pupil_id, band, class_id)
        if listed.length:  # or else the deck has gone since, and the class must not be stuck
            return listed
    drill = _warm_up_for(step.subject) if step.kind in GAME_KINDS else step.subject
    parts = step.details.get("drills") or [{"drill": drill, "forms": (), "level": 0}]
    length = LADDER_LENGTH if len(parts) == 1 else LADDER_LENGTH // 2 + 1
    ladders = []
    for part in parts:
        key, level = part["drill"], part["level"]
        start = {key: level} if level else steps_reached(store, pupil_id, key, band)
        ladders.append(Ladder(key, start, part["forms"], entries, focus, length))
    return InTurn(ladders)


def _warm_up_for(game: str) -> str:
    """The drill that practises what the game asks, for a pupil who has no table."""
    return SKILLS[game_named(game).skills[0]].drill


def asking_of(step: LessonStep) -> Asking:
    """How a drill step asks its deck. A timed run cannot ask each word once, so it gives way."""
    parts = step.details.get("drills", ())
    forms = [catalogue.FORMS[key] for part in parts for key in part["forms"]]
    chosen = len(forms) == 1 and not forms[0].seconds
    return Asking(step.subject, forms[0].key if chosen else "")


def _list_questions(
    store: Store, step: LessonStep, pupil_id: int, band: str, class_id: int | None
) -> ListQuestions:
    level = next((part["level"] for part in step.details.get("drills", ())), 0)
    level = level or steps_reached(store, pupil_id, step.subject, band)[step.subject]
    return ListQuestions(asking_of(step), level, lambda: own_words(store, step, class_id))


@dataclass(frozen=True)
class InTurn:
    """One ladder after another. They are all of one length."""

    ladders: Sequence[Ladder]
    helps: bool = True

    @property
    def length(self) -> int:
        return sum(ladder.length for ladder in self.ladders)

    def next_order(self, asked: Sequence[Asked], learner: Learner, chance: Random) -> Order:
        done, into = divmod(len(asked), self.ladders[0].length)
        return self.ladders[done].next_order(asked[len(asked) - into :], learner, chance)


@dataclass(frozen=True)
class Closing:
    """The unit's skills in turn, at its level. Neighbours get different questions."""

    step: LessonStep
    entries: Sequence[Entry]
    length: int = CLOSING_QUESTIONS
    helps: bool = False

    def next_order(self, asked: Sequence[Asked], learner: Learner, chance: Random) -> Order:
        parts, focus = self.step.details["drills"], self.step.details["focus"]
        part = parts[len(asked) % len(parts)]
        forms = [catalogue.FORMS[key] for key in part["forms"]]
        plain = [form for form in forms if form.is_plain]
        asks = plain or catalogue.drill_named(part["drill"]).forms
        skills = [s for s in self.step.details["skills"] if any(s in f.skills for f in asks)]
        request = QuestionRequest(
            [form.key for form in plain],
            skill=skills[len(asked) // len(parts) % len(skills)] if skills else "",
            focus=chance.choice(focus) if focus else "",
            entries=self.entries,
        )
        return Order(part["drill"], part["level"], request)
