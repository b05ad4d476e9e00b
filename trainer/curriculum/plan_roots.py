"""What a teacher's plan on a root may leave unsaid."""

from dataclasses import replace

from trainer.curriculum.plan_unit import FORWARDS_ONLY, DrillStep, Unit
from trainer.drills.catalogue import DRILLS
from trainer.drills.skills import SKILLS
from trainer.words.root_list import roots

SKILL = next(key for key, skill in SKILLS.items() if skill.beyond_sequence)


def completed(unit: Unit) -> Unit:
    """A plan copied from one on affixes has no skill or form that could ask about its root."""
    if unit.band == FORWARDS_ONLY or not any(item in roots() for item in unit.focus):
        return unit
    drills = unit.drills
    if not any({*step.forms} & {*_root_forms(step)} for step in drills):
        drills = tuple(replace(step, forms=(*step.forms, *_root_forms(step))) for step in drills)
    drills = tuple(replace(step, forms=step.forms or _root_forms(step)) for step in drills)
    return replace(unit, skills=tuple(dict.fromkeys((*unit.skills, SKILL))), drills=drills)


def _root_forms(step: DrillStep) -> tuple[str, ...]:
    return tuple(form.key for form in DRILLS[step.drill].forms if SKILL in form.skills)
