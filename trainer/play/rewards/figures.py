"""How a pawn looks: an animal in what its pupil wears, or a rival."""

from collections.abc import Mapping
from dataclasses import dataclass

from trainer.play.rewards import purse
from trainer.play.rewards.catalogue import THINGS
from trainer.play.rewards.rivals import RIVALS, Rival
from trainer.store import Store
from trainer.store.people.pupils import Pupil

_DRAWING_ORDER = ("body", "base", "face", "head")
_ON_THE_HEAD = ("face", "head")


@dataclass(frozen=True)
class Figure:
    animal: str  # or a rival's key
    wears: tuple[str, ...] = ()  # from the innermost out

    def __str__(self) -> str:
        """So that a game which draws `#pawn-{{ animals[seat] }}` for itself gets the bare pawn."""
        return self.animal

    @classmethod
    def dressed(cls, animal: str, worn: Mapping[str, str]) -> "Figure":
        """A later release's progress file may name things that this one cannot draw."""
        known = {slot for slot, key in worn.items() if key in THINGS and THINGS[key].slot == slot}
        return cls(animal, tuple(worn[slot] for slot in _DRAWING_ORDER if slot in known))

    @property
    def rival(self) -> Rival | None:
        return RIVALS.get(self.animal)

    @property
    def headwear(self) -> tuple[str, ...]:
        return tuple(key for key in self.wears if THINGS[key].slot in _ON_THE_HEAD)

    def for_board(self) -> dict[str, object]:
        """What `figure` in pieces.js draws."""
        return {"animal": self.animal, "wears": self.wears, "headwear": self.headwear}


def of_pupil(store: Store, pupil: Pupil) -> Figure:
    worn = purse.worn_by(store, [pupil.id])[pupil.id] if purse.is_on(store, pupil) else {}
    return Figure.dressed(pupil.animal, worn)
