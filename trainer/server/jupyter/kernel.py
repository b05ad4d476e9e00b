"""A page's kernel: it runs one of our notebooks, and carries its widgets' messages.

Many share a process and its event loop. Each has its own namespace, comms and widgets, and runs in
a context of its own, which is how a new widget finds the kernel that made it. There is no IPython
here, so a served cell shows only its last value, and Output widgets capture nothing.
"""

import ast
import json
import uuid
from base64 import b64decode
from collections.abc import Callable
from contextvars import Context, ContextVar
from datetime import UTC, datetime
from typing import Any
from weakref import WeakSet

import comm
from comm.base_comm import BaseComm, CommManager
from ipywidgets import Widget

from trainer.server import logs
from trainer.ui.request import PageRequest, of_this_kernel

Message = dict[str, Any]
Listener = Callable[[str, list[bytes]], None]  # a channel, and a message's parts as JSON

PROTOCOL = "5.3"
_running: ContextVar["Kernel"] = ContextVar("kernel")


class Kernel:
    def __init__(self, request: PageRequest, send: Listener) -> None:
        self.comms = CommManager()
        self.widgets: WeakSet[Widget] = WeakSet()
        self._send = send
        self._session = uuid.uuid4().hex
        self._namespace = {"__name__": "__main__"}
        self._answering: Message = {}  # the header of the latest message
        self._control_comm = None
        self._context = Context()
        self._context.run(_running.set, self)
        self._context.run(of_this_kernel.set, request)

    def receive(self, message: Message) -> None:
        self._answering, kind = message["header"], message["header"]["msg_type"]
        self.publish("status", {"execution_state": "busy"})
        try:
            reply = self._context.run(self._handle, kind, message)
        except (Exception, SystemExit):
            logs.log.exception("A page went wrong.")
            reply = {"status": "error", "ename": "Error", "evalue": "", "traceback": []}
        if kind.endswith("_request"):
            self._send("shell", self._pack(kind.replace("_request", "_reply"), reply))
        self.publish("status", {"execution_state": "idle"})

    def publish(
        self, kind: str, content: Message, metadata: Any = None, buffers: Any = None
    ) -> None:
        self._send("iopub", [*self._pack(kind, content, metadata), *map(bytes, buffers or ())])

    def close(self) -> None:
        """ipywidgets holds every widget of the process until it is closed."""
        self._send = lambda channel, parts: None
        for widget in list(self.widgets):
            self._context.run(widget.close)
        self._namespace.clear()

    def _handle(self, kind: str, message: Message) -> Message:
        content = message["content"]
        match kind:
            case "execute_request":
                self._execute(content["code"])
            case "comm_open":  # only the control comm is let through
                self._control_comm = content["comm_id"]
            case "comm_msg" if content["comm_id"] == self._control_comm:
                self._send_states()
            case "comm_msg" | "comm_close":
                message["buffers"] = [memoryview(buffer) for buffer in message["buffers"]]
                getattr(self.comms, kind)(None, None, message)
            case "comm_info_request":
                listed = {
                    key: {"target_name": one.target_name}
                    for key, one in self.comms.comms.items()
                    if content.get("target_name") in (None, one.target_name)
                }
                return {"status": "ok", "comms": listed}
            case "kernel_info_request":
                language = {"name": "python"}
                return {"status": "ok", "protocol_version": PROTOCOL, "language_info": language}
        return {"status": "ok"}

    def _execute(self, code: str) -> None:
        cell = ast.parse(code)
        last = cell.body.pop() if cell.body and isinstance(cell.body[-1], ast.Expr) else None
        exec(compile(cell, "<cell>", "exec"), self._namespace)
        if not isinstance(last, ast.Expr):
            return
        value = eval(compile(ast.Expression(last.value), "<cell>", "eval"), self._namespace)
        if isinstance(value, Widget):
            view = {"application/vnd.jupyter.widget-view+json": value.get_view_spec()}
            self.publish("display_data", {"data": view, "metadata": {}})

    def _send_states(self) -> None:
        """The answer of ipywidgets itself would hold every page's widgets."""
        states = Widget.get_manager_state(widgets=[w for w in self.widgets if w.comm])["state"]
        binary = [(key, one) for key, model in states.items() for one in model.pop("buffers", ())]
        paths = [[key, "state", *one["path"]] for key, one in binary]
        data = {"method": "update_states", "states": states, "buffer_paths": paths}
        buffers = [b64decode(one["data"]) for _, one in binary]
        self.publish("comm_msg", {"comm_id": self._control_comm, "data": data}, None, buffers)

    def _pack(self, kind: str, content: Message, metadata: Any = None) -> list[bytes]:
        header = new_header(kind, self._session)
        return [_to_json(part) for part in (header, self._answering, metadata or {}, content)]


def new_header(kind: str, session: str) -> Message:
    named = {"msg_id": uuid.uuid4().hex, "msg_type": kind, "session": session, "username": ""}
    return named | {"date": datetime.now(UTC).isoformat(), "version": PROTOCOL}


def _to_json(value: Any) -> bytes:
    try:
        return json.dumps(value, allow_nan=False).encode()
    except (TypeError, ValueError):  # dates, numpy's numbers or NaN, on a teacher's page
        from jupyter_client.session import json_packer

        return json_packer(value)


class _Comm(BaseComm):
    def __init__(self, **arguments: Any) -> None:
        self._kernel = _running.get()
        super().__init__(**arguments)

    def publish_msg(
        self,
        msg_type: str,
        data: Any = None,
        metadata: Any = None,
        buffers: Any = None,
        **keys: Any,
    ) -> None:
        content = {"comm_id": self.comm_id, "data": data or {}, **keys}
        self._kernel.publish(msg_type, content, metadata, buffers)


def host_kernels_here() -> None:
    """From now on, each widget of this process belongs to the kernel that makes it."""
    comm.create_comm = _Comm
    comm.get_comm_manager = lambda: _running.get().comms
    Widget.on_widget_constructed(lambda widget: _running.get().widgets.add(widget))
