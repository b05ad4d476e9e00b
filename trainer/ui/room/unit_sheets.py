"""A unit on paper: the teacher's script, then a worksheet on its words with the answers."""

from trainer.curriculum import worksheets
from trainer.curriculum.plan_unit import Unit
from trainer.drills.catalogue import DRILLS
from trainer.play.chance import new_chance
from trainer.play.sitting.learners import class_learner
from trainer.store.people.settings import ClassSettings
from trainer.ui.effects import Print
from trainer.ui.rendering import render


def on_paper(unit: Unit, settings: ClassSettings) -> Print:
    rules, learner = settings.word_rules, class_learner(settings)
    entries = [one for one in unit.entries(settings.accent) if unit.own or rules.wants(one.word)]
    html = render("paper/unit.html", unit=unit.in_country(settings.accent), entries=entries)
    plans = {
        plan.title: plan
        for step in unit.drills
        for drill in [DRILLS[step.drill]]
        if (plan := drill.worksheet_for(step.forms))
        and drill.offers_worksheet(plan, learner)
        and not (drill.reverses and settings.forwards_only)
    }
    for plan in plans.values():
        sheet = worksheets.make(plan, entries, new_chance(), rules)
        html += render("paper/worksheet.html", sheet=sheet, deck=unit.title, plain=settings.oldest)
    return Print(unit.title, html)
