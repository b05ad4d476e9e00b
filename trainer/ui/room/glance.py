"""A table in a few lines, with nothing in them that the whole room may not see."""

from dataclasses import dataclass
from typing import Any

from trainer.games.game import Game
from trainer.play.match.table import Table
from trainer.play.rewards.figures import Figure
from trainer.progress.phrases import listed
from trainer.store.people.pupils import Pupil
from trainer.ui.games.names import seat_names


@dataclass(frozen=True)
class Lane:
    seat: int
    name: str
    animal: Figure
    colour: str  # a CSS colour; empty for the seat's usual one
    along: float  # from 0 at the start to 1 at the board's end
    out: str  # how it has left the game, if it has
    active: bool
    won: bool
    computer: bool
    pupils: tuple[Pupil, ...]


@dataclass(frozen=True)
class Glance:
    id: int
    game: Game[Any]
    title: str
    status: str
    stage: str  # such as "Round 3", in a game that has them
    over: bool
    undos: int
    lanes: list[Lane]
    appealing: str  # the name of a seat that asks for a word to be accepted


def glance_at(table: Table) -> Glance:
    match, names = table.match, seat_names(table)
    outcome, overview = match.outcome, match.game.overview(match.state)
    lanes = [
        Lane(
            number,
            names[number],
            table.figures[number],
            lane.colour,
            round(float(min(lane.along, 1)), 3),
            lane.out,
            active=number == overview.turn and not outcome,
            won=outcome is not None and number in outcome.winners,
            computer=bool(match.seats[number].computer),
            pupils=tuple(pupil for (at, _), pupil in table.pupils.items() if at == number),
        )
        for number, lane in enumerate(overview.lanes)
    ]
    if outcome:
        status = "Won by " + listed(names[seat] for seat in outcome.winners)
    else:
        status = overview.stage or f"{names[overview.turn]}’s turn"
    return Glance(
        table.saved.id,
        match.game,
        table.saved.title or match.game.title,
        status,
        overview.stage,
        outcome is not None,
        match.undos,
        lanes,
        names[overview.turn] if overview.appeal and not outcome else "",
    )
