"""How a match of any game draws itself in a notebook. It shows only what an onlooker may see."""

from collections.abc import Iterable
from typing import Any

from trainer import drawing
from trainer.games.core import Outcome, Seat
from trainer.games.game import Game

SENTENCES_TOLD = 5


def in_brief(game: Game[Any], seats: int, seconds: float, status: str) -> str:
    return f"<Match of {game.title}: {seats} seats, {clock(seconds)} played, {status}>"


def status(outcome: Outcome | None, paused: bool) -> str:
    if outcome is None:
        return "paused" if paused else "in play"
    winners = " and ".join(f"seat {seat + 1}" for seat in outcome.winners)
    return f"won by {winners}" if winners else "over"


def clock(seconds: float) -> str:
    return f"{int(seconds // 60)}:{int(seconds % 60):02}"


def draw(
    game: Game[Any],
    state: Any,
    earlier: Iterable[Any],
    seconds: float,
    outcome: Outcome | None,
    paused: bool,
) -> str:
    """`earlier` are the states before this one, the latest first."""
    standings = outcome or game.standings(state)
    winners = outcome.winners if outcome else ()
    places = (
        _place(place, seat, state.seats[seat], standings.reason if seat in winners else None)
        for place, seat in zip(standings.places, standings.standings, strict=True)
    )
    # Remembering earlier moves can be part of a game, so they are told only once it is over.
    story = _story(game, state, earlier if outcome else ())
    return drawing.card(
        drawing.row(
            drawing.heading(game.title),
            drawing.badge(status(outcome, paused).capitalize(), drawing.TEAL),
            drawing.note(f"{clock(seconds)} played"),
        ),
        drawing.styled("display:flex;flex-direction:column;gap:5px", *places),
        drawing.note(*map(drawing.marked, story)) if story else "",
    )


def _place(place: int, number: int, seat: Seat, won_as: str | None) -> str:
    people = "a pupil" if seat.members == 1 else f"{seat.members} pupils"
    who = f"{seat.computer} computer" if seat.computer else people
    colour = drawing.WHITE if won_as is None else drawing.GOLD
    return drawing.styled(
        f"padding:4px 12px;background:{colour};border:2px solid {drawing.INK};border-radius:12px",
        drawing.row(
            drawing.styled("min-width:2em", _ordinal(place)),
            drawing.styled("font-weight:600", f"Seat {number + 1}"),
            drawing.note(f"{who} · {won_as}" if won_as else who),
        ),
    )


def _ordinal(place: int) -> str:
    endings = {} if 10 < place < 14 else {1: "st", 2: "nd", 3: "rd"}
    return f"{place}{endings.get(place % 10, 'th')}"


def _story(game: Game[Any], state: Any, earlier: Iterable[Any]) -> list[str]:
    names = {seat: f"Seat {seat + 1}" for seat in range(len(state.seats))}
    told = game.narrate(game.view(state, None), names)
    for before in earlier:
        if len(told) >= SENTENCES_TOLD:
            break
        told = game.narrate(game.view(before, None), names) + told
    return told[-SENTENCES_TOLD:]
