"""`trainer simulate`: computer players at a table."""

import statistics
from collections import Counter
from collections.abc import Iterable

import click

from trainer.games.drawing import clock
from trainer.games.match import Match
from trainer.games.registry import GAME_KEYS, game_named
from trainer.library.simulation import move_by_move, simulate
from trainer.store.people.pupils import ANIMALS

NAMES = {seat: animal.title() for seat, animal in enumerate(ANIMALS)}


@click.command()
@click.argument("game", type=click.Choice(GAME_KEYS, case_sensitive=False))
@click.option("--seats", type=int, default=4, show_default=True, help="How many play.")
@click.option("--seed", type=int, default=1, show_default=True, help="Decides the whole game.")
@click.option("--games", type=click.IntRange(1, 100_000), help="Play many, and sum them up.")
def command(game: str, seats: int, seed: int, games: int | None) -> None:
    """Have computer players play GAME, at a child's pace."""
    moves = move_by_move(game, seats, seed)
    click.echo(f"{game_named(game).title}, {seats} seats, seed {seed}")
    if games is None:
        _transcript(moves)
    else:
        _summary((simulate(game, seats, seed + number) for number in range(games)), seats)


def _transcript(moves: Iterable[Match]) -> None:
    for match in moves:
        for sentence in match.game.narrate(match.game.view(match.state, None), NAMES):
            click.echo(f"{clock(match.at):>6}  {sentence.replace('**', '')}")
        if match.outcome:
            order = ", ".join(NAMES[seat] for seat in match.outcome.standings)
            winners = " and ".join(NAMES[seat] for seat in match.outcome.winners)
            click.echo(f"Winner: {winners}, after {clock(match.at)}. Standings: {order}.")


def _summary(matches: Iterable[Match], seats: int) -> None:
    results = [(match.minutes, match.outcome) for match in matches if match.outcome]
    minutes = sorted(length for length, _ in results)
    click.echo(
        f"Length of {len(results)} games, in minutes: shortest {minutes[0]:.1f}, "
        f"median {statistics.median(minutes):.1f}, mean {statistics.mean(minutes):.1f}, "
        f"longest {minutes[-1]:.1f}"
    )
    wins = Counter(seat for _, outcome in results for seat in outcome.winners)
    click.echo("Wins by seat:")
    for seat in range(seats):
        share = wins[seat] / len(results)
        click.echo(f"  seat {seat + 1}  {NAMES[seat]:<8}{wins[seat]:>6}{share:>6.0%}")
