"""How long another pupil's answer waits while a pupil, and then a class, is erased.

Run from the repository's root: python -m scripts.bench.erasure [--postgres] [--attempts 1000000]
"""

import argparse
import multiprocessing
import os
import tempfile
import time
import uuid
from contextlib import ExitStack
from pathlib import Path

from scripts.bench.long_record import add_classes
from tests.support.postgres import Postgres
from tests.support.stores import add_class, attempt
from trainer.store import open_store
from trainer.store.erasing import erasure, scrubbing
from trainer.store.people import pupils
from trainer.store.record import attempts


def keep_answering(pupil, ready, stop, waits):
    """In a process of its own, as the server is to the teacher's page."""
    store, taken = open_store(), []
    ready.set()
    while not stop.wait(0.02):
        began = time.perf_counter()
        attempts.add(store, [attempt(uuid.uuid4().hex, pupil)])
        taken.append(time.perf_counter() - began)
    waits.put(sorted(taken))


def measure(case, classmate, erase):
    processes = multiprocessing.get_context("spawn")
    ready, stop, waits = processes.Event(), processes.Event(), processes.Queue()
    answering = processes.Process(target=keep_answering, args=(classmate, ready, stop, waits))
    answering.start()
    ready.wait()
    began = time.perf_counter()
    try:
        erase()
    finally:
        took = time.perf_counter() - began
        stop.set()
    taken = waits.get()
    answering.join()
    p95, worst = 1000 * taken[int(0.95 * len(taken))], 1000 * taken[-1]
    print(f"{case:32}{took:8.1f} s{len(taken):9}{p95:8.0f} ms{worst:8.0f} ms", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--postgres", action="store_true", help="start one, behind PgBouncer")
    parser.add_argument("--attempts", type=int, default=1_000_000, help="among thirty pupils")
    options = parser.parse_args()
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        address = stack.enter_context(Postgres()).new_database() if options.postgres else ""
        os.environ.update(TRAINER_DATA=str(folder), TRAINER_DATABASE_URL=address)
        store = open_store()
        stack.callback(store.close)
        class_id = add_classes(store, [30], options.attempts // 30)
        _, (other, *_) = add_class(store)
        pupils.change(store, other.id, online_until=time.time() + 3600)
        leaver = pupils.of_class(store, class_id)[0]

        print(f"{'':32}{'took':>10}{'answers':>9}{'p95':>11}{'longest':>11}")
        measure("nothing", other, lambda: time.sleep(3))
        measure("one pupil", other, lambda: erasure.erase_pupil(store, leaver.id))
        if scrubbing.is_due(store):
            pupils.change(store, other.id, online_until=0)
            measure("the rewrite that was put off", other, lambda: scrubbing.scrub_if_due(store))
            pupils.change(store, other.id, online_until=time.time() + 3600)
        measure("the class", other, lambda: erasure.erase_class(store, class_id))


if __name__ == "__main__":
    main()
