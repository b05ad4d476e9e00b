"""A solo learner at a page."""

import os
from urllib.parse import parse_qs

from trainer.errors import Refusal
from trainer.files import binder
from trainer.play.sitting.sitting import Sitting
from trainer.play.work import hand_out, loading, set_work
from trainer.store import Store
from trainer.store.people import pupils, solo
from trainer.store.people.pawns import pawn_name
from trainer.store.people.settings import ClassSettings
from trainer.ui.preset import Preset
from trainer.ui.session import PupilSession


def on_binder() -> bool:
    """binder/start says so."""
    return os.environ.get("TRAINER_BINDER") == "1"


class SoloSession(PupilSession):
    def __init__(self, store: Store, preset: Preset | None = None) -> None:
        learner = pupils.solo_learner(store)
        self.trouble = ""  # with the link that opened the page
        super().__init__(store, learner.id, learner.epoch, preset=preset)

    def reload(self) -> None:
        super().reload()
        self.own = solo.of_pupil(self.store, self.pupil.id)
        animal = self.pupil.animal
        # They go by their pawn, whose name changes with their age.
        if self.pupil.given == pawn_name(animal, not self.plain).title():
            pupils.change(self.store, self.pupil.id, given=self.pawn_name(animal).title())
            super().reload()

    @property
    def settings(self) -> ClassSettings:
        return self.own.settings

    @property
    def age_is_known(self) -> bool:
        """The learner has said it, or their teacher's link has."""
        return bool(self.own.chosen_at or self.own.hand_outs)

    @property
    def reads_aloud(self) -> bool:
        """Whoever is being asked their age may be too young to read the question."""
        being_asked = not self.age_is_known and self.pupil.place.get("screen") == "settings"
        return being_asked or super().reads_aloud

    @property
    def forgets(self) -> bool:
        """True where nothing is kept once the learner has left."""
        return on_binder()

    @property
    def for_another_learner(self) -> str:
        if self.forgets:
            return "For someone else’s turn, open the first link again in a new tab."
        return "This page keeps one learner’s work."

    def reason_to_save(self, sitting: Sitting) -> str:
        """What to say at the end of a sitting, if it needs saving."""
        key = set_work.key_in(sitting.saved.subject)
        if any(one["key"] == key for one in self.own.hand_outs):
            if not sitting.score.done:
                return ""  # the work comes first, and Save is still in the bar
            return "Save your work, then send the file to your teacher."
        if self.forgets:
            return "Save before you go. Keep the file, or hand it in to your teacher."
        return ""

    def follow_link(self, query: str) -> None:
        """Take the hand-out, if the page's address carries one."""
        for code in parse_qs(query).get(binder.WORK, [])[:1]:
            try:
                loading.take_hand_out(self.store, self.pupil, hand_out.from_code(code))
            except Refusal as refusal:
                self.trouble = str(refusal)
            self.reload()
