"""Standalone Voilà, set up to run our notebooks and nothing else."""

import os
import sys
from pathlib import Path
from typing import Any

import zmq
import zmq.asyncio
from voila.app import Voila
from voila.configuration import VoilaConfiguration
from voila.paths import collect_static_paths

from trainer.errors import Refusal
from trainer.server import logs
from trainer.server.jupyter.launching import Forker, PageKernels
from trainer.server.jupyter.link import Link
from trainer.server.jupyter.rendering import Renderer

_RETRY_MILLISECONDS = 20  # until a starting kernel has opened its sockets


class StandaloneVoila:
    """Voilà's kernel manager, renderer and browser code. None of its open routes is mounted."""

    def __init__(self, base_url: str, connection_folder: str, forker: Forker | None) -> None:
        voila = Voila(base_url=base_url, connection_dir=connection_folder)
        logs.configure(voila.log)
        voila.voila_configuration = VoilaConfiguration(
            parent=voila,
            multi_kernel_manager_class=PageKernels,
        )
        self._connection_folder = Path(connection_folder)
        settings = voila.init_settings()
        self._kernels = voila.kernel_manager
        self._kernels.forker = forker
        for context in (self._kernels.context, zmq.asyncio.Context.instance()):
            context.set(zmq.MAX_SOCKETS, 8192)
            context.setsockopt(zmq.RECONNECT_IVL, _RETRY_MILLISECONDS)
        self.renderer = Renderer(voila, settings)
        self.version: str = voila.version
        self.static_folders = _existing(collect_static_paths(["voila"], "base"))
        self.extension_folders = _existing(voila.labextensions_path)

    async def start_kernel(self) -> Link:
        _keep_private_folder(self._connection_folder)
        return await Link.start(self._kernels)

    def kernel_model(self, kernel_id: str) -> dict[str, Any]:
        return dict(self._kernels.kernel_model(kernel_id), execution_state="idle")


def _keep_private_folder(folder: Path) -> None:
    """It is in the temp folder, which the system or a person may clear at any time."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    if sys.platform != "win32" and folder.lstat().st_uid != os.getuid():
        raise Refusal("Another user has taken the trainer's temporary folder. Start it again.")


def _existing(folders: list[str]) -> list[Path]:
    return [Path(folder) for folder in folders if Path(folder).is_dir()]
