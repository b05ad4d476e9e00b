"""Devices that hold connections open as browsers do, against a server that counts its sockets."""

import http.client
import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tests.support.device import Device

COUNTED_SOCKETS = Path(__file__).with_name("counted_sockets.py")


def peak_sockets(server):
    return max(map(int, re.findall(r"holding (\d+) sockets", server.log)))


class KeepAliveDevice(Device):
    """It loads a page, then a file on each of six connections, and leaves those open if it may."""

    def __init__(self, server):
        super().__init__(server)
        self.connections = [
            http.client.HTTPConnection("127.0.0.1", server.port, timeout=120) for _ in range(6)
        ]

    def get(self, path="", **options):
        reply = super().get(path, **options)
        if reply.headers.get_content_type() == "text/html" and reply.kernel_id:
            file = re.search(r'href="(/[^"]+\.css)"', reply.text)[1]
            with ThreadPoolExecutor(6) as pool:
                statuses = set(pool.map(lambda one: _fetch(one, file), self.connections))
            assert statuses == {200}, statuses
        return reply

    def close(self):
        for connection in self.connections:
            connection.close()


def _fetch(connection, path):
    connection.request("GET", path, headers={"Accept-Encoding": "gzip"})
    with connection.getresponse() as response:
        response.read()
        return response.status
