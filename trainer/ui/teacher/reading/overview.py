"""Choosing a check and a pupil, and the class's results in that check."""

from collections import Counter
from statistics import median
from typing import Any

from trainer.curriculum.reading import blueprints, papers, passages, saying
from trainer.curriculum.reading.papers import FORTY, MINUTE, WORDS
from trainer.errors import Refusal
from trainer.files.spreadsheet import to_csv
from trainer.play import hearing
from trainer.progress import reading_checks
from trainer.progress.days import Days
from trainer.progress.ratings import class_level
from trainer.store.people import classes
from trainer.store.record import heard
from trainer.store.record.heard import Check
from trainer.ui.effects import Download, Effect, Notice, Print
from trainer.ui.rendering import render
from trainer.ui.screen import NOT_UNDERSTOOD, action
from trainer.ui.teacher.forms import file_name
from trainer.ui.teacher.reading.screen import ReadingScreen
from trainer.ui.teacher.session import TeacherSession
from trainer.words import sequence

VIEWS = {"pupils": "Hear a pupil", "patterns": "Class results"}
_USUAL_POINTS = ("ng-and-nk", "ph-for-f", "sure-and-ture", "silent-letters")  # by age band
_MOST_MARKS = 2 * blueprints.SECTION
_COLUMNS = (
    "pupil", "date", "check", "form", "score", "unit", "out_of", "words_read", "misread", "note"
)  # fmt: skip


class Overview(ReadingScreen):
    template = "teacher/reading/overview.html"

    def __init__(self, session: TeacherSession, series: str, form: int) -> None:
        super().__init__(session, form)
        self.view = "pupils"
        settings, checks = self.settings, self._checks()
        level = class_level(settings.band)
        point = settings.taught if settings.taught in sequence.steps() else ""
        usual = f"{WORDS}:{blueprints.point_at(point or _USUAL_POINTS[level - 1])}"
        self.of_kind = {WORDS: usual, MINUTE: f"{MINUTE}:{level}", FORTY: FORTY}
        # Carry on as last time, though a class that has a point of its own moves on with it.
        known = papers.every_series()
        had = [one for one in checks if one.paper.series in known]
        for one in had:
            if one.paper.kind != WORDS or not point or not one.is_finished:
                self.of_kind[one.paper.kind] = one.paper.series
        self.series = self.of_kind[had[-1].paper.kind if had else WORDS]
        if series in known:
            self.series = self.of_kind[papers.kind_of(series)] = series

    def _checks(self) -> list[Check]:
        return heard.of_pupils(self.store, [one.id for one in self.members()])

    def _form_to_print(self, checks: list[Check]) -> int:
        """The one that most of those who are waiting will get."""
        due = Counter(
            hearing.next_form(self.series, [c for c in checks if c.saved.pupil_id == pupil.id])
            for pupil in self.waiting(self.series) or self.members()
        )
        return self.form or max(due, key=due.__getitem__, default=1)

    def context(self) -> dict[str, Any]:
        every, members = self._checks(), self.members()
        checks = [one for one in every if one.paper.series == self.series]
        finished: dict[int, list[Check]] = {one.id: [] for one in members}
        for one in (one for one in checks if one.is_finished):
            finished[one.saved.pupil_id].append(one)
        latest = [own[-1] for own in finished.values() if own]
        misread = (reading_checks.result_of(one).misread for one in latest)
        return super().context() | {
            "views": VIEWS,
            "kind": papers.kind_of(self.series),
            "points": {
                f"{WORDS}:{key}": f"{sequence.steps()[key].place}. {sequence.plan(key)['title']}"
                for key in blueprints.points()
            },
            "levels": {
                f"{MINUTE}:{n}": f"Level {n}, {ages}" for n, ages in passages.LEVELS.items()
            },
            "members": members,
            "finished": finished,
            "latest": latest,
            "middle": median(one.score for one in latest) if latest else 0,
            "misread": Counter(word.lower() for own in misread for word in own).most_common(20),
            "begun": {one.saved.pupil_id for one in checks if not one.is_finished},
            "elsewhere": [c for c in every if not c.is_finished and c.paper.series != self.series],
            "others": list(dict.fromkeys(c.paper.series for c in every[::-1] if c.is_finished)),
            "first": next(iter(self.waiting(self.series)), None),
            "to_print": self._form_to_print(checks),
        }

    @action
    def show_view(self, view: str) -> None:
        if view not in VIEWS:
            raise Refusal(NOT_UNDERSTOOD)
        self.view = view

    @action
    def choose(self, series: str) -> None:
        if series not in papers.every_series():
            raise Refusal(NOT_UNDERSTOOD)
        self.series = self.of_kind[papers.kind_of(series)] = series
        self.form = 0

    @action
    def choose_form(self, form: int) -> None:
        if not 0 <= form <= papers.count_forms(self.series):
            raise Refusal(NOT_UNDERSTOOD)
        self.form = form

    @action
    def set_pass_mark(self, mark: str) -> Effect:
        if mark.strip() not in map(str, range(1, _MOST_MARKS + 1)):
            raise Refusal(
                f"A pass mark is a whole number from 1 to {_MOST_MARKS}. "
                f"It is still {self.settings.pass_mark}."
            )
        class_id = self.session.own_class(self.class_id).id
        classes.change_settings(self.store, class_id, pass_mark=int(mark))
        return Notice(f"The pass mark is now {int(mark)}, for earlier checks too.")

    @action
    def print_sheets(self) -> Effect:
        settings, form = self.settings, self._form_to_print(self._checks())
        paper = papers.paper(self.series, form, settings.word_rules)
        title = f"{papers.title_of(self.series)}, form {form}"
        page = render(
            "teacher/reading/sheets.html",
            paper=paper,
            title=title,
            settings=settings,
            saying=saying,
            section=blueprints.SECTION,
        )
        return Print(title, page)

    @action
    def download(self) -> Effect:
        days, names = Days(self.settings), {one.id: one.name for one in self.members()}
        rows = [
            (
                names[check.saved.pupil_id], days.moment(one.at).date().isoformat(), one.title,
                check.paper.form, one.value, one.unit, one.maximum, check.read,
                " ".join(one.misread), one.note,
            )
            for check in self._checks()
            if check.is_finished
            for one in [reading_checks.result_of(check)]
        ]  # fmt: skip
        name = f"{self.session.own_class(self.class_id).name} reading"
        return Download(file_name(name, ".csv"), to_csv(_COLUMNS, rows))
