"""Why a lesson plan that the teacher wrote is missing from the menus."""

from ipywidgets import Widget

from trainer.curriculum import plans
from trainer.ui.teacher.session import text

MOST_SHOWN = 8


def warnings() -> list[Widget]:
    faults = plans.plan_faults()
    if not faults:
        return []
    facts = {"faults": faults, "most": MOST_SHOWN, "folder": plans.own_folder()}
    return [text("teacher/plan_faults.html", **facts)]
