"""How likely a run of errors is by chance alone."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from math import comb


def exactly(times: int, tries: int, luck: float) -> float:
    return comb(tries, times) * luck**times * (1 - luck) ** (tries - times)


def at_least(times: int, tries: int, luck: float) -> float:
    return sum(exactly(hits, tries, luck) for hits in range(times, tries + 1))


def fits_by_chance(questions: Iterable[tuple[float, float]], misses: int) -> list[float]:
    """The chances that 0, 1, 2… of so many misses fit a kind of error, if they fall at random.

    Each question has its relative odds of being missed, and the chance that a miss on it fits.
    """
    ways = {(0, 0): 1.0}  # by misses so far, and how many of them fit
    for (odds, luck), count in Counter(questions).items():
        steps = [
            (missed, fit, weight)
            for missed in range(min(count, misses) + 1)
            for fit in range(missed + 1)
            if (weight := comb(count, missed) * odds**missed * exactly(fit, missed, luck))
        ]
        grown: dict[tuple[int, int], float] = defaultdict(float)
        for (so_far, fitted), before in ways.items():
            for missed, fit, weight in steps:
                if so_far + missed > misses:
                    break
                grown[so_far + missed, fitted + fit] += before * weight
        ways = grown
    final = [ways.get((misses, fit), 0.0) for fit in range(misses + 1)]
    return [weight / sum(final) for weight in final]
