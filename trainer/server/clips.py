"""Serves speech. A clip's name cannot be guessed, so it asks for no sign-in."""

import asyncio
from collections import deque
from pathlib import Path
from typing import Any

from tornado import web

from trainer import paths
from trainer.server.worker import Worker

PATTERN = r"trainer/voice/(?P<name>[0-9a-f]+(?:-slow)?)\.wav"


class _Speaker:
    def __init__(self) -> None:
        self._waiting: deque[asyncio.Future[bytes | None]] = deque()
        self.worker = Worker("trainer.server.speaker", self._answer, self._ended)

    async def wav_for(self, folder: Path, name: str) -> bytes | None:
        answer: asyncio.Future[bytes | None] = asyncio.Future()
        self._waiting.append(answer)
        self.worker.send((folder, name))
        return await asyncio.shield(answer)

    def _answer(self, wav: bytes | None) -> None:
        self._waiting.popleft().set_result(wav)

    def _ended(self) -> None:
        while self._waiting:
            self._answer(None)


class ClipHandler(web.RequestHandler):
    async def get(self, name: str) -> None:
        speaker: _Speaker | None = self.settings.get("speaker")
        if speaker is None or not speaker.worker.running:  # started when first heard
            speaker = self.settings["speaker"] = _Speaker()
        site = self.settings.get("site")  # a Jupyter server has none
        wav = await speaker.wav_for(site.store.folder if site else paths.data_folder(), name)
        if wav is None:
            raise web.HTTPError(404)
        self.set_header("Content-Type", "audio/wav")
        # A day, so that clips in the natural voice take over once they are made.
        self.set_header("Cache-Control", "private, max-age=86400")
        self.write(wav)

    # Jupyter Server warns of any handler that does not say so.
    setattr(get, "__allow_unauthenticated", True)

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        self.set_header("Content-Type", "text/plain")
        self.finish("There is no such clip.")
