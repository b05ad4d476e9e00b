"""How long the teacher's pages take on a class's year, on ten times that, and within a school.

Run from the repository's root: python -m scripts.bench.dashboard [--school]
With TRAINER_DATABASE_URL set, it adds its invented classes to that database, so use a spare one.
"""

import os
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from scripts.bench.long_record import add_classes
from tests.support.browser import browsing
from tests.support.server import Server
from trainer.store import open_store, teachers


def open_pages(class_id: int) -> None:
    """In a process of its own, as a teacher's kernel is. Today pays for its imports."""
    from trainer.ui.teacher.desk import Desk

    store = open_store()
    desk = Desk(store, teachers.first(store))
    desk.class_id = class_id
    pages = [("today", {}), *(("progress", {"view": v}) for v in ("skills", "pupil", "words"))]
    for tab, details in pages:
        wall, cpu = time.perf_counter(), time.process_time()
        __import__(f"trainer.ui.teacher.{tab}", fromlist=["build"]).build(desk, **details)
        print(time.perf_counter() - wall, time.process_time() - cpu)
    print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024, 0)


def measure(case: str, class_id: int) -> float:
    command = [sys.executable, "-m", "scripts.bench.dashboard", "--open", str(class_id)]
    lines = subprocess.check_output(command, text=True).splitlines()
    *pages, (memory, _) = (tuple(map(float, line.split())) for line in lines)
    cells = "".join(f"{wall:7.2f} ({cpu:5.2f})" for wall, cpu in pages)
    print(f"{case:36}{cells}{memory:7.0f} MB", flush=True)
    return pages[0][1]


def open_in_chromium() -> None:
    """From asking for her page until Today is drawn, in a new kernel each time."""
    address = os.environ.get("TRAINER_DATABASE_URL")
    env = {"TRAINER_DATABASE_URL": address, "TRAINER_READY_KERNELS": None}
    with Server(os.environ["TRAINER_DATA"], env=env) as server, browsing() as tabs:
        page, waits = tabs.teacher(server), []
        for _ in range(5):
            page.goto("about:blank")
            time.sleep(6)
            began = time.perf_counter()
            page.goto(server.url + "teacher")
            page.wait_for_function("() => document.querySelector('.need')")
            waits.append(time.perf_counter() - began)
    print(f"  the whole page in Chromium: {', '.join(f'{one:.2f}' for one in sorted(waits))}")


def main() -> None:
    names = "".join(f"{name:>15}" for name in ("Today", "Skills", "One pupil", "Words"))
    print(f"{'seconds (CPU)':36}{names}")
    with tempfile.TemporaryDirectory() as folder:
        os.environ["TRAINER_DATA"] = str(Path(folder) / "data")
        small = add_classes(open_store(), [30], 3334)
        year = measure("30 pupils, 100,000 attempts", small)
        open_in_chromium()
        if "--school" in sys.argv:
            school = add_classes(open_store(), [30] * 33 + [10], 3000)
            case, cpu = "school", measure("one class of 1,000 pupils, 3 million", school)
        else:
            case, cpu = (
                "tenfold",
                measure("30 pupils, 1 million", add_classes(open_store(), [30], 33334)),
            )
        print(f"Today's CPU, {case} against one year: {cpu / year:.1f} times")
        open_store().close()


if __name__ == "__main__":
    if "--open" in sys.argv:
        open_pages(int(sys.argv[-1]))
    else:
        main()
