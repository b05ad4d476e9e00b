"""Match time at one kernel. It stops while nobody is watching, and ignores the wall clock."""

import os
import time

LONGEST_STEP = 2.0  # a longer gap between ticks means that the laptop slept


def clock_speed() -> float:
    """Tests speed the clock up, so that a whole game takes seconds."""
    return float(os.environ.get("TRAINER_CLOCK_SPEED") or 1)


class Clock:
    def __init__(self) -> None:
        self.speed = clock_speed()
        self.now = 0.0
        self._uncounted = 0.0  # time that was watched, but is not on the game's timers
        self._read_at = time.monotonic()

    @property
    def watched(self) -> float:
        """How long this page has watched the match run. Unlike `now`, it never stops or jumps."""
        return self.now + self._uncounted

    def tick(self, running: bool, *, held: bool = False) -> None:
        before, self._read_at = self._read_at, time.monotonic()
        passed = min(self._read_at - before, LONGEST_STEP) * self.speed if running else 0
        if held:
            self._uncounted += passed
        else:
            self.now += passed

    def set(self, match_time: float) -> None:
        self._uncounted += self.now - match_time
        self.now = match_time
