"""Three pictures can be guessed in 1,320 tries, so a pupil's allow only a few, however slowly.

Wrong tries are counted by where they came from, so that a prankster spoils the pictures only
there. Nothing but the teacher clears the count. The pupil's card works whatever it stands at.
"""

import hmac
import time
from dataclasses import dataclass

from sqlalchemy import delete, insert, select

from trainer.store.database import Store
from trainer.store.people import teachers
from trainer.store.people.pupils import Pupil
from trainer.store.tables.signing_in import wrong_pictures

MOST_FROM_ONE_ORIGIN = 12
MOST_IN_ALL = 30  # from known browsers, and as many again from the rest
_OWN_SLIPS_SECONDS = 5 * 60


@dataclass(frozen=True)
class Guesser:
    known_browser: bool  # this person has signed in on it before
    origin: str  # that browser if so, and otherwise its address
    browser: str


def may_try(store: Store, pupil: Pupil, guesser: Guesser) -> bool:
    origins = _origins(store, pupil, guesser.known_browser)
    own = origins.count(_hashed(store, guesser.origin))
    return own < MOST_FROM_ONE_ORIGIN and len(origins) < MOST_IN_ALL


def are_blocked(store: Store, pupil: Pupil) -> bool:
    """True if the pictures have stopped working anywhere."""
    return any(
        len(origins) >= MOST_IN_ALL or origins.count(one) >= MOST_FROM_ONE_ORIGIN
        for origins in (_origins(store, pupil, known) for known in (True, False))
        for one in origins
    )


def try_pictures(store: Store, pupil: Pupil, guesser: Guesser, tapped: str) -> bool:
    """False for the right pictures too, once the guesser may not try."""
    with store.write() as connection:
        if not may_try(store, pupil, guesser):
            return False
        whose = {
            "pupil_id": pupil.id,
            "origin": _hashed(store, guesser.origin),
            "browser": _hashed(store, guesser.browser),
        }
        if hmac.compare_digest(tapped.encode(), " ".join(pupil.pictures).encode()):
            own_slips = wrong_pictures.c.at > time.time() - _OWN_SLIPS_SECONDS
            connection.execute(delete(wrong_pictures).filter_by(**whose).where(own_slips))
            return True
        when = {"epoch": pupil.epoch, "at": time.time(), "known_browser": guesser.known_browser}
        connection.execute(insert(wrong_pictures), whose | when)
        return False


def forgive(store: Store, pupil_id: int) -> None:
    with store.write() as connection:
        connection.execute(delete(wrong_pictures).filter_by(pupil_id=pupil_id))


def _origins(store: Store, pupil: Pupil, known_browser: bool) -> list[str]:
    query = select(wrong_pictures.c.origin).filter_by(
        pupil_id=pupil.id, epoch=pupil.epoch, known_browser=known_browser
    )
    with store.read() as connection:
        return list(connection.scalars(query))


def _hashed(store: Store, text: str) -> str:
    key = teachers.signing_key(store).encode()
    return hmac.digest(key, f"guesser {text}".encode(errors="replace"), "sha256").hex()[:12]
