"""Kernel messages on a websocket, and which of them may pass."""

import json
import struct
from typing import Any

from jupyter_server.services.kernels.connection.base import (
    deserialize_binary_message,
    deserialize_msg_from_ws_v1,
    serialize_binary_message,
    serialize_msg_to_ws_v1,
)

from trainer.server.jupyter.kernel import PROTOCOL, Message, new_header

BINARY_PROTOCOL = "v1.kernel.websocket.jupyter.org"
_PARTS = ("header", "parent_header", "metadata", "content")
_MOST_PARTS = 1000
_FROM_BROWSER = {"kernel_info_request", "comm_info_request", "comm_open", "comm_msg", "comm_close"}
# The one comm that a browser may open asks for the widgets' state. Any other builds a widget.
_STATE_COMM = "jupyter.widget.control"
# No errors, printed text or source code.
_TO_BROWSER = {
    *("kernel_info_reply", "comm_info_reply", "status"),
    *("comm_open", "comm_msg", "comm_close"),
    *("display_data", "update_display_data", "clear_output"),
}


def from_browser(frame: str | bytes, protocol: str | None) -> Message | None:
    """The frame's message, built again from its harmless parts; None if it may not pass."""
    try:
        sent = _decode(frame, protocol)
        header = {key: sent["header"][key] for key in ("msg_id", "msg_type", "session")}
        content, metadata = sent["content"], sent.get("metadata") or {}
        allowed = (
            sent.get("channel", "shell") == "shell"
            and all(isinstance(value, str) for value in header.values())
            and header["msg_type"] in _FROM_BROWSER
            and isinstance(content, dict)
            and isinstance(metadata, dict)
            and (header["msg_type"] != "comm_open" or content["target_name"] == _STATE_COMM)
        )
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError, struct.error):
        return None
    if not allowed:
        return None
    return {
        "header": header | {"username": "", "version": PROTOCOL},
        "metadata": metadata,
        "content": content,
        "buffers": list(map(bytes, sent["buffers"])) if isinstance(frame, bytes) else [],
    }


def widget_told(message: Message) -> str | None:
    """The widget's id, if this is what a widget's own script sends with `model.send`."""
    match message["content"]:
        case {"comm_id": str(widget), "data": {"method": "custom"}}:
            return widget
    return None


def telling(widget: str, content: Message) -> Message:
    """Such a message, sent on the browser's behalf."""
    data = {"method": "custom", "content": content}
    return from_server("comm_msg", {"comm_id": widget, "data": data})


def from_server(kind: str, content: Message) -> Message:
    return {"header": new_header(kind, "server"), "metadata": {}, "content": content, "buffers": []}


def _decode(frame: str | bytes, protocol: str | None) -> Any:
    if isinstance(frame, str):
        return json.loads(frame)
    binary = protocol == BINARY_PROTOCOL
    # Jupyter trusts the count of parts, and would loop over whatever number is there.
    count = int.from_bytes(frame[:8], "little") if binary else int.from_bytes(frame[:4], "big")
    if count > _MOST_PARTS:
        raise ValueError("too many parts")
    if not binary:
        return deserialize_binary_message(frame)  # type: ignore[no-untyped-call]
    channel, parts = deserialize_msg_from_ws_v1(frame)  # type: ignore[no-untyped-call]
    if sum(map(len, parts)) > len(frame):
        raise ValueError("overlapping parts")
    return unpack(channel, parts)


def to_browser(
    channel: str, parts: list[bytes], protocol: str | None, *, shows_print: bool = False
) -> str | bytes | None:
    """The frame for a kernel's message; None if it may not pass."""
    header = json.loads(parts[0])
    kind = header["msg_type"]
    printed = shows_print and kind == "stream" and json.loads(parts[3])["name"] == "stdout"
    if kind not in _TO_BROWSER and not printed:
        return None
    frame: bytes
    if protocol == BINARY_PROTOCOL:
        frame = serialize_msg_to_ws_v1(parts, channel)  # type: ignore[no-untyped-call]
        return frame
    if parts[4:]:
        frame = serialize_binary_message(unpack(channel, parts))  # type: ignore[no-untyped-call]
        return frame
    # The parts are JSON already, and a page's HTML is slow to decode and encode again.
    named = {key: header[key] for key in ("msg_id", "msg_type")}
    rest = json.dumps(named | {"channel": channel, "buffers": []})
    ready = "".join(f'"{name}":{part.decode()},' for name, part in zip(_PARTS, parts, strict=True))
    return "{" + ready + rest[1:]


def unpack(channel: str, parts: list[bytes]) -> Message:
    message = {name: json.loads(part) for name, part in zip(_PARTS, parts[:4], strict=True)}
    named = {key: message["header"][key] for key in ("msg_id", "msg_type")}
    return message | named | {"channel": channel, "buffers": parts[4:]}
