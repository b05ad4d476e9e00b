"""What the rivals at a table say. Each screen keeps its own, and none of it is stored."""

from collections.abc import Callable
from dataclasses import dataclass

from trainer.play.match.table import Table
from trainer.play.rewards.figures import Figure
from trainer.play.rewards.rivals import Moment

QUIET_SECONDS = 40  # between remarks, so that they do not compete with the words


@dataclass(frozen=True)
class Remark:
    figure: Figure
    name: str
    text: str
    key: int  # a new key shows it again


class Chatter:
    def __init__(self) -> None:
        self._said: Remark | None = None
        self._quiet_until = 0.0

    def latest(
        self, table: Table, plain: bool, moment_for: Callable[[int], Moment | None]
    ) -> Remark | None:
        rivals = [seat for seat, figure in enumerate(table.figures) if figure.rival]
        if not rivals:
            return None
        if outcome := table.match.outcome:
            seat = next((one for one in rivals if one in outcome.winners), rivals[0])
            return _remark(table, seat, "won" if seat in outcome.winners else "lost", plain)
        if not table.log:
            self._said = _remark(table, rivals[0], "hello", plain)
        elif table.clock.watched >= self._quiet_until:
            first = len(table.log) % len(rivals)  # so that they take turns
            for seat in rivals[first:] + rivals[:first]:
                if moment := moment_for(seat):
                    self._said = _remark(table, seat, moment, plain)
                    self._quiet_until = table.clock.watched + QUIET_SECONDS
                    break
        return self._said


def _remark(table: Table, seat: int, moment: Moment, plain: bool) -> Remark | None:
    figure = table.figures[seat]
    if figure.rival is None:
        return None
    character = figure.rival.character(plain)
    return Remark(figure, character.name, getattr(character, moment), len(table.log))
