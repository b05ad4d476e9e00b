"""One browser's worth of cookies, signing in through the real forms."""

import http.client
import re
import urllib.error
import urllib.request
from dataclasses import dataclass
from http.cookiejar import CookieJar
from urllib.parse import urlencode, urljoin

from tests.support.server import PASSWORD
from trainer.store.people import classes


@dataclass
class Reply:
    status: int
    url: str
    headers: http.client.HTTPMessage
    body: bytes

    @property
    def text(self):
        return self.body.decode()

    @property
    def kernel_id(self):
        found = re.search(r'"kernelId": "([\w-]+)"', self.text)
        return found and found[1]


class _StayPut(urllib.request.HTTPRedirectHandler):
    def redirect_request(self, *_):
        return None


class Device:
    def __init__(self, server, *, url=None, headers=None, tls=None):
        """`url` and `tls` (an SSLContext) reach the server through a proxy."""
        self.server = server
        self.url = url or server.url
        self.headers = headers or {}
        self.tls = tls
        self.cookies = CookieJar()
        handlers = [
            urllib.request.ProxyHandler({}),
            urllib.request.HTTPCookieProcessor(self.cookies),
            urllib.request.HTTPSHandler(context=tls) if tls else urllib.request.HTTPHandler(),
        ]
        self._following = urllib.request.build_opener(*handlers)
        self._staying = urllib.request.build_opener(*handlers, _StayPut)

    def request(self, path="", data=None, *, method=None, headers=None, follow=True):
        request = urllib.request.Request(
            urljoin(self.url, path), data, self.headers | (headers or {}), method=method
        )
        try:
            reply = (self._following if follow else self._staying).open(request, timeout=120)
        except urllib.error.HTTPError as refused:
            reply = refused
        with reply:
            return Reply(reply.status, reply.url, reply.headers, reply.read())

    def get(self, path="", **options):
        return self.request(path, **options)

    def post(self, path, **fields):
        """Send a form, and do not follow the redirect."""
        if not self.cookie("_xsrf"):
            self.get("join")
        form = urlencode({"_xsrf": self.cookie("_xsrf")} | fields).encode()
        return self.request(path, form, follow=False)

    def cookie(self, name):
        return next((c.value for c in self.cookies if c.name.startswith(name)), None)

    @property
    def cookie_header(self):
        return "; ".join(f"{cookie.name}={cookie.value}" for cookie in self.cookies)

    def as_pupil(self, pupil):
        self.get(f"join/{classes.get(self.server.store, pupil.class_id).code}", follow=False)
        reply = self.post(f"sign-in/{pupil.id}", pictures=" ".join(pupil.pictures))
        assert reply.status == 303 and self.cookie("trainer-pupil"), "the pupil was not let in"
        return self

    def as_guest(self):
        assert self.post("guest").status == 303
        return self

    def as_teacher(self, teacher=None):
        teacher = self.server.teacher(teacher and teacher.name)
        reply = self.post("teacher/sign-in", name=teacher.name, password=PASSWORD)
        assert reply.status == 303, "the teacher was not let in"
        return self
