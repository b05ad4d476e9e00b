"""A table in a few lines, with nothing in them that the whole room may not see."""

from dataclasses import dataclass

from trainer.games.core import Json
from trainer.play.match.table import Table
from trainer.progress.phrases import listed
from trainer.store.people.pupils import Pupil
from trainer.ui.games.table import seat_names


@dataclass(frozen=True)
class Lane:
    seat: int
    name: str
    animal: str
    colour: str  # a CSS colour; empty for the seat's usual one
    along: float  # from 0 at the start to 1 at the board's end
    out: bool
    active: bool
    won: bool
    computer: bool
    pupils: tuple[Pupil, ...]


@dataclass(frozen=True)
class Glance:
    id: int
    game: str
    title: str
    status: str
    over: bool
    undos: int
    lanes: list[Lane]
    appealing: str  # the name of a seat that asks for a word to be accepted


def glance_at(table: Table) -> Glance:
    match, view, names = table.match, table.view(None), seat_names(table)
    outcome, whew = match.outcome, table.saved.game == "whew"
    active = view["holder"] if whew else view["turn"]
    lanes = [
        Lane(
            number,
            names[number],
            table.saved.animals[number],
            f"var(--whew-{seat['colour']}, {seat['colour']})" if whew else "",
            _along(view, seat["space"]),
            seat.get("out", False),
            active=number == active and not outcome,
            won=outcome is not None and number in outcome.winners,
            computer=seat["computer"],
            pupils=tuple(pupil for (at, _), pupil in table.pupils.items() if at == number),
        )
        for number, seat in enumerate(view["seats"])
    ]
    appeal = match.state.round.appeal if whew and not outcome else None
    if outcome:
        status = "Won by " + listed(names[seat] for seat in outcome.winners)
    else:
        status = f"Round {view['round']}" if whew else f"{names[active]}’s turn"
    return Glance(
        table.saved.id,
        table.saved.game,
        table.saved.title or match.game.title,
        status,
        outcome is not None,
        match.undos,
        lanes,
        names[active] if appeal and not appeal.granted_by else "",
    )


def _along(view: Json, space: int) -> float:
    board = view.get("board") or {"start": 0, "last": view["spaces"]}
    return round(float(min((space - board["start"]) / (board["last"] - board["start"]), 1)), 3)
