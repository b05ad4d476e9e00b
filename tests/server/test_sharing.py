"""Pages share a process, and nothing else."""

import json
import socket
import threading
import time
import uuid
from contextlib import suppress
from urllib.parse import urlsplit

import pytest
from websockets.exceptions import ConnectionClosed

from tests.drills import player
from tests.support.device import Device
from tests.support.scripted import kernel_socket
from tests.support.server import wait_until
from trainer.store.people import pupils
from trainer.store.record import attempts


def ask_for_everything(page):
    """On a new control comm, as a browser does when it connects, and in the older way."""
    control = uuid.uuid4().hex
    opening = {"comm_id": control, "target_name": "jupyter.widget.control", "data": {}}
    page.send("comm_open", opening, metadata={"version": "1.0.0"})
    page.send("comm_msg", {"comm_id": control, "data": {"method": "request_states"}})
    page.send("comm_info_request", {})
    page.do("no_such_action")  # it is answered after the others


def test_no_frame_holds_anything_of_another_page(server, scripted):
    _, (zeb, quin) = server.add_class("Elm", ("Zebedee Lane", "Quintus Moss"))
    _, (xan,) = server.add_class("Yewtree", ("Xanthe Nash",), teacher=server.teacher("Ms Other"))
    hers = Device(server).as_teacher(server.teacher("Ms Other"))
    pages = {
        "Zebedee": scripted(Device(server).as_pupil(zeb), "play/drill-sounds"),
        "Quintus": scripted(Device(server).as_pupil(quin), "play/drill-affixes"),
        "projector": scripted(hers, "projector"),
        "teacher": scripted(hers, "teacher"),
        "teacher's second tab": scripted(hers, "teacher"),
    }
    for page in pages.values():
        ask_for_everything(page)
        for other in pages.values():
            for widget in list(other.widgets) if other is not page else ():
                page.send("comm_msg", {"comm_id": widget, "data": {"method": "request_state"}})
                page.send("comm_close", {"comm_id": widget})
            if other is not page:
                page.tell(other.stages[0], {"action": "go_home", "id": "theirs"})
    for name in ("Zebedee", "Quintus"):
        player.answer(pages[name], server.store)
        assert 'data-place="drill"' in pages[name].html
    for page in pages.values():
        ask_for_everything(page)

    for name, page in pages.items():
        received = b"".join(page.frames).decode(errors="replace") + page.response.text
        assert all(widget in received for widget in page.widgets) and "theirs" not in received
        others = [one for one in pages.values() if one is not page]
        secrets = [key for other in others for key in (other.kernel_id, *other.widgets)]
        secrets += {"Zebedee", "Quintus"} - {name}
        secrets += [xan.given, "Yewtree"] if name in ("Zebedee", "Quintus") else []
        assert [secret for secret in secrets if secret in received] == []


def message(widget, data):
    header = {"msg_id": "flood", "msg_type": "comm_msg", "session": "flood"}
    return json.dumps({"header": header, "content": {"comm_id": widget, "data": data}})


FLOODS = {
    "actions": lambda stage: message(stage, {"method": "custom", "content": {"action": "go_home"}}),
    "faults": lambda stage: message(stage, {"method": "update", "state": {"leads": []}}),
    "nonsense": lambda stage: "[" * 100_000,
}


@pytest.mark.parametrize("flood", FLOODS)
def test_a_class_goes_on_while_one_page_floods_its_socket(server, ada, ben, scripted, flood):
    working = scripted(Device(server).as_pupil(ada), "play/drill-sounds")
    noisy = scripted(Device(server).as_pupil(ben))
    noisy.disconnect()
    frame, sent, enough = FLOODS[flood](noisy.stages[0]), [], threading.Event()

    def send_without_pause(channel):
        with suppress(ConnectionClosed):
            while not enough.is_set():
                sent.append(channel.send(frame))

    channel = kernel_socket(noisy.device, noisy.kernel_id, subprotocols=(), max_queue=None)
    threading.Thread(target=send_without_pause, args=[channel], daemon=True).start()
    try:
        wait_until(lambda: len(sent) > 20)
        for _ in range(3):
            player.answer(working, server.store)
            player.go_on(working)
    finally:
        enough.set()
        channel.socket.shutdown(socket.SHUT_RDWR)
    assert len(attempts.of_pupils(server.store, [ada.id])) >= 3


def test_a_page_that_asks_and_never_reads_is_hung_up_on(server, ada, scripted):
    page = scripted(Device(server).as_pupil(ada))
    wait_until(lambda: pupils.get(server.store, ada.id).online)
    page.disconnect()
    address = urlsplit(server.url)
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    narrow.connect((address.hostname, address.port))
    channel = kernel_socket(page.device, page.kernel_id, subprotocols=(), sock=narrow, max_queue=1)
    asking = message(page.stages[0], {"method": "request_state"})
    deadline = time.monotonic() + 25  # later, unanswered pings would close it anyway
    with pytest.raises(ConnectionClosed):
        while time.monotonic() < deadline:  # no count will do: the system buffers many thousands
            channel.send(asking)
    page.connect()
    assert not page.do("go_home").refused
