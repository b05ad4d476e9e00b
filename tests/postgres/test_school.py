"""Two servers on one database, behind nginx, with TLS and under a base URL."""

import time
from contextlib import ExitStack, closing, suppress

import pytest
from websockets.exceptions import InvalidStatus

from tests.drills import player
from tests.support.busy import BusyPupil, lesson, seat_at_whew, wait_for_play
from tests.support.device import Device
from tests.support.postgres import free_port, nginx, service_flags
from tests.support.scripted import ScriptedPage, kernel_socket
from tests.support.server import Server, wait_until
from trainer.play.match.table import Table
from trainer.store.opening import open_at
from trainer.store.people import pupils
from trainer.store.record import attempts

pytestmark = pytest.mark.postgres


def test_pupils_on_two_servers_finish_a_match_although_one_server_dies(serve, postgres, tmp_path):
    port, database = free_port(), postgres.new_database()
    front = f"https://127.0.0.1:{port}/trainer/"
    servers = [serve(*service_flags(front), env={"TRAINER_DATABASE_URL": database}) for _ in "ab"]
    store = servers[1].store
    _, class_list = servers[1].add_class(names=2)

    def device_on(server, pupil):
        """nginx deals browsers out at random, so open new ones until one lands on this server."""
        while True:
            device = Device(server, url=front, tls=tls).as_pupil(pupil)
            direct = Device(server)
            direct.cookies = device.cookies
            with ScriptedPage(device) as page, suppress(InvalidStatus):
                kernel_socket(direct, page.kernel_id).close()
                return device

    with nginx(tmp_path, port, servers) as tls:
        devices = [device_on(*pair) for pair in zip(servers, class_list, strict=True)]
        assert all(cookie.secure for cookie in devices[0].cookies if "pupil" in cookie.name)
        match = seat_at_whew(store, class_list)
        busy = [
            BusyPupil(*pair, store, pause=0.02) for pair in zip(devices, class_list, strict=True)
        ]
        with lesson(busy):
            wait_for_play(store, [match], busy)
            first_pages = [pupil.page for pupil in busy]
            assert not Table(store, match).match.outcome
            servers[0].kill()
            wait_until(lambda: not first_pages[0].connected)
            wait_for_play(store, [match], busy)
            assert busy[1].page is first_pages[1]
            wait_until(lambda: Table(store, match).match.outcome, 200)

    logged = [one for line in Table(store, match).log for one in line.attempt_ids]
    stored = attempts.of_pupils(store, [pupil.id for pupil in class_list])
    assert sorted(logged) == sorted(one.id for one in stored if one.match_id == match)


def test_a_servers_pupils_share_two_connections(serve, postgres):
    setting_of_the_release = {"TRAINER_DATABASE_CONNECTIONS": 28}
    server = serve(env={"TRAINER_DATABASE_URL": postgres.new_database()} | setting_of_the_release)
    _, class_list = server.add_class(names=10)
    busy = [BusyPupil(Device(server).as_pupil(pupil), pupil, server.store) for pupil in class_list]
    most = 0
    with lesson(busy):
        while min(pupil.told.total() for pupil in busy) < 2 and not any(p.fault for p in busy):
            most = max(most, postgres.connections(server))
            time.sleep(0.05)
    assert 1 <= most <= 2 + 1  # a backup, made as the server starts, may hold a third


@pytest.mark.parametrize("gone", ["PostgreSQL", "PostgreSQL, behind PgBouncer", "PgBouncer"])
def test_a_database_that_goes_away_is_a_plain_message_and_comes_back(
    serve, postgres, scripted, gone
):
    server = serve(env={"TRAINER_DATABASE_URL": postgres.new_database(direct=gone == "PostgreSQL")})
    _, (ada, *_) = server.add_class()
    page = scripted(Device(server).as_pupil(ada), "play/drill-sounds")
    program = postgres.pgbouncer if gone == "PgBouncer" else postgres
    program.stop()
    try:
        assert "cannot be reached" in page.do("go_home").effects[-1]["text"]
    finally:
        program.start()
    wait_until(lambda: not page.do("set_sound", on=True).refused)
    player.answer(page, server.store)
    assert len(attempts.of_pupils(server.store, [ada.id])) == 1


def test_stores_take_turns_at_one_of_pgbouncers_connections(postgres, tmp_path):
    address = postgres.new_database()
    with ExitStack() as opened:
        stores = [opened.enter_context(closing(open_at(tmp_path, address))) for _ in range(4)]
        seen = set()
        for store in stores * 8:  # psycopg would prepare a statement that it has run five times
            pupils.add_guest(store)
            with store.read() as connection:
                asked = "SELECT pg_backend_pid(), current_setting('lock_timeout')"
                seen.add(tuple(connection.exec_driver_sql(asked).one()))
    ((_, setting_left_behind),) = seen
    assert setting_left_behind == "0"


def test_a_wrong_address_is_refused_without_showing_its_password(postgres, tmp_path):
    wrong = postgres.address("missing").replace("trainer@", "trainer:swordfish@")
    commands = Server(tmp_path, env={"TRAINER_DATABASE_URL": wrong})
    result = commands.run("roster", "list", "--class", "Oak")
    commands.close()
    assert result.returncode == 1
    assert "TRAINER_DATABASE_URL" in result.stderr
    assert "swordfish" not in result.stderr
