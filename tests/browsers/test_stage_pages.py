"""Pages of Stages, which `trainer serve` draws without Voilà's front end."""

import json
import re
from urllib.parse import urljoin

import jinja2
import pytest
from bs4 import BeautifulSoup
from ipywidgets import Button
from jupyter_server.services.kernels.connection.base import serialize_binary_message
from playwright.sync_api import expect

from tests.support.browser import wait_until_drawn
from tests.support.device import Device
from tests.support.server import wait_until
from trainer.server.jupyter.rendering import TEMPLATE
from trainer.store.people import pupils
from trainer.ui.pages import Apology
from trainer.ui.stage import Stage

VIEW = "application/vnd.jupyter.widget-view+json"
# The page's latest socket, and a switch that sends new ones to an address with no kernel.
WATCH_SOCKETS = """window.WebSocket = class extends WebSocket {
  constructor(address) {
    super(window.cut ? String(address).replace("channels", "nothing") : address);
    window.socket = this;
  }
};"""


@pytest.fixture
def ada(server, request):
    return server.add_class(request.node.name[-30:], ["Ada Lane"])[1][0]


@pytest.fixture
def page(server, tabs, ada):
    page = tabs.open("about:blank")
    cookies = Device(server).as_pupil(ada).cookies
    page.context.add_cookies(
        [{"name": c.name, "value": c.value, "url": server.url} for c in cookies]
    )
    page.add_init_script(WATCH_SOCKETS)
    page.goto(server.url)
    return wait_until_drawn(page)


def kernel_of(page):
    return json.loads(page.text_content("#jupyter-config-data"))["kernelId"]


def is_alive(page, server, kernel):
    return page.request.get(f"{server.url}trainer/alive/{kernel}").json()["kernel"]


def expect_place(page, place):
    expect(page.locator(".frame")).to_have_attribute("data-place", place)


@pytest.mark.parametrize("path", ["play/drill-sounds", "projector"])
def test_the_html_names_every_file_that_is_fetched_and_none_is_voilas(server, tabs, ada, path):
    page = tabs.teacher(server, path) if path == "projector" else tabs.pupil(server, ada, path)
    with page.expect_response(page.url) as loading:
        page.reload()
    tags = BeautifulSoup(loading.value.text(), "html.parser").select("link, script[src]")
    named = {urljoin(page.url, tag.get("href") or tag["src"]) for tag in tags}
    expect(wait_until_drawn(page).locator(".question, .projector")).to_be_visible()
    fetched = page.evaluate("performance.getEntriesByType('resource').map((one) => one.name)")
    files = [url for url in fetched if url.startswith("http") and "/trainer/voice/" not in url]
    assert sorted(files) == sorted(set(files) & named)
    assert [url for url in files if "/voila/" in url] == []


@pytest.mark.parametrize(
    ("served", "shown", "front_end"),
    [
        (True, ["stage", "stage"], "stages.js"),
        (True, ["button", "stage"], "voila.js"),
        (True, ["stage", "text"], "voila.js"),
        (False, ["stage"], "voila.js"),
    ],
)
def test_any_other_output_or_server_gets_voilas_front_end(served, shown, front_end):
    data = {
        "stage": {VIEW: Stage(Apology("Sorry."), None).get_view_spec()},
        "button": {VIEW: Button().get_view_spec()},
        "text": {"text/plain": "words"},
    }
    templates = jinja2.Environment(loader=jinja2.FileSystemLoader(TEMPLATE))
    templates.filters |= {"trusted": dict, "markdown2html": str}
    html = templates.get_template("index.html.j2").render(
        resources={"base_url": "/", "metadata": {"name": "home"}, "stamp": served and "stamp"},
        page_config={"fullStaticUrl": "/voila", "federated_extensions": []},
        nb={"cells": shown},
        kernel_start=lambda _: "kernel",
        cell_generator=lambda *_: [{"outputs": [{"data": data[one]}]} for one in shown],
    )
    assert re.findall(r'<script [^>]*/(stages\.js|voila\.js)"', html) == [front_end]


def test_a_page_that_was_cut_off_catches_up_and_sends_what_was_tapped(server, tabs, ada, page):
    tabs.allow()
    kernel = kernel_of(page)

    def while_cut_off(happen):
        page.evaluate("window.cut = true; socket.close()")
        expect(page.locator("#connection-banner")).to_be_visible()
        happen()
        page.evaluate("window.cut = false")
        expect(page.locator("#connection-banner")).to_have_count(0)

    while_cut_off(lambda: pupils.send_to(server.store, [ada.id], {"screen": "studio"}))
    expect_place(page, "studio")
    while_cut_off(page.get_by_label("Home", exact=True).click)
    expect_place(page, "home")
    assert kernel_of(page) == kernel


def test_a_buffer_in_jupyters_framing_is_downloaded_whole(page):
    stage = json.loads(page.text_content(".page-output script"))["data"][VIEW]["model_id"]
    effect = {"method": "custom", "content": {"effect": "Download", "filename": "Zoë.bin"}}
    message = {"header": {"msg_type": "comm_msg"}, "content": {"comm_id": stage, "data": effect}}
    frame = serialize_binary_message(message | {"buffers": [bytes(range(256)), b"another"]})
    with page.expect_download() as download:
        page.evaluate(
            "(bytes) => socket.dispatchEvent("
            "new MessageEvent('message', { data: new Uint8Array(bytes).buffer }))",
            list(frame),
        )
    assert download.value.path().read_bytes() == bytes(range(256))


@pytest.mark.parametrize("letters", [140_000, 20_000_000])
def test_a_message_that_is_too_big_is_explained_and_the_page_comes_back(tabs, page, letters):
    tabs.allow()
    with page.expect_navigation():
        page.locator(".frame").evaluate(
            "(frame, n) => frame.dispatchEvent(new CustomEvent('stage:do', "
            "{ bubbles: true, detail: { action: 'go_home', args: { text: 'a'.repeat(n) } } }))",
            letters,
        )
        expect(page.locator("#page-banner")).to_contain_text("too big")
    expect_place(page, "home")


@pytest.mark.parametrize("event", ["beforeunload", "pagehide"])
def test_leaving_ends_the_kernel(server, tabs, page, event):
    tabs.allow()
    kernel = kernel_of(page)
    assert is_alive(page, server, kernel)
    page.evaluate("(name) => dispatchEvent(new Event(name))", event)
    wait_until(lambda: not is_alive(page, server, kernel), 10)


@pytest.mark.parametrize("script", ["kernel.js", "patch.js"])
def test_a_page_that_loses_a_script_on_the_way_loads_again(tabs, page, script):
    tabs.allow()
    loads = []
    page.on("request", lambda request: request.is_navigation_request() and loads.append(request))
    page.route(f"**/{script}", lambda route: route.abort() if len(loads) == 1 else route.fallback())
    page.reload()
    expect_place(page, "home")
    assert len(loads) == 2
