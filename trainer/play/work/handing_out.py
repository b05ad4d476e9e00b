"""Turns an assignment into a hand-out that needs nothing of the school's."""

import re
import time
from collections.abc import Callable
from dataclasses import replace

from trainer.curriculum import plans
from trainer.drills.catalogue import OPTIONAL_SKILLS
from trainer.drills.skills import SKILLS
from trainer.errors import Refusal
from trainer.play.week import lists
from trainer.play.work import hand_out, sealed, set_work
from trainer.play.work.hand_out import Work
from trainer.store import Store
from trainer.store.people import pupils
from trainer.store.people.classes import SchoolClass
from trainer.store.teaching import decks
from trainer.store.teaching.assignments import WEEK, Assignment


def hand_out_of(store: Store, school_class: SchoolClass, assignment: Assignment) -> Work:
    settings = school_class.settings
    work = replace(
        set_work.as_work(assignment),
        band=settings.band,
        accent=settings.accent,
        made=sealed.milliseconds(time.time()),
        reversed_forms=settings.reversed_forms,
        dropped=settings.dropped_words,
        taught=settings.taught,
        rewards=settings.rewards,
    )
    if work.kind == "check" and work.subject in OPTIONAL_SKILLS and not settings.reversed_forms:
        raise Refusal("That check is of backwards questions, which are off in Class settings.")
    if work.kind == WEEK:
        details = {"practices": work.details["practices"]}
        work = replace(work, details=details, words=tuple(lists.words_of(store, assignment)))
    elif work.kind == "deck":
        if not decks.get(store, int(work.subject)):
            raise Refusal("That work’s deck is deleted. Choose other work to send.")
        entries = decks.entries(store, int(work.subject), class_id=school_class.id)
        work = replace(work, words=tuple(entries))
    elif work.kind == "unit" and (unit := plans.unit(work.subject)).own:
        # A teacher's own plan is not on Binder, so its words go as a deck.
        step = unit.drills[0]
        details = {"drill": step.drill, "level": step.level}
        if SKILLS[unit.main_skill].drill == step.drill:
            details["skill"] = unit.main_skill
        words = tuple(unit.entries())
        work = replace(work, kind="deck", subject="unit", details=details, words=words)
    if work.kind == "deck" and not set_work.asking_of(work.details).usable(work.words):
        raise Refusal("That work’s drill can use none of its words. Choose other work to send.")
    names_a_pupil = _name_finder(store, school_class)
    if work.kind in ("deck", WEEK) and names_a_pupil(work.title):
        work = replace(work, title=hand_out.PLAIN_TITLE)
    unnamed = (
        replace(one, sentence="") if names_a_pupil(one.sentence) else one for one in work.words
    )
    return replace(work, words=tuple(unnamed))


def _name_finder(store: Store, school_class: SchoolClass) -> Callable[[str], bool]:
    members = pupils.of_class(store, school_class.id, archived=True)
    names = {name for pupil in members for name in re.findall(r"\w\w+", pupil.name.casefold())}
    return lambda text: not names.isdisjoint(re.findall(r"\w+", text.casefold()))
