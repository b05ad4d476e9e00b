"""Who is looking at a page, and what suits them."""

from dataclasses import replace
from typing import Any, Literal

from trainer.curriculum.offer import offered_to
from trainer.drills.activity import Activity
from trainer.errors import Refusal
from trainer.play.sitting.learners import learner_for
from trainer.store import Store
from trainer.store.people import classes, pupils
from trainer.store.people.classes import SchoolClass
from trainer.store.people.pawns import pawn_name
from trainer.store.people.pupils import Pupil
from trainer.store.people.settings import Access, ClassSettings
from trainer.ui.preset import Preset
from trainer.ui.request import PageRequest
from trainer.ui.voice import Voice


class SignedOut(Refusal):
    def __init__(self) -> None:
        super().__init__("You have been signed out. Please sign in again.")


class PupilSession:
    """A pupil at a page."""

    pupil: Pupil
    school_class: SchoolClass | None

    def __init__(
        self,
        store: Store,
        pupil_id: int,
        epoch: int,
        request: PageRequest | None = None,
        preset: Preset | None = None,
    ) -> None:
        self.store = store
        self.request = request
        self.preset = preset or Preset()
        self._own_place = self.preset.start
        self._pupil_id = pupil_id
        self._epoch = epoch
        self._voice = Voice(store, "us")
        self.reload()

    def reload(self) -> None:
        pupil = pupils.get(self.store, self._pupil_id)
        if pupil is None or pupil.archived or pupil.epoch != self._epoch:
            raise SignedOut
        self.pupil = replace(pupil, place=self._own_place) if self._own_place else pupil
        self.school_class = classes.get(self.store, pupil.class_id) if pupil.class_id else None

    def go(self, screen: str, **details: Any) -> None:
        """Move to another of `places.SCREENS`. A refresh comes back to a stored place."""
        place = {"screen": screen, **details}
        if self._own_place is None:
            pupils.send_to(self.store, [self.pupil.id], place)
        else:
            going_back = screen == "home" and self.preset.pinned
            self._own_place = self.preset.start if going_back else place
        self.reload()

    @property
    def settings(self) -> ClassSettings:
        return self.school_class.settings if self.school_class else ClassSettings()

    @property
    def plain(self) -> bool:
        """True for the plain look. It follows the class's ages, never the pupil's level."""
        return self.settings.oldest

    def pawn_name(self, animal: str) -> str:
        return pawn_name(animal, self.plain)

    @property
    def access(self) -> Access:
        return self.pupil.access

    @property
    def accent(self) -> Literal["us", "uk"]:
        return self.access.accent or self.settings.accent

    @property
    def forwards_only(self) -> bool:
        """True if this pupil must be shown no reversed print."""
        return self.access.no_reversed_print or self.settings.forwards_only

    @property
    def offered(self) -> dict[str, Activity]:
        """The drills and games that suit this pupil."""
        return offered_to(learner_for(self.pupil, self.settings))

    @property
    def can_hear(self) -> bool:
        return self.pupil.hears and not self.settings.muted

    @property
    def reads_aloud(self) -> bool:
        """True if instructions are said unasked, as they are to all the youngest."""
        return self.access.read_aloud or self.settings.youngest

    @property
    def voice(self) -> Voice:
        self._voice.accent, self._voice.on = self.accent, self.can_hear
        return self._voice
