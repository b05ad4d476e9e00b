"""Pupils' feedback under load: in a school of 300, and while their teacher opens Today."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

from classroom.lesson import AS_INSTALLED
from classroom.meter import PUPILS
from classroom.playing import DRILLS, feedback_p95
from scripts.bench.dashboard import GROUP_BUTTON
from scripts.bench.long_record import fill_class
from tests.support.device import Device
from tests.support.postgres import Postgres
from tests.support.scripted import ScriptedPage
from tests.support.server import Server

SCHOOL_PUPILS = 300
LONG_RECORD = 1_000_000


def _at_drills(server, pupils):
    return [
        ScriptedPage(Device(server).as_pupil(pupil), f"play/drill-{DRILLS[pupil.id % 3]}")
        for pupil in pupils
    ]


def _close(pages):
    for page in pages:
        page.close()


def school_p95(folder, servers):
    """On PostgreSQL behind PgBouncer. The servers share the classes out."""
    with Postgres(durable=True) as postgres, ExitStack() as running:
        env = AS_INSTALLED | {"TRAINER_DATABASE_URL": postgres.new_database()}
        data, pages = folder / f"school-of-{servers}", []
        started = [
            running.enter_context(Server(data, "--max-pages", SCHOOL_PUPILS, env=env))
            for _ in range(servers)
        ]
        for number in range(SCHOOL_PUPILS // PUPILS):
            server = started[number % servers]
            pages += _at_drills(server, server.add_class(f"Class {number}", PUPILS)[1])
        found = feedback_p95(pages, 90, every=10)
        _close(pages)
        return found


def p95_without_and_with_today(folder):
    """The teacher opens Today over and over, on the pupils' own long record."""
    with Server(folder / "today", env=AS_INSTALLED) as server:
        school_class, pupils = server.add_class("Invented", PUPILS)
        fill_class(server.store, school_class.id, LONG_RECORD)
        pages = _at_drills(server, pupils)
        alone = feedback_p95(pages, 45, every=3)
        teacher = Device(server).as_teacher()
        with ThreadPoolExecutor() as pool:
            timing = pool.submit(feedback_p95, pages, 45, every=3)
            while not timing.done():
                with ScriptedPage(teacher, "teacher") as today:
                    today.wait_for(lambda page=today: GROUP_BUTTON in page.html)
                time.sleep(0.5)
        _close(pages)
        return alone, timing.result()
