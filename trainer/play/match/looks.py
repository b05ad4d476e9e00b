"""Who the pawns at a table appear to be. None of it is in the log, so no replay changes."""

from collections.abc import Mapping, Sequence

from trainer.games.core import Seat
from trainer.play.rewards import purse
from trainer.play.rewards.figures import Figure
from trainer.play.rewards.rivals import RIVALS, Rival
from trainer.store import Store
from trainer.store.people.pupils import Pupil
from trainer.store.record.matches import SavedMatch


def rivals_at(saved: SavedMatch, seats: Sequence[Seat]) -> dict[int, Rival]:
    """By seat. A rival leaves when a person takes its seat."""
    keys = saved.options.get("rivals", ())
    return {n: RIVALS[key] for n, key in enumerate(keys) if key in RIVALS and seats[n].computer}


def figures_at(
    store: Store, saved: SavedMatch, seats: Sequence[Seat], seated: Mapping[tuple[int, int], Pupil]
) -> list[Figure]:
    """One for each seat. A team's pawn wears what its first member does."""
    with_records = [pupil for pupil in seated.values() if pupil.kind != "guest"]
    if not (with_records and purse.is_on(store, with_records[0])):
        return [Figure(animal) for animal in saved.animals]
    firsts = {seat: pupil.id for (seat, member), pupil in seated.items() if member == 0}
    worn, rivals = purse.worn_by(store, list(firsts.values())), rivals_at(saved, seats)
    return [
        Figure(rivals[seat].key)
        if seat in rivals
        else Figure.dressed(animal, worn[firsts[seat]] if seat in firsts else {})
        for seat, animal in enumerate(saved.animals)
    ]
