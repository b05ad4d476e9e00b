"""Work at home, at the foot of the Assign tab: handing it out, and taking progress files in."""

from collections import deque
from dataclasses import dataclass
from typing import Any

import ipywidgets
import segno
from markupsafe import Markup

from trainer.errors import Refusal
from trainer.files import binder
from trainer.play.work import hand_out, loading, progress_file, sealed
from trainer.play.work.hand_out import Work
from trainer.play.work.handing_out import hand_out_of
from trainer.play.work.progress_file import Progress
from trainer.progress import homework
from trainer.progress.days import Days
from trainer.store import StoreTrouble
from trainer.store.changes import class_topic
from trainer.store.people import classes, pupils
from trainer.store.people.pawns import pawn_name
from trainer.store.people.pupils import Pupil
from trainer.store.record import home
from trainer.store.teaching import assignments, schedules, weeks
from trainer.ui import uploads
from trainer.ui.effects import Download, Effect, Notice, Print
from trainer.ui.rendering import plural, render
from trainer.ui.screen import action
from trainer.ui.teacher.forms import file_name
from trainer.ui.teacher.session import TeacherScreen, TeacherSession, stack
from trainer.ui.teacher.tasks import A_WEEK
from trainer.ui.work_captions import class_captions

MOST_WAITING = 200  # files
MOST_ANSWERS_WAITING = 400_000
LONGEST_IN_QR = 1500  # characters; beyond it, a printed code is too fine for a phone to read


class HandingOut(TeacherScreen):
    template = "teacher/home/handing_out.html"

    def __init__(self, session: TeacherSession, chosen: int | None = None) -> None:
        super().__init__(session)
        self._class_id = session.school_class.id
        self._chosen = chosen  # None for the latest, 0 for plain practice

    def topics(self) -> list[str]:
        return [class_topic(self._class_id)]

    def _offered(self) -> list[assignments.Assignment]:
        store = self.session.store
        today = Days(self.session.own_class(self._class_id).settings).today
        lists = weeks.of_class(store, self._class_id)
        soon = [one for one in lists if today <= weeks.tested_on(one) <= today + 2 * A_WEEK]
        every = assignments.of_class(store, self._class_id)
        newest_first = sorted(schedules.listed(every, today), key=lambda a: -a.id)
        newest_first = [*soon, *newest_first]
        possible = [one for one in newest_first if assignments.can_be_done(store, one)]
        return [one for one in possible if one.kind != "notebook"]  # a hand-out never carries code

    def _assignment(self) -> assignments.Assignment | None:
        wanted = (one for one in self._offered() if self._chosen in (None, one.id))
        return next(wanted, None)

    def _work(self) -> Work | None:
        school_class, assignment = self.session.own_class(self._class_id), self._assignment()
        return hand_out_of(self.session.store, school_class, assignment) if assignment else None

    def _repository(self) -> str:
        """Empty until it is known. One that the teacher gave serves for all their classes."""
        given = (one.settings.repository for one in self.session.classes())
        found = next(filter(None, given), binder.repository())
        return "" if found == binder.UNKNOWN else found

    def context(self) -> dict[str, Any]:
        repository = self._repository()
        tasks = homework.tasks(self.session.store, self.session.own_class(self._class_id))
        try:
            work, trouble = self._work(), ""
        except Refusal as refusal:
            work, trouble = None, str(refusal)
        offered = self._offered()
        every_group = classes.groups_of(self.session.store, self._class_id, removed=True)
        groups: dict[int | None, str] = {one.id: one.name for one in every_group}
        return {
            "offered": offered,
            "captions": dict.fromkeys((one.id for one in offered), "")
            | class_captions([task.assignment for task in tasks]),
            "audiences": {one.id: groups.get(one.group_id, "the whole class") for one in offered}
            | {task.assignment.id: task.audience for task in tasks},
            "chosen": self._assignment(),
            "work": work,
            "trouble": trouble,
            "link": _link(work, repository) if repository else "",
            "most_words": hand_out.MAX_WORDS,
            "repository": repository,
            "days": Days(self.session.own_class(self._class_id).settings),
        }

    @action
    def choose_work(self, assignment_id: int) -> None:
        self._chosen = assignment_id

    @action
    def set_repository(self, address: str) -> Effect:
        repository = binder.repository_in(address)
        with self.session.store.write():
            for school_class in self.session.classes():
                classes.change_settings(self.session.store, school_class.id, repository=repository)
        return Notice(f"Links now open github.com/{repository}. Try one before you send it.")

    @action
    def download_hand_out(self) -> Effect:
        if not (work := self._work()):
            raise Refusal("Assign some work first. Plain practice needs no file.")
        return Download(file_name(work.title, ".json"), hand_out.as_file(work))

    @action
    def print_family_sheet(self) -> Effect:
        work, repository = self._work(), self._repository()
        if not repository:
            raise Refusal("The sheet needs a link. Enter the trainer’s address on GitHub first.")
        link, plain = _link(work, repository), _link(None, repository)
        in_code = link if 0 < len(link) <= LONGEST_IN_QR else plain
        code = segno.make(in_code, error="l").svg_inline(
            omitsize=True, border=0, title="Scan to start"
        )
        html = render(
            "teacher/home/family_sheet.html",
            oldest=self.session.own_class(self._class_id).settings.oldest,
            work=work,
            address=plain,
            code=Markup(code),
            code_has_work=work is not None and in_code == link,
            days=Days(self.session.own_class(self._class_id).settings),
        )
        return Print("Practising at home", html)


def _link(work: Work | None, repository: str) -> str:
    """Empty if the work is too long for one."""
    link = binder.launch_link("practice", hand_out.as_code(work) if work else "", repository)
    return link if len(link) <= binder.LONGEST_LINK else ""


@dataclass(frozen=True)
class Outcome:
    name: str  # the file's, shown and never stored: a family may have put a child's name in it
    said: str
    refused: bool = False


class TakingIn(TeacherScreen):
    template = "teacher/home/taking_in.html"

    def __init__(self, session: TeacherSession) -> None:
        super().__init__(session)
        self._class_id = session.school_class.id
        self._waiting: dict[str, list[tuple[str, Progress]]] = {}  # by code, until told whose
        self._outcomes: deque[Outcome] = deque(maxlen=MOST_WAITING)

    def context(self) -> dict[str, Any]:
        store, school_class = self.session.store, self.session.own_class(self._class_id)
        members = sorted(pupils.of_class(store, school_class.id), key=lambda p: p.name.casefold())
        ids = [pupil.id for pupil in members]
        codes = home.codes_of(store, ids)
        names, oldest = [pupil.name for pupil in members], school_class.settings.oldest
        return {
            "limit": sealed.MAX_BYTES,
            "waiting": self._waiting,
            "outcomes": self._outcomes,
            "names": {
                p.id: p.name
                if names.count(p.name) == 1
                else f"{p.name} ({pawn_name(p.animal, oldest)})"
                for p in members
            },
            "codes": {one: [code for code in codes if code.pupil_id == one] for one in ids},
            "answers": home.count_answers(store, {code.pupil_id for code in codes}),
            "short_code": progress_file.short_code,
            "days": Days(school_class.settings),
        }

    @action
    def open_file(self, size: float, name: str = "", content: str = "") -> None:
        """One bad file among thirty is listed, and holds up none of the others."""
        name = sealed.fitted(name, 80) or "A file"
        try:
            progress = progress_file.from_document(uploads.opened(size, content))
            if owner := home.owner(self.session.store, self.session.teacher.id, progress.code):
                self._load(self.session.own_pupil(owner), name, progress)
            else:
                self._hold(name, progress)
        except StoreTrouble:
            raise
        except Refusal as refusal:
            self._outcomes.appendleft(Outcome(name, str(refusal), refused=True))

    @action
    def match_pupil(self, code: str, pupil_id: int | None = None) -> None:
        if code not in self._waiting:
            return
        if pupil_id is None:
            raise Refusal("Choose the pupil who sent it.")
        # Another of the teacher's pages may have matched it meanwhile.
        owner = home.owner(self.session.store, self.session.teacher.id, code)
        pupil = self.session.own_pupil(owner or pupil_id)
        for name, progress in self._waiting[code]:
            self._load(pupil, name, progress)
        del self._waiting[code]

    @action
    def set_aside(self, code: str) -> None:
        self._waiting.pop(code, None)

    @action
    def unmatch(self, pupil_id: int) -> Effect:
        pupil = self.session.own_pupil(pupil_id)
        home.forget(self.session.store, pupil)
        self._outcomes.clear()
        return Notice(f"Work from home is out of {pupil.name}’s record. Drop the files in again.")

    def _hold(self, name: str, progress: Progress) -> None:
        held = [one for files in self._waiting.values() for _, one in files]
        if progress in held:
            return
        if len(held) >= MOST_WAITING or sum(len(p.answers) for p in held) > MOST_ANSWERS_WAITING:
            raise Refusal("Too many files are waiting. Match those first, then drop this again.")
        self._waiting.setdefault(progress.code, []).append((name, progress))

    def _load(self, pupil: Pupil, name: str, progress: Progress) -> None:
        loaded = loading.for_teacher(self.session.store, pupil, progress)
        skips = f"{plural(loaded.skips, 'skip')}, " if loaded.skips else ""
        news = (
            f"{plural(loaded.answers, 'new answer')}, {skips}{plural(loaded.sittings, 'sitting')}"
        )
        said = f"{pupil.name}: {news if loaded.anything else 'nothing new'}."
        if progress.left_out:
            said += f" Left out as unfit or wrongly dated: {progress.left_out:,}."
        self._outcomes.appendleft(Outcome(name, said))


def build(session: TeacherSession) -> ipywidgets.Widget:
    return stack(session.panel(HandingOut(session)), session.panel(TakingIn(session)))
