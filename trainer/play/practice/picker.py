"""Picks a pupil's next question, across all the drills."""

import math
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from random import Random
from statistics import fmean
from typing import NamedTuple

from trainer.curriculum import held_back
from trainer.curriculum.decks import Entry
from trainer.curriculum.plans import Unit
from trainer.drills import catalogue
from trainer.drills.forms import Form, Learner, QuestionRequest
from trainer.drills.skills import SKILLS
from trainer.play.sitting.sitting_state import Asked
from trainer.play.sitting.sources import REVIEW_EVERY, Order
from trainer.progress.profile import Profile
from trainer.progress.ratings import AIM
from trainer.progress.review import Missed

PLACEMENT = 8  # answers

_PLACEMENT_AIM = 0.7  # a harder question says more
_STEERING = 0.9  # how far the aim leans against the latest run of answers
_AIMS = (0.6, 0.97)
_FIT = 0.05  # how far from the aim a question may be
_TOO_EASY, _TOO_HARD = 0.12, (0.3, 0.06)  # and a skill's nearest one: usually, and in a bad run
_NEED, _MOST_NEED = 0.9, 1.5  # each level that a skill lags multiplies its share by e^0.9
_REVERSAL_SHARE = 0.45
_STRETCH = 0.1  # the share of questions one level up: without them, a rating could not rise
_ON_THE_UNIT = 0.35
_REVIEWS_WEIGHED = 12
_FAIR_CHANCE = 0.55
_IN_DOUBT = 0.25  # a skill rated less than this above the class's level may need help
_COPING = 1.0  # levels below the class's
_FLOOR = 0.8  # below this rating even level 1 is hard, and a pupil needs every easy question
_ENOUGH_TO_TELL, _BEARABLE = 20, 0.3
_RESCUE = 0.89  # an aim this high means a bad run, when any right answer is welcome


class _Option(NamedTuple):
    skill: str
    form: Form
    level: int
    choices: int
    chance: float


def pick(
    profile: Profile,
    asked: Sequence[Asked],
    learner: Learner,
    chance: Random,
    now: float,
    unit: Unit | None = None,
    own: Mapping[str, Entry] | None = None,
) -> Order:
    """`unit` is where the pupil is on the map: its sounds and affixes come up more often.

    `own` are the words of the teacher's lists. Practice never turns one of them round.
    """
    listed = own or {}
    order = _pick(profile, asked, learner, chance, now, unit, listed)
    request = order.request
    if SKILLS[request.skill].reversal:
        request = replace(request, avoid=listed.keys())
    elif request.word in listed:
        entry = held_back.for_pupils(listed[request.word], learner.word_rules.age)
        request = replace(request, entries=[entry]) if entry else replace(request, word="")
    return replace(order, request=request)


def _pick(
    profile: Profile,
    asked: Sequence[Asked],
    learner: Learner,
    chance: Random,
    now: float,
    unit: Unit | None,
    listed: Collection[str],
) -> Order:
    options = _options(profile, learner)
    if profile.answers() < PLACEMENT:
        return _order(_placing(profile, options, asked, chance))
    aim = _aim(profile)
    lags = _lags(profile, options)
    possible = options
    options = {key: _suitable(profile, every, aim, lags[key]) for key, every in possible.items()}
    if len(asked) % REVIEW_EVERY == 1 and (
        review := _review(profile, options, possible, asked, chance, now, aim, listed)
    ):
        return review
    skill = _skill(profile, options, asked, chance, aim)
    option = _nearest(options[skill], aim, asked, chance)
    if aim <= AIM + 0.05 and chance.random() < _STRETCH:
        harder = [one for one in options[skill] if one.level == option.level + 1]
        option = _nearest(harder, aim, asked, chance) if harder else option
    on_unit = unit and unit.focus and skill in unit.skills and chance.random() < _ON_THE_UNIT
    return _order(option, focus=chance.choice(unit.focus) if unit and on_unit else "")


def _order(option: _Option, word: str = "", focus: str = "") -> Order:
    request = QuestionRequest([option.form.key], option.skill, focus, word)
    return Order(SKILLS[option.skill].drill, option.level, request)


def _options(profile: Profile, learner: Learner) -> dict[str, list[_Option]]:
    """For each skill, every form and level that the pupil could be asked."""
    found: dict[str, list[_Option]] = {}
    for form in _forms(learner):
        choices = profile.choices.get(form.key, 0 if form.judge else 3)
        for skill in filter(form.comes_for, form.skills):
            if _is_practised(skill, profile, learner):
                found.setdefault(skill, []).extend(
                    _Option(skill, form, level, choices, profile.chance(skill, level, choices))
                    for level in form.levels
                )
    return found


def _is_practised(skill: str, profile: Profile, learner: Learner) -> bool:
    """Every skill thins the others' evidence, so some wait until the pupil's class uses them."""
    in_sequence = learner.word_rules.taught and not SKILLS[skill].beyond_sequence
    if SKILLS[skill].once_met and not (in_sequence or profile.answers(skill)):
        return False
    return not (SKILLS[skill].reversal and learner.no_reversed_print)


def _forms(learner: Learner) -> list[Form]:
    pictures_only = learner.pictures and not learner.can_hear
    return [
        form
        for drill in catalogue.DRILLS.values()
        if drill.is_for(learner) and (drill.stands_in or not pictures_only)
        for form in drill.forms
        if form.is_plain and drill.offers(form, learner) and catalogue.comes_unasked(form, learner)
    ]


def _suitable(profile: Profile, options: list[_Option], aim: float, lag: float) -> list[_Option]:
    """Of one skill's options: a level at a time, and nothing that would hide a weakness."""
    skill, class_level = options[0].skill, profile.ratings.start
    if skill in profile.levels and aim < _RESCUE:
        options = [o for o in options if abs(o.level - profile.levels[skill]) <= 1] or options
    if SKILLS[skill].reversal or profile.ability(skill) >= class_level + _IN_DOUBT:
        return options
    copes_elsewhere = profile.ability(skill) + lag >= max(class_level - _COPING, _FLOOR)
    if copes_elsewhere and lag > 0:
        options = [o for o in options if o.choices != 2] or options  # a coin toss shows little
        # Until the teacher's status has enough to go on, a lagging skill is not made easier.
        at_class = [o for o in options if o.level == class_level]
        usual = fmean(o.chance for o in at_class) if at_class else 0
        if profile.answers(skill) < _ENOUGH_TO_TELL and usual >= _BEARABLE:
            return [o._replace(chance=usual) for o in at_class]  # so no form is preferred
    return [o for o in options if o.level <= class_level] or options


def _lags(profile: Profile, skills: Collection[str]) -> dict[str, float]:
    """How many levels each skill is behind the pupil's usual."""
    usual = fmean(map(profile.ability, skills))
    return {s: min(max(usual - profile.ability(s), -_MOST_NEED), _MOST_NEED) for s in skills}


def _aim(profile: Profile) -> float:
    """Ratings are only a model. Leaning against the real score holds it where they are wrong."""
    score = fmean([*profile.lately, *[AIM] * 3])
    return min(max(AIM + _STEERING * (AIM - score), _AIMS[0]), _AIMS[1])


def _placing(
    profile: Profile, options: dict[str, list[_Option]], asked: Sequence[Asked], chance: Random
) -> _Option:
    """Each skill in turn, forwards ones first, starting at the level of the pupil's age."""

    def turn(skill: str) -> tuple[float, float]:
        met = max(profile.answers(skill), sum(one.skill == skill for one in asked))
        return met + SKILLS[skill].reversal / 2, chance.random()

    offered = options[min(options, key=turn)]
    if not profile.lately:
        at_age = [one for one in offered if one.level == profile.ratings.start]
        return max(at_age or offered, key=lambda one: one.chance)
    going_well = profile.lately[-1] and fmean(profile.lately) > _PLACEMENT_AIM
    return _nearest(offered, _PLACEMENT_AIM if going_well else _AIMS[1], asked, chance)


def _skill(
    profile: Profile,
    options: dict[str, list[_Option]],
    asked: Sequence[Asked],
    chance: Random,
    aim: float,
) -> str:
    lags = _lags(profile, options)

    def share(skill: str) -> float:
        gap = min((one.chance - aim for one in options[skill]), key=abs)
        reach = _closeness(gap, _TOO_EASY if gap > 0 else _TOO_HARD[aim >= _RESCUE])
        unexplored = 1 + 2 / (1 + profile.answers(skill))
        stale = 0.3 if asked and asked[-1].skill == skill else 1
        kind = _REVERSAL_SHARE if SKILLS[skill].reversal else 1
        return math.exp(_NEED * lags[skill]) * reach * unexplored * stale * kind

    return chance.choices(list(options), [share(skill) for skill in options])[0]


def _nearest(
    options: Sequence[_Option], aim: float, asked: Sequence[Asked], chance: Random
) -> _Option:
    """One of those near the aim, and seldom a form that the sitting has just had."""
    recent = [one.form for one in asked[-3:]]
    weights = [
        _closeness(one.chance - aim, _FIT) * 0.4 ** recent.count(one.form.key) for one in options
    ]
    return chance.choices(options, weights)[0]


def _closeness(gap: float, width: float) -> float:
    return math.exp(-((gap / width) ** 2) / 2)


def _review(
    profile: Profile,
    options: dict[str, list[_Option]],
    possible: dict[str, list[_Option]],
    asked: Sequence[Asked],
    chance: Random,
    now: float,
    aim: float,
    listed: Collection[str],
) -> Order | None:
    # A word is not asked twice in a sitting: its answer was on the screen a moment ago.
    had = {Missed(skill, word=one.word) for one in asked for skill in options}
    had |= {Missed(one.skill, focus=one.focus) for one in asked[-2:]}
    due = [
        review
        for review in profile.schedule.due(now)
        if review.missed.skill in options
        and review.missed not in had
        and not (SKILLS[review.missed.skill].reversal and review.missed.word in listed)
    ][:_REVIEWS_WEIGHED]
    # At random, so that a word which no form can ask about never blocks the rest.
    chance.shuffle(due)
    for review in due:
        missed = review.missed
        offered = options[missed.skill]
        if missed.word:  # a word is as hard as it was, however far the pupil has climbed since
            highest = max(option.level for option in offered)
            offered = [
                o
                for o in possible[missed.skill]
                if o.level == review.level <= highest and o.chance >= _FAIR_CHANCE
            ]
        if offered:
            return _order(_nearest(offered, aim, asked, chance), missed.word, missed.focus)
    return None
