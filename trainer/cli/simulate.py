"""`trainer simulate`: computer players at a table."""

import statistics
from collections import Counter, deque

import click

from trainer.errors import Refusal
from trainer.games.autoplay import play_out
from trainer.games.core import Outcome, Seat, Setup
from trainer.games.registry import GAME_KEYS, game_named
from trainer.play.match.dealing import deal
from trainer.store.people.pupils import ANIMALS

NAMES = {seat: animal.title() for seat, animal in enumerate(ANIMALS)}


@click.command()
@click.argument("game", type=click.Choice(GAME_KEYS, case_sensitive=False))
@click.option("--seats", type=int, default=4, show_default=True, help="How many play.")
@click.option("--seed", type=int, default=1, show_default=True, help="Decides the whole game.")
@click.option("--games", type=click.IntRange(1, 100_000), help="Play many, and sum them up.")
def command(game: str, seats: int, seed: int, games: int | None) -> None:
    """Have computer players play GAME, at a child's pace."""
    rules = game_named(game)
    allowed = rules.seat_counts
    if seats not in allowed:
        raise Refusal(f"{rules.title} needs {allowed[0]} to {allowed[-1]} seats, not {seats}.")
    table = [Seat(computer="steady")] * seats
    click.echo(f"{rules.title}, {seats} seats, seed {seed}")
    if games is None:
        _transcript(deal(game, table, {}, seed))
    else:
        results = [_result(deal(game, table, {}, seed + number)) for number in range(games)]
        _summary(results, seats)


def _transcript(setup: Setup) -> None:
    for match in play_out(setup):
        for sentence in match.game.narrate(match.game.view(match.state, None), NAMES):
            click.echo(f"{_clock(match.at):>6}  {sentence.replace('**', '')}")
        if match.outcome:
            order = ", ".join(NAMES[seat] for seat in match.outcome.standings)
            winners = " and ".join(NAMES[seat] for seat in match.outcome.winners)
            click.echo(f"Winner: {winners}, after {_clock(match.at)}. Standings: {order}.")


def _result(setup: Setup) -> tuple[float, Outcome]:
    (match,) = deque(play_out(setup), maxlen=1)
    return match.at, match.outcome or match.game.standings(match.state)


def _summary(results: list[tuple[float, Outcome]], seats: int) -> None:
    minutes = sorted(seconds / 60 for seconds, _ in results)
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


def _clock(seconds: float) -> str:
    return f"{int(seconds // 60)}:{int(seconds % 60):02}"
