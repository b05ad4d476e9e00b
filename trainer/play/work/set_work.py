"""Work that a teacher has set, from the class's list or from a hand-out, and its questions."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import partial
from random import Random
from typing import Any

from trainer.curriculum import plans
from trainer.curriculum.decks import Entry
from trainer.curriculum.plans import Unit
from trainer.drills import catalogue
from trainer.drills.forms import Learner, QuestionRequest
from trainer.drills.skills import SKILLS, Skill
from trainer.drills.word_rules import WordRules
from trainer.play.sitting.learners import class_learner, learner_for, offered_to_class
from trainer.play.sitting.parallel import CheckQuestions, recent_words
from trainer.play.sitting.sitting_state import Asked
from trainer.play.sitting.sources import Ladder, Order, Source, steps_reached
from trainer.play.sitting.word_list import MOST_WORDS, Asking, ListQuestions
from trainer.play.week import lists, practices
from trainer.play.work import hand_out, notebooks
from trainer.play.work.hand_out import Work
from trainer.progress.days import Days
from trainer.progress.ratings import class_level
from trainer.store import Store
from trainer.store.people import classes, pupils, solo
from trainer.store.people.pupils import Pupil
from trainer.store.people.settings import ClassSettings
from trainer.store.record import scores
from trainer.store.teaching import assignments, decks, schedules
from trainer.store.teaching.assignments import CHECK_QUESTIONS, WEEK, Assignment
from trainer.words.text import as_listed

UNIT_LENGTH = 10


@dataclass(frozen=True)
class Waiting:
    work: Work
    assignment_id: int | None = None  # None for a hand-out
    class_id: int | None = None
    practised: tuple[float, ...] = ()  # when each practice of a week's list was finished

    @property
    def practices(self) -> int:
        """How many times it is to be done."""
        return int(self.work.details.get("practices", 1))

    def is_for_today(self, days: Days) -> bool:
        """A week's list stays on the page, but Practise leads to it only once a day."""
        today = any(days.moment(at).date() == days.today for at in self.practised)
        return len(self.practised) < self.practices and not today


def key_of(assignment: Assignment) -> str:
    """Names the assignment in hand-outs and progress files, and no other school's."""
    named = f"{assignment.id}/{assignment.created_at:.3f}"
    return hashlib.sha256(named.encode()).hexdigest()[:12]


def as_work(assignment: Assignment) -> Work:
    """Without a deck's words, which are read only when they are needed."""
    one = assignment
    return Work(key_of(one), one.kind, one.subject, one.title, schedules.once(one), one.due)


def sitting_subject(work: Work) -> str:
    return f"{work.subject}/{work.key}"


def key_in(subject: str) -> str:
    return subject.rpartition("/")[2]


def waiting_for(store: Store, pupil: Pupil) -> list[Waiting]:
    """The week's list, then the soonest due. Work with nothing to ask is passed over."""
    if pupil.kind == "solo":
        found = _handed_out(store, pupil)
    else:
        set_for = [
            *filter(None, [lists.current(store, pupil)]),
            *_open_today(store, pupil),
        ]
        found = [Waiting(as_work(one), one.id, one.class_id) for one in set_for]
    askable = (one for one in found if _has_questions(store, pupil, one))
    return [_with_practices(store, pupil, one) for one in askable]


def _open_today(store: Store, pupil: Pupil) -> list[Assignment]:
    undone = assignments.open_for(store, pupil)
    if not any(map(schedules.is_scheduled, undone)):
        return undone
    school_class = classes.get(store, pupil.class_id or 0)
    today = Days(school_class.settings).today if school_class else date.min
    return [one for one in undone if schedules.is_open(one, today)]


def to_keep(store: Store, pupil: Pupil) -> list[Work]:
    """What a progress file holds: the work that waits, and lists handed out for later weeks."""
    waiting = [one.work for one in waiting_for(store, pupil)]
    coming = _coming(_still_to_do(store, pupil)) if pupil.kind == "solo" else []
    return [*waiting, *(one for one in coming if one not in waiting)]


def _with_practices(store: Store, pupil: Pupil, waiting: Waiting) -> Waiting:
    if waiting.work.kind != WEEK:
        return waiting
    sat = scores.of_kind(store, [pupil.id], WEEK)
    done = (one for one in sat if one.done and key_in(one.subject) == waiting.work.key)
    return replace(waiting, practised=tuple(one.finished_at or 0 for one in done))


def _has_questions(store: Store, pupil: Pupil, waiting: Waiting) -> bool:
    work = waiting.work
    if work.kind == "unit":
        return any(unit.key == work.subject for unit in plans.units())
    if work.kind == "notebook":
        return work.subject in notebooks.names()
    if work.kind == "drill":
        return True
    if work.kind == WEEK:
        return bool(lists.TESTING.usable(_words(store, waiting)))
    if pupil.class_id and (school_class := classes.get(store, pupil.class_id)):
        settings = school_class.settings
    else:
        settings = solo.of_pupil(store, pupil.id).settings
    asking, learner = asking_of(work.details), learner_for(pupil, settings)
    if work.kind == "check":
        return not catalogue.is_switched_off(work.subject, learner)
    return any(
        asking.can_use(entry) and asking.suited_to(learner, entry)
        for entry in _words(store, waiting)
    )


def skills_to_check(settings: ClassSettings) -> list[Skill]:
    learner, offered = class_learner(settings), offered_to_class(settings)
    return [
        skill
        for skill in SKILLS.values()
        if not (skill.reversal and learner.no_reversed_print)
        and skill.drill in offered
        and any(skill.key in form.skills for form in catalogue.forms_for(skill.drill, learner))
    ]


def asking_of(details: Mapping[str, Any]) -> Asking:
    """How the work on a deck with these details is asked."""
    drill = details.get("drill", catalogue.STAND_IN)
    # A form that has since left its drill gives way to a mix.
    forms = catalogue.DRILLS[drill].forms if drill in catalogue.DRILLS else ()
    form = next((one.key for one in forms if one.is_plain and one.key == details.get("form")), "")
    return Asking(drill, form, details.get("skill", ""), details.get("focus", ""))


def _words(store: Store, waiting: Waiting) -> Sequence[Entry]:
    if waiting.assignment_id is None:
        return waiting.work.words
    return decks.entries(store, int(waiting.work.subject), MOST_WORDS, waiting.class_id)


def _week_words(store: Store, pupil_id: int, waiting: Waiting) -> Sequence[Entry]:
    pupil, week = pupils.get(store, pupil_id), assignments.get(store, waiting.assignment_id or 0)
    if not (pupil and week):
        return waiting.work.words
    return [*lists.words_of(store, week), *lists.carried(store, pupil, week)]


def for_games(store: Store, players: Sequence[Pupil]) -> list[Entry]:
    """The words of the players' lists for this week, in class or at home."""
    at_home = (
        one for pupil in players if pupil.kind == "solo" for one in _handed_out(store, pupil)
    )
    handed_out = [entry for one in at_home if one.work.kind == WEEK for entry in one.work.words]
    return handed_out or lists.for_games(store, players)


def own_words(store: Store, pupil: Pupil) -> dict[str, Entry]:
    """The words of any list that the pupil may have been set, unscreened, by their spelling."""
    if pupil.kind == "solo":
        held = solo.of_pupil(store, pupil.id).hand_outs
        listed = (one for one in held if one["kind"] in ("deck", WEEK) and _is_registered(one))
        found = [entry for one in listed for entry in hand_out.from_document(one).words]
    else:
        school_class = classes.get(store, pupil.class_id) if pupil.class_id else None
        found = list(decks.every_word(store, school_class).values()) if school_class else []
    return {as_listed(entry.word): entry for entry in found}


def _is_registered(held: Mapping[str, Any]) -> bool:
    return assignments.is_in_the_registry(held["kind"], held["subject"], held["details"])


def _still_to_do(store: Store, pupil: Pupil) -> list[Work]:
    """Of the hand-outs, the soonest due first."""
    done = set(map(key_in, scores.subjects_done(store, pupil.id, assignments.DONE_ONCE)))
    held = solo.of_pupil(store, pupil.id).hand_outs
    works = [
        hand_out.from_document(one)
        for one in held
        if one["key"] not in done and _is_registered(one)
    ]
    return sorted(works, key=lambda w: (w.due or date.max, -w.made * (w.kind == WEEK), w.key))


def _coming(works: Sequence[Work]) -> list[Work]:
    today = date.today()  # noqa: DTZ011
    return [work for work in works if work.kind == WEEK and (work.due or date.max) >= today]


def _handed_out(store: Store, pupil: Pupil) -> list[Waiting]:
    works = _still_to_do(store, pupil)
    # The next test's list; or, when all are past, the latest, which is still worth practising.
    weekly = _coming(works)[:1] or [work for work in works if work.kind == WEEK][-1:]
    return [Waiting(work) for work in (*weekly, *(one for one in works if one.kind != WEEK))]


def source_for(store: Store, pupil_id: int, band: str, waiting: Waiting) -> Source:
    work, details = waiting.work, waiting.work.details
    if work.kind == "unit":
        return UnitQuestions(plans.unit(work.subject))
    if work.kind == WEEK:
        read = partial(_week_words, store, pupil_id, waiting)
        return practices.questions(
            len(waiting.practised), waiting.practices, class_level(band), read
        )
    if work.kind == "check":
        length = details.get("questions", CHECK_QUESTIONS)
        recent = partial(recent_words, store, pupil_id, work.subject)
        return CheckQuestions(work.subject, details.get("level", 1), length, recent)
    drill = work.subject if work.kind == "drill" else asking_of(details).drill
    level = details.get("level")
    steps = {drill: level} if level else steps_reached(store, pupil_id, drill, band)
    if work.kind == "drill":
        return Ladder(drill, steps)
    return ListQuestions(asking_of(details), steps[drill], lambda: _words(store, waiting))


@dataclass(frozen=True)
class UnitQuestions:
    """The unit's drills in their order, on its own words. They ease off after two misses."""

    unit: Unit
    length: int = UNIT_LENGTH
    helps: bool = True

    def next_order(self, asked: Sequence[Asked], learner: Learner, chance: Random) -> Order:
        unit = self.unit
        step = unit.drills[len(asked) * len(unit.drills) // self.length]
        named = [
            form for form in catalogue.forms_for(step.drill, learner) if form.key in step.forms
        ]
        plain = [form for form in named if form.is_plain]
        had = {one.form for one in asked}
        forms = [form for form in named if form in plain or form.key not in had]
        form = forms[len(asked) % len(forms)] if forms else None
        skills = [
            skill
            for skill in unit.skills
            if (skill in form.skills if form else SKILLS[skill].drill == step.drill)
            and not (SKILLS[skill].reversal and learner.no_reversed_print and not form)
        ]
        rules = learner.word_rules
        not_dropped = WordRules(dropped=rules.dropped, older=rules.older and not unit.own).plays
        request = QuestionRequest(
            [form.key] if form else [],
            skill=skills[0] if len(skills) == 1 else "",
            focus=chance.choice(unit.focus) if unit.focus else "",
            entries=[one for one in unit.entries(learner.country) if not_dropped(one.word)],
        )
        struggling = sum(not one.correct for one in asked[-3:]) >= 2
        return Order(step.drill, max(step.level - struggling, 1), request)
