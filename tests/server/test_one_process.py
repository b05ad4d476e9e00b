"""Kernels that share this process, run by Voilà as the server runs them."""

import asyncio
import gc
import json
import weakref

import comm
import nbformat.v4
import pytest
from ipywidgets import Widget

from tests.support.stores import add_class
from trainer import paths
from trainer.server.jupyter import frames
from trainer.server.jupyter.manager import KernelManager
from trainer.server.jupyter.rendering import Voila
from trainer.store.people import pupils
from trainer.ui import pages
from trainer.ui.request import PageRequest
from trainer.ui.stage import Stage

ANYONE = PageRequest("pupil", 1, 0)
ECHO = """
import datetime, ipywidgets
shown = ipywidgets.Image(value=b"bytes")
shown.on_msg(lambda _, said, buffers: shown.send([said, datetime.date(2020, 1, 2)], buffers))
shown
"""


@pytest.fixture
def kernels(monkeypatch):
    for hook in ("create_comm", "get_comm_manager"):
        monkeypatch.setattr(comm, hook, getattr(comm, hook))  # so that it is put back
    yield KernelManager(linger=0)
    Widget.on_widget_constructed(None)


@pytest.fixture
def render(kernels, tmp_path):
    voila = Voila("/")

    async def render(cell, request=ANYONE):
        notebook = cell
        if isinstance(cell, str):
            notebook = tmp_path / f"{hash(cell)}.ipynb"
            cells = [nbformat.v4.new_code_cell(cell)]
            nbformat.write(nbformat.v4.new_notebook(cells=cells), notebook)
        kernel, heard = kernels.start_kernel(request, apart=False), []
        html = "".join([piece async for piece in voila.html(notebook, kernel)])
        kernel.listen(lambda channel, parts: heard.append(frames.unpack(channel, parts)))
        return kernel, html, heard

    return render


async def states_of(kernel, heard):
    await kernel.send(frames.from_server("comm_open", {"comm_id": "control"}))
    await kernel.send(frames.from_server("comm_msg", {"comm_id": "control"}))
    return heard[-2]  # the last says that the kernel is idle


def test_bytes_and_dates_pass_as_ipywidgets_sends_them(kernels, render):
    async def converse():
        kernel, html, heard = await render(ECHO)
        answer = await states_of(kernel, heard)
        data = answer["content"]["data"]
        ((image, *path),) = data["buffer_paths"]
        assert (path, answer["buffers"]) == (["state", "value"], [b"bytes"])
        assert data["states"][image]["model_name"] == "ImageModel" and image in html
        await kernel.send(frames.telling(image, "hi") | {"buffers": [b"more"]})
        assert heard[-2]["content"]["data"]["content"] == ["hi", "2020-01-02"]
        assert heard[-2]["buffers"] == [b"more"]
        kernels.shutdown_kernel(kernel)

    asyncio.run(converse())


@pytest.mark.parametrize(
    "cell", ["raise ValueError('secret')", "raise SystemExit('secret')", "shown"]
)
def test_a_cell_that_raises_spoils_its_own_page_alone(kernels, render, cell):
    async def converse():
        sound, _, heard = await render(ECHO)
        broken, html, _ = await render(cell)
        assert 'id="page-trouble"' in html and "secret" not in html
        kernels.shutdown_kernel(broken)
        assert "ImageModel" in json.dumps((await states_of(sound, heard))["content"])
        kernels.shutdown_kernel(sound)

    asyncio.run(converse())


def test_each_page_follows_its_own_pupil_and_leaves_nothing_behind(
    kernels, render, store, monkeypatch
):
    monkeypatch.setattr(pages, "open_store", lambda demo, check: store)
    _, class_list = add_class(store, "Ada Lane", "Ben Moss")

    def stages():
        gc.collect()
        return weakref.WeakSet(one for one in gc.get_objects() if type(one).__base__ is Stage)

    async def converse():
        before = stages()
        opened = [
            await render(paths.NOTEBOOKS / "home.ipynb", PageRequest("pupil", one.id, 0))
            for one in class_list
        ]
        made = stages() - before
        assert len(made) == 2
        pupils.send_to(store, [class_list[1].id], {"screen": "game", "game": "whew"})
        async with asyncio.timeout(30):
            while 'data-place=\\"game' not in json.dumps(opened[1][2]):
                await asyncio.sleep(0.05)
        assert "Ben" not in json.dumps(opened[0][2])
        while opened:
            kernels.shutdown_kernel(opened.pop()[0])
        gc.collect()
        assert not made and not store.changes.listeners

    asyncio.run(converse())


def test_a_text_frame_holds_the_whole_message():
    content = {"data": {"html": '<p title="é">\n👻</p>'}}
    message = frames.from_server("comm_msg", content)
    parts = [json.dumps(part).encode() for part in (message["header"], {}, {}, content)]
    assert json.loads(frames.to_browser("iopub", parts, None)) == frames.unpack("iopub", parts)
