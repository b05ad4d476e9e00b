"""Slowing guesses at a secret, without letting one child lock another out.

A browser that keeps guessing wrong must wait, for longer each time; no other browser is affected.
A guesser can shed its cookies, though, so guesses from one address also take turns. Those are
delayed and not refused, because a whole school may share an address. Where there
is an `Allowance`, that too is by address, and wrong guesses past it are refused.
"""

import asyncio
import math
import time
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import TypeVar

_Value = TypeVar("_Value")

_FREE_IN_A_BROWSER = 4
_LONGEST_WAIT = 60
_LONGEST_QUEUE = 30
_FORGOTTEN_AFTER = 600
_MOST_REMEMBERED = 20_000


class MustWait(Exception):
    def __init__(self, seconds: float) -> None:
        self.seconds = math.ceil(seconds)


class NoneLeft(MustWait):
    """The address has used up its allowance."""


@dataclass(frozen=True)
class Allowance:
    at_once: int
    seconds_to_regain_one: float


@dataclass
class _Tally:
    wrong: int = 0
    next_turn: float = 0.0


class Guesses:
    def __init__(
        self,
        free_at_an_address: int,
        gap: float,
        allowance: Allowance | None = None,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._allowance = allowance or Allowance(1, 0)
        # Apart from the tallies, which a flood of new browsers can push out.
        self._regained_at: dict[Hashable, float] = {}
        self._free, self._gap, self._clock = free_at_an_address, gap, clock
        self._tallies: dict[Hashable, _Tally] = {}

    def book(self, secret: Hashable, address: str, browser: str) -> float:
        """Seconds until this guess's turn. It counts as wrong until `was_right` says otherwise."""
        now = self._clock()
        each = self._allowance.seconds_to_regain_one
        owed = max(0.0, self._regained_at.get((secret, address), now) - now)
        if (over_by := owed - (self._allowance.at_once - 1) * each) > 0:
            raise NoneLeft(over_by)
        shared = self._tally((secret, address), now)
        own = self._tally((secret, address, browser), now) if browser else _Tally()
        if own.next_turn > now:
            raise MustWait(own.next_turn - now)
        delay = max(0.0, shared.next_turn - now)
        if delay > _LONGEST_QUEUE:
            raise MustWait(delay - _LONGEST_QUEUE)
        _put(self._regained_at, (secret, address), now + owed + each)
        own.wrong += 1
        shared.wrong += 1
        over = min(own.wrong - _FREE_IN_A_BROWSER, 10)
        own.next_turn = now + (min(5 * 2 ** (over - 1), _LONGEST_WAIT) if over > 0 else 0)
        shared.next_turn = now + delay + (self._gap if shared.wrong > self._free else 0)
        return delay

    async def take_turn(self, secret: Hashable, address: str, browser: str) -> None:
        if delay := self.book(secret, address, browser):
            await asyncio.sleep(delay)

    def was_right(self, secret: Hashable, address: str, browser: str) -> None:
        self._tallies.pop((secret, address, browser), None)
        if shared := self._tallies.get((secret, address)):
            shared.wrong = max(0, shared.wrong - 1)
        if (secret, address) in self._regained_at:
            self._regained_at[secret, address] -= self._allowance.seconds_to_regain_one

    def forgive(self, secret: Hashable, address: str) -> None:
        self._regained_at.pop((secret, address), None)
        self._tallies.pop((secret, address), None)

    def _tally(self, key: Hashable, now: float) -> _Tally:
        tally = self._tallies.get(key)
        if tally is None or now - tally.next_turn > _FORGOTTEN_AFTER:
            tally = _Tally(next_turn=now)
        _put(self._tallies, key, tally)
        return tally


def _put(remembered: dict[Hashable, _Value], key: Hashable, value: _Value) -> None:
    remembered.pop(key, None)
    remembered[key] = value
    if len(remembered) > _MOST_REMEMBERED:
        del remembered[next(iter(remembered))]  # the longest unused
