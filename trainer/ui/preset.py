"""What a notebook has chosen for one of its pages."""

from dataclasses import dataclass, field

from trainer.curriculum.decks import Entry
from trainer.drills.own_questions import OwnQuestion
from trainer.games.core import Json, Strength
from trainer.store.people.pupils import Place


@dataclass(frozen=True)
class Preset:
    # A page with a `start` keeps its own place. Without one it follows the pupil's stored place.
    start: Place | None = None
    pinned: bool = False  # it shows its one activity, and has no way to the home page
    key: str = ""  # tells its sittings and matches from those of the notebook's other pages
    assignment_id: int | None = None
    title: str = ""
    words: tuple[Entry, ...] = ()
    questions: tuple[OwnQuestion, ...] = ()
    form: str = ""
    level: int = 0
    computers: int | None = None
    strength: Strength | None = None
    options: Json = field(default_factory=dict)  # a game's own

    @property
    def match_options(self) -> Json:
        """What a match keeps, so that this page and its assignment can find it again."""
        kept = {"page": self.key, "assignment_id": self.assignment_id}
        return {name: value for name, value in kept.items() if value}
