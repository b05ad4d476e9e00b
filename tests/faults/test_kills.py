"""TRAINER_KILLS=50 makes this the long run."""

import os
import time
from random import Random

import pytest

from tests.support.busy import BusyPupil, lesson, seat_at_whew, wait_for_play
from tests.support.device import Device
from trainer.play.match.table import Table
from trainer.store import opening
from trainer.store.record import attempts

KILLS = int(os.environ.get("TRAINER_KILLS", 5))
pytestmark = [pytest.mark.faults, pytest.mark.timeout(120 + 60 * KILLS)]


def test_a_busy_lesson_loses_nothing_when_the_server_is_killed(serve, tmp_path):
    server, chance = serve(), Random(9)
    store = server.store
    _, class_list = server.add_class(names=8)
    tables = [class_list[:3], class_list[3:5]]
    match_ids = [seat_at_whew(store, table) for table in tables]
    busy = [BusyPupil(Device(server).as_pupil(pupil), pupil, store) for pupil in class_list]

    with lesson(busy):
        wait_for_play(store, match_ids, busy)
        assert server.run("backup", tmp_path / "amid-the-lesson").returncode == 0
        for _ in range(KILLS):
            for number, table in enumerate(tables):
                if Table(store, match_ids[-2 + number]).match.outcome:
                    match_ids.insert(0, match_ids[-2 + number])
                    match_ids[-2 + number] = seat_at_whew(store, table)
            time.sleep(chance.random())
            server.kill()
            server.start()
            wait_for_play(store, match_ids, busy)

    opening.check_health(store)
    record = attempts.of_pupils(store, [pupil.id for pupil in class_list])
    for match in match_ids:
        logged = [one for line in Table(store, match).log for one in line.attempt_ids]
        assert sorted(logged) == sorted(one.id for one in record if one.match_id == match)
    assert "Trainer fault" not in server.log
    print(f"{KILLS} kills, {len(record)} answers stored, {len(match_ids)} matches")
