"""The number on a pupil's sign-in card. It is too long to guess, so nobody can use its tries up."""

import hashlib
import secrets
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import delete, insert, select

from trainer.store.database import Store
from trainer.store.people import pupils
from trainer.store.people.pupils import Pupil
from trainer.store.tables.signing_in import card_numbers

LENGTH = 15


def of_pupil(store: Store, pupil: Pupil) -> str:
    """The same for as long as the pupil's pictures are."""
    if number := _current(store, pupil):
        return number
    with store.write():  # another page may have made one meanwhile
        number = _current(store, pupil) or f"{secrets.randbelow(10**LENGTH):0{LENGTH}}"
        _issue(store, pupil, number)
    return number


def holder(store: Store, number: str) -> Pupil | None:
    with store.read() as connection:
        card = connection.execute(select(card_numbers).filter_by(card_number=number)).first()
    pupil = pupils.get(store, card.pupil_id) if card else None
    if card and pupil and not pupil.archived and card.checksum == _checksum(pupil, number):
        return pupil
    return None


@contextmanager
def kept(store: Store) -> Iterator[None]:
    """Round a restore: cards printed since the backup go on working."""
    with store.write() as connection:
        before = {card.pupil_id: card for card in connection.execute(select(card_numbers))}
        yield
        for pupil in pupils.several(store, before):
            card = before[pupil.id]
            if card.checksum == _checksum(pupil, card.card_number):
                _issue(store, pupil, card.card_number)


def _current(store: Store, pupil: Pupil) -> str | None:
    with store.read() as connection:
        card = connection.execute(select(card_numbers).filter_by(pupil_id=pupil.id)).first()
    return (
        card.card_number if card and card.checksum == _checksum(pupil, card.card_number) else None
    )


def _issue(store: Store, pupil: Pupil, number: str) -> None:
    card = {"pupil_id": pupil.id, "card_number": number, "checksum": _checksum(pupil, number)}
    with store.write() as connection:
        connection.execute(delete(card_numbers).filter_by(pupil_id=pupil.id))
        connection.execute(insert(card_numbers), card)


def _checksum(pupil: Pupil, number: str) -> str:
    """Ties a number to this child and these pictures, so that new pictures void the whole card."""
    printed = " ".join([number, str(round(pupil.created_at)), *pupil.pictures])
    return hashlib.sha256(printed.encode()).hexdigest()[:16]
