"""Reads a class's record, and keeps what it has read of a pupil until that changes."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

import pandas as pd

from trainer.progress import history, outline
from trainer.progress.history import History
from trainer.store import Store
from trainer.store.record import attempt_columns


class Reader:
    def __init__(self, store: Store) -> None:
        self.store = store
        self._versions: dict[int, object] = {}
        self._outline: pd.DataFrame | None = None
        self._details: pd.DataFrame | None = None
        self._history: tuple[object, History] | None = None

    def outline(self, pupil_ids: list[int]) -> pd.DataFrame:
        """A row for each attempt: pupil by pupil in this order, the oldest first."""
        versions = attempt_columns.versions(self.store, pupil_ids)
        if self._outline is not None and list(versions.items()) == list(self._versions.items()):
            return self._outline
        stale = [one for one in pupil_ids if versions[one] != self._versions.get(one)]
        if self._versions.keys() - versions.keys():
            self._details = self._history = None
        with no_collecting():
            found = outline.read(self.store, stale, sum(versions[one][0] for one in stale))
            if self._outline is not None and stale != pupil_ids:
                kept = self._outline.loc[~self._outline["pupil_id"].isin(stale)]
                found = outline.joined(kept, found, pupil_ids)
        self._outline, self._versions = found, dict(versions)
        return found

    def with_details(self, rows: pd.DataFrame) -> pd.DataFrame:
        """These rows of the outline, each with its word and minutes, which nothing corrects."""
        ids = pd.Index(rows["id"], dtype=object)
        with no_collecting():
            if self._details is None:
                self._details = outline.details(self.store, rows)
            places = self._details.index.get_indexer(ids)
            if (places < 0).any():
                more = outline.details(self.store, rows.loc[places < 0])
                self._details = pd.concat([self._details, more])
                places = self._details.index.get_indexer(ids)
        there = places >= 0  # not if it has just been undone or erased
        return rows.loc[there].assign(
            **self._details.iloc[places[there]].set_axis(rows.index[there])
        )

    def history(self, pupil_id: int) -> History:
        """Only the latest is kept: a whole class's would fill the memory."""
        version = attempt_columns.versions(self.store, [pupil_id])
        if self._history is None or self._history[0] != version:
            with no_collecting():
                self._history = version, history.of_pupil(self.store, pupil_id)
        return self._history[1]


@contextmanager
def no_collecting() -> Iterator[None]:
    """The collector would walk the growing record again and again, and find no garbage."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()
