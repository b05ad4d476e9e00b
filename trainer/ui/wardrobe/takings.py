"""What some work has just brought a pupil: tokens, and whatever they have uncovered."""

from dataclasses import dataclass

from trainer.play.rewards import purse, rivals
from trainer.play.rewards.album import Haul
from trainer.play.rewards.catalogue import THINGS, Thing
from trainer.play.rewards.figures import Figure
from trainer.ui.session import PupilSession
from trainer.ui.wardrobe.dressing import can_buy_something


@dataclass(frozen=True)
class Takings:
    haul: Haul
    balance: int
    can_buy: bool
    met: list[Figure]
    revealed: list[tuple[Thing, Figure]]  # each on the pupil's pawn
    next_rival: Figure | None
    earned: int


def takings(session: PupilSession, haul: Haul) -> Takings:
    """The haul is the latest that the pupil has earned."""
    own = purse.of_pupil(session.store, session.pupil.id)
    before = own.earned - haul.tokens
    unmet = (Figure(one.key) for one in rivals.RIVALS.values() if one.met_at > own.earned)
    return Takings(
        haul=haul,
        balance=own.balance,
        can_buy=can_buy_something(own),
        met=[Figure(one.key) for one in rivals.met(own.earned) if one.met_at > before],
        revealed=[
            (thing, Figure(session.pupil.animal, (thing.key,)))
            for thing in THINGS.values()
            if max(before, 0) < thing.revealed_at <= own.earned
        ],
        next_rival=next(unmet, None),
        earned=own.earned,
    )
