"""A literacy trainer: word games, drills, and a record for the teacher."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from trainer.drills.own_questions import Pick, Type
    from trainer.library.activities import drill, game
    from trainer.library.record import open_class
    from trainer.library.simulation import simulate
    from trainer.library.speaking import say

__version__ = "0.1.0"
__all__ = ["Pick", "Type", "drill", "game", "open_class", "say", "simulate"]

# Each is imported when first used, so that a pupil's page never loads pandas.
_HOMES = {
    "Pick": "trainer.drills.own_questions",
    "Type": "trainer.drills.own_questions",
    "drill": "trainer.library.activities",
    "game": "trainer.library.activities",
    "open_class": "trainer.library.record",
    "say": "trainer.library.speaking",
    "simulate": "trainer.library.simulation",
    "words": "trainer.words",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"trainer has no “{name}”. It has {', '.join(_HOMES)}.")
    home = import_module(_HOMES[name])
    return home if name == "words" else getattr(home, name)


def __dir__() -> list[str]:
    return sorted({*globals(), *_HOMES})
