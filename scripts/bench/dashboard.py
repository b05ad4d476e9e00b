"""How long the teacher waits for Today on a class record of 100,000 attempts, and of a million.

Run from the repository's root: python -m scripts.bench.dashboard [--browser] [--tabs] [--school]
With TRAINER_DATABASE_URL set, it adds its invented classes to that database, so use a spare one.
"""

import argparse
import os
import tempfile
import time
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from statistics import median
from typing import Any

import psutil
from sqlalchemy import update

from scripts.bench.long_record import add_class, add_classes
from tests.support.browser import browsing
from tests.support.device import Device
from tests.support.scripted import ScriptedPage
from tests.support.server import Server
from trainer.store import Store
from trainer.store.people import teachers
from trainer.store.tables.people import classes

TARGETS = {100_000: 1.0, 1_000_000: 3.0}
RUNS = 5
GROUP_BUTTON = 'data-do="make_group"'  # beside a need, and the tiny class has none
VIEWS = {
    "Skills": ("open_tab", {"tab": "progress"}),
    "One pupil": ("show", {"view": "pupil"}),
    "Hardest words": ("show", {"view": "words"}),
    "Reports": ("open_tab", {"tab": "reports"}),
    "Class report": ("print_class_report", {}),
}


def hand_over(store: Store, class_id: int, teacher_id: int, name: str) -> None:
    with store.write() as connection:
        change = update(classes).filter_by(id=class_id)
        connection.execute(change.values(teacher_id=teacher_id, name=name))


@contextmanager
def new_process(
    server: Server, class_id: int, open_page: Callable[[Device], Any]
) -> Iterator[tuple[Any, psutil.Process]]:
    """A new teacher's page and process, which have shown Today for a tiny class and no other."""
    store, others = server.store, server.workers("host")
    teacher, owner = server.teacher(uuid.uuid4().hex[:12]), teachers.first(store)
    hand_over(store, add_class(store, 3, size=3), teacher.id, "Tiny")
    page = open_page(Device(server).as_teacher(teacher))
    (process,) = (one for one in server.workers("host") if one not in others)
    hand_over(store, class_id, teacher.id, "Long")  # the first by name is the one that opens
    yield page, process
    hand_over(store, class_id, owner.id, teacher.name)
    process.kill()


def timed(process: psutil.Process, work: Callable[[], object]) -> tuple[float, float]:
    """Seconds on the clock, and of the CPU in the teacher's process."""
    wall, cpu = time.perf_counter(), sum(process.cpu_times()[:2])
    work()
    return time.perf_counter() - wall, sum(process.cpu_times()[:2]) - cpu


def scripted(server: Server, class_id: int, tabs: bool) -> dict[str, tuple[float, float]]:
    def open_today() -> None:
        page.refresh()
        page.wait_for(lambda: GROUP_BUTTON in page.html)

    opening = partial(ScriptedPage, path="teacher")
    with new_process(server, class_id, opening) as (page, process), page:
        found = {"Today": timed(process, open_today)}
        for name, (action, arguments) in VIEWS.items() if tabs else ():
            found[name] = timed(process, partial(page.do, action, **arguments))
    return found


def in_chromium(server: Server, class_id: int) -> dict[str, tuple[float, float]]:
    """Its cache holds the scripts and styles, as on any day but the first."""

    def opening(device: Device) -> Any:
        return tabs.open(server.url + "teacher", device=device)

    def open_today() -> None:
        page.goto(server.url + "teacher", wait_until="commit")
        page.wait_for_function(f"() => document.querySelector('[{GROUP_BUTTON}]')")

    with browsing() as tabs, new_process(server, class_id, opening) as (page, process):
        tabs.allow()
        return {"Today, drawn in Chromium": timed(process, open_today)}


def report(runs: list[dict[str, tuple[float, float]]]) -> None:
    for name in runs[0]:
        walls, cpus = zip(*(run[name] for run in runs), strict=True)
        figures = f"{median(walls):6.2f} s, slowest {max(walls):5.2f} s, CPU {median(cpus):5.2f} s"
        print(f"  {name:26}{figures}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--browser", action="store_true", help="in Chromium too")
    parser.add_argument("--tabs", action="store_true", help="the other views too, after Today")
    parser.add_argument("--school", action="store_true", help="one class among 1,000 pupils")
    parser.add_argument("--runs", type=int, default=RUNS)
    asked = parser.parse_args()
    cases: dict[str, Callable[[Store], int]] = {
        f"30 pupils, {total:,} attempts (target {target:g} s)": partial(add_class, total=total)
        for total, target in TARGETS.items()
    }
    if asked.school:
        school = partial(add_classes, sizes=[30] * 33 + [10], each=3000)
        cases = {"One class among 1,000 pupils, with 3 million attempts": school}
    env = {"TRAINER_DATABASE_URL": os.environ.get("TRAINER_DATABASE_URL"), "TRAINER_DEBUG": None}
    print(f"From asking for the teacher's page until Today is there; medians of {asked.runs}.")
    for case, fill in cases.items():
        with tempfile.TemporaryDirectory() as folder, Server(folder, env=env) as server:
            class_id = fill(server.store)
            print(case, flush=True)
            report([scripted(server, class_id, asked.tabs) for _ in range(asked.runs)])
            if asked.browser:
                report([in_chromium(server, class_id) for _ in range(asked.runs)])


if __name__ == "__main__":
    main()
