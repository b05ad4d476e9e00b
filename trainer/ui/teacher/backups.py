"""The Backups tab: download one, see when the last was made, and restore one."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ipywidgets import Widget

from trainer.errors import Refusal
from trainer.progress.days import Days
from trainer.store.backup import backup_list, backups
from trainer.store.people.settings import ClassSettings
from trainer.store.restore import restore_preview, restoring
from trainer.ui import uploads
from trainer.ui.effects import Download, Effect
from trainer.ui.screen import NOT_UNDERSTOOD, action
from trainer.ui.teacher.forms import then
from trainer.ui.teacher.session import TeacherScreen, TeacherSession, stack

# A backup passes through the kernel's memory, and a restore holds up every other writer.
LARGEST_MB = 200
MOST_ANSWERS = 500_000  # about that size, and known before anything is copied
_LARGEST = LARGEST_MB * 2**20
_SQLITE = b"SQLite format 3\0"


@dataclass(frozen=True)
class Chosen:
    backup: Path | bytes
    name: str
    preview: restore_preview.Preview


@dataclass(frozen=True)
class Upload:
    """Held in memory, so that a page that is closed leaves no copy behind."""

    name: str
    size: int
    content: bytearray


class Backups(TeacherScreen):
    def __init__(self, session: TeacherSession, restored: str) -> None:
        """`restored` names the backup of what a restore has just replaced."""
        super().__init__(session)
        self.restored = restored
        self.upload: Upload | None = None
        self.chosen: Chosen | None = None
        self._show(None)

    def _show(self, chosen: Chosen | None) -> None:
        self.chosen, self.upload = chosen, None
        self.template = f"teacher/backups/{'question' if chosen else 'tab'}.html"

    @property
    def _days(self) -> Days:
        return Days(next((one.settings for one in self.session.classes()), ClassSettings()))

    def context(self) -> dict[str, Any]:
        store = self.session.store
        kept = backup_list.kept_in(store.folder)
        return {
            "days": self._days,
            "kept": kept,
            "made": _when_made(kept, self._days),
            "latest": next(iter(backups.automatic(store)), None),
            "shared": restoring.is_shared(store, self.session.teacher.id) and restoring.SHARED,
            "served": self.session.request is not None,
            "largest": LARGEST_MB,
            "new": not self.session.classes(),
        }

    @action
    def download(self) -> Effect:
        store, teacher = self.session.store, self.session.teacher
        if restore_preview.answers_of(store, teacher.id) > MOST_ANSWERS:
            raise _too_big("The record", "backup")
        with _plain_file_errors("No backup was made"):
            content = backups.for_download(store, teacher.id)
        if len(content) > _LARGEST:
            raise _too_big("The record", "backup")
        return Download(f"Literacy trainer {self._days.today}{backup_list.SUFFIX}", content)

    @action
    def choose_kept(self, name: str) -> None:
        kept = backup_list.kept_in(self.session.store.folder)
        found = next((one for one in kept if one.file.name == name), None)
        if found is None:
            raise Refusal("That backup is no longer kept. Choose another.")
        self._check_may_restore(found.file.stat().st_size)
        self._ask_about(found.file, f"The backup of {_when_made(kept, self._days)[found]}")

    @action
    def take_piece(self, name: str, size: float, start: float, content: str) -> None:
        """The browser sends the next piece when the page shows that this one has come."""
        upload, self.upload = self.upload, None
        self._check_may_restore(size)
        piece = uploads.decoded(content)
        if start == 0:
            upload = Upload(f"“{name[:200]}”", int(size), bytearray())
            if not piece.startswith(_SQLITE):
                raise Refusal(
                    f"{upload.name} is not a backup of the trainer, or it is damaged. "
                    f"A backup’s name ends in {backup_list.SUFFIX}."
                )
        if upload is None or start != len(upload.content) or not piece:
            raise Refusal("The file did not arrive whole. Choose it again.")
        upload.content.extend(piece)
        if len(upload.content) < upload.size:
            self.upload = upload
        else:
            self._ask_about(bytes(upload.content), upload.name)

    @action
    def cancel(self) -> None:
        self._show(None)

    @action
    def restore(self, with_erased: str = "") -> None:
        session, chosen = self.session, self.chosen
        if chosen is None:
            raise Refusal(NOT_UNDERSTOOD)
        with _plain_file_errors("The record was not restored"):
            kept = restoring.restore_for(
                session.store,
                session.teacher.id,
                chosen.backup,
                chosen.name,
                with_erased=bool(with_erased),
            )
        self._show(None)
        session.start_afresh()
        then(session, "The backup is restored.", "backups", restored=kept.name)

    def _check_may_restore(self, size: float) -> None:
        if restoring.is_shared(self.session.store, self.session.teacher.id):
            raise Refusal(restoring.SHARED)
        if size > _LARGEST:
            raise _too_big("That file", "restore")

    def _ask_about(self, backup: Path | bytes, name: str) -> None:
        with _plain_file_errors("The backup could not be read"):
            found = restore_preview.preview(
                self.session.store, self.session.teacher.id, backup, name
            )
        self._show(Chosen(backup, name, found))


def _when_made(kept: list[backup_list.Kept], days: Days) -> dict[backup_list.Kept, str]:
    """To the second for those that share a minute, and numbered if they share that too."""
    found = {}
    for one in kept:
        found[one] = days.when(one.at)
        if sum(other.at // 60 == one.at // 60 for other in kept) > 1:
            found[one] += f":{days.moment(one.at):%S}"
        twins = [
            other for other in reversed(kept) if (other.at, other.reason) == (one.at, one.reason)
        ]
        if len(twins) > 1:
            found[one] += f", number {twins.index(one) + 1}"
    return found


def _too_big(what: str, command: str) -> Refusal:
    return Refusal(
        f"{what} is too big for this page, which takes {LARGEST_MB} MB or {MOST_ANSWERS:,} "
        f"answers. “trainer {command}” on the trainer’s computer has no limit."
    )


@contextmanager
def _plain_file_errors(outcome: str) -> Iterator[None]:
    try:
        yield
    except OSError as problem:
        place = f" ({Path(problem.filename).name})" if problem.filename else ""
        raise Refusal(f"{outcome}: {problem.strerror or problem}{place}.") from problem


def build(session: TeacherSession, restored: str = "") -> Widget:
    return stack(session.panel(Backups(session, restored)), look="manage")
