"""The widget that shows a screen: HTML goes down to the browser, and actions come back."""

import asyncio
import contextvars
import math
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict
from typing import Any

import anywidget
import traitlets

from trainer.errors import Refusal
from trainer.store import Store
from trainer.store.changes import EVERY_TOPIC
from trainer.ui import assets
from trainer.ui.effects import Download, Effect, Notice
from trainer.ui.request import of_this_kernel
from trainer.ui.screen import Screen, perform
from trainer.ui.trouble import notice_on_error

LIVE_SECONDS = 0.05
IDLE_SECONDS = 0.2
ABSENT_SECONDS = 13  # the browser pings every five
RETRY_SECONDS = 2

# JupyterLab may deliver widget messages on a thread of their own.
one_at_a_time = threading.RLock()


class Stage(anywidget.AnyWidget):
    _esm = (assets.STATIC / "loader.js").read_text(encoding="utf-8")
    # The browser can write to these, so the kernel never reads them back.
    html = traitlets.Unicode().tag(sync=True, echo_update=False)
    stamp = traitlets.Unicode().tag(sync=True)
    leads = traitlets.Bool().tag(sync=True)

    def __init__(self, screen: Screen, store: Store | None, *, leads: bool = True) -> None:
        """`leads` is False for a panel on a page whose first Stage watches the connection."""
        self.screen = screen
        self._store = store
        self._versions: dict[int, dict[str, int]] = {}  # as each part last saw them
        self._awaited: set[str] = set()  # topics that cannot wait for the next tick
        self._heard_at = time.monotonic()
        self._troubled = False
        self._context = contextvars.copy_context()  # says which kernel this is
        self._timer: asyncio.Handle | None = None
        super().__init__(html=screen.render(), stamp=assets.stamp(), leads=leads)
        self.on_msg(self._on_message)
        try:
            self._loop: asyncio.AbstractEventLoop | None = asyncio.get_running_loop()
        except RuntimeError:  # outside a kernel, whoever made the Stage calls `step`
            self._loop = None
        else:
            self._follow_later()

    def __repr__(self) -> str:
        return f"Stage({type(self.screen).__name__})"

    def get_view_spec(self) -> dict[str, Any]:
        """Tells the page's template that this output is a Stage, and which files to fetch ahead."""
        return {**super().get_view_spec(), "stage": {"needs": assets.needed_by(self.html)}}

    def _repr_mimebundle_(self, **options: Any) -> Any:
        data, metadata = super()._repr_mimebundle_(**options) or ({}, {})
        return data | {"application/vnd.jupyter.widget-view+json": self.get_view_spec()}, metadata

    def act(self, name: str, /, **arguments: Any) -> Effect | None:
        """Do what a button does."""
        return self._act(name, arguments)

    def show(self, effect: Effect | None) -> None:
        if isinstance(effect, Download):
            self.send({"effect": "Download", "filename": effect.filename}, [effect.content])
        elif isinstance(effect, Notice):
            self.send(
                {"effect": "Notice", "clip": self.screen.clip_for(effect.text)} | asdict(effect)
            )
        elif effect is not None:
            self.send({"effect": type(effect).__name__} | asdict(effect))

    def repaint(self) -> None:
        self.html = self.screen.render()

    def step(self, poll_unless_within: float = 0.0) -> None:
        """Follow the store and the clock, and repaint once if either changed anything."""
        present = not self.leads or time.monotonic() - self._heard_at < ABSENT_SECONDS
        if self._store:
            self._store.poll_changes(poll_unless_within)
        if self._catch_up(lambda part: part.tick(present)) or self._troubled:
            self.repaint()

    def _catch_up(self, then: Callable[[Screen], bool] = lambda _part: False) -> bool:
        """Refresh each part whose topics have changed. True if there is anything new to show."""
        changed, versions = False, {}
        for part in self.screen.with_parts():
            now = self._store.changes.versions(part.topics()) if self._store else {}
            versions[id(part)] = now
            if now and now != self._versions.get(id(part)):
                part.refresh()
                changed = True
            changed |= then(part)
        self._versions = versions
        return changed

    def close(self) -> None:
        self._loop = None
        if self._timer:
            self._timer.cancel()
        if self._store:
            self._store.changes.listeners.discard(self._on_change)
        super().close()

    def _on_message(self, _widget: object, message: Any, _buffers: object) -> None:
        if not isinstance(message, dict):
            return
        if message.get("gone"):  # the server has seen the connection close
            self._heard_at = -math.inf
            return
        if "file" in message or "clip" in message:
            self._send_content(message)
            return
        self._heard_at = time.monotonic()
        effect = None
        if "action" in message:
            effect = self._act(message["action"], message.get("args", {}))
            self.show(effect)
        refused = isinstance(effect, Notice) and effect.refused
        self.send({"done": message.get("id"), "refused": refused})

    def _send_content(self, asked: dict[str, Any]) -> None:
        """A file or a clip, for a browser that has no server of ours to fetch it from."""
        reply, buffers = {"sent": asked.get("id")}, []
        if self._context.get(of_this_kernel):
            pass  # that server has; and speech would stall its class
        elif "file" in asked:
            path = assets.find(str(asked["file"]))
            buffers = [path.read_bytes()] if path else []
        elif self._store:
            from trainer.speech import library

            with suppress(Refusal):  # the teacher's page says why
                if clip := library.clip_for(self._store.folder, str(asked["clip"])):
                    reply["stand_in"], buffers = clip.stand_in, [clip.data]
        self.send(reply, buffers)

    def _act(self, name: object, arguments: object) -> Effect | None:
        def act() -> Effect | None:
            if self._store:
                self._store.poll_changes()
            return perform(self.screen, name, arguments)

        def show_result() -> None:
            self._catch_up()  # or the next step would paint the same again
            self.repaint()

        with one_at_a_time:
            effect = notice_on_error(act)
            return notice_on_error(show_result) or effect

    def _on_change(self, topics: set[str]) -> None:
        if self._loop and self._awaited and (EVERY_TOPIC in topics or topics & self._awaited):
            self._awaited = set()
            self._loop.call_soon_threadsafe(self._follow, context=self._context)

    def _follow(self) -> None:
        if self._timer:
            self._timer.cancel()
        if self._loop is None:  # closed
            return
        with one_at_a_time:
            trouble = notice_on_error(lambda: self.step(poll_unless_within=LIVE_SECONDS / 2))
            if trouble and not self._troubled:
                self.show(trouble)
            self._troubled = trouble is not None
            self._follow_later()

    def _follow_later(self) -> None:
        if self._loop:
            live = not self._troubled and any(part.live for part in self.screen.with_parts())
            seen = self._versions.values() if live else ()
            self._awaited = {topic for versions in seen for topic in versions}
            if self._store:  # every change calls every listener, so only live screens listen
                listeners = self._store.changes.listeners
                (listeners.add if live else listeners.discard)(self._on_change)
            pause = RETRY_SECONDS if self._troubled else LIVE_SECONDS if live else IDLE_SECONDS
            # All pages keep one beat, so that the process wakes and polls once for them all.
            beat = (math.floor(self._loop.time() / pause + 0.5) + 1) * pause
            self._timer = self._loop.call_at(beat, self._follow, context=self._context)
