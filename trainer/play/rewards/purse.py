"""A pupil's tokens, and what they have bought with them."""

import time
from collections.abc import Collection, Mapping
from dataclasses import dataclass

from trainer.errors import Refusal
from trainer.play.rewards import welcome
from trainer.store import Store
from trainer.store.people import classes, solo
from trainer.store.people.pupils import Pupil
from trainer.store.rewards import belongings, earnings
from trainer.store.rewards.belongings import Bought, Worn


@dataclass(frozen=True)
class Purse:
    earned: int  # ever, whatever has been spent
    balance: int
    owned: frozenset[str]
    worn: Mapping[str, str]  # by slot


def is_on(store: Store, pupil: Pupil) -> bool:
    """Whether this pupil is shown rewards. A guest has no record, and so has none."""
    if pupil.kind == "guest":
        return False
    if pupil.class_id is None:
        return solo.of_pupil(store, pupil.id).settings.rewards
    school_class = classes.get(store, pupil.class_id)
    return bool(school_class and school_class.settings.rewards)


def of_pupil(store: Store, pupil_id: int) -> Purse:
    paid, welcomed = earnings.totals(store, pupil_id)
    earned = paid + (welcome.of_record(store, pupil_id) if welcomed is None else welcomed)
    bought = belongings.of_pupil(store, pupil_id, Bought)
    return Purse(
        earned=earned,
        # Answers may have moved to another pupil since their tokens were spent.
        balance=max(earned - sum(one.price for one in bought), 0),
        owned=frozenset(one.thing for one in bought),
        worn=worn_by(store, [pupil_id])[pupil_id],
    )


def buy(store: Store, pupil_id: int, thing: str, price: int) -> bool:
    """False, and nothing paid, if it is theirs already."""
    with store.write():
        purse = of_pupil(store, pupil_id)
        if thing in purse.owned:
            return False
        if (short := price - purse.balance) > 0:
            raise Refusal(f"You need {short} more token{'s' * (short > 1)} for that.")
        belongings.put(store, pupil_id, [Bought(thing, price, time.time())])
    return True


def wear(store: Store, pupil_id: int, slot: str, thing: str) -> None:
    with store.write():
        if all(one.thing != thing for one in belongings.of_pupil(store, pupil_id, Bought)):
            raise Refusal("That is not yours yet.")
        _put_on(store, pupil_id, slot, thing)


def take_off(store: Store, pupil_id: int, slot: str) -> None:
    _put_on(store, pupil_id, slot, "")


def _put_on(store: Store, pupil_id: int, slot: str, thing: str) -> None:
    """Later than any before, even if that came from a computer whose clock was ahead."""
    with store.write():
        before = [one.at + 0.01 for one in belongings.of_pupil(store, pupil_id, Worn)]
        belongings.put(store, pupil_id, [Worn(slot, thing, max([time.time(), *before]))])


def worn_by(store: Store, pupil_ids: Collection[int]) -> dict[int, dict[str, str]]:
    """By pupil and slot, in one query."""
    return belongings.worn_by(store, pupil_ids)
