"""What a class costs when it opens a teacher's notebook at once, against opening a drill.

Run from the checkout: PYTHONPATH=. .venv/bin/python scripts/bench/own_notebook.py [PUPILS]
"""

import shutil
import statistics
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tests.support.device import Device
from tests.support.scripted import ScriptedPage
from tests.support.server import Server
from trainer import paths
from trainer.play.work.set_work import key_of
from trainer.store.teaching import assignments


def measure(server: Server, devices: list[Device], path: str) -> None:
    def arrive(device: Device) -> tuple[float, ScriptedPage]:
        page = ScriptedPage(device, path)
        page.wait_for(lambda: "data-sitting" in page.html)
        return time.monotonic() - began, page

    began = time.monotonic()
    with ThreadPoolExecutor(len(devices)) as pool:
        waits, pages = zip(*pool.map(arrive, devices), strict=True)
    processes = server.processes()
    megabytes = sum(one.memory_full_info().pss for one in processes) / 1e6
    busy = -sum(sum(one.cpu_times()[:2]) for one in processes)
    time.sleep(10)
    busy += sum(sum(one.cpu_times()[:2]) for one in processes)
    print(
        f"{path[:4]}: first {min(waits):.1f} s, median {statistics.median(waits):.1f} s,"
        f" last {max(waits):.1f} s; {megabytes:.0f} MB (PSS); then {busy * 10:.0f}% of a core"
    )
    for page in pages:
        page.close()


def main(count: int) -> None:
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server:
        oak, pupils = server.add_class(names=count)
        (server.data / "notebooks").mkdir()
        shutil.copy(paths.NOTEBOOKS / "lesson.ipynb", server.data / "notebooks")
        work = assignments.assign(server.store, oak.id, "notebook", "lesson", "Lesson")
        devices = [Device(server).as_pupil(pupil) for pupil in pupils]
        measure(server, devices, "play/drill-sounds")
        measure(server, devices, f"work/{key_of(work)}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 30)
