"""The Today tab: who needs help with what, and what to do about it."""

from typing import Any

import ipywidgets

from trainer.errors import Refusal
from trainer.progress import homework, mini_lesson, needs, sums
from trainer.progress.days import PERIODS
from trainer.progress.meeting import reminders
from trainer.progress.status import CAN_FLAG, Status
from trainer.store.teaching import schedules
from trainer.ui.effects import Effect, Print
from trainer.ui.rendering import render
from trainer.ui.screen import action
from trainer.ui.teacher.dashboard import RecordScreen, about, filtered
from trainer.ui.teacher.session import TeacherSession
from trainer.ui.work_captions import class_captions

TASKS_SHOWN = 3
_UNKNOWN = (Status.NOT_STARTED, Status.TOO_FEW)


class Today(RecordScreen):
    template = "teacher/progress/today.html"

    def __init__(self, session: TeacherSession) -> None:
        self.groups_made: dict[str, str] = {}
        super().__init__(session)

    def figures(self) -> dict[str, Any]:
        record = self.record
        # Statuses rest on each pupil's latest answers, however old; the news is the week's.
        period = "week" if record.selection.period == "all" else record.selection.period
        since = record.days.start_of(period)
        lately = record.frame(since)
        by_pupil = sums.tallies(lately, "pupil_id")
        answerers = sums.answerers(lately)
        self.needs = needs.needs(record)
        tasks = homework.tasks(record.store, record.school_class)
        today = record.days.today
        still_open = [t for t in tasks if t.waiting and schedules.is_open(t.assignment, today)]
        silent = [pupil_id for pupil_id in record.pupils if pupil_id not in answerers]
        return {
            "needs": self.needs,
            "distinct": needs.distinct,
            "flagged": len({one.pupil.id for need in self.needs for one in need.struggles}),
            "unknown": sum(
                not standings.flags and all(standings.skill(s).status in _UNKNOWN for s in CAN_FLAG)
                for standings in record.standings.values()
            ),
            "period": "today" if period == "today" else f"in the {PERIODS[period][0].lower()}",
            "total": sums.total(lately),
            "tapping": by_pupil.loc[by_pupil["random"] > 0, "random"].to_dict(),
            "quiet": [pupil_id for pupil_id in silent if pupil_id not in by_pupil.index],
            "skippers": [pupil_id for pupil_id in silent if pupil_id in by_pupil.index],
            "words": sums.hardest_words(lately, record.in_full, 6).to_dict("records"),
            "tasks": still_open[-TASKS_SHOWN:],
            "more_tasks": len(still_open[:-TASKS_SHOWN]),
            "reminders": reminders.of_class(record),
            "captions": class_captions([task.assignment for task in tasks]),
        }

    @action
    def open_meeting(self, pupil_id: int, skill: str = "") -> None:
        whose = {"pupil_id": pupil_id, "skill": skill, "names": self._asked_for_names}
        self.session.open_tab("progress", view="meeting", **whose)

    @action
    def make_group(self, skill: str) -> Effect:
        need = next((need for need in self.needs if need.skill == skill), None)
        if need is None:
            raise Refusal("Nobody needs help with that now.")
        self.groups_made[skill] = needs.make_small_group(self.record, need)
        self.reload()
        self.offer_groups()
        page = render(
            "teacher/progress/mini_lesson.html",
            need=need,
            steps=mini_lesson.steps(
                need, self.record.level, self.session.school_class.settings.word_rules
            ),
            distinct=needs.distinct,
            **about(self.record),
        )
        return Print(f"Five-minute lesson: {need.title.lower()}", page)


def build(session: TeacherSession) -> ipywidgets.Widget:
    return filtered("Today", Today(session))
