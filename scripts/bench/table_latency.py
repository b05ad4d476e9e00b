"""How long a move takes to reach every screen at its table, with thirty pupils connected.

    .venv/bin/python scripts/bench/table_latency.py [--moves 60] [--think 1.0]

Six tables play BACKWORDS at once over the real kernel websockets, watched by the teacher's page
and the projector. A move is timed from its sending until the last screen at its table has received
the new HTML. Drawing it, and the network, are not counted. It needs an otherwise quiet machine.
"""

import argparse
import os
import re
import statistics
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from itertools import count
from pathlib import Path
from random import Random

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

from tests.classroom import backwords_script
from tests.classroom.pages import open_lesson_tab, start, step_now
from tests.support.device import Device
from tests.support.scripted import ScriptedPage
from tests.support.server import Server
from trainer.play.match.table import Table

PUPILS = 30
TARGET_MS = 50
MOVES_SHOWN = re.compile(r'data-moves="(\d+)"')


class TimedPage(ScriptedPage):
    """Notes when each move arrives, in the thread that reads the socket."""

    def __init__(self, device, path=""):
        self.arrivals = []  # (how many moves it shows, when)
        super().__init__(device, path)

    def _take(self, kind, content, buffers):
        html = content.get("data", {}).get("state", {}).get("html", "")
        if shown := MOVES_SHOWN.search(html):
            self.arrivals.append((int(shown[1]), time.perf_counter()))
        super()._take(kind, content, buffers)

    def saw(self, moves):
        return self.wait_for(lambda: next((at for n, at in self.arrivals if n >= moves), None))


def time_table(table, pages, onlookers, arguments):
    """Milliseconds for each move."""
    seated = {seat: pages[pupil.id] for (seat, _), pupil in table.pupils.items()}
    chance, slips, times = Random(table.saved.id), count(), []
    while len(times) < arguments.moves and not table.match.outcome:
        time.sleep(chance.uniform(0.5, 1.5) * arguments.think)
        table.catch_up()
        if table.match.outcome or not (move := backwords_script.next_move(table, slips)):
            continue
        page = seated[move.seat]
        sent = move.arguments(page, table)
        before = time.perf_counter()
        page.do("move", **sent)
        last = max(screen.saw(len(table.log) + 1) for screen in (*seated.values(), *onlookers))
        times.append((last - before) * 1000)
    return times


def measure(server, pages_open, arguments):
    def page(device, path=""):
        return pages_open.enter_context(TimedPage(device, path))

    school_class, class_list = server.add_class("Invented", PUPILS, band="9-11")
    teacher = open_lesson_tab(page(Device(server).as_teacher(), "teacher"))
    projector = page(teacher.device, "projector")
    pages = {pupil.id: page(Device(server).as_pupil(pupil)) for pupil in class_list}
    teacher.wait_for(f"{PUPILS} of {PUPILS} here")
    start(teacher, "BACKWORDS", timer_factor="None", minutes="30")
    tables = [Table(server.store, match) for match in step_now(server.store, school_class).matches]
    teacher.do("project", shown=str(tables[0].saved.id))
    for screen in (*pages.values(), projector):
        screen.saw(0)

    def one(table):
        return time_table(table, pages, [projector] if table is tables[0] else [], arguments)

    with ThreadPoolExecutor(len(tables)) as pool:
        return [ms for times in pool.map(one, tables) for ms in times]


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--moves", type=int, default=60, help="moves to time at each table")
    parser.add_argument("--think", type=float, default=1.0, help="mean seconds between its moves")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as data, Server(data) as server, ExitStack() as pages_open:
        times = measure(server, pages_open, arguments)
    p95 = statistics.quantiles(times, n=20)[-1]
    print(f"{len(times)} moves, {PUPILS} pupils, {os.cpu_count()} cores")
    print(f"median {statistics.median(times):.0f} ms, slowest {max(times):.0f} ms")
    print(f"95th percentile {p95:.0f} ms: {p95 / TARGET_MS:.2f} of the {TARGET_MS} ms allowed")
    return p95 > TARGET_MS


if __name__ == "__main__":
    sys.exit(main())
