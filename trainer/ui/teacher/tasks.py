"""The work that has been set, with who has done it."""

from datetime import date, timedelta
from typing import Any

from trainer.errors import Refusal
from trainer.play.sitting.list_fit import ListFit, fit_of
from trainer.play.work import notebooks, set_work
from trainer.progress import homework
from trainer.progress.days import Days
from trainer.store.changes import class_topic, room_topic
from trainer.store.people import pupils
from trainer.store.teaching import assignments, decks, schedules
from trainer.store.teaching.assignments import Assignment
from trainer.ui.effects import Effect, Notice
from trainer.ui.notebook.permission import NOT_ALLOWED, may_run
from trainer.ui.rendering import plural
from trainer.ui.screen import action
from trainer.ui.teacher.session import TeacherScreen, TeacherSession
from trainer.ui.work_captions import class_captions

A_WEEK = timedelta(7)


def not_past(due: date | None, days: Days) -> date | None:
    if due and due < days.today:
        raise Refusal(f"{days.dated(due)} has already passed. Choose today or a later day.")
    return due


class Tasks(TeacherScreen):
    template = "teacher/progress/tasks.html"

    def __init__(self, session: TeacherSession) -> None:
        super().__init__(session)
        self._class = session.school_class
        self.removed: dict[int, Assignment] = {}  # what Undo can put back
        self._removed_dates: dict[int, list[Assignment]] = {}  # all of a schedule's
        self._notes: dict[int, str] = {}  # decks are edited on another tab, so these keep

    def topics(self) -> list[str]:
        return [class_topic(self._class.id), room_topic(self._class.id)]

    def context(self) -> dict[str, Any]:
        store = self.session.store
        tasks = homework.tasks(store, self._class)
        newest_first = sorted(tasks, key=lambda t: -t.assignment.id)
        members = pupils.of_class(store, self._class.id)
        finishers = [pupil for task in newest_first for pupil, _ in task.done]
        named = {pupil.id: pupil for pupil in (*members, *finishers)}
        return {
            "tasks": newest_first,
            "captions": class_captions([task.assignment for task in tasks]),
            "days": Days(self._class.settings),
            "names": pupils.short_names(list(named.values()), self._class.settings.oldest),
            "every": schedules.EVERY,
            "kinds": {
                "unit": "Unit",
                "drill": "Drill",
                "deck": "Deck",
                "check": "Check",
                "notebook": "Notebook",
            },
        }

    def note_on(self, one: Assignment) -> str:
        """How much of its list it asks, which an edit may have changed since it was set."""
        if one.kind == "notebook" and one.subject not in notebooks.names():
            return f"“{one.subject}” is no longer in the notebooks folder, so pupils do not see it."
        if one.kind == "notebook" and not may_run(self.session.store, self.session.request):
            return NOT_ALLOWED
        if not assignments.is_in_the_registry(one.kind, one.subject, one.details):
            return "Its drill is no longer in the trainer."
        if one.kind == "deck" and one.id not in self._notes:
            self._notes[one.id] = self._worded(self._fit(one))
        return self._notes.get(one.id, "")

    @staticmethod
    def _worded(fit: ListFit | None) -> str:
        if fit is None:
            return "Its deck is deleted."
        if not fit.asked:
            return f"{fit.title} can use none of its words, so pupils do not see it."
        return f"{fit.title} asks {len(fit.asked)} of its {plural(fit.deck.size, 'word')}."

    def _fit(self, one: Assignment) -> ListFit | None:
        deck = decks.get(self.session.store, int(one.subject))
        asking = set_work.asking_of(one.details)
        return fit_of(self.session.store, deck, asking, one.class_id) if deck else None

    def _owned(self, assignment_id: int) -> Assignment:
        found = assignments.get(self.session.store, assignment_id)
        if found is None or found.class_id != self.session.own_class(self._class.id).id:
            raise Refusal("That work is no longer assigned.")
        return found

    @action
    def repeat(self, assignment_id: int) -> Effect:
        one = self._owned(assignment_id)
        if one.kind == "deck":
            if not (fit := self._fit(one)):
                raise Refusal("Its deck is deleted, so it cannot be set again.")
            fit.check()
        held = assignments.of_class(self.session.store, one.class_id)
        again = assignments.assign(
            self.session.store,
            one.class_id,
            one.kind,
            one.subject,
            one.title,
            group_id=one.group_id,
            pupil_id=one.pupil_id,
            due=Days(self._class.settings).today + A_WEEK,
            details=dict(schedules.once(one)),
        )
        if again in held:
            return Notice(f"“{one.title}” is already set, due in a week, so nothing was added.")
        return Notice(f"“{one.title}” is set again, due in a week.")

    @action
    def move_due(self, assignment_id: int, due: str) -> Effect:
        one = self._owned(assignment_id)
        if schedules.is_scheduled(one):
            raise Refusal("A check that repeats closes when the next is due. Assign it afresh.")
        try:
            day = date.fromisoformat(due) if due else None
        except ValueError:
            raise Refusal("That is not a date. Pick one from the calendar.") from None
        days = Days(self._class.settings)
        assignments.change_due(self.session.store, one.class_id, one.id, not_past(day, days))
        return Notice(f"It is now due {days.named(day)}." if day else "It now has no due date.")

    @action
    def stop_repeating(self, assignment_id: int) -> Effect:
        one, today = self._owned(assignment_id), Days(self._class.settings).today
        if schedule := schedules.behind(self.session.store, one, today):
            schedules.stop(self.session.store, schedule.check, today)
        return Notice(f"“{one.title}” will not be set again.")

    @action
    def withdraw(self, assignment_id: int) -> Effect:
        one = self._owned(assignment_id)
        store = self.session.store
        with store.write():
            schedule = schedules.behind(store, one, Days(self._class.settings).today)
            dates = [*schedule.begun, *schedule.coming] if schedule else [one]
            for each in dates:
                assignments.remove(store, one.class_id, each.id)
        self.removed[one.id], self._removed_dates[one.id] = one, dates
        return Notice(f"“{one.title}” is removed. Undo is at the top of the list.")

    @action
    def put_back(self, assignment_id: int) -> Effect | None:
        self.session.own_class(self._class.id)
        if not (one := self.removed.get(assignment_id)):
            return None
        store = self.session.store
        with store.write():
            if schedules.behind(store, one, Days(self._class.settings).today):
                raise Refusal(
                    "That check has been scheduled again since. Remove the new one first."
                )
            for each in self._removed_dates[assignment_id]:
                assignments.put_back(store, each)
        del self.removed[assignment_id], self._removed_dates[assignment_id]
        return Notice(f"“{one.title}” is back, as it was.")
