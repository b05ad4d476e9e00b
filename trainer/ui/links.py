"""Where a link, or a notebook of one activity, may take a pupil."""

from trainer.drills.catalogue import DRILLS
from trainer.games.registry import GAME_KEYS
from trainer.play.rewards import purse
from trainer.store.people.pupils import Place
from trainer.store.teaching import lessons
from trainer.ui.session import PupilSession

# What may follow ?open= in an address.
LINKS: dict[str, Place] = {
    **{screen: {"screen": screen} for screen in ("home", "practice", "map", "studio", "wardrobe")},
    **{f"drill:{key}": {"screen": "drill", "drill": key} for key in DRILLS},
    **{f"game:{key}": {"screen": "game", "game": key} for key in GAME_KEYS},
}


def is_allowed(session: PupilSession, place: Place) -> bool:
    """False where the pupil's settings, or the class's, rule the place out."""
    if place.get("screen") == "wardrobe":
        return purse.is_on(session.store, session.pupil)
    key = place.get("game", place.get("drill"))
    return key not in (*GAME_KEYS, *DRILLS) or key in session.offered


def follow(session: PupilSession, place: Place) -> None:
    """Take the pupil there, unless they may not go or their class is in a lesson."""
    if _is_within(place, session.pupil.place) or not is_allowed(session, place):
        return
    if place["screen"] == "studio" and not session.can_hear:
        return
    if not lessons.running(session.store, session.pupil.class_id):
        session.go(**place)


def _is_within(wanted: Place, place: Place) -> bool:
    """True if the pupil is already in what the link opens, so that a refresh leaves them there."""
    subject = {name: value for name, value in wanted.items() if name != "screen"} or wanted
    return subject.items() <= place.items()
