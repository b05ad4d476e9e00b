"""What trainer/server/jupyter takes for granted. After an upgrade, look here first."""

import inspect
import json
import os
import re
import socket
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from jupyter_core.paths import jupyter_path
from nbclient.client import NotebookClient
from voila.exporter import VoilaExporter

from tests.support.device import Device
from tests.support.server import wait_until
from trainer import paths
from trainer.server.jupyter.client import KernelClient
from trainer.server.jupyter.rendering import TEMPLATE
from trainer.server.notebook_pages import PUPILS_NOTEBOOKS, TEACHERS_NOTEBOOKS


def scripts_in(folder):
    return [path for root in jupyter_path() for path in Path(root, folder).glob("*.js")]


def source_of(folder):
    return "".join(path.read_text(encoding="utf-8") for path in scripts_in(folder))


def test_the_executor_asks_no_more_of_a_client_than_ours_has():
    steps = ("async_execute_cell", "_async_poll_for_reply", "_async_poll_output_msg")
    source = "".join(
        inspect.getsource(getattr(NotebookClient, step)) for step in (*steps, "_async_check_alive")
    )
    used = set(re.findall(r"self\.kc\.(\w+)", source))
    assert used and used <= set(dir(KernelClient()))


def test_the_preprocessors_that_we_drop_do_nothing_to_our_notebooks():
    exporter = VoilaExporter(template_paths=[str(TEMPLATE)], template_name="trainer")
    enabled = {type(one).__name__ for one in exporter._preprocessors if one.enabled}
    assert enabled <= {
        *("TagRemovePreprocessor", "RegexRemovePreprocessor", "ExtractAttachmentsPreprocessor"),
        *("CSSHTMLHeaderPreprocessor", "HighlightMagicsPreprocessor"),
    }


def test_served_notebooks_need_nothing_of_ipython():
    for name in ("home", *PUPILS_NOTEBOOKS, *TEACHERS_NOTEBOOKS):
        cells = json.loads((paths.NOTEBOOKS / f"{name}.ipynb").read_bytes())["cells"]
        for cell in cells:
            if cell["cell_type"] == "code":
                compile("".join(cell["source"]), name, "exec")
    needs_a_shell = re.compile(r"\bIPython\b|get_ipython|\bOutput\(")
    pages = (paths.NOTEBOOKS.parent / "trainer" / "ui").rglob("*.py")
    importing = [p.name for p in pages if needs_a_shell.search(p.read_text(encoding="utf-8"))]
    assert importing == []


def test_voilas_browser_code_has_what_the_template_and_reconnecting_use():
    page = source_of("voila/templates/base/static")
    for sign in ("window.jupyterapp=", "vnd.voila.cell-output+json", "fullStaticUrl", '.id="main"'):
        assert sign in page
    manager = source_of("voila/labextensions/@voila-dashboards/widgets-manager8/static")
    for sign in ("voila/api/shutdown/", ".widgetManager=", "beforeunload", '"kernelId"'):
        assert sign in manager


def test_extensions_name_their_scripts_by_content_so_they_may_be_cached_for_ever():
    template = (TEMPLATE / "index.html.j2").read_text(encoding="utf-8")
    for extension in json.loads(re.search(r"set needed = (.*]) %", template)[1]):
        folders = (
            f"{place}/{extension}/static" for place in ("labextensions", "voila/labextensions")
        )
        names = {path.name for folder in folders for path in scripts_in(folder)} - {"style.js"}
        assert names and all(re.search(r"\.[0-9a-f]{8,}\.js$", name) for name in names)


def test_a_jupyter_server_finds_our_template_and_files_under_its_base_url(tabs, tmp_path):
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    settings = {
        "ServerApp.ip": "127.0.0.1",
        "ServerApp.port": port,
        "ServerApp.base_url": "/user/x/",
        "ServerApp.root_dir": paths.NOTEBOOKS,
        "ServerApp.allow_root": True,
        "IdentityProvider.token": "t",
        "VoilaConfiguration.template": "trainer",
    }
    command = [sys.executable, "-m", "jupyter_server", *(f"--{k}={v}" for k, v in settings.items())]
    env = os.environ | dict.fromkeys(("TRAINER_DATA", "JUPYTER_RUNTIME_DIR"), str(tmp_path))
    device = Device(None, url=f"http://127.0.0.1:{port}/user/x/")

    def serving():
        with suppress(OSError):
            return device.get("trainer/static/current/style.css").status == 200

    with subprocess.Popen(command, env=env) as jupyter:
        try:
            wait_until(serving, 120)
            page = tabs.open(device.url + "voila/render/drill-sounds.ipynb?token=t")
            page.get_by_role("button", name="Switch sound off").click()
            page.locator(".frame[data-muted]").wait_for()
            assert device.get("trainer/alive/x").status == 403
            assert device.get("trainer/alive/x?token=t").text == '{"kernel": false}'
            page.close()
        finally:
            jupyter.terminate()
