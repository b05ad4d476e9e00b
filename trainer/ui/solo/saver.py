"""The Save button, the browser's copy behind it, and loading a file."""

from typing import Any

from trainer.errors import Refusal
from trainer.play.rewards import album, purse
from trainer.play.work import hand_out, loading, progress_file, saving, sealed, set_work
from trainer.play.work.progress_file import Progress
from trainer.progress.days import Days
from trainer.store.record import journeys
from trainer.store.rewards import belongings
from trainer.ui import uploads
from trainer.ui.effects import Download, Effect, Notice
from trainer.ui.rendering import plural
from trainer.ui.screen import Screen, action
from trainer.ui.solo.session import SoloSession

MOST_WAITING = 20  # files


class Saver(Screen):
    template = "solo/saver.html"

    def __init__(self, session: SoloSession) -> None:
        self.session = session
        self._copy = saving.BrowserCopy(session.store)
        self._parcel = ""
        self._in_question: dict[str, list[Progress]] = {}  # by code, until they say whose

    @property
    def _stem(self) -> str:
        return progress_file.file_stem(
            self.session.pawn_name(self.session.pupil.animal), self.session.own.code
        )

    def _mark(self) -> str:
        """Changes whenever the file would."""
        store, own = self.session.store, self.session.own
        return "/".join(
            str(part)
            for part in (
                journeys.count_attempts(store, own.pupil_id),
                journeys.count_finished(store, own.pupil_id),
                purse.of_pupil(store, own.pupil_id).earned,
                len(album.stickers(store, own.pupil_id)),
                len(belongings.of_pupil(store, own.pupil_id, belongings.Bought)),
                sum(one.at for one in belongings.of_pupil(store, own.pupil_id, belongings.Worn)),
                own.code,
                own.chosen_at,
                sum(one["check"] for one in own.hand_outs),
            )
        )

    def context(self) -> dict[str, Any]:
        parcel, self._parcel = self._parcel, ""  # it rides on one paint only
        files = next(iter(self._in_question.values()), [])
        return {
            "session": self.session,
            "mark": self._mark(),
            "stem": self._stem,
            "parcel": parcel,
            "file": max(files, key=lambda one: one.saved, default=None),
            "short_code": progress_file.short_code,
            "days": Days(self.session.settings),
        }

    @action
    def send_copy(self, has: int, wanted: str = "") -> None:
        """`wanted` only keeps the page from taking two requests for one."""
        mark = {"mark": self._mark()}
        self._parcel = sealed.canonical(self._copy.parcel(self.session.pupil, has) | mark)

    @action
    def save_progress(self) -> Effect:
        """For a page whose own copy is not ready."""
        content = progress_file.as_file(saving.progress_of(self.session.store, self.session.pupil))
        return Download(f"{self._stem}-{Days(self.session.settings).today}.json", content)

    @action
    def open_file(self, size: float, name: str = "", content: str = "") -> Effect | None:
        document = uploads.opened(size, content)
        if document["format"] == sealed.HAND_OUT:
            return self._arrive(self._take_work(document))
        progress = progress_file.from_document(document)
        if self._may_be_anothers(progress):
            if sum(map(len, self._in_question.values())) >= MOST_WAITING:
                raise Refusal("That is too many files. Say whose these are first.")
            self._in_question.setdefault(progress.code, []).append(progress)
            return None
        return self._arrive(self._take_progress([progress]))

    @action
    def settle_file(self, mine: bool, code: str = "") -> Effect | None:
        """`code` is that of the file on screen, so that a second tap cannot take the next."""
        files = self._in_question.pop(code or next(iter(self._in_question), ""), [])
        if not files:
            return None
        if mine:
            return self._arrive(self._take_progress(files))
        return Notice(f"Nothing was changed. {self.session.for_another_learner}")

    def _may_be_anothers(self, progress: Progress) -> bool:
        """A brother's or sister's, which could never be taken out again. Two may be owls."""
        session = self.session
        begun = session.own.chosen_at or journeys.count_attempts(session.store, session.pupil.id)
        return bool(begun) and progress.code != session.own.code

    def _arrive(self, said: str) -> Effect:
        self.session.reload()
        if self.session.own.chosen_at and self.session.pupil.place["screen"] == "settings":
            self.session.go("home")
        return Notice(said)

    def _take_work(self, document: sealed.Document) -> str:
        store, pupil = self.session.store, self.session.pupil
        work = hand_out.from_document(document)
        loading.take_hand_out(store, pupil, work)
        self.session.trouble = ""
        if any(one.work.key == work.key for one in set_work.waiting_for(store, pupil)):
            return f"Your teacher’s work is here: “{work.title}”"
        return f"You have done “{work.title}” already."

    def _take_progress(self, files: list[Progress]) -> str:
        store, pupil = self.session.store, self.session.pupil
        loaded = [loading.for_learner(store, pupil, progress) for progress in files]
        if files[0].answers and not any(one.anything for one in loaded):
            return "Everything in that file is here already."
        answers = plural(journeys.count_answers(store, pupil.id), "answer")
        self.session.reload()  # the file may have brought an age, or the teacher's switch
        if self.session.settings.rewards:
            kind = "badge" if self.session.plain else "sticker"
            answers = f"{plural(len(album.stickers(store, pupil.id)), kind)} and {answers}"
        left_out = max(progress.left_out for progress in files)
        unfit = f" {left_out:,} could not be used." if left_out else ""
        return f"Welcome back! You have {answers}.{unfit}"
