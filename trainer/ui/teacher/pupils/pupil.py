"""One pupil: their name, what helps them, their sign-in, and putting mistakes right."""

from dataclasses import replace
from functools import partial
from typing import Any

from ipywidgets import Widget

from trainer.errors import Refusal
from trainer.files.spreadsheet import to_xlsx
from trainer.progress.days import Days
from trainer.store.people import pupils, roster
from trainer.store.people.pupils import PICTURES, Pupil
from trainer.store.record.pupil_record import whole_record
from trainer.store.signing_in import card_numbers, old_cards, wrong_pictures
from trainer.store.teaching import owned
from trainer.ui.effects import Download, Notice, Print
from trainer.ui.teacher.forms import columns, field, file_name, menu, section, subpage, then, tick
from trainer.ui.teacher.pupils.settings import ACCENTS
from trainer.ui.teacher.pupils.sign_in_cards import in_fives, sign_in_cards
from trainer.ui.teacher.pupils.ways import to_class
from trainer.ui.teacher.session import TeacherSession, Work, row, stack, text

_TIMERS = [("The usual", 1.0), ("Half as long again", 1.5), ("Twice as long", 2.0), ("None", 0.0)]
_NO_PICTURES = "Pictures are off for this class: tapping the name is enough."
_BLOCKED = (
    "Too many wrong pictures were tried for this pupil, so on some devices only the card’s number "
    "or QR code lets them in."
)
_MOVING = (
    "A pupil who moves takes their record along. Their groups and unfinished work wait here, "
    "in case they move back."
)
_NEW_CARD = "That class signs in with pictures, so print them a new card."
_SWITCHES = {
    "read_aloud": "Read everything aloud",
    "tap_only": "Tap instead of type",
    "large_text": "Large, spaced text",
    "no_reversed_print": "No reversed print",
    "no_sound": "Cannot hear it: show every question in print",
}


class PupilPage:
    def __init__(self, session: TeacherSession, pupil_id: int) -> None:
        self.session, self.store, self.id = session, session.store, pupil_id

    @property
    def pupil(self) -> Pupil:
        """Fetched for every action, so that each is checked against who is signed in."""
        return owned.pupil(self.store, self.session.teacher.id, self.id)

    def _done(self, said: str) -> None:
        then(self.session, said, "pupils", view="pupil", pupil_id=self.id)

    def _opens(self, view: str) -> Work:
        return lambda: self.session.open_tab("pupils", view=view, pupil_id=self.id)

    def name(self) -> Widget:
        pupil = self.pupil
        given, family = field("First name", pupil.given), field("Last name", pupil.family)

        def rename() -> None:
            with self.store.write():
                roster.remember(self.store, self.pupil)
                pupils.rename(self.store, self.id, given.value, family.value)
            self._done("The name is saved.")

        note = f"Id in your school's list: {pupil.school_id}" if pupil.school_id else ""
        return section("Name", note, row(given, family, self.session.button("Save name", rename)))

    def access(self) -> Widget:
        now = self.pupil.access
        switches = {key: tick(label, getattr(now, key)) for key, label in _SWITCHES.items()}
        menus = {
            "timer_factor": menu("Timers", _TIMERS, now.timer_factor),
            "accent": menu("Accent", [("The class's", ""), *ACCENTS], now.accent),
        }

        def save(key: str, widget: Widget) -> Notice:
            value: Any = None if widget.value == "" else widget.value  # a menu cannot offer None
            changed = replace(self.pupil.access, **{key: value})
            pupils.set_access(self.store, self.id, changed)
            return Notice("Saved.")

        for key, widget in (switches | menus).items():
            self.session.on_change(widget, partial(save, key, widget))
        note = "For every drill and game. Saved at once; classmates never see these."
        ticks = stack(*switches.values(), look="ticks")
        return section("What helps", note, ticks, row(*menus.values()))

    def sign_in(self) -> Widget:
        def card() -> Print:
            school_class = self.session.own_class(self.pupil.class_id)
            return sign_in_cards(self.store, school_class, [self.pupil], self.session.room_address)

        def allow() -> None:
            wrong_pictures.forgive(self.store, self.pupil.id)
            self._done("Their pictures work again, on every device.")

        number = in_fives(card_numbers.of_pupil(self.store, self.pupil))
        pictures = {name: PICTURES[name] for name in self.pupil.pictures}
        wanted = self.session.own_class(self.pupil.class_id).settings.pictures
        blocked = wanted and wrong_pictures.are_blocked(self.store, self.pupil)
        return section(
            "Signing in",
            _BLOCKED if blocked else "" if wanted else _NO_PICTURES,
            *(
                [row(self.session.button("Allow pictures again", allow, primary=True))]
                if blocked
                else []
            ),
            text(
                "teacher/pupils/pictures.html", pictures=pictures if wanted else {}, number=number
            ),
            row(
                self.session.button("Print card", card),
                self.session.button("Reset sign-in…", self._opens("new_pictures")),
            ),
        )

    def record(self) -> Widget:
        def download() -> Download:
            zone = Days(self.session.own_class(self.pupil.class_id).settings).zone
            sheets = whole_record(self.store, self.pupil, zone)
            return Download(file_name(self.pupil.name, ".xlsx"), to_xlsx(sheets))

        button = self.session.button
        return section(
            "Their record",
            "Did someone else answer under this name, or is this child listed twice?",
            row(
                button("Move answers", self._opens("answers")),
                button("Merge", self._opens("merge")),
                button("Download record", download),
            ),
        )

    def leaving(self) -> Widget:
        pupil, button = self.pupil, self.session.button
        others = [(one.name, one.id) for one in self.session.classes() if one.id != pupil.class_id]
        target = menu("Another of your classes", [("Choose a class", 0), *others])

        def move() -> None:
            if not target.value:
                raise Refusal("Choose the class to move this pupil to.")
            new_class = self.session.own_class(target.value)
            works = old_cards.works_for(self.session.own_class(pupil.class_id), new_class)
            with self.store.write():
                roster.remember(self.store, self.pupil)
                pupils.move(self.store, self.id, new_class.id)
            card = "Their card still works." if works else _NEW_CARD
            then(self.session, f"{pupil.name} is now in {new_class.name}. {card}", "pupils")

        def archive() -> None:
            pupils.change(self.store, self.pupil.id, archived=not pupil.archived)
            said = "is back in the class" if pupil.archived else "is archived"
            then(self.session, f"{pupil.name} {said}.", "pupils")

        return section(
            "Archived" if pupil.archived else "Leaving the class",
            "An archived pupil cannot sign in. Their record is kept, and you can bring them back.",
            *([text("teacher/progress/about.html", about=_MOVING)] if others else []),
            *([row(target, button("Move", move))] if others else []),
            row(
                button("Bring back" if pupil.archived else "Archive", archive),
                button("Delete…", self._opens("delete")),
            ),
        )


def page(session: TeacherSession, pupil_id: int) -> Widget:
    parts = PupilPage(session, pupil_id)
    pupil = parts.pupil
    both = columns(
        stack(parts.name(), parts.access()),
        stack(parts.sign_in(), parts.record(), parts.leaving()),
    )
    return subpage(session, pupil.name, to_class(session), both, animal=pupil.animal)
