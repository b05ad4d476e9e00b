"""The Assign tab: set a unit, deck, drill, check or notebook, and see who has done it."""

from datetime import timedelta
from typing import Any

import ipywidgets

from trainer.curriculum import plans
from trainer.drills.catalogue import DRILLS, STAND_IN, forms_for
from trainer.drills.verdict import LEVELS
from trainer.errors import Refusal
from trainer.play.sitting.learners import (
    class_learner,
    learner_for,
    offered_to_class,
    units_for_class,
)
from trainer.play.sitting.list_fit import ListFit, fit_of
from trainer.play.work import notebooks, set_work
from trainer.progress.days import Days
from trainer.progress.ratings import class_level
from trainer.store.people import classes, pupils
from trainer.store.teaching import assignments, decks, owned, schedules
from trainer.store.teaching.assignments import CHECK_GOAL, CHECK_QUESTIONS
from trainer.ui.effects import Effect, Notice
from trainer.ui.notebook import permission
from trainer.ui.rendering import plural, render
from trainer.ui.teacher import home_work
from trainer.ui.teacher.forms import menu
from trainer.ui.teacher.naming import labels
from trainer.ui.teacher.notebook_choice import NotebookChoice
from trainer.ui.teacher.session import TeacherSession, row, stack, text
from trainer.ui.teacher.tasks import A_WEEK, Tasks, not_past

KINDS = [
    ("A unit", "unit"),
    ("A drill", "drill"),
    ("My own words", "deck"),
    ("A check", "check"),
    ("My own notebook", "notebook"),
]
A_MIX = ("A mix", "")
GOALS = (60, 70, 80, 90, 100)
REPEATS = [("Just once", 0), *((name.capitalize(), days) for days, name in schedules.EVERY.items())]
A_TERM = timedelta(weeks=10)


def _unit_label(unit: plans.Unit) -> str:
    if unit.place:
        return f"Spelling {unit.place}: {unit.title}"
    return f"{unit.title} (ages {unit.band})"


class AssignForm:
    def __init__(self, session: TeacherSession, tasks: ipywidgets.Widget) -> None:
        self.session, self._tasks = session, tasks
        self._class = session.school_class
        self._days = Days(self._class.settings)
        self._offered = offered_to_class(self._class.settings)
        self._drills = [(one.title, key) for key, one in self._offered.items() if key in DRILLS]
        levels = [(f"Level {level}", level) for level in LEVELS]
        self.kind = session.on_change(menu("What", KINDS), self._follow_kind)
        self.subject = session.on_change(menu("Unit", []), self._describe)
        self.subject.add_class("subject")
        self.drill = session.on_change(menu("In the drill", self._drills), self._follow_drill)
        self.questions = session.on_change(menu("Questions", self._forms()), self._describe)
        self.level = menu("Level", levels, class_level(self._class.settings.band))
        self.goal = menu("Goal", [(f"{goal}% right", goal) for goal in GOALS], CHECK_GOAL)
        self.who = session.on_change(menu("For", self._audiences()), self._describe)
        self.due = ipywidgets.DatePicker(description="Due", value=self._days.today + A_WEEK)
        self.every = session.on_change(menu("How often", REPEATS), self._follow_repeats)
        self.first = ipywidgets.DatePicker(description="From", value=self._days.today)
        self.until = ipywidgets.DatePicker(description="Until", value=self._days.today + A_TERM)
        self._about = text("teacher/progress/about.html", about="")
        self._notebook_choice = NotebookChoice(session, self._choose_notebook)
        self._notebook = session.panel(self._notebook_choice)
        self._follow_kind()
        assign = session.button("Assign", self.assign, primary=True)
        what = (self.kind, self.subject, self.drill, self.questions, self.level, self.goal)
        self.widget = stack(
            row(*what, look="assign-form"),
            self._about,
            self._notebook,
            row(self.who, self.every, self.due, self.first, self.until, assign, look="assign-form"),
            look="paper",
        )

    def _audiences(self) -> list[tuple[str, Any]]:
        store, class_id = self.session.store, self._class.id
        names = labels(pupils.of_class(store, class_id), self._class.settings.oldest)
        return [
            ("The whole class", (None, None)),
            *((f"Group: {g.name}", (g.id, None)) for g in classes.groups_of(store, class_id)),
            *((name, (None, pupil_id)) for pupil_id, name in names.items()),
        ]

    def _subjects(self) -> tuple[str, list[tuple[str, str]]]:
        match self.kind.value:
            case "unit":
                units = units_for_class(self._class.settings)
                units.sort(key=lambda unit: (unit.place, unit.band != self._class.settings.band))
                return "Unit", [(_unit_label(unit), unit.key) for unit in units]
            case "drill":
                return "Drill", self._drills
            case "deck":
                theirs = decks.of_teacher(self.session.store, self.session.teacher.id)
                return "Deck", [(deck.name, str(deck.id)) for deck in theirs]
            case "notebook":
                return "Notebook", [(name, name) for name in notebooks.names()]
            case _:
                skills = set_work.skills_to_check(self._class.settings)
                return "Skill", [(skill.title, skill.key) for skill in skills]

    def _forms(self) -> list[tuple[str, str]]:
        drill, learner = self.drill.value, class_learner(self._class.settings)
        return [A_MIX, *((one.title, one.key) for one in forms_for(drill, learner) if one.is_plain)]

    def _follow_drill(self) -> None:
        self.questions.index = 0  # the last drill's form is not one of this drill's
        self.questions.options = self._forms()
        self.questions.index = 0
        self._describe()

    def _follow_kind(self) -> None:
        self.subject.value = None
        self.subject.description, self.subject.options = self._subjects()
        self.subject.index = 0 if self.subject.options else None
        only_for = {"deck": (self.drill, self.questions), "check": (self.level, self.goal)}
        for kind, widgets in only_for.items():
            for widget in widgets:
                widget.layout.display = None if self.kind.value == kind else "none"
        self._follow_repeats()
        self._describe()

    @property
    def _repeats(self) -> bool:
        return bool(self.kind.value == "check" and self.every.value)

    def _follow_repeats(self) -> None:
        self.every.layout.display = None if self.kind.value == "check" else "none"
        self.due.layout.display = "none" if self._repeats else None
        for widget in (self.first, self.until):
            widget.layout.display = None if self._repeats else "none"

    def _choose_notebook(self, name: str) -> None:
        self._follow_kind()
        if self.kind.value == "notebook":
            self.subject.value = name

    def _describe(self) -> None:
        kind, subject = self.kind.value, self.subject.value
        self._about.layout.display = "none" if kind == "notebook" else None
        self._notebook.layout.display = None if kind == "notebook" else "none"
        if kind == "notebook":
            self._notebook_choice.name = subject
            self._notebook.repaint()
            return
        if subject is None:
            about = "You have no decks yet. Paste a list under Words to make one."
        elif kind == "unit":
            about = plans.unit(subject).goal
        elif kind == "drill":
            about = f"{DRILLS[subject].about} Each pupil works at their own level."
        elif kind == "deck":
            fit = self._fit()
            by_sound = self._asked_otherwise(fit)
            self._about.value = render(
                "teacher/words/fit.html",
                fit=fit,
                by_sound=by_sound,
                stand_in=DRILLS[STAND_IN].title,
            )
            return
        else:
            about = (
                f"{CHECK_QUESTIONS} questions at one level, with no hints. "
                "Each repeat is built to be as hard as the last, on other words. "
                "Progress draws the scores against your goal."
            )
        self._about.value = render("teacher/progress/about.html", about=about)

    def _fit(self) -> ListFit:
        deck = owned.deck(self.session.store, self.session.teacher.id, int(self.subject.value))
        asking = set_work.asking_of(self._deck_details())
        return fit_of(self.session.store, deck, asking, self._class.id)

    def _deck_details(self) -> dict[str, Any]:
        form = self.questions.value
        return {"drill": self.drill.value} | ({"form": form} if form else {})

    def _asked_otherwise(self, fit: ListFit) -> list[str]:
        """The pupils whose own settings rule out the drill for some of the words."""
        store, (group_id, pupil_id) = self.session.store, self.who.value
        members = pupils.of_class(store, self._class.id)
        groups = {group.id: group.pupil_ids for group in classes.groups_of(store, self._class.id)}
        names = labels(members, self._class.settings.oldest)
        chosen = groups.get(group_id, ()) if group_id else [pupil_id] if pupil_id else names
        return [
            names[pupil.id]
            for pupil in members
            if pupil.id in chosen
            and not (learner := learner_for(pupil, self._class.settings)).can_hear
            and not all(fit.asking.keeps_its_drill(learner, entry) for entry in fit.asked)
        ]

    def _work(self) -> tuple[str, dict[str, Any]]:
        """The title that pupils will see, and the details."""
        kind, subject = self.kind.value, self.subject.value
        if kind == "notebook":
            permission.check_may_run(self.session.store, self.session.request)
            if subject is None:
                raise Refusal("There is no notebook to assign. Add one first.")
            return notebooks.title_of(subject), {}
        if subject is None:
            raise Refusal("There is no deck to assign. Paste a list under Words first.")
        if kind == "unit":
            return plans.unit(subject).title, {}
        if kind == "drill":
            return DRILLS[subject].title, {}
        if kind == "deck":
            fit = self._fit()
            fit.check()
            return fit.deck.name, self._deck_details()
        details = {"level": self.level.value, "questions": CHECK_QUESTIONS, "goal": self.goal.value}
        return assignments.check_title(subject), details

    def assign(self) -> Effect:
        school_class = self.session.own_class(self._class.id)
        title, details = self._work()
        group_id, pupil_id = self.who.value
        if self._repeats:
            check = schedules.Check(
                school_class.id, self.subject.value, self.level.value, group_id, pupil_id
            )
            return self._schedule(check, title, Days(school_class.settings))
        held = assignments.of_class(self.session.store, school_class.id)
        work = assignments.assign(
            self.session.store,
            school_class.id,
            self.kind.value,
            self.subject.value,
            title,
            group_id=group_id,
            pupil_id=pupil_id,
            due=not_past(self.due.value, Days(school_class.settings)),
            details=details,
        )
        self._tasks.repaint()
        if work in held:
            return Notice(f"“{title}” is already set for them, so nothing was added.")
        return Notice(f"“{title}” is now on their home pages.")

    def _schedule(self, check: schedules.Check, title: str, days: Days) -> Effect:
        first, until = not_past(self.first.value, days), not_past(self.until.value, days)
        if not until:
            raise Refusal("Choose the day until which the check repeats.")
        before = schedules.of_check(self.session.store, check, days.today)
        made = schedules.plan(
            self.session.store,
            check,
            title,
            goal=self.goal.value,
            every=self.every.value,
            first=first or days.today,
            until=until,
            today=days.today,
        )
        self._tasks.repaint()
        to_come = f"{plural(len(made.dates), 'date')} to come"
        if before and before.coming:
            return Notice(f"“{title}” was already repeating for them. It now has {to_come}.")
        if schedules.is_open(made.current, days.today):
            return Notice(f"“{title}” is now on their home pages, with {to_come}.")
        return Notice(f"“{title}” has {to_come}. Pupils see each when its day comes.")


def build(session: TeacherSession) -> ipywidgets.Widget:
    tasks = session.panel(Tasks(session))
    heading = text(
        "teacher/progress/heading.html", title="Assign", days=Days(session.school_class.settings)
    )
    form = AssignForm(session, tasks).widget
    return stack(heading, form, tasks, home_work.build(session), look="dashboard")
