"""A class's whole record in outline: a few narrow columns, with no object for an attempt."""

from functools import partial
from itertools import islice, pairwise
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from sqlalchemy import BigInteger, ColumnElement, case, cast

from trainer.progress import counting
from trainer.progress.phrases import ACTIVITIES
from trainer.progress.status import LATEST, LATEST_IN_FOCUS, Brief
from trainer.store import Store
from trainer.store.record import attempt_columns
from trainer.store.record.attempt_columns import scaled

LONGEST_ANSWER_SECONDS = 120  # any longer, and the pupil had wandered off

# These keep every bit of a time since 1972, and of an eighth of a second or more.
_AT_SCALE, _SECONDS_SCALE = 2**26, 2**55

# The small numbers travel as one, since the cost is by the column. These are their widths in bits.
_PACKED = {"result": 2, "manner": 2, "activity": 8, "level": 8, "choices": 12, "pupil_id": 31}
_WRONG, _RIGHT, _SKIPPED = range(3)
_PLAIN, _HASTY, _RETRY, _LEFT_OUT = range(4)
_ACTIVITIES = [*ACTIVITIES, ""]  # the last stands for any that this release does not have
_as_brief = partial(tuple.__new__, Brief)


def read(store: Store, pupil_ids: list[int], about: int) -> pd.DataFrame:
    """A row for each of about so many attempts: pupil by pupil, the oldest first."""
    found: dict[str, Any] = {
        name: _categories(column) if name in ("skill", "focus") else column
        for name, column in attempt_columns.read(store, pupil_ids, _narrow, about)
    }
    found["at"] = found["at"] / _AT_SCALE
    whose = found["packed"] >> (sum(_PACKED.values()) - _PACKED["pupil_id"])
    order = _in_order(pd.Index(pupil_ids).get_indexer(whose), found["at"], found["id"])
    found = {name: column[order] for name, column in found.items()}
    small = _unpacked(found["packed"])
    right, skipped = small["result"] == _RIGHT, small["result"] == _SKIPPED
    by_itself, first_try = ~skipped & (small["manner"] <= _HASTY), small["manner"] != _RETRY
    random = _tapped_at_random(small, by_itself)
    counted = by_itself & ~random
    return pd.DataFrame(
        {
            "id": pd.Series(found["id"], dtype=object, copy=False),
            "pupil_id": small["pupil_id"].astype(np.int64),
            "activity": pd.Categorical.from_codes(small["activity"], pd.Index(_ACTIVITIES)),
            **{name: found[name] for name in ("at", "skill", "focus")},
            **{name: small[name] for name in ("level", "choices")},
            "answers": ~skipped,
            "right": right,
            "wrong": small["result"] == _WRONG,
            "skipped": skipped,
            "questions": ~skipped & first_try,
            "right_first": right & first_try,
            "counted": counted,
            "counted_right": counted & right,
            "random": random,
        },
        copy=False,
    )


def joined(one: pd.DataFrame, other: pd.DataFrame, pupil_ids: list[int]) -> pd.DataFrame:
    """These pupils' rows in this order, from two outlines that have no pupil in common."""
    kinds = {
        name: pd.CategoricalDtype(sorted({*one[name].cat.categories, *other[name].cat.categories}))
        for name in ("skill", "focus")
    }
    both = pd.concat([one.astype(kinds), other.astype(kinds)])
    places = pd.Index(pupil_ids).get_indexer(pd.Index(both["pupil_id"]))
    order, places = _grouped(places + 1)
    return both.iloc[order[places > 0]].reset_index(drop=True)


def details(store: Store, outline: pd.DataFrame) -> pd.DataFrame:
    """By id, the word and the minutes of each of these rows that is still in the record."""
    pupil_ids = outline["pupil_id"].unique().tolist()
    since = float(outline["at"].min()) - 1 if len(outline) else 0
    found = dict(attempt_columns.read(store, pupil_ids, _details, len(outline), since))
    ids = pd.Index(outline["id"], dtype=object)
    places = ids.get_indexer(pd.Index(found["id"], dtype=object))
    asked = places >= 0
    codes, words = pd.factorize(found["word"][asked])  # so that each word is in memory once
    index = ids[places[asked]]
    minutes = found["seconds"][asked] / _SECONDS_SCALE / 60
    return pd.DataFrame({"word": pd.Series(words[codes], index, object), "minutes": minutes})


def briefs(outline: pd.DataFrame) -> dict[int, list[Brief]]:
    """By pupil, the attempts that `Standings` can look at. No other changes any status."""
    skills, focuses = outline["skill"].cat, outline["focus"].cat
    skill, focus = skills.codes.to_numpy(np.int64), focuses.codes.to_numpy(np.int64)
    in_focus = skill * len(focuses.categories) + focus
    at_level = skill << _PACKED["level"] | outline["level"].to_numpy()
    counted = outline["counted"].to_numpy()
    kept = np.zeros(len(outline), bool)
    sizes = {}
    for pupil_id, own in _by_pupil(outline["pupil_id"].to_numpy()):
        order, groups = _grouped(in_focus[own])
        kept[own][order[np.diff(groups, prepend=-1) != 0]] = True
        places = np.flatnonzero(counted[own]) + own.start
        kept[places[_latest(in_focus[places], LATEST_IN_FOCUS)]] = True
        kept[places[_latest(at_level[places], LATEST)]] = True
        sizes[pupil_id] = int(kept[own].sum())
    names = [{"correct": "right"}.get(name, name) for name in Brief._fields]
    rows = zip(*(outline[name][kept].tolist() for name in names), strict=True)
    return {pupil_id: list(map(_as_brief, islice(rows, size))) for pupil_id, size in sizes.items()}


def _narrow(columns: Any) -> dict[str, ColumnElement[Any]]:
    codes = {key: code for code, key in enumerate(ACTIVITIES)}
    small = {
        "result": case((columns.correct, _RIGHT), (~columns.correct, _WRONG), else_=_SKIPPED),
        "manner": case(
            (columns.retry, _RETRY),
            (counting.says_nothing(columns), _LEFT_OUT),
            (counting.was_hasty(columns), _HASTY),
            else_=_PLAIN,
        ),
        "activity": case(codes, value=columns.activity, else_=len(codes)),
    }
    packed: ColumnElement[int] = cast(columns.pupil_id, BigInteger)
    for name in list(_PACKED)[-2::-1]:
        packed = packed * 2 ** _PACKED[name] + (small[name] if name in small else columns[name])
    texts = {name: columns[name] for name in ("skill", "focus", "id")}
    return texts | {"at": scaled(columns.at, _AT_SCALE), "packed": packed}


def _details(columns: Any) -> dict[str, ColumnElement[Any]]:
    seconds = case(
        (columns.seconds > LONGEST_ANSWER_SECONDS, LONGEST_ANSWER_SECONDS),
        (columns.seconds > 0, columns.seconds),
        else_=0,
    )
    return {"id": columns.id, "word": columns.word, "seconds": scaled(seconds, _SECONDS_SCALE)}


def _categories(texts: NDArray[Any]) -> pd.Categorical:
    codes, distinct = pd.factorize(texts, sort=True)
    return pd.Categorical.from_codes(codes, pd.Index(distinct, dtype=object))


def _unpacked(packed: NDArray[np.int64]) -> dict[str, NDArray[Any]]:
    found, shift = {}, 0
    for name, bits in _PACKED.items():
        mask = 2**bits - 1
        found[name] = (packed >> shift).astype(np.min_scalar_type(mask)) & mask
        shift += bits
    return found


def _in_order(pupil: NDArray[Any], at: NDArray[Any], ids: NDArray[Any]) -> NDArray[np.intp]:
    """By pupil, time and id. Texts are slow to sort, so only those of equal times are."""
    order = np.argsort(at, kind="stable")
    order = order[_grouped(pupil[order])[0]]
    same = (np.diff(at[order]) == 0) & (np.diff(pupil[order]) == 0)
    for first, last in _runs(same):
        order[first : last + 1] = sorted(order[first : last + 1].tolist(), key=ids.__getitem__)
    return order


def _tapped_at_random(small: dict[str, NDArray[Any]], by_itself: NDArray[Any]) -> NDArray[np.bool_]:
    """Among those that would count `by_itself`, as `counting.why_left_out` finds them."""
    random = np.zeros(len(by_itself), bool)
    for _, own in _by_pupil(small["pupil_id"]):
        places = np.flatnonzero(by_itself[own]) + own.start
        for start, stop in _runs(small["manner"][places] == _HASTY, counting.HASTY_RUN):
            run = places[start:stop]
            misses = int((small["result"][run] == _WRONG).sum())
            random[run] = counting.like_guessing(misses, small["choices"][run].tolist())
    return random


def _by_pupil(pupil_ids: NDArray[Any]) -> list[tuple[int, slice]]:
    """Where each pupil's rows are."""
    if not len(pupil_ids):
        return []
    edges = [0, *(np.flatnonzero(np.diff(pupil_ids)) + 1).tolist(), len(pupil_ids)]
    return [(int(pupil_ids[start]), slice(start, stop)) for start, stop in pairwise(edges)]


def _runs(flags: NDArray[np.bool_], shortest: int = 1) -> list[list[int]]:
    """The start and the stop of each run of true values."""
    edges = np.flatnonzero(np.diff(flags, prepend=False, append=False)).reshape(-1, 2)
    runs: list[list[int]] = edges[edges[:, 1] - edges[:, 0] >= shortest].tolist()
    return runs


def _grouped(keys: NDArray[Any]) -> tuple[NDArray[np.intp], NDArray[Any]]:
    """The order that brings equal keys together and is otherwise as before; and the keys in it."""
    narrow = keys.astype(np.min_scalar_type(keys.max(initial=0)))  # numpy sorts these by radix
    order = np.argsort(narrow, kind="stable")
    return order, keys[order]


def _latest(keys: NDArray[Any], most: int) -> NDArray[np.intp]:
    """The places of the last so many of each key."""
    order, groups = _grouped(keys)
    followed = np.zeros(len(keys), bool)
    followed[:-most] = groups[:-most] == groups[most:]
    return order[~followed]
