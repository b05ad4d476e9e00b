"""How practice treats simulated learners, and what a year's record costs an answer.

Run from the repository's root: python -m scripts.bench.adaptive [LEARNERS]
"""

import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path
from statistics import fmean, median

from tests.practice.page import LocalPage
from tests.practice.simulated import ABILITIES, WEAK_SKILL, Child, at_random, even, with_weakness
from tests.support.stores import add_class
from trainer.drills import catalogue
from trainer.store.opening import open_at
from trainer.store.people.settings import BANDS
from trainer.store.record import attempts

A_YEAR = 3400  # attempts: a thirtieth of a class's 100,000


def settling(learners: int) -> None:
    print("Right in questions 11-15, 16-40 and 41-100; learners within 70-90% over 16-100")
    for band in BANDS:
        for name, ability in ABILITIES.items():
            group = [Child(seed, ability, band).practise(100) for seed in range(learners)]
            spans = [fmean(c.score(*span) for c in group) for span in ((10, 15), (15, 40), (40,))]
            within = fmean(0.7 <= child.score(15) <= 0.9 for child in group)
            print(f"  ages {band:5} {name:8}", *(f"{s:4.0%}" for s in (*spans, within)), flush=True)


def weak_skill(learners: int) -> None:
    print("Share of 100 questions in a skill that lags by two levels: adaptive, random")
    for name, ability in ABILITIES.items():
        shares = [
            fmean(
                len(Child(seed, ability, lag=2).practise(100, choose).in_skill(WEAK_SKILL)) / 100
                for seed in range(learners)
            )
            for choose in (None, at_random)
        ]
        print(f"  {name:8}", *(f"{share:4.0%}" for share in shares), flush=True)


def flags(learners: int) -> None:
    print("For 50% right at the class's level in one skill: flagged in it after 20 answers there.")
    print("For 50% in every skill, and for 85%: any flag after 100 questions. (With their score.)")
    for band in BANDS:
        seeds = range(learners)
        one = [with_weakness(seed, band) for seed in seeds]
        cells = [(one, fmean(child.standings.skill(WEAK_SKILL).flagged for child in one))]
        for share in (0.5, 0.85):
            group = [even(seed, band, share).practise(100) for seed in seeds]
            cells.append((group, fmean(bool(child.standings.flags) for child in group)))
        shown = (f"{found:4.0%} ({fmean(c.score(15) for c in who):.0%})" for who, found in cells)
        print(f"  ages {band:5}", *shown, flush=True)


def speed() -> None:
    print("Median ms of CPU to open Practise, to answer, and to go on (kernel only, with painting)")
    catalogue.warm_up()
    year = Child(0, ABILITIES["middling"]).practise(A_YEAR).made
    with tempfile.TemporaryDirectory() as folder:
        store = open_at(Path(folder))
        _, (new, old) = add_class(store, "New Pupil", "Old Hand")
        attempts.add(store, [replace(attempt, pupil_id=old.id) for attempt in year])
        for name, pupil in (("no record", new), (f"{A_YEAR:,} attempts", old)):
            page, times = LocalPage.of(store, pupil), {"open": [], "answer": [], "next": []}
            for _ in range(6):
                page.do("go_home")
                times["open"].append(_timed(page.do, "open_page", page="practice"))
                while page.sitting and not page.sitting.finished:
                    times["answer"].append(_timed(page.answer))
                    times["next"].append(_timed(page.do, "go_on", turn=page.sitting.turn))
            print(f"  {name:15}", *(f"{median(t):6.1f}" for t in times.values()))
        store.close()


def _timed(work, *arguments, **named) -> float:
    start = time.process_time()
    work(*arguments, **named)
    return (time.process_time() - start) * 1000


if __name__ == "__main__":
    for report in (settling, weak_skill, flags):
        report(int(sys.argv[1]) if sys.argv[1:] else 100)
    speed()
