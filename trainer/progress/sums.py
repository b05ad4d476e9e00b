"""The teacher's sums, in pandas."""

from collections.abc import Mapping
from itertools import chain
from operator import attrgetter
from typing import Any

import pandas as pd

from trainer.progress.counting import RANDOM
from trainer.progress.days import Days
from trainer.progress.phrases import TERSE_FORMS, as_asked
from trainer.progress.ratings import Ratings
from trainer.progress.record import History
from trainer.store.attempts import Attempt

LONGEST_ANSWER_SECONDS = 120  # any longer, and the pupil had wandered off
FEWEST_FOR_A_WORD = 3
DAILY_UP_TO_DAYS = 14

_TEXTS = ("skill", "form", "focus", "word", "answer", "error", "heard")
_TALLIES = ["answers", "right", "wrong", "skipped", "counted", "counted_right", "random", "minutes"]
_TALLIES += ["questions", "right_first"]


def frame_of(histories: Mapping[int, History]) -> pd.DataFrame:
    """A row for each attempt, with columns that can simply be added up."""
    made = list(chain.from_iterable(history.made for history in histories.values()))

    def column(name: str, kind: type) -> "pd.Series[Any]":
        return pd.Series(list(map(attrgetter(name), made)), dtype=kind)

    why = pd.Series([w for history in histories.values() for w in history.left_out], dtype=object)
    correct = column("correct", float)
    first_try = ~column("retry", bool)
    return pd.DataFrame(
        {
            "attempt": pd.Series(made, dtype=object),
            "pupil_id": column("pupil_id", int),
            "at": column("at", float),
            **{name: column(name, object) for name in _TEXTS},
            "answers": correct.notna(),
            "right": correct == 1,
            "wrong": correct == 0,
            "skipped": correct.isna(),
            "questions": correct.notna() & first_try,
            "right_first": (correct == 1) & first_try,
            "counted": why == "",
            "counted_right": (why == "") & (correct == 1),
            "random": why == RANDOM,
            "minutes": column("seconds", float).clip(0, LONGEST_ANSWER_SECONDS) / 60,
        }
    )


def tallies(frame: pd.DataFrame, *by: str) -> pd.DataFrame:
    return frame.groupby(list(by))[_TALLIES].sum()


def total(frame: pd.DataFrame) -> dict[str, float]:
    counts = {name: int(frame[name].sum()) for name in _TALLIES}
    return counts | {"minutes": frame["minutes"].sum(), "pupils": len(answerers(frame))}


def answerers(frame: pd.DataFrame) -> set[int]:
    """The pupils who gave answers. A skip is not one."""
    return set(frame.loc[frame["answers"], "pupil_id"].unique().tolist())


def percent(part: float, whole: float) -> int | None:
    return int(100 * part / whole + 0.5) if whole else None


def hardest_words(frame: pd.DataFrame, most: int = 15) -> pd.DataFrame:
    """Words by their share of misses, with the commonest wrong answer to each.

    For the order, each starts from four answers at the class's usual rate, so that one miss in
    one try does not outrank nine in ten. Words that only one pupil has missed come last.
    """
    tries = frame.loc[frame["counted"] & (frame["word"] != "")]
    misses = tries.loc[tries["wrong"]]
    words = tries.groupby(["word", "skill"])["wrong"].agg(tries="size", misses="sum")
    words["pupils"] = misses.groupby(["word", "skill"])["pupil_id"].nunique()
    words = words.loc[words["misses"] > 0].astype({"pupils": int})
    words["order"] = (words["misses"] + 4 * tries["wrong"].mean()) / (words["tries"] + 4)
    words["settled"] = (words["tries"] >= FEWEST_FOR_A_WORD) & (words["pupils"] > 1)
    words = words.sort_values(["settled", "order"], ascending=False, kind="stable").head(most)
    theirs = misses.loc[misses["word"].isin(words.index.get_level_values("word"))]
    by_word = theirs.groupby(["word", "skill"])
    examples = [_commonest_miss(by_word.get_group(key)) for key in words.index]
    words["answer"] = [attempt.answer for attempt in examples]
    words["terse"] = [_if_terse(attempt) for attempt in examples]
    return pd.DataFrame(words.reset_index())


def _commonest_miss(misses: pd.DataFrame) -> Attempt:
    telling = misses.loc[~misses["form"].isin(TERSE_FORMS)]
    among = telling if len(telling) else misses
    example: Attempt = among.loc[among["answer"] == among["answer"].mode().iloc[0], "attempt"].iloc[
        -1
    ]
    return example


def _if_terse(attempt: Attempt) -> str:
    """The question, for an answer that means little without it."""
    return as_asked(attempt) if attempt.form in TERSE_FORMS else ""


def confusions(frame: pd.DataFrame, most: int = 6) -> pd.DataFrame:
    """Each sound or affix with the one given in its place, more than once, and the last example."""
    mixed = frame["counted"] & frame["wrong"] & (frame["focus"] != frame["heard"])
    mixed &= frame["error"] != "wrong_end"  # they heard the sound well enough, at the other end
    pairs = (
        frame.loc[mixed & (frame["focus"] != "") & (frame["heard"] != "")]
        .sort_values("form", key=lambda form: ~form.isin(TERSE_FORMS), kind="stable")
        .groupby(["focus", "heard"])
        .agg(
            times=("word", "size"),
            word=("word", "last"),
            answer=("answer", "last"),
            attempt=("attempt", "last"),
        )
    )
    pairs = pairs.loc[pairs["times"] > 1].nlargest(most, "times").reset_index()
    return pairs.assign(terse=[_if_terse(attempt) for attempt in pairs["attempt"]])


def stretches(at: "pd.Series[float]", days: Days) -> tuple["pd.Series[pd.Timestamp]", str]:
    """The day of each time, or over a longer span the Monday of its week; and which it is."""
    day = pd.to_datetime(at, unit="s", utc=True).dt.tz_convert(days.zone)
    day = day.dt.tz_localize(None).dt.normalize()
    if at.empty or (day.max() - day.min()).days < DAILY_UP_TO_DAYS:
        return day, "day"
    return day - pd.to_timedelta(day.dt.weekday, unit="D"), "week"


def growth(history: History, start: int, since: float, days: Days) -> tuple[pd.DataFrame, str]:
    """The pupil's mean rating in each skill (columns), by day or week (rows)."""
    ratings = Ratings(start)
    steps = []
    for attempt, why in zip(history.made, history.left_out, strict=True):
        if not why:
            ratings.learn(attempt)
            if attempt.at >= since:
                rating = ratings.ability(attempt.pupil_id, attempt.skill)
                steps.append((attempt.at, attempt.skill, rating))
    frame = pd.DataFrame(steps, columns=["at", "skill", "rating"]).astype({"at": float})
    frame["stretch"], unit = stretches(frame["at"], days)
    return frame.pivot_table("rating", "stretch", "skill").round(1), unit


def effort(frame: pd.DataFrame, days: Days) -> tuple[pd.DataFrame, str]:
    stretch, unit = stretches(frame["at"], days)
    return tallies(frame.assign(stretch=stretch), "stretch"), unit
