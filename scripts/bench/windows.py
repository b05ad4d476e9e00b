"""Checks and measures the trainer on Windows' Python. scripts/wine builds that, and runs this."""

import io
import random
import shutil
import signal
import socket
import sys
import tempfile
import time
import wave
from contextlib import ExitStack, suppress
from pathlib import Path

import psutil
from playwright.sync_api import expect

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

from classroom.meter import MEGABYTE, PUPILS, all_at_once
from classroom.playing import answer

from tests.support.browser import browsing, move_away
from tests.support.crowd import COUNTED_SOCKETS, KeepAliveDevice, peak_sockets
from tests.support.device import Device
from tests.support.scripted import ScriptedPage
from tests.support.server import Server, still_running, wait_until
from trainer import paths
from trainer.play.work.set_work import key_of
from trainer.server.options import DEFAULT_MAX_PAGES
from trainer.store.opening import open_at
from trainer.store.teaching import assignments

SELECT_LIMIT = 512  # python.org's; conda-forge's build takes more
LATE = 30  # pupils who come when the trainer is full
SILENT = 600  # connections that ask for nothing
DRILL = "play/drill-sounds"


class WineServer(Server):
    def __init__(self, python, folder, *flags):
        piped = ["bash", "-c", 'exec wine "$@" > >(cat) 2>&1', "wine"]  # Wine can't print to a file
        super().__init__(
            folder / "data",
            *flags,
            env={"TRAINER_DATA": f"Z:{folder / 'data'}"},
            command=[*piped, python, "-P", f"Z:{COUNTED_SOCKETS}", str(SELECT_LIMIT)],
        )
        # Linux's SQLite and Windows' must not have one file open together, so we read a copy.
        self.store = open_at(folder / "copy")
        self.teacher()
        self.school_class, self.pupils = self.add_class(names=DEFAULT_MAX_PAGES + LATE)
        ours = ("notebook", "own-drill", "Our notebook")
        self.work = assignments.assign(self.store, self.school_class.id, *ours)
        self.store.close()
        shutil.copytree(folder / "copy", self.data)
        self.store = open_at(folder / "copy")

    def __exit__(self, failure, *_):
        if failure:
            print(self.log)
        self.close()

    def processes(self):
        """Wine detaches a process from its parent, so they are known by their data folder."""
        found = []
        for process in psutil.process_iter():
            with suppress(psutil.Error):
                ours = (
                    process.environ().get("TRAINER_DATA", "").replace("\\", "/")
                    == self.env["TRAINER_DATA"]
                )
                if ours and process.name() == "python.exe":
                    found.append(process)
        return still_running(found)

    def cpu_seconds(self):
        return sum(sum(process.cpu_times()[:2]) for process in self.processes())

    def megabytes(self):
        return sum(process.memory_full_info().pss for process in self.processes()) / MEGABYTE


def arrive_and_answer(server, count):
    devices = [KeepAliveDevice(server).as_pupil(pupil) for pupil in server.pupils[:count]]
    cpu, began = server.cpu_seconds(), time.monotonic()
    pages = all_at_once(lambda number: ScriptedPage(devices[number - 1], DRILL), count)
    wait, cpu = time.monotonic() - began, server.cpu_seconds() - cpu
    assert all('data-place="drill"' in page.html for page in pages)
    megabytes = server.megabytes()
    all_at_once(lambda number: answer(pages[number - 1], random.Random(number)), count)
    print(
        f"{count} pupils at once, on six connections each, got a question and answered it. "
        f"The last waited {wait:.1f} s; {cpu:.1f} s of CPU; {megabytes:.0f} MB."
    )
    return pages


def refuse_the_rest(server):
    devices = [Device(server).as_pupil(pupil) for pupil in server.pupils[-LATE:]]
    for refused in all_at_once(lambda number: devices[number - 1].get(DRILL), LATE):
        assert refused.status == 503 and "Lots of people are playing" in refused.text
        assert refused.headers["Refresh"]
    print(f"{LATE} more got the page that says the trainer is full.")


def hear_a_clip(page):
    name = page.soup.select_one("[data-say]")["data-say"].split()[0]
    with wave.open(io.BytesIO(page.device.get(f"trainer/voice/{name}.wav").body)) as clip:
        seconds = clip.getnframes() / clip.getframerate()
        assert seconds > 0.1 and any(clip.readframes(clip.getnframes()))
    print(f"A clip of {seconds:.1f} s was served.")


def teach(server, tabs):
    page = tabs.teacher(server)
    page.get_by_text("Figures as at").wait_for()
    page.get_by_role("button", name="Reports", exact=True).first.click()
    with page.expect_download() as saved:
        page.get_by_role("button", name="Attempts CSV").click()
    rows = saved.value.path().read_text(encoding="utf-8-sig").splitlines()[1:]
    print(f"In Chromium, the teacher opened the class and exported {len(rows)} answers.")
    return len(rows)


def play(server, tabs):
    page = tabs.pupil(server, server.pupils[-1])
    page.get_by_role("button", name="Sound Match").click()
    for _ in range(6):
        turn = page.locator("[data-sitting]").get_attribute("data-turn")
        move_away(page)
        page.locator(".option .pick:enabled, [data-do=go_on]").last.click()
        expect(page.locator(f"[data-sitting][data-turn='{turn}']")).to_have_count(0)
    print("In Chromium, a pupil took six turns at a drill.")


def do_a_notebook(server):
    (server.data / "notebooks").mkdir()
    shutil.copy(paths.NOTEBOOKS / "own-drill.ipynb", server.data / "notebooks")
    before = len(server.processes())
    with ScriptedPage(
        Device(server).as_pupil(server.pupils[0]), f"work/{key_of(server.work)}"
    ) as page:
        page.click("kitten")
        page.wait_for("Yes!")
        assert len(server.processes()) == before + 1
    wait_until(lambda: len(server.processes()) == before, 30, "the notebook's kernel to end")
    print("A pupil answered in a teacher's notebook, whose kernel ended with the page.")


def end(server, how):
    running = server.processes()
    assert len(running) == 3, running  # the server, the teacher's process and the voice's
    server.process.send_signal(how)
    status = server.process.wait(30)
    assert status == 0 or how == signal.SIGKILL, status
    wait_until(lambda: not server.processes(), 10, "every process to end")
    assert "Traceback" not in server.log
    assert peak_sockets(server) < SELECT_LIMIT
    print(f"{how.name} ended all {len(running)} processes.")


def main(python, folder):
    with WineServer(python, folder / "class", "--max-pages", 2000) as server:
        print(next(line for line in server.log.splitlines() if "--max-pages" in line))
        pages = arrive_and_answer(server, PUPILS)
        hear_a_clip(pages[0])
        do_a_notebook(server)
        with browsing() as tabs:
            play(server, tabs)
            assert teach(server, tabs) > PUPILS
            tabs.allow()
            end(server, signal.SIGKILL)
    with WineServer(python, folder / "full") as server:
        pages = arrive_and_answer(server, DEFAULT_MAX_PAGES)
        refuse_the_rest(server)
        hear_a_clip(pages[0])
        print(f"The server has held at most {peak_sockets(server)} sockets.")
        with ExitStack() as held, browsing() as tabs:
            for _ in range(SILENT):
                held.enter_context(socket.create_connection(("127.0.0.1", server.port)))
            assert teach(server, tabs) == DEFAULT_MAX_PAGES
            assert all(page.connected for page in pages)
            print(f"With {SILENT} silent connections more, it held at most {peak_sockets(server)}.")
            tabs.allow()
            end(server, signal.SIGINT)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(prefix="trainer-wine-") as scratch:
        main(sys.argv[1], Path(scratch))
