"""The page as it will print, beside the forms that fill it."""

from typing import Any

from trainer.drills.skills import ALOUD, ERRORS, READ_ALOUD, is_reversal
from trainer.errors import Refusal
from trainer.play.work import goal_checks
from trainer.progress.meeting import measures, sentences
from trainer.progress.meeting.measures import Measure
from trainer.progress.meeting.sheet import Sheet
from trainer.store.teaching import interventions, schedules
from trainer.store.teaching.interventions import Goal, Note, OtherScore
from trainer.ui.effects import Effect, Print
from trainer.ui.rendering import render
from trainer.ui.screen import action
from trainer.ui.teacher.meeting import chart, entering
from trainer.ui.teacher.meeting.editing import KINDS, Editing
from trainer.ui.teacher.session import TeacherSession

# No sheet has room for more. Of these, static/teacher/one-sheet.js shows as many as fit.
MOST = {"mistakes": 10, "checks": 6, "scores": 10, "notes": 16}


class Meeting(Editing):
    template = "teacher/meeting/screen.html"

    def __init__(self, session: TeacherSession, pupil_id: int, names: bool, skill: str) -> None:
        """`skill` is the one that the pupil was flagged in, if the teacher came from a flag."""
        self.pupil_id, self._skill = pupil_id, skill
        super().__init__(session, names)
        if not self.goals:
            self._draft_goal()

    def figures(self) -> dict[str, Any]:
        store, pupil = self.session.store, self.pupil
        self.record = record = self.record.unfiltered()  # the page has its own dates
        self.taken = measures.of_pupil(record, pupil.id)
        self.goals = interventions.of_pupil(store, Goal, pupil.id)
        measure, goal = self._charted()
        self.sheet = sheet = Sheet(record, pupil, measure, goal, self.first, self.last)
        check = measure.check if measure and goal else None
        every_goal = [(one, measures.named(one.measure, self.taken)) for one in self.goals]
        class_name = record.school_class.name
        with_goals = {its.key for _, its in every_goal}
        return {
            "pupil": pupil,
            "sheet": sheet,
            "outlook": sentences.outlook(sheet),
            "facts": sentences.facts(sheet),
            "chart": chart.Chart(sheet, measure) if measure else None,
            "plot": chart,
            "mistakes": sheet.mistakes(MOST["mistakes"]),
            "other_checks": sheet.beside(self.taken),
            "in_brief": sentences.in_brief,
            "error_kinds": ERRORS,
            "most": MOST,
            "dated": sentences.dated,
            "goals": every_goal,
            "without_goals": [one for one in self.taken if one.key not in with_goals],
            "running": goal_checks.running(store, pupil, check, self.today) if check else [],
            "waiting": goal_checks.waiting(store, pupil, check, self.today) if check else "",
            "notes": interventions.of_pupil(store, Note, pupil.id),
            "scores": interventions.of_pupil(store, OtherScore, pupil.id),
            "hides_a_name": any(sheet.names.hidden(text) != text for text in sheet.typed),
            "class_as_printed": sheet.names.hidden(class_name),
            "doubtful": sorted(
                {w for text in (*sheet.typed, class_name) for w in sheet.names.doubtful(text)}
            ),
            "longest": entering.LONGEST,
            "every": schedules.EVERY,
        }

    def context(self) -> dict[str, Any]:
        kinds = {kind: name for name, kind in KINDS.items()}
        return super().context() | {
            "drafted": measures.named(self.draft.measure, self.taken) if self.draft else None,
            "removed": kinds.get(type(self.removed)),
        }

    def _charted(self) -> tuple[Measure | None, Goal | None]:
        goal = next((one for one in self.goals if str(one.id) == self.chosen), None)
        if not goal and (measure := next((m for m in self.taken if m.key == self.chosen), None)):
            return measure, None
        goals = sorted(
            self.goals, key=lambda g: not self._is_flagged(measures.named(g.measure, []))
        )
        if goal := goal or next(iter(goals), None):
            return measures.named(goal.measure, self.taken), goal
        return next(filter(self._is_flagged, self.taken), next(iter(self.taken), None)), None

    def _is_flagged(self, measure: Measure) -> bool:
        flags = [self._skill] if self._skill else self.record.standings[self.pupil_id].flags
        if measure.check:
            return measure.check[0] in flags
        return READ_ALOUD in flags and measure.key.startswith(ALOUD)

    def _draft_goal(self) -> None:
        """On what the pupil needs help with, in a check that they have taken if there is one."""
        new = [one for one in self.new_checks() if one.check and one.check[1] == self.record.level]
        forward = [one for one in self.taken if not (one.check and is_reversal(one.check[0]))]
        asked_for = [one for one in self.taken if one.key == self.chosen]
        flagged = filter(self._is_flagged, (*forward, *new))
        if measure := next(iter([*asked_for, *flagged, *forward, *new]), None):
            self.draft = entering.suggested(self.pupil_id, measure, self.today)

    @action
    def add_goal(self) -> None:
        self._draft_goal()

    @action
    def show_chart(self, chosen: str) -> None:
        self.chosen = chosen
        self.reload()

    @action
    def choose_dates(self, first: str = "", last: str = "") -> None:
        """An empty one means from the beginning, or up to today."""
        start = entering.day(first, "From") if first else None
        end = entering.day(last, "To") if last else None
        if start and start > self.today:
            raise Refusal("“From” is a day that has not come yet. Choose today or an earlier day.")
        if start and end and start > end:
            start, end = end, start
        self.first, self.last = start, end
        self.reload()

    @action
    def print_page(self) -> Effect:
        self.refresh()
        self.reload()
        context = self.context()
        if context["private"]:
            raise Refusal("A lesson is running. Choose “Show names” first.")
        page = render("teacher/meeting/sheet.html", **context)
        return Print(f"Progress of {self.pupil.name}", page)
