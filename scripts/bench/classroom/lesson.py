"""The trainer, with the demo's thirty pupils doing its drills."""

import random
import shutil
import time
import uuid
from contextlib import contextmanager
from dataclasses import dataclass

from classroom.meter import PUPILS, Meter, all_at_once, arrive
from classroom.playing import answer, feedback_p95
from tests.support.device import Device
from tests.support.scripted import ScriptedPage
from tests.support.server import Server

LESSONS_IN_A_DAY = 6
ANSWERS_IN_A_LESSON = 120  # each: one every twenty seconds for forty minutes
REFRESHES = 200
FURTHER_PUPILS = 60
AS_INSTALLED = {"TRAINER_DEBUG": None, "PYTHONDONTWRITEBYTECODE": None}


@dataclass
class Lesson:
    idle_cores: float
    feedback_p95: float
    megabytes_each: float


@contextmanager
def _demo(folder):
    """Each run starts from the same record, since a sitting costs less to resume than to open."""
    data = shutil.copytree(folder / "prepared", folder / uuid.uuid4().hex)
    with Server(data, "--demo", env=AS_INSTALLED) as server:

        def open_page(number):
            page = ScriptedPage(Device(server), f"demo/{number}")
            assert 'data-place="drill"' in page.html, page.text
            return page

        yield Meter(server.process.pid), open_page


def prepare(folder):
    """The first start makes the demo's history and the dictionary, which no later one does."""
    with Server(folder / "prepared", "--demo", env=AS_INSTALLED) as server:
        ScriptedPage(Device(server), "demo/0").close()


def arrival(folder):
    with _demo(folder) as (meter, open_page):
        return arrive(meter, open_page)[0]


def seconds_to_first_page(folder):
    """From the command until a pupil has a question."""
    data = shutil.copytree(folder / "prepared", folder / uuid.uuid4().hex)
    server = Server(data, "--demo", env=AS_INSTALLED)
    began = time.monotonic()
    with server, ScriptedPage(Device(server), "demo/1"):
        return time.monotonic() - began


def one_lesson(folder):
    with _demo(folder) as (meter, open_page):
        _, pages = arrive(meter, open_page)
        idle = meter.cores_used(20)
        feedback = feedback_p95(pages, 45, every=3)
        before = meter.megabytes()
        for number in range(FURTHER_PUPILS):
            pages.append(open_page(0))
            for _ in range(5):
                answer(pages[-1], random.Random(number))
        return Lesson(idle, feedback, (meter.megabytes() - before) / FURTHER_PUPILS)


def megabytes_through_a_day(folder):
    """At the end of each lesson, before its pages close."""
    chance, readings = random.Random(0), []
    with _demo(folder) as (meter, open_page):
        for _ in range(LESSONS_IN_A_DAY):
            pages = all_at_once(open_page)
            for count in range(REFRESHES):
                pages[count % PUPILS].refresh()
            for _ in range(ANSWERS_IN_A_LESSON):
                for page in pages:
                    answer(page, chance)
            readings.append(meter.megabytes())
            for page in pages:
                page.close()
    return readings
