"""Thirty pupils arrive at once: the trainer beside stock Voilà and Solara, in one run.

    .venv/bin/python scripts/bench/classroom_start.py [--write]

It needs Linux, PostgreSQL, PgBouncer, 5 GB of free memory, a quiet machine and twenty minutes.
"""

import argparse
import os
import platform
import re
import sys
import tempfile
from dataclasses import astuple
from pathlib import Path
from statistics import median

import psutil

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT))

from classroom import lesson, load, peers  # noqa: E402
from classroom.meter import Arrival  # noqa: E402

from trainer import paths  # noqa: E402

PAGE = ROOT / "docs" / "programmer" / "performance.md"
FIGURES = re.compile(r"(?<=<!-- figures -->\n).*(?=<!-- end of figures -->)", re.DOTALL)
ROUNDS = 5


def table(headings, rows):
    return "".join(f"| {' | '.join(row)} |\n" for row in [headings, ["---"] * len(headings), *rows])


def arrivals_table(arrivals):
    return table(
        ["thirty pupils at once", "wait for the last", "CPU since the start", "memory"],
        [
            [name, f"{one.wait:.2f} s", f"{one.cpu:.1f} s", f"{one.megabytes:,.0f} MB"]
            for name, one in arrivals.items()
        ],
    )


def targets_table(rows):
    """Each row is what was measured, its value, its unit and the most that it may be."""
    return table(
        ["measure", "result", "at most", "met"],
        [
            [
                what,
                f"{float(f'{value:.3g}'):,g}{unit}",
                f"{most}{unit}",
                "yes" if value <= most else "**no**",
            ]
            for what, value, unit, most in rows
        ],
    )


def middle(arrivals):
    return Arrival(*map(median, zip(*map(astuple, arrivals), strict=True)))


def targets(folder, ours, solara):
    first_page = median(lesson.seconds_to_first_page(folder) for _ in range(ROUNDS))
    taught = lesson.one_lesson(folder)
    alone, with_today = load.p95_without_and_with_today(folder)
    return [
        ("wait, ours ÷ Solara's", ours.wait / solara.wait, "×", 1),
        ("CPU, ours ÷ Solara's", ours.cpu / solara.cpu, "×", 1.25),
        ("memory, ours ÷ Solara's", ours.megabytes / solara.megabytes, "×", 1.25),
        ("each further pupil", taught.megabytes_each, " MB", 2),
        ("from the command to the first question", first_page, " s", 3),
        ("thirty idle pupils, of one core", taught.idle_cores * 100, "%", 2),
        ("feedback, thirty pupils", taught.feedback_p95, " ms", 25),
        ("the same, on a record of a million answers", alone, " ms", 25),
        ("the same, while the teacher opens Today", with_today, " ms", 25),
        ("feedback, 300 pupils on PostgreSQL", load.school_p95(folder, 1), " ms", 100),
        ("the same, shared between two servers", load.school_p95(folder, 2), " ms", 100),
    ]


def measure(solara_environment):
    machine = (
        f"One run on {platform.system()} ({platform.machine()}), "
        f"{len(os.sched_getaffinity(0))} cores, {psutil.virtual_memory().total / 2**30:.0f} GB, "
        f"Python {platform.python_version()}.\n"
    )
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        lesson.prepare(folder)
        rounds = [
            (lesson.arrival(folder), peers.solara(folder, solara_environment))
            for _ in range(ROUNDS)
        ]
        ours, solara = map(middle, zip(*rounds, strict=True))
        arrivals = {"the trainer": ours, "Solara": solara, "stock Voilà": peers.stock_voila(folder)}
        rows = targets(folder, ours, solara)
        readings = ", ".join(f"{one:.0f}" for one in lesson.megabytes_through_a_day(folder))
    day = f"Memory at the end of each of a day's lessons: {readings} MB.\n"
    return "\n".join([machine, arrivals_table(arrivals), targets_table(rows), day])


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--write", action="store_true", help=f"put the figures in {PAGE.name}")
    parser.add_argument(
        "--solara",
        type=Path,
        default=paths.cache_folder() / "solara",
        metavar="VENV",
        help="where Solara is, or is to be installed",
    )
    arguments = parser.parse_args()
    report = measure(arguments.solara.absolute())
    print(report)
    if arguments.write:
        page = FIGURES.sub(lambda _: report, PAGE.read_text(encoding="utf-8"))
        PAGE.write_text(page, encoding="utf-8")


if __name__ == "__main__":
    main()
