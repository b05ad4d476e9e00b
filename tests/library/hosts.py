"""Plain `voila`, as anyone would start it, and notebooks to give it."""

import os
import subprocess
import sys
from contextlib import contextmanager, suppress

import nbformat
import psutil
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from tests.binder.launch import free_port
from tests.support.server import wait_until

# Voilà's own template links these, and a test reaches no other host.
VOILAS_CDN = r"cdn\.jsdelivr\.net|cdnjs\.cloudflare\.com|unpkg\.com|favicon"


def notebook(*cells):
    """A cell that begins with "md:" is Markdown."""
    made = [new_markdown_cell(c[3:]) if c.startswith("md:") else new_code_cell(c) for c in cells]
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    return nbformat.writes(new_notebook(cells=made, metadata={"kernelspec": kernel})).encode()


@contextmanager
def plain_voila(path, data, python=sys.executable, env=None):
    """Gives its address. The flags only choose the port and keep a browser from opening."""
    port, log = free_port(), data.with_suffix(".log")
    with log.open("wb") as written:
        process = psutil.Popen(
            [python, "-m", "voila", str(path), "--no-browser", f"--port={port}"],
            env=os.environ | {"TRAINER_DATA": str(data), "TRAINER_DEBUG": "1"} | (env or {}),
            cwd=data.parent,
            stdin=subprocess.DEVNULL,
            stdout=written,
            stderr=written,
        )
    try:
        wait_until(lambda: "running at" in log.read_text() or process.poll() is not None, 120)
        yield f"http://localhost:{port}/"
    finally:
        with suppress(psutil.Error):
            for one in (*process.children(recursive=True), process):
                with suppress(psutil.NoSuchProcess):
                    one.kill()
        process.wait()
        print(log.read_text()[-4000:])  # shown if the test has failed
