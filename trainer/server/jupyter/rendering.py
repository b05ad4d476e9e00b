"""Voilà's executor and exporter, with all that is the same for every page worked out once."""

import logging
from collections.abc import AsyncIterator
from pathlib import Path
from typing import Any

import nbformat.v4
import voila
from nbclient.exceptions import CellExecutionError, DeadKernelError
from voila.configuration import VoilaConfiguration
from voila.execute import VoilaExecutor
from voila.exporter import VoilaExporter
from voila.paths import collect_static_paths
from voila.utils import get_page_config, get_voila_labextensions_path

from trainer.server import assets
from trainer.server.jupyter.client import KernelClient

TEMPLATE = Path(__file__).parent.parent / "voila_template"
_CELL_SECONDS = 120


class Voila:
    """Its renderer and its browser code. None of its open routes is mounted."""

    def __init__(self, base_url: str) -> None:
        self.version: str = voila.__version__
        self.static_folders = _existing(collect_static_paths(["voila"], "base"))
        self.extension_folders = _existing(get_voila_labextensions_path())
        self._base_url = base_url
        self._log = logging.getLogger("voila")
        self._exporter = VoilaExporter(
            template_paths=[str(TEMPLATE)],
            template_name="trainer",
            base_url=base_url,
            default_preprocessors=[],  # none is enabled, but each would validate the notebook
        )
        config = get_page_config(base_url, {}, self._log, VoilaConfiguration())
        config["fullStaticUrl"] += f"/{self.version}"  # so that browsers may keep it for ever
        self._page_config = config
        self._notebooks: dict[Path, Any] = {}
        nbformat.v4.new_notebook()  # type: ignore[no-untyped-call]  # compiles the schema

    async def html(
        self, path: Path, kernel: KernelClient, largest_message: int | None = None
    ) -> AsyncIterator[str]:
        """The page in pieces, as the notebook runs."""

        async def kernel_start(_notebook: Any) -> str:
            return kernel.id

        async def cell_generator(notebook: Any, _kernel_id: str) -> AsyncIterator[Any]:
            executor = VoilaExecutor(
                notebook, timeout=_CELL_SECONDS, record_timing=False, log=self._log
            )
            executor.kc = kernel
            for index, cell in enumerate(notebook.cells):
                try:
                    yield await executor.execute_cell(cell, None, index, store_history=False)
                except (CellExecutionError, DeadKernelError, TimeoutError):
                    yield {"outputs": [{"output_type": "error"}]}
                    return

        if path not in self._notebooks:
            self._notebooks[path] = nbformat.v4.reads(path.read_bytes())  # type: ignore[no-untyped-call]
        pieces = self._exporter.generate_from_notebook_node(
            self._notebooks[path],
            resources={
                "base_url": self._base_url,
                "metadata": {"name": path.stem},
                "largest_message": largest_message,
                **assets.stamps(),
            },
            extra_context={"kernel_start": kernel_start, "cell_generator": cell_generator},
            page_config=self._page_config,
        )
        async for piece, _ in pieces:
            yield piece
        kernel.end_rendering()


def _existing(folders: list[str]) -> list[Path]:
    return [Path(folder) for folder in folders if Path(folder).is_dir()]
