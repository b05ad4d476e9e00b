"""What a recorded answer says about kinds of error, worked out afresh from what was asked.

The kind that was stored with it is no guide: a tap has none, and older releases named too many.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol


class Given(Protocol):
    """An attempt, as the record keeps it. `question` and `options` may be empty."""

    @property
    def skill(self) -> str: ...
    @property
    def form(self) -> str: ...
    @property
    def focus(self) -> str: ...
    @property
    def word(self) -> str: ...
    @property
    def answer(self) -> str: ...
    @property
    def heard(self) -> str: ...
    @property
    def question(self) -> str: ...
    @property
    def options(self) -> str: ...
    @property
    def choices(self) -> int: ...
    @property
    def by_ear(self) -> bool: ...


@dataclass(frozen=True)
class Signs:
    fits: Collection[str]  # the kinds of error that would give this answer, if it was wrong
    luck: Mapping[str, float]  # by kind, how often a random wrong answer to the question fits
    silent_on: Collection[str] = ()  # kinds for which a miss here counts neither way


@dataclass(frozen=True)
class SignReader:
    kinds: tuple[str, ...]
    read: Callable[[Given], Signs | None]  # None for a question that can show nothing
    # The kind that a typed wrong answer shows by itself. Without this, the stored kind stands.
    name: Callable[[Given], str] | None = None


def among(wrong: Sequence[Collection[str]], picked: Collection[str]) -> Signs:
    """For a tap, from the kinds that fit each wrong option and the one that was picked."""
    kinds = {kind for fits in wrong for kind in fits}
    return Signs(picked, {kind: sum(kind in fits for fits in wrong) / len(wrong) for kind in kinds})


def among_unknown(kinds: Collection[str], picked: Collection[str], choices: int) -> Signs:
    """For a tap whose options were not kept. One of them is taken to have fitted each kind."""
    return Signs(picked, dict.fromkeys(kinds, 1 / max(choices - 1, 1)))
