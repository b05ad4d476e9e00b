"""Kernels start, are shared fairly, and never outlive their page or the server."""

import shutil
import signal
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import psutil
import pytest
from playwright.sync_api import expect

from tests.support.browser import wait_until_drawn
from tests.support.device import Device
from tests.support.server import still_running, wait_until
from trainer.server.open_pages import PAGES_EACH
from trainer.store import pupils
from trainer.ui.stage import ABSENT_SECONDS

BEFORE_SILENCE_TELLS = ABSENT_SECONDS - 3
NO_SPARES = {"TRAINER_READY_KERNELS": 0}
BOTH_KINDS = pytest.mark.parametrize("kind", ["forked", "ordinary"])


@pytest.fixture(scope="module")
def server(serve_for_module):
    return serve_for_module("--max-pages", 10, env=NO_SPARES)


@pytest.fixture(autouse=True)
def _no_kernel_is_left(server):
    yield
    wait_until(lambda: not server.kernels(), what="every kernel to end")


@BOTH_KINDS
def test_pages_work_and_then_nothing_survives_a_killed_server(serve, scripted, kind):
    server = serve(env={"TRAINER_KERNELS": kind})
    _, (ada, *_) = server.add_class()
    page = scripted(Device(server).as_pupil(ada), "play/drill-sounds")
    assert 'data-place="drill"' in page.html and not page.do("go_home").refused
    forked = [k.ppid() != server.process.pid for k in server.kernels()]
    assert forked and set(forked) == {kind == "forked"}
    heavy = ("pandas", "numpy")
    mapped = [m.path for kernel in server.kernels() for m in kernel.memory_maps()]
    assert [path for path in mapped if any(f"/{name}/" in path for name in heavy)] == []
    processes = server.processes()
    server.kill()
    wait_until(lambda: not still_running(processes), what="orphans to end")


@BOTH_KINDS
def test_ctrl_c_stops_everything_quietly(serve, scripted, tmp_path, kind):
    server = serve(env={"TRAINER_KERNELS": kind, "TMPDIR": tmp_path})
    scripted(Device(server).as_guest())
    processes = server.processes()
    server.process.send_signal(signal.SIGINT)
    assert server.process.wait(30) == 0
    assert server.log.endswith("Press Ctrl+C to stop.\n")
    wait_until(lambda: not still_running(processes))
    assert list(tmp_path.iterdir()) == []


def test_pages_open_after_the_temp_folder_is_cleared(serve, scripted, tmp_path_factory):
    temp = tmp_path_factory.mktemp("t")
    server = serve(env={"TMPDIR": temp} | NO_SPARES)
    before = scripted(Device(server).as_guest())
    shutil.rmtree(temp)
    assert "Guest" in scripted(Device(server).as_guest()).text
    assert not before.do("go_home").refused
    assert [folder.stat().st_mode & 0o777 for folder in temp.iterdir()] == [0o700]
    server.stop()
    assert server.log.endswith("Press Ctrl+C to stop.\n") and not list(temp.iterdir())


def test_the_kernel_that_waits_with_pandas_goes_to_the_teacher_alone(serve, scripted):
    server = serve(env={"TRAINER_READY_KERNELS": 2})
    _, (ada, ben, _) = server.add_class()

    def with_pandas():
        with suppress(psutil.Error):  # one ended as we looked
            kernels = server.kernels()
            return [k for k in kernels if any("/pandas/" in m.path for m in k.memory_maps())]

    (hers,) = wait_until(with_pandas)
    for pupil in (ada, ben):
        scripted(Device(server).as_pupil(pupil)).close()
    wait_until(lambda: len(server.kernels()) == 2)
    assert wait_until(with_pandas) == [hers]
    scripted(Device(server).as_teacher(), "teacher").close()
    wait_until(lambda: not still_running([hers]))


def test_kernels_wait_ready_and_a_page_that_stays_away_is_closed(serve, scripted):
    server = serve(env={"TRAINER_READY_KERNELS": 3, "TRAINER_AWAY_SECONDS": 2})
    wait_until(lambda: len(server.kernels()) == 3)
    ready = server.kernels()
    page = scripted(Device(server).as_guest())
    assert server.kernels() == ready
    page.disconnect()
    wait_until(lambda: len(still_running(ready)) == 2)


def test_refreshing_leaks_nothing(server, ada, scripted):
    page = scripted(Device(server).as_pupil(ada))
    wait_until(lambda: len(server.kernels()) == 1)
    files = server.processes()[0].num_fds()
    for _ in range(8):
        page.refresh()
    wait_until(lambda: len(server.kernels()) == 1)
    wait_until(lambda: server.processes()[0].num_fds() <= files + 2)


def test_refreshing_without_saying_goodbye_leaks_nothing_either(server, ada):
    device = Device(server).as_pupil(ada)
    for _ in range(PAGES_EACH + 2):
        assert device.get().kernel_id
    wait_until(lambda: len(server.kernels()) <= 3)
    device.get("not-me")


def test_a_page_comes_back_to_its_kernel_and_to_what_it_missed(server, ada, scripted):
    page, other_tab = (scripted(device) for device in [Device(server).as_pupil(ada)] * 2)
    page.disconnect()
    other_tab.do("open_drill", drill="sounds")
    page.connect()
    page.wait_for(lambda: 'data-place="drill"' in page.html)


def test_a_pupil_who_closes_their_page_is_soon_absent(server, ada, scripted):
    page = scripted(Device(server).as_pupil(ada))
    wait_until(lambda: pupils.get(server.store, ada.id).online)
    page.close()
    wait_until(lambda: not pupils.get(server.store, ada.id).online, 20)


def test_a_page_that_vanishes_is_gone_and_then_holds_nobody_present(server, ada, scripted):
    def online():
        return pupils.get(server.store, ada.id).online

    vanished = scripted(Device(server).as_pupil(ada))
    vanished.do("go_home")
    wait_until(online)
    vanished.disconnect()
    wait_until(lambda: not online(), BEFORE_SILENCE_TELLS)

    second = scripted(Device(server).as_pupil(ada))
    wait_until(online)
    second.device.get("not-me")
    wait_until(lambda: not online(), BEFORE_SILENCE_TELLS)

    vanished.connect()
    wait_until(online)


def test_a_page_opens_even_if_its_kernel_is_slow_to_give_the_widgets(server, ada, tabs):
    page = tabs.open(server.url + "hello", device=Device(server).as_pupil(ada))

    def stall_the_kernel(route):
        (kernel,) = server.kernels()
        kernel.suspend()
        threading.Timer(7, kernel.resume).start()  # ipywidgets gives up after four seconds
        route.continue_()

    page.route("**/api/kernels/*", stall_the_kernel, times=1)
    page.goto(server.url)
    expect(wait_until_drawn(page).locator(".frame")).to_contain_text("Ada")


def test_a_page_opens_on_a_device_so_busy_that_its_timers_run_late(server, ada, tabs):
    page = tabs.open(server.url + "hello", device=Device(server).as_pupil(ada))
    page.add_init_script("""const onTime = setTimeout;
        window.setTimeout = (work, ms, ...more) =>
            onTime(work, ms === 100 ? 5000 : ms, ...more);""")
    page.goto(server.url)
    expect(wait_until_drawn(page).locator(".frame")).to_contain_text("Ada")


def test_a_page_whose_widget_started_too_late_opens_again(server, ada, tabs):
    page = tabs.open(server.url + "hello", device=Device(server).as_pupil(ada))
    tabs.allow(".")  # anywidget and ipywidgets each complain
    page.add_init_script("""if (!history.state?.reloadedAt) AbortSignal.timeout = () => {
        const late = new AbortController();
        queueMicrotask(() => late.abort());
        return late.signal;
    }""")
    page.goto(server.url)
    expect(page.locator(".frame")).to_contain_text("Ada")
    assert page.evaluate("history.state.reloadedAt")


def test_past_the_limits_a_newcomer_waits_and_the_class_goes_on(server, ada, ben, scripted):
    greedy = Device(server).as_pupil(ada)
    with ThreadPoolExecutor(2) as pool:
        pages = list(pool.map(scripted, [greedy] * PAGES_EACH))
    assert greedy.get().status == 429
    pages += [scripted(Device(server).as_guest()) for _ in range(10 - PAGES_EACH)]
    newcomer = Device(server).as_pupil(ben)
    full = newcomer.get()
    assert full.status == 503 and "full just now" in full.text and full.headers["Refresh"]
    scripted(Device(server).as_teacher(), "projector").close()
    assert not pages[0].do("go_home").refused
    pages[0].close()
    assert "Ben" in scripted(newcomer).text


def test_new_pages_open_after_the_forker_has_died(server, ada, scripted):
    page = scripted(Device(server).as_pupil(ada))
    server.kernels()[0].parent().kill()
    wait_until(lambda: not page.connected)
    page.refresh()
    assert "Ada" in page.text


def test_a_browser_heals_after_its_network_its_kernel_and_its_server_fail(server, ada, tabs):
    tabs.allow()
    page = tabs.pupil(server, ada)

    def works():
        page.locator("[data-do=open_drill]").first.click()
        page.get_by_role("button", name="Home", exact=True).click()
        expect(page.locator(".frame")).to_have_attribute("data-place", "home")

    page.reload()
    works()
    wait_until(lambda: len(server.kernels()) == 1)
    (kernel,) = server.kernels()
    page.context.set_offline(True)
    expect(page.locator("html")).to_have_attribute("data-connection", "lost")
    page.context.set_offline(False)
    expect(page.locator("html")).to_have_attribute("data-connection", "up")
    works()
    assert server.kernels() == [kernel]
    with page.expect_navigation():
        kernel.kill()
    works()
    server.kill()
    expect(page.locator("#connection-banner")).to_be_visible()
    with page.expect_navigation():
        server.start()
    works()
