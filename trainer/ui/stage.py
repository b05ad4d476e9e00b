"""The widget that shows a screen: HTML goes down to the browser, and actions come back."""

import asyncio
import math
import threading
import time
from dataclasses import asdict
from typing import Any

import anywidget
import traitlets

from trainer.store import Store
from trainer.ui import assets
from trainer.ui.effects import Download, Effect, Notice
from trainer.ui.screen import Screen, perform
from trainer.ui.trouble import calmly

LIVE_SECONDS = 0.025
IDLE_SECONDS = 0.2
ABSENT_SECONDS = 13  # the browser pings every five
REST_SECONDS = 1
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
        self._readings: dict[int, dict[str, bytes]] = {}
        self._heard_at = self._worked_at = time.monotonic()
        self._troubled = False
        super().__init__(html=screen.render(), stamp=assets.stamp(), leads=leads)
        self.on_msg(self._on_message)
        try:
            self._task: asyncio.Task[None] | None = asyncio.get_running_loop().create_task(
                self._follow()
            )
        except RuntimeError:  # outside a kernel, whoever made the Stage calls `step`
            self._task = None

    def __repr__(self) -> str:
        return f"Stage({type(self.screen).__name__})"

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

    def step(self) -> None:
        """Follow the store and the clock, and repaint once if either changed anything."""
        present = not self.leads or time.monotonic() - self._heard_at < ABSENT_SECONDS
        changed = self._troubled
        readings = {}
        for part in self.screen.with_parts():
            reading = self._store.bells.listen(part.topics()) if self._store else {}
            readings[id(part)] = reading
            if reading and reading != self._readings.get(id(part)):
                part.refresh()
                changed = True
            changed |= part.tick(present)
        self._readings = readings
        if changed:
            self.repaint()
            self._worked_at = time.monotonic()

    def close(self) -> None:
        if task := getattr(self, "_task", None):
            self._task = None
            if not task.get_loop().is_closed():
                task.get_loop().call_soon_threadsafe(task.cancel)
        super().close()

    def _on_message(self, _widget: object, message: Any, _buffers: object) -> None:
        if not isinstance(message, dict):
            return
        if message.get("gone"):  # the server has seen the connection close
            self._heard_at = -math.inf
            return
        self._heard_at = time.monotonic()
        effect = None
        if "action" in message:
            effect = self._act(message["action"], message.get("args", {}))
            self.show(effect)
        refused = isinstance(effect, Notice) and effect.refused
        self.send({"done": message.get("id"), "refused": refused})
        with one_at_a_time:
            self._rest()

    def _act(self, name: object, arguments: object) -> Effect | None:
        with one_at_a_time:
            effect = calmly(lambda: perform(self.screen, name, arguments))
            self._worked_at = time.monotonic()
            return calmly(self.repaint) or effect

    async def _follow(self) -> None:
        while True:
            live = any(part.live for part in self.screen.with_parts())
            pause = LIVE_SECONDS if live else IDLE_SECONDS
            await asyncio.sleep(RETRY_SECONDS if self._troubled else pause)
            with one_at_a_time:
                trouble = calmly(self.step)
                if trouble and not self._troubled:
                    self.show(trouble)
                self._troubled = trouble is not None
                self._rest()

    def _rest(self) -> None:
        if self._store:
            self._store.rest(idle=time.monotonic() - self._worked_at > REST_SECONDS)
