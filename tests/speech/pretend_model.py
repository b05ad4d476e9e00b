"""Stands in for `kokoro` and `recording`, and for the hub that their files come from."""

import os
import threading
from contextlib import contextmanager
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import numpy

from trainer.speech import audio

REPOSITORY = "pretend/voice"
FILES = {"onnx/model.onnx": 4000, "voices/us.bin": 100}
SECONDS = 0.25
# For a process that is to use it.
PYTHONPATH = os.pathsep.join(map(str, [Path(__file__).with_name("pretending"), Path.cwd()]))


def prepare(source, target):
    (target / "model.onnx").write_bytes((source / "onnx/model.onnx").read_bytes())


class Kokoro:
    def __init__(self, folder):
        if not (folder / "model.onnx").read_bytes().startswith(b"m"):
            raise ValueError("Protobuf parsing failed.")


def record(voice, pieces):
    said = " ".join(piece.content for piece in pieces)
    if "crashes" in said:
        raise SystemExit(9)
    if "fails" in said:
        raise ValueError(said)
    return [hum()] * len(pieces)


@cache
def hum(seconds=SECONDS):
    moments = numpy.arange(int(seconds * audio.RATE), dtype="float32")
    fade = numpy.minimum(1, numpy.minimum(moments, moments[::-1]) / 240)
    return audio.to_mp3(0.5 * fade * numpy.sin(moments / 16))


def copy_of_the_hub(folder):
    for name, size in FILES.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(b"m" * size)
    return folder


@contextmanager
def hub(folder, gate=None):
    """Gives its address and the requests that it gets. The model is sent once `gate` is set."""
    requests = []

    class Handler(BaseHTTPRequestHandler):
        def do_HEAD(self):
            requests.append((self.command, self.path, self.headers))
            file = folder / self.path.partition("/resolve/main/")[2]
            content = file.read_bytes() if file.is_file() else b""
            self.send_response(200 if content else 403)
            self.send_header("Content-Length", str(len(content)))
            self.send_header("ETag", f'"{len(content)}"')
            self.send_header("X-Repo-Commit", "0" * 40)
            self.end_headers()
            return content

        def do_GET(self):
            if gate and self.path.endswith(".onnx"):
                gate.wait(60)
            self.wfile.write(self.do_HEAD())

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}", requests
        server.shutdown()
