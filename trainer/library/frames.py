"""The exports' rows as typed DataFrames. A column has the same type however few its rows."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any, get_args

import pandas as pd

from trainer.drills.skills import ERRORS, RATED, READ_PASSAGE
from trainer.drills.wording import BETWEEN_OPTIONS
from trainer.games.core import Judge
from trainer.progress import counting, exports, sums
from trainer.progress.phrases import ACTIVITIES, OWN_QUESTIONS
from trainer.progress.record import ClassRecord
from trainer.progress.status import Status
from trainer.store.record import origins
from trainer.store.record.origins import Origin
from trainer.ui.teacher.naming import labels

# A column's type is the name of one of pandas', "time", or the list of its categories.
Types = Mapping[str, str | list[str]]

_WHO = {"pupil": "string", "pupil_number": "Int64", "school_id": "string", "group": "string"}
_WHY_NOT = [
    counting.SKIPPED, counting.RETRY, counting.HINTED, counting.TEAM, counting.UNCHECKED,
    counting.RANDOM, counting.NO_SKILL,
]  # fmt: skip


def pupils(record: ClassRecord) -> pd.DataFrame:
    frame = record.frame()
    tallies = sums.tallies(frame, "pupil_id").to_dict("index")
    latest = frame.loc[frame["answers"]].groupby("pupil_id")["at"].max().to_dict()
    rows = [
        {
            "pupil_number": one,
            "school_id": pupil.school_id,
            "answers": tally.get("answers", 0),
            "right": tally.get("right", 0),
            "minutes": round(tally.get("minutes", 0), 1),
            "last_answer": record.days.moment(latest[one]) if one in latest else None,
            "needs_help": bool(record.standings[one].flags),
        }
        for one, pupil in record.pupils.items()
        for tally in [tallies.get(one, {})]
    ]
    types = {
        "answers": "Int64", "right": "Int64", "minutes": "Float64", "last_answer": "time",
        "needs_help": "boolean",
    }  # fmt: skip
    return _typed(record, pd.DataFrame(rows, dtype=object), types)


def summary(record: ClassRecord) -> pd.DataFrame:
    header, rows = exports.summary(record)
    types: Types = {
        "skill": [*RATED, READ_PASSAGE, OWN_QUESTIONS],
        "status": [status.value for status in Status],
        **dict.fromkeys([*exports.COUNTS, "percent_right"], "Int64"),
        "minutes": "Float64",
        "latest_answers": "Int64",
        "latest_right": "Int64",
        "latest_level": "Float64",
        "needs_help_with": "string",
    }
    return _typed(record, pd.DataFrame(list(rows), columns=header, dtype=object), types)


def attempts(record: ClassRecord) -> pd.DataFrame:
    rows = [(*row, one.sitting_id, one.match_id) for one, row in exports.each_attempt(record)]
    header = (*exports.ATTEMPT_COLUMNS, "sitting", "match")
    frame = pd.DataFrame(rows, columns=header, dtype=object)
    frame["seconds"] = frame["seconds"].where(frame["seconds"] != 0)  # which means not timed
    types: Types = {
        "time": "time",
        "activity": list(ACTIVITIES),
        "form": "string",
        "skill": [*RATED, READ_PASSAGE, OWN_QUESTIONS],
        "focus": "string",
        "level": "Int64",
        "word": "string",
        "question": "string",
        "options": "string",
        "choices": "Int64",
        "answer": "string",
        "result": list(exports.RESULTS.values()),
        "correct": "boolean",
        "error": list(ERRORS),
        "heard": "string",
        "seconds": "Float64",
        "judged_by": list(get_args(Judge)),
        "by_ear": "boolean",
        "at_home": "boolean",
        "counts": "boolean",
        "why_not": _WHY_NOT,
        "assignment": "string",
        "assignment_id": "Int64",
        "sitting": "string",
        "sitting_kind": "string",
        "match": "Int64",
        "attempt_id": "string",
    }
    return _typed(record, frame.assign(**_what_for(record, frame)), types)


def pupil_names(record: ClassRecord) -> dict[int, str]:
    """As on the dashboard, and never two alike, so that grouping by name joins no namesakes."""
    names = labels(record.everyone)
    times = Counter(names.values())
    return {one: name if times[name] == 1 else f"{name} {one}" for one, name in names.items()}


def joined_groups(names: Iterable[str]) -> str:
    return BETWEEN_OPTIONS.join(names)


def _what_for(record: ClassRecord, frame: pd.DataFrame) -> dict[str, "pd.Series[Any]"]:
    sittings = origins.of_sittings(record.store, frame["sitting"].dropna().unique())
    matches = origins.of_matches(record.store, frame["match"].dropna().unique())
    found = [
        sittings.get(sitting) or matches.get(match) or Origin()
        for sitting, match in zip(frame["sitting"], frame["match"], strict=True)
    ]
    titles = origins.titles(record.store, {one.assignment_id or 0 for one in found})
    columns: dict[str, list[Any]] = {
        "assignment": [titles.get(one.assignment_id or 0) for one in found],
        "assignment_id": [one.assignment_id for one in found],
        "sitting_kind": [one.sitting_kind for one in found],
    }
    return {name: pd.Series(values, dtype=object) for name, values in columns.items()}


def _typed(record: ClassRecord, rows: pd.DataFrame, types: Types) -> pd.DataFrame:
    """These columns, after those that say whose each row is."""
    types = {**_WHO, **types}
    rows = rows.reindex(columns=list(types)).astype(object)
    groups = {
        one: joined_groups(group.name for group in record.groups if one in group.pupil_ids)
        for one in record.pupils
    }
    rows["pupil"] = rows["pupil_number"].map(pupil_names(record))
    rows["group"] = rows["pupil_number"].map(groups)
    return pd.DataFrame({name: _column(record, rows[name], kind) for name, kind in types.items()})


def _column(
    record: ClassRecord, values: "pd.Series[Any]", kind: str | list[str]
) -> "pd.Series[Any]":
    if kind == "time":
        return pd.to_datetime(values, utc=True).dt.as_unit("us").dt.tz_convert(record.days.zone)
    values = values.astype(object).where(values != "")
    if isinstance(kind, list):
        # The record may hold keys that this release does not have.
        others = sorted(set(values.dropna()) - set(kind))
        return values.astype(pd.CategoricalDtype([*kind, *others]))
    return values.astype(pd.api.types.pandas_dtype(kind))
