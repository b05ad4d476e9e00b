"""Voilà's executor and exporter, with all that is the same for every page worked out once."""

import logging
import mimetypes
from base64 import b64encode
from collections.abc import AsyncIterator
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import nbformat.v4
import voila
from nbclient.exceptions import CellExecutionError, DeadKernelError
from voila.configuration import VoilaConfiguration
from voila.execute import VoilaExecutor
from voila.exporter import VoilaExporter
from voila.paths import collect_static_paths
from voila.utils import get_page_config, get_voila_labextensions_path

from trainer.play.work import notebooks
from trainer.server import assets
from trainer.server.jupyter.client import KernelClient

TEMPLATE = Path(__file__).parent.parent / "voila_template"
_CELL_SECONDS = 120
_WORK_BAR = "__import__('trainer.ui.pages').ui.pages.work_bar()"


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
            contents_manager=_Pictures(),
            default_preprocessors=[],  # none is enabled, but each would validate the notebook
        )
        config = get_page_config(base_url, {}, self._log, VoilaConfiguration())
        config["fullStaticUrl"] += f"/{self.version}"  # so that browsers may keep it for ever
        self._page_config = config
        self._notebooks: dict[Path, Any] = {}
        self._work_bar = nbformat.v4.new_code_cell(_WORK_BAR)  # type: ignore[no-untyped-call]
        nbformat.v4.new_notebook()  # type: ignore[no-untyped-call]  # compiles the schema

    def html(
        self, path: Path, kernel: KernelClient, largest_message: int | None = None
    ) -> AsyncIterator[str]:
        """A shipped notebook's page in pieces, as it runs."""
        if path not in self._notebooks:
            self._notebooks[path] = nbformat.v4.reads(path.read_bytes())  # type: ignore[no-untyped-call]
        resources = {"metadata": {"name": path.stem}, "largest_message": largest_message}
        return self._pieces(self._notebooks[path], kernel, resources)

    def own_html(
        self, notebook: Any, kernel: KernelClient, largest_message: int, *, trial: bool, bar: bool
    ) -> AsyncIterator[str]:
        """The `bar` is that of set work. Only a `trial` tells its faults."""
        cells = [*notebook.cells, *[self._work_bar] * bar]
        whole = nbformat.NotebookNode(notebook, cells=cells)  # type: ignore[no-untyped-call]
        resources = {"metadata": {"name": "work"}, "largest_message": largest_message}
        return self._pieces(whole, kernel, resources | {"has_bar": bar, "trial": trial})

    async def _pieces(
        self, notebook: Any, kernel: KernelClient, resources: dict[str, Any]
    ) -> AsyncIterator[str]:
        async def kernel_start(_notebook: Any) -> str:
            return kernel.id

        async def cell_generator(notebook: Any, _kernel_id: str) -> AsyncIterator[Any]:
            executor = VoilaExecutor(
                notebook, timeout=_CELL_SECONDS, record_timing=False, log=self._log
            )
            executor.kc = await kernel.for_executor()
            fault = await _run(executor, notebook.cells) if executor.kc else "Python did not start."
            if fault:
                yield {"outputs": [{"output_type": "error", "fault": fault}]}
                return
            # Only now, since a later cell may update an earlier one's display. The bar runs last,
            # when it can count the activities, and is shown first.
            last = -1 if resources.get("has_bar") else 0
            for cell in [*notebook.cells[last:], *notebook.cells[:last]]:
                yield cell

        pieces = self._exporter.generate_from_notebook_node(
            notebook,
            resources={"base_url": self._base_url, **assets.stamps(), **resources},
            extra_context={"kernel_start": kernel_start, "cell_generator": cell_generator},
            page_config=self._page_config,
        )
        async for piece, _ in pieces:
            yield piece
        kernel.end_rendering()


async def _run(executor: VoilaExecutor, cells: list[Any]) -> str:
    """Says what went wrong, if anything did."""
    for index, cell in enumerate(cells):
        where = f"The cell that begins “{cell.source.strip().partition(chr(10))[0][:80]}”"
        try:
            await executor.execute_cell(cell, None, index, store_history=False)
        except CellExecutionError as error:
            return f"{where} failed. {error.ename}: {error.evalue}"
        except TimeoutError:
            return f"{where} ran for more than {_CELL_SECONDS} seconds."
        except DeadKernelError:
            return f"{where} stopped Python."
    return ""


class _Pictures:
    """As much of a contents manager as Voilà uses to put a Markdown cell's pictures in the page."""

    def _find(self, name: str) -> Path | None:
        file = (notebooks.folder() / unquote(name)).resolve()
        is_picture = (mimetypes.guess_type(name)[0] or "").startswith("image/")
        beside = file.is_relative_to(notebooks.folder().resolve())
        return file if is_picture and beside and file.is_file() else None

    def file_exists(self, name: str) -> bool:
        return ":" not in name and self._find(name) is not None

    def get(self, name: str, **_options: object) -> dict[str, str]:
        file = self._find(name)
        return {"content": b64encode(file.read_bytes() if file else b"").decode()}


def _existing(folders: list[str]) -> list[Path]:
    return [Path(folder) for folder in folders if Path(folder).is_dir()]
