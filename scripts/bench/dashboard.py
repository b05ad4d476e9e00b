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
import uuid
from pathlib import Path
from random import Random

from tests.support.browser import browsing
from tests.support.server import Server
from trainer.drills.skills import SKILLS
from trainer.store import assignments, classes, open_store, pupils, teachers
from trainer.store.tables.record import attempts, sittings

YEAR = 280 * 24 * 3600
SOUNDS = ("B", "CH", "D", "F", "G", "K", "L", "M", "N", "P", "R", "S", "SH", "T", "V", "Z")


def add_classes(sizes: list[int], each: int) -> int:
    """Classes whose pupils take turns to answer, as in life. Gives the first one's id."""
    store, chance, now = open_store(), Random(1), time.time()
    teacher = teachers.first(store)
    with store.write():
        made = [classes.create(store, teacher.id, f"Bench {uuid.uuid4().hex[:8]}") for _ in sizes]
        ids = [
            pupils.add(store, one.id, f"Pupil{number}", "Invented").id
            for one, size in zip(made, sizes, strict=True)
            for number in range(size)
        ]
    skills, rows = list(SKILLS.values()), []
    for first in range(0, each, 12):
        for pupil_id in ids:
            for turn in range(first, min(first + 12, each)):
                skill = chance.choice(skills)
                right = chance.random() < (0.5 if pupil_id % 45 == len(skill.key) else 0.85)
                rows.append({
                    "id": f"{first:06}-{pupil_id}-{turn}", "pupil_id": pupil_id,
                    "at": now - YEAR * (1 - turn / each), "activity": skill.drill,
                    "form": "pick_match", "skill": skill.key, "focus": chance.choice(SOUNDS),
                    "level": chance.randint(1, 3), "choices": 3,
                    "word": f"word{chance.randrange(2000)}", "answer": f"word{turn % 2000}",
                    "correct": right, "error": "" if right else "voicing",
                    "heard": "" if right else "Z", "seconds": 6.0, "judged_by": "program",
                    "in_team": False, "hinted": False, "by_ear": False, "retry": False,
                    "at_home": False, "sitting_id": f"{pupil_id:016}{first:016}", "match_id": None,
                    "question": f"Which one ends with the same sound? “word{turn % 2000}”",
                    "options": " | ".join(f"word{chance.randrange(2000)}" for _ in range(3)),
                })  # fmt: skip
        if len(rows) > 50_000 or first + 12 >= each:
            store.insert_new(attempts, rows)
            rows = []
    set_work(made[0].id, ids[: sizes[0]], each)
    return made[0].id


def set_work(class_id: int, pupil_ids: list[int], each: int) -> None:
    """Eighty pieces of work, two a week, which every pupil has done and which are still listed."""
    store, firsts = open_store(), range(0, each, 12)
    for first in firsts[:: len(firsts) // 80][:80]:
        work = assignments.assign(store, class_id, "drill", "sounds", f"Work {first}")
        sat = {"kind": "drill", "subject": "", "assignment_id": work.id, "state": {}, "step": 0}
        sat |= {"started_at": work.created_at, "finished_at": work.created_at, "sticker": ""}
        rows = [sat | {"id": f"{one:016}{first:016}", "pupil_id": one} for one in pupil_ids]
        store.insert_new(sittings, rows)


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
        small = add_classes([30], 3334)
        year = measure("30 pupils, 100,000 attempts", small)
        open_in_chromium()
        if "--school" in sys.argv:
            school = add_classes([30] * 33 + [10], 3000)
            case, cpu = "school", measure("one class of 1,000 pupils, 3 million", school)
        else:
            case, cpu = "tenfold", measure("30 pupils, 1 million", add_classes([30], 33334))
        print(f"Today's CPU, {case} against one year: {cpu / year:.1f} times")
        open_store().close()


if __name__ == "__main__":
    if "--open" in sys.argv:
        open_pages(int(sys.argv[-1]))
    else:
        main()
