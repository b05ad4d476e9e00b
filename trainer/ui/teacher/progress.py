"""The Progress tab: the class by skill, one pupil, the hardest words, and checks."""

from itertools import islice
from typing import Any

import ipywidgets

from trainer.drills.skills import RATED, is_reversal
from trainer.errors import Refusal
from trainer.play.lesson import lesson as lesson_flow
from trainer.progress import by_spelling, checks, grid, needs, sums
from trainer.store.record import attempts
from trainer.ui.screen import NOT_UNDERSTOOD, action
from trainer.ui.teacher import charts, meeting
from trainer.ui.teacher.dashboard import RecordScreen, filtered
from trainer.ui.teacher.session import TeacherSession
from trainer.words import sequence

VIEWS = {
    "skills": "Skills",
    "pupil": "One pupil",
    "spellings": "Spellings",
    "words": "Hardest words",
    "checks": "Checks",
}
ANSWERS_A_PAGE = 20
FOCUSES_CHARTED = 12


class Progress(RecordScreen):
    template = "teacher/progress/progress.html"

    def __init__(
        self, session: TeacherSession, view: str, pupil_id: int | None, names: bool
    ) -> None:
        self.view = "pupil" if pupil_id else view if view in VIEWS else "skills"
        self.pupil_id = pupil_id
        self.skill = ""
        self.spelling = ""
        self.answers_shown = ANSWERS_A_PAGE
        super().__init__(session, names)

    def figures(self) -> dict[str, Any]:
        shown: dict[str, Any] = {"views": VIEWS, "view": self.view, "percent": sums.percent}
        # A pupil with no answers can still have a goal, notes and scores from other tests.
        shown["empty"] = self.record.is_empty and not (self.view == "pupil" and self.record.pupils)
        if shown["empty"]:
            return shown
        views = {"skills": self._skills, "pupil": self._pupil, "words": self._words}
        views["spellings"] = self._spellings
        return shown | views.get(self.view, self._checks)()

    def _skills(self) -> dict[str, Any]:
        whole = grid.by_skill(self.record)
        if self.skill:
            columns = grid.by_focus(self.record, self.skill)
            charted = columns[:FOCUSES_CHARTED]
        else:
            columns = charted = grid.started(whole)
        counts = {column.title: column.counts for column in charted}
        return {
            "skill": self.skill,
            "forward_columns": [column for column in columns if not is_reversal(column.key)],
            "whole": next((column for column in whole if column.key == self.skill), None),
            "columns": columns,
            "not_started": [] if self.skill else [one for one in whole if one not in columns],
            "charted": len(counts),
            "chart": charts.statuses(counts) if counts else "",
        }

    def _spellings(self) -> dict[str, Any]:
        sounds = by_spelling.by_sound(self.record)
        every = [tally for tallies in sounds.values() for tally in tallies]
        return {
            "by_sound": sounds,
            "shaky": sorted((one for one in every if one.is_shaky), key=lambda one: one.share),
            "chosen": next((one for one in every if one.name == self.spelling), None),
            "taught": sequence.spellings_up_to(self.record.school_class.settings.taught),
            "fewest": by_spelling.FEWEST,
        }

    def _words(self) -> dict[str, Any]:
        words = sums.hardest_words(self.record.frame(), self.record.in_full)
        chart = charts.hardest_words(words) if len(words) else ""
        return {"words": words.to_dict("records"), "chart": chart}

    def _checks(self, pupil_id: int | None = None) -> dict[str, Any]:
        found = checks.series(self.record, pupil_id)
        return {"checks": [(one, charts.check(one, self.record.days)) for one in found]}

    def _pupil(self) -> dict[str, Any]:
        record = self.record
        pupil = record.pupils.get(self.pupil_id or 0) or next(iter(record.pupils.values()))
        self.pupil_id = pupil.id
        whole = record.history(pupil.id, all_time=True)
        history, frame = whole.narrowed(record.since), record.frame(pupil_id=pupil.id)
        # A rating carries on from before the period, so it is worked out from the beginning.
        ratings, rated_by = sums.growth(whole, record.level, record.since, record.days)
        effort, effort_by = sums.effort(frame, record.days)
        return self._checks(pupil.id) | {
            "pupil": pupil,
            "standings": record.standings[pupil.id],
            "struggles": [
                needs.Need(need.skill, [one])
                for need in needs.needs(record)
                for one in need.struggles
                if one.pupil.id == pupil.id
            ],
            "total": sums.total(frame),
            "tallies": sums.tallies(frame, "skill").to_dict("index"),
            "growth": charts.growth_by_skill(ratings, record.level),
            "ratings": {at: row.dropna().to_dict() for at, row in ratings.iterrows()},
            "rated_by": rated_by,
            "effort": effort.to_dict("index"),
            "effort_by": effort_by,
            "effort_chart": charts.minutes(effort) if len(effort) else "",
            "patterns": record.patterns(pupil.id),
            "recent": list(islice(history.latest_first(), self.answers_shown)),
            "more": len(history.made) > self.answers_shown,
        }

    @action
    def show(self, view: str, skill: str = "") -> None:
        if view not in VIEWS or (skill and skill not in RATED):
            raise Refusal(NOT_UNDERSTOOD)
        self.view, self.skill = view, skill
        self.reload()

    @action
    def open_pupil(self, pupil_id: int) -> None:
        self.pupil_id = self.session.own_pupil(pupil_id).id
        self.answers_shown = ANSWERS_A_PAGE
        self.show("pupil")

    @action
    def open_meeting(self, pupil_id: int) -> None:
        names = self._asked_for_names
        self.session.open_tab("progress", view="meeting", pupil_id=pupil_id, names=names)

    @action
    def show_spelling(self, name: str) -> None:
        self.spelling = "" if name == self.spelling else name
        self.reload()

    @action
    def show_more(self) -> None:
        self.answers_shown += 5 * ANSWERS_A_PAGE
        self.reload()

    @action
    def overrule(self, attempt_id: str, correct: bool) -> None:
        found = attempts.several(self.session.store, [attempt_id])
        if not found:
            raise Refusal("That answer is no longer in the record.")
        class_id = self.session.own_pupil(found[0].pupil_id).class_id
        lesson_flow.overrule(self.session.store, class_id or 0, found[0], correct)
        self.reload()


def build(
    session: TeacherSession,
    view: str = "",
    pupil_id: int | None = None,
    names: bool = False,
    skill: str = "",
) -> ipywidgets.Widget:
    if view == "meeting" and pupil_id:
        return meeting.build(session, pupil_id, names, skill)
    return filtered("Progress", Progress(session, view, pupil_id, names))
