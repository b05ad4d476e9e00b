"""The teacher's sums, in pandas."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping

import pandas as pd

from trainer.curriculum.reading.slots import made_up_words
from trainer.drills.skills import READ_ALOUD, SKILLS, is_reversal
from trainer.progress.days import Days
from trainer.progress.history import History
from trainer.progress.phrases import TERSE_FORMS, as_asked
from trainer.progress.ratings import Ratings
from trainer.store.record.attempts import Attempt

FEWEST_FOR_A_WORD = 3
DAILY_UP_TO_DAYS = 14

_TALLIES = ["answers", "right", "wrong", "skipped", "counted", "counted_right", "random", "minutes"]
_TALLIES += ["questions", "right_first"]


def tallies(frame: pd.DataFrame, *by: str) -> pd.DataFrame:
    return frame.groupby(list(by), observed=True)[_TALLIES].sum()


def total(frame: pd.DataFrame) -> dict[str, float]:
    counts = {name: int(frame[name].sum()) for name in _TALLIES}
    return counts | {"minutes": frame["minutes"].sum(), "pupils": len(answerers(frame))}


def answerers(frame: pd.DataFrame) -> set[int]:
    """The pupils who gave answers. A skip is not one."""
    return set(frame.loc[frame["answers"], "pupil_id"].unique().tolist())


def percent(part: float, whole: float) -> int | None:
    return int(100 * part / whole + 0.5) if whole else None


def hardest_words(
    frame: pd.DataFrame, in_full: Callable[[Iterable[str]], Mapping[str, Attempt]], most: int = 15
) -> pd.DataFrame:
    """Words by their share of misses, with the commonest wrong answer to each.

    For the order, each starts from four answers at the class's usual rate, so that one miss in
    one try does not outrank nine in ten. Words that only one pupil has missed come last,
    but for those of backwards skills, which follow all the rest.
    """
    columns = ["id", "pupil_id", "word", "skill", "wrong"]
    tries = frame.loc[frame["counted"] & (frame["word"] != ""), columns]
    tries = tries.loc[(tries["skill"] != READ_ALOUD) | ~tries["word"].isin(made_up_words().keys())]
    misses = tries.loc[tries["wrong"]]
    words = tries.groupby(["word", "skill"], observed=True)["wrong"].agg(tries="size", misses="sum")
    words["pupils"] = misses.groupby(["word", "skill"], observed=True)["pupil_id"].nunique()
    words = words.loc[words["misses"] > 0].astype({"pupils": int})
    words["order"] = (words["misses"] + 4 * tries["wrong"].mean()) / (words["tries"] + 4)
    words["settled"] = (words["tries"] >= FEWEST_FOR_A_WORD) & (words["pupils"] > 1)
    words["forward"] = [not is_reversal(skill) for _, skill in words.index]
    words = words.sort_values(["settled", "forward", "order"], ascending=False, kind="stable")
    words = words.head(most).sort_values("forward", ascending=False, kind="stable")
    theirs = misses.loc[misses["word"].isin(words.index.get_level_values("word"))]
    found = in_full(theirs["id"])
    by_word: dict[object, list[Attempt]] = {key: [] for key in words.index}
    for miss in (found[one] for one in theirs["id"] if one in found):
        by_word.get((miss.word, miss.skill), []).append(miss)
    examples = [_commonest_miss(own) for own in by_word.values()]
    words["answer"] = [attempt.answer if attempt else "" for attempt in examples]
    words["terse"] = [_if_terse(attempt) if attempt else "" for attempt in examples]
    return pd.DataFrame(words.reset_index())


def _commonest_miss(misses: list[Attempt]) -> Attempt | None:
    among = [miss for miss in misses if miss.form not in TERSE_FORMS] or misses
    times = Counter(miss.answer for miss in among)
    return min(reversed(among), key=lambda miss: (-times[miss.answer], miss.answer), default=None)


def _if_terse(attempt: Attempt) -> str:
    """The question, for an answer that means little without it."""
    return as_asked(attempt) if attempt.form in TERSE_FORMS else ""


def stretches(at: "pd.Series[float]", days: Days) -> tuple["pd.Series[pd.Timestamp]", str]:
    """The day of each time, or over a longer span the Monday of its week; and which it is."""
    day = pd.to_datetime(at, unit="s", utc=True).dt.tz_convert(days.zone)
    day = day.dt.tz_localize(None).dt.normalize()
    if at.empty or (day.max() - day.min()).days < DAILY_UP_TO_DAYS:
        return day, "day"
    return day - pd.to_timedelta(day.dt.day_of_week, unit="D"), "week"


def growth(history: History, start: int, since: float, days: Days) -> tuple[pd.DataFrame, str]:
    """The pupil's mean rating in each skill (columns), by day or week (rows)."""
    ratings = Ratings(start)
    steps = []
    for attempt, why in zip(history.made, history.left_out, strict=True):
        if not why and attempt.skill in SKILLS:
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
