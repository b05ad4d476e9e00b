"""Where a link, or a notebook of one activity, may take a pupil."""

from trainer.drills.catalogue import DRILLS
from trainer.games.registry import GAME_KEYS
from trainer.store import lessons
from trainer.store.pupils import Place
from trainer.ui.home import BACKWARDS
from trainer.ui.visit import Visit

# What may follow ?open= in an address.
LINKS: dict[str, Place] = {
    **{screen: {"screen": screen} for screen in ("home", "practice", "map", "studio")},
    **{f"drill:{key}": {"screen": "drill", "drill": key} for key in DRILLS},
    **{f"game:{key}": {"screen": "game", "game": key} for key in GAME_KEYS},
}


def is_allowed(visit: Visit, place: Place) -> bool:
    """False where the pupil's settings, or the class's, rule the place out."""
    return not (visit.forwards_only and place.get("game", place.get("drill")) in BACKWARDS)


def follow(visit: Visit, place: Place) -> None:
    """Take the pupil there, unless they may not go or their class is in a lesson."""
    if _is_within(place, visit.pupil.place) or not is_allowed(visit, place):
        return
    if place["screen"] == "studio" and not visit.can_hear:
        return
    if not lessons.running(visit.store, visit.pupil.class_id):
        visit.go(**place)


def _is_within(wanted: Place, place: Place) -> bool:
    """True if the pupil is already in what the link opens, so that a refresh leaves them there."""
    subject = {name: value for name, value in wanted.items() if name != "screen"} or wanted
    return subject.items() <= place.items()
