"""A page without a browser: it loads the real HTML, and speaks over the real kernel websocket."""

import json
import threading
import uuid
from contextlib import suppress
from dataclasses import dataclass, field
from urllib.parse import urljoin

from jupyter_server.services.kernels.connection.base import (
    deserialize_msg_from_ws_v1,
    serialize_msg_to_ws_v1,
)
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.support.reading import Readable

PROTOCOL = "v1.kernel.websocket.jupyter.org"
PING_SECONDS = 5


@dataclass
class Outcome:
    refused: bool
    effects: list = field(default_factory=list)


def kernel_socket(device, kernel_id, *, subprotocols=(PROTOCOL,), **options):
    address = urljoin(device.url, f"api/kernels/{kernel_id}/channels?session_id={uuid.uuid4()}")
    return connect(
        address.replace("http", "ws", 1),
        subprotocols=list(subprotocols) or None,
        additional_headers=device.headers | {"Cookie": device.cookie_header},
        ssl=device.tls,
        proxy=None,
        max_size=None,
        compression=None,
        open_timeout=60,
        close_timeout=1,
        ping_interval=None,
        **options,
    ).__enter__()


class ScriptedPage(Readable):
    """A thread reads all that the kernel sends, and pings it as a browser does."""

    def __init__(self, device, path=""):
        self.device = device
        self.response = device.get(path)
        self.kernel_id = self.response.kernel_id
        assert self.kernel_id, f"{self.response.url} gave {self.response.status} and no kernel"
        assert 'id="page-trouble"' not in self.response.text, device.server.log
        self.frames = []  # every frame received, as bytes
        self.messages = []  # the same, as (type, content)
        self.effects = []
        self.widgets = {}  # each widget's state, by its id
        self._done = {}
        self._changed = threading.Condition()
        self._session = uuid.uuid4().hex
        self.connect()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def connect(self):
        self.socket = kernel_socket(self.device, self.kernel_id)
        self.connected, self._synced = True, False
        threading.Thread(target=self._read, args=[self.socket], daemon=True).start()
        control = uuid.uuid4().hex
        opening = {"comm_id": control, "target_name": "jupyter.widget.control", "data": {}}
        self.send("comm_open", opening, metadata={"version": "1.0.0"})
        self.send("comm_msg", {"comm_id": control, "data": {"method": "request_states"}})
        self.wait_for(lambda: self._synced)
        self._ping_once()

    def disconnect(self):
        """As when the Wi-Fi drops: the kernel stays, and `connect` goes back to it."""
        self.socket.close()
        self.wait_for(lambda: not self.connected)

    def close(self):
        """As when the tab is closed."""
        self.socket.close()
        with suppress(OSError):  # the server may have been killed
            self.device.post(f"voila/api/shutdown/{self.kernel_id}")

    def refresh(self):
        self.close()
        self.wait_for(lambda: not self.connected)
        self.__init__(self.device, self.response.url.partition("?open=")[0])

    @property
    def stages(self):
        """Their ids; the one that leads the page is first."""
        found = [key for key, state in list(self.widgets.items()) if "leads" in state]
        return sorted(found, key=lambda key: not self.widgets[key]["leads"])

    @property
    def html(self):
        return "\n".join(self.widgets[key]["html"] for key in self.stages)

    def controls(self, action=None):
        """(action, arguments, label) for each enabled button and form."""
        return [
            (tag["data-do"], json.loads(tag.get("data-args", "{}")), tag.get_text(" ", strip=True))
            for tag in self.soup.select("[data-do]:not([disabled], [aria-disabled=true])")
            if action in (None, tag["data-do"])
        ]

    def do(self, action, /, **arguments):
        """Send an action, whether or not a button offers it, and wait until it is done."""
        marker = f'data-do="{action}"'
        offering = [key for key in self.stages if marker in self.widgets[key]["html"]]
        seen, key = len(self.effects), uuid.uuid4().hex
        self.tell((offering or self.stages)[0], {"action": action, "args": arguments, "id": key})
        self.wait_for(lambda: key in self._done)
        return Outcome(self._done.pop(key), self.effects[seen:])

    def click(self, label, **more):
        """Press the first control whose text holds `label`; `more` fills in a form."""
        action, arguments, _ = self.wait_for(
            lambda: next((c for c in self.controls() if label in c[2]), None)
        )
        return self.do(action, **arguments | more)

    def wait_for(self, wanted, seconds=30):
        """Until a function gives something true, or a string is in the page's text."""
        condition = wanted if callable(wanted) else lambda: wanted in self.text
        with self._changed:
            self._changed.wait_for(lambda: condition() or not self.connected, seconds)
            if result := condition():
                return result
        if not self.connected:
            raise ConnectionError("the page lost its kernel")
        raise TimeoutError(f"waited for {wanted!r}; the page says: {self.text[:600]}")

    def tell(self, widget_id, content, buffers=()):
        data = {"method": "custom", "content": content}
        self.send("comm_msg", {"comm_id": widget_id, "data": data}, buffers=buffers)

    def send(self, kind, content, *, metadata=None, channel="shell", buffers=()):
        header = {"msg_id": uuid.uuid4().hex, "msg_type": kind, "session": self._session}
        header["version"] = "5.3"
        parts = [json.dumps(part).encode() for part in (header, {}, metadata or {}, content)]
        try:
            self.socket.send(serialize_msg_to_ws_v1([*parts, *buffers], channel))
        except ConnectionClosed as closed:
            raise ConnectionError("the page lost its kernel") from closed

    def _read(self, socket):
        stop_pinging = threading.Event()
        threading.Thread(target=self._ping, args=[stop_pinging], daemon=True).start()
        with suppress(ConnectionClosed):
            for frame in socket:
                _, (header, _, _, content, *buffers) = deserialize_msg_from_ws_v1(frame)
                with self._changed:
                    self.frames.append(frame)
                    self._take(json.loads(header)["msg_type"], json.loads(content), buffers)
        stop_pinging.set()
        with self._changed:
            self.connected = self.connected and socket is not self.socket
            self._changed.notify_all()

    def _ping(self, stop):
        with suppress(ConnectionError):
            while not stop.wait(PING_SECONDS):
                self._ping_once()

    def _ping_once(self):
        for stage in self.stages[:1]:
            self.tell(stage, {"ping": True, "id": None})

    def _take(self, kind, content, buffers):
        self.messages.append((kind, content))
        if kind == "status":
            return
        data = content.get("data", {})
        if kind == "comm_open":
            self.widgets[content["comm_id"]] = data["state"]
        elif kind == "comm_close":
            self.widgets.pop(content["comm_id"], None)
        elif data.get("method") == "update_states":
            self.widgets = {key: model["state"] for key, model in data["states"].items()}
            self._synced = True
        elif data.get("method") == "update" and content["comm_id"] in self.widgets:
            self.widgets[content["comm_id"]].update(data["state"])
        elif data.get("method") == "custom" and "effect" in data["content"]:
            self.effects.append(data["content"] | ({"content": buffers[0]} if buffers else {}))
        elif data.get("method") == "custom" and data["content"].get("done"):
            self._done[data["content"]["done"]] = data["content"].get("refused")
        self._changed.notify_all()
