"""Adding, changing and removing a pupil's goals, notes and other scores."""

from dataclasses import replace
from datetime import date

from trainer.drills.verdict import LEVELS
from trainer.errors import Refusal
from trainer.play.work import goal_checks, set_work
from trainer.progress.days import Days
from trainer.progress.meeting import measures
from trainer.progress.meeting.measures import Measure
from trainer.store.people.pupils import Pupil
from trainer.store.teaching import interventions, schedules
from trainer.store.teaching.interventions import GONE, Goal, Note, OtherScore
from trainer.ui.effects import Effect, Notice
from trainer.ui.screen import NOT_UNDERSTOOD, action
from trainer.ui.teacher.dashboard import RecordScreen
from trainer.ui.teacher.meeting import entering

KINDS: dict[str, type] = {"goal": Goal, "note": Note, "score": OtherScore}


class Editing(RecordScreen):
    """The half of the screen that writes."""

    pupil_id: int
    taken: list[Measure]
    chosen = ""  # a goal's id, or a measure's key
    draft: Goal | None = None  # what the goal's form holds, while it is open
    changing: tuple[str, int] | None = None  # a note or a score
    removed: Goal | Note | OtherScore | None = None
    first: date | None = None
    last: date | None = None

    @property
    def pupil(self) -> Pupil:
        pupil = self.session.own_pupil(self.pupil_id)
        if pupil.archived or pupil.class_id != self._class_id:
            raise Refusal("That pupil is no longer in this class.")
        return pupil

    @property
    def today(self) -> date:
        return Days(self.record.school_class.settings).today

    def new_checks(self) -> list[Measure]:
        skills = set_work.skills_to_check(self.record.school_class.settings)
        every = (measures.of_check(skill.key, level) for skill in skills for level in LEVELS)
        return [one for one in every if all(one.key != held.key for held in self.taken)]

    def _offered(self, key: str) -> Measure:
        goals = interventions.of_pupil(self.session.store, Goal, self.pupil.id)
        keys = [one.key for one in (*self.taken, *self.new_checks())]
        if key not in (*keys, *(goal.measure for goal in goals)):
            raise Refusal("That measure is no longer on offer. Choose another.")
        return measures.named(key, self.taken)

    def _held(self, kind: str, which: int) -> Goal | Note | OtherScore:
        if kind not in KINDS:
            raise Refusal(NOT_UNDERSTOOD)
        entries: list[Goal | Note | OtherScore]
        entries = interventions.of_pupil(self.session.store, KINDS[kind], self.pupil.id)
        if not (found := next((one for one in entries if one.id == which), None)):
            raise Refusal(GONE)
        return found

    def _reschedule(self, before: Goal | None, now: Goal | None) -> None:
        """Another goal on the same check keeps the dates that it needs."""
        store, pupil = self.session.store, self.pupil
        goals = interventions.of_pupil(store, Goal, pupil.id)
        for key in {one.measure for one in (before, now) if one}:
            measure = measures.named(key, self.taken)
            if not (measure.check and measures.can_be_set(measure)):
                continue
            if before and before.measure == key and (now or before.days_between_checks):
                goal_checks.stop(store, pupil, measure.check, self.today)
            if wanting := [one for one in goals if one.measure == key and one.days_between_checks]:
                furthest = max(wanting, key=lambda one: one.due)
                goal_checks.follow(store, pupil, measure.check, furthest, self.today)

    @action
    def choose_measure(self, measure: str) -> None:
        if self.draft:
            fresh = entering.suggested(self.pupil.id, self._offered(measure), self.today)
            self.draft = replace(self.draft, measure=fresh.measure, target=fresh.target)

    @action
    def save_goal(
        self,
        which: int,
        measure: str,
        target: str,
        due: str,
        began: str,
        what: str,
        every: int = 0,
    ) -> Effect:
        if every not in (0, *schedules.EVERY):
            raise Refusal(NOT_UNDERSTOOD)
        goal = Goal(
            which,
            self.pupil.id,
            measure,
            entering.target(target, self._offered(measure)),
            entering.day(due, "By"),
            entering.day(began, "Help began"),
            entering.words(what, "help"),
            every,
        )
        if goal.due <= goal.help_began:
            raise Refusal("The goal’s date must come after the day that the help began.")
        with self.session.store.write():
            before = self._held("goal", which) if which else None
            goal = interventions.save(self.session.store, goal)
            self._reschedule(before if isinstance(before, Goal) else None, goal)
        self.chosen, self.draft = str(goal.id), None
        self.reload()
        return Notice("The goal is saved.")

    @action
    def save_note(self, which: int, day: str, text: str) -> Effect:
        text = entering.words(text, "note", "Type the note first.")
        note = Note(which, self.pupil.id, entering.past_day(day, self.today), text)
        return self._saved("note", interventions.save(self.session.store, note).day)

    @action
    def save_score(self, which: int, day: str, test: str, score: str) -> Effect:
        test = entering.words(test, "test", "Type the name of the test.")
        score = entering.words(score, "score", "Type the score.")
        made = OtherScore(which, self.pupil.id, entering.past_day(day, self.today), test, score)
        return self._saved("score", interventions.save(self.session.store, made).day)

    def _saved(self, kind: str, day: date) -> Effect:
        self.changing = None
        self.reload()
        if (self.first or day) <= day <= (self.last or day):
            return Notice(f"The {kind} is saved.")
        return Notice(f"The {kind} is saved. It is outside the dates chosen, so it is not printed.")

    @action
    def change(self, kind: str, which: int) -> None:
        if not isinstance(entry := self._held(kind, which), Goal):
            self.changing = kind, which
            return
        # Its checks may have been stopped, or changed, under Assign.
        if (check := measures.named(entry.measure, self.taken).check) and entry.due > self.today:
            found = goal_checks.running(self.session.store, self.pupil, check, self.today)
            if not found or found[0].check.pupil_id:
                entry = replace(entry, days_between_checks=found[0].every if found else 0)
        self.draft = entry

    @action
    def cancel(self, kind: str) -> None:
        if kind == "goal":
            self.draft = None
        else:
            self.changing = None

    @action
    def remove(self, kind: str, which: int) -> None:
        entry = self._held(kind, which)
        with self.session.store.write():
            interventions.remove(self.session.store, entry)
            if isinstance(entry, Goal):
                self._reschedule(entry, None)
                self.draft = None
        self.removed = entry
        self.reload()

    @action
    def put_back(self) -> None:
        if not self.removed:
            return
        with self.session.store.write():
            again = replace(self.removed, id=0, pupil_id=self.pupil.id)
            entry = interventions.save(self.session.store, again)
            if isinstance(entry, Goal):
                self._reschedule(None, entry)
                self.chosen, self.draft = str(entry.id), None
        self.removed = None
        self.reload()
